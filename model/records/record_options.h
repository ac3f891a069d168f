#pragma once

#include <QStringList>
#include <optional>

namespace gv {

/// As an index date: the day on which each patient's first inpatient stay ended.
inline constexpr const char* firstDischarge = "first-discharge";

struct RecordOptions {
    /// A date, a joined column of dates, or firstDischarge. Only events up to that day are features. Empty
    /// for none.
    QString indexDate;
    /// The task is what follows within so many days of it; with none, at any time.
    std::optional<int> window;
    /// Conditions, or sets of them, that become columns so that they can be hidden: see conditionsMatching().
    QStringList secrets;

    bool operator==(const RecordOptions&) const = default;
};

} // namespace gv
