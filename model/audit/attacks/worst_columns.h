#pragma once

#include "model/audit/assessment.h"
#include "model/audit/attacks/surest_columns.h"

namespace gv {

struct WorstColumns {
    /// Up to three; none if the study has no columns.
    QStringList columns;
    /// Those and further ones, in the order in which they help.
    QStringList order;
    /// A set of any size that gives more than `columns`, if one was found.
    QStringList wider;
    /// The best of the sets that cheap attackers read only in part, and so underrate, if it shows a leak.
    QStringList underrated;
    /// What surestColumns() starts from: the small sets that were tried, and the columns that are worth
    /// adding.
    SetsByOdds tried;
    QStringList shortlist;
    /// The highest that cheap attackers reached.
    double risk = -HUGE_VAL;
};

/// Searches greedily for the columns that give the highest risk.
WorstColumns findWorstColumns(const Study& study, const SearchSample& sample, const Progress& progress);

/// The worst columns for these people, if they give clearly more than `usual` does. Otherwise none.
QStringList columnsWorseThan(const QStringList& usual, const Study& study, const SearchSample& sample,
                             const Progress& progress);

/// The risk, by cheap attackers, as the columns become known one after another.
std::vector<Score> riskCurve(const Study& study, const SearchSample& sample, const QStringList& order,
                             const Progress& progress);

} // namespace gv
