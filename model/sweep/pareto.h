#pragma once

#include "model/run/run_record.h"

#include <QPointF>

namespace gv {

struct Spread {
    double mean = notANumber;
    /// The sample standard deviation; NaN for fewer than two values.
    double deviation = notANumber;
    int count = 0;

    /// Such as "0.512 ± 0.020".
    QString text() const;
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
    /// The seed that fared worst.
    const RunRecord& gravest() const;
};

/// Provisional runs are never grouped with fully audited ones.
std::vector<SeedGroup> groupOverSeeds(const RunRecords& records);

/// The places of the points that no other beats in both a lower x and a higher y, by rising x.
Rows paretoFront(const std::vector<QPointF>& points);
/// The front of the groups' means, each figure taken in its better direction. A group that is within the
/// limits can be beaten only by another that is.
Rows paretoFront(const std::vector<SeedGroup>& groups, const Metric& x, const Metric& y);

/// The run to show if the user names none, among those with the latest data and roles: the last starred one;
/// else, among the settings whose every seed is within the limits, the best on validation people; else the
/// nearest to the limits. Null if no run has a release.
const RunRecord* preferredRun(const RunRecords& records);
/// The same, but a run that is within the limits comes before any that is not, starred or not.
const RunRecord* runToSend(const RunRecords& records);

} // namespace gv
