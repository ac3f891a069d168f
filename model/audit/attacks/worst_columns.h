#pragma once

#include "model/audit/assessment.h"
#include "model/study/study.h"

namespace gv {

/// Some people, with their classes and their scaled rows of the release.
struct SearchSample {
    Rows people;
    Classes classes;
    Matrix release;
    /// Attackers learn from so many of the first people, and sets are compared on the others. With none,
    /// each half is guessed from the other.
    Index taught = 0;
};

struct WorstColumns {
    /// Up to three; none if the study has no columns.
    QStringList columns;
    /// Those and further ones, in the order in which they help.
    QStringList order;
    /// A set of any size that gives more than `columns`, if one was found.
    QStringList wider;
    /// A few sets of up to three that make the surest guesses of some class far surer than the control's. An
    /// average would not show that.
    std::vector<QStringList> surest;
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
