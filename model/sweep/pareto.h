#pragma once

#include "model/run/run_record.h"

#include <QPointF>

namespace gv {

struct Spread {
    double mean = notANumber;
    /// The sample standard deviation; NaN for fewer than two values.
    double deviation = notANumber;
    int count = 0;
};

/// Of the values that are numbers.
Spread spreadOf(const std::vector<double>& values);

/// Runs that differ only in their seed. It points into the records that it was made from.
struct SeedGroup {
    std::vector<const RunRecord*> runs;

    const RunRecord& first() const { return *runs.front(); }
    /// A seed that was run twice counts once.
    Spread spread(const QString& metric) const;
    /// The gravest of any seed. One that was not assessed is undecided.
    Outcome decision() const;
};

/// Provisional runs are never grouped with fully audited ones.
std::vector<SeedGroup> groupOverSeeds(const RunRecords& records);

/// The places of the points that no other beats in both a lower x and a higher y, by rising x.
Rows paretoFront(const std::vector<QPointF>& points);
/// The front of the groups' means, each figure taken in its better direction. By decision, a group that is
/// within the limits can be beaten only by another that is.
Rows paretoFront(const std::vector<SeedGroup>& groups, const Metric& x, const Metric& y,
                 bool byDecision = false);

/// The run to report if the user names none, among those with the latest data and roles: the last starred
/// one; else, among the settings in which no seed leaks, the best on validation people; else the one that
/// leaks least. Null if no run has a release. By decision, being within the limits takes the place of not
/// leaking.
const RunRecord* preferredRun(const RunRecords& records, bool byDecision = false);

} // namespace gv
