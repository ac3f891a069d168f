#pragma once

#include "model/audit/assessment.h"
#include "model/study/study.h"

namespace gv {

/// Some people, with their classes and their scaled rows of the release.
struct SearchSample {
    Rows people;
    Classes classes;
    Matrix release;
};

struct WorstColumns {
    /// Up to three; none if the study has no columns.
    QStringList columns;
    /// Those and further ones, in the order in which they help.
    QStringList order;
    /// A set of any size that gives clearly more than `columns`, if one was found.
    QStringList wider;
};

/// Searches greedily for the columns that give the highest risk.
WorstColumns findWorstColumns(const Study& study, const SearchSample& sample, const Progress& progress);

/// The risk, by cheap attackers, as the columns become known one after another.
std::vector<Score> riskCurve(const Study& study, const SearchSample& sample, const QStringList& order,
                             const Progress& progress);

} // namespace gv
