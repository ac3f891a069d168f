#pragma once

#include "model/numeric/matrix.h"
#include "model/numeric/random.h"

namespace gv {

constexpr int unknownClass = -1;

/// A class from 0 to count - 1 for each row, or unknownClass.
struct Classes {
    std::vector<int> of;
    int count = 0;
    /// Rows with the same number here are one person's, and stay in one fold. Empty if each row is a person.
    std::vector<int> groups = {};

    Rows known() const;
    Rows knownAmong(const Rows& rows) const;
    std::vector<int> sizes(const Rows& rows) const;
    /// The share of each class among the rows, kept off 0 and 1.
    RowVector priors(const Rows& rows) const;
    double majorityShare(const Rows& rows) const;
    /// The classes of `rows` alone, as a shorter list.
    Classes subset(const Rows& rows) const {
        return {take(of, rows), count, groups.empty() ? groups : take(groups, rows)};
    }
    /// Hides every row but `rows`, and renumbers so that no trace of a hidden class remains.
    Classes showingOnly(const Rows& rows) const;
    /// One indicator column per class; all 0 where unknown.
    Matrix oneHot() const;
};

/// A row for each class, with the mean of its members' values. Every class must be known.
Matrix meansBy(const Classes& groups, const Matrix& values);

/// One class for each distinct key, numbered in the order of first appearance.
Classes numbered(const std::vector<int>& keys);

/// Whose each of these rows is, numbered in that way. `groups` is as Classes::groups.
Classes personsIn(const std::vector<int>& groups, const Rows& rows);

/// How many different `persons` each class has. Every class must be known.
std::vector<int> headcounts(const Classes& classes, const Classes& persons);

/// The same order, but with each group's rows gathered behind its first. With no `groups` it is unchanged.
Rows gatheredByGroup(Rows order, const std::vector<int>& groups);

struct Fold {
    Rows train;
    Rows held;
};

/// Splits the rows, whose classes are known, so that each fold holds about the same mix.
std::vector<Fold> stratifiedFolds(const Classes& classes, const Rows& rows, int count, Random random);

} // namespace gv
