#pragma once

#include "model/learn/classes.h"

namespace gv {

/// One class for each distinct row, numbered in the order of first appearance.
Classes equalRows(const Matrix& matrix);
/// The same among these rows alone. Entry i is of rows[i].
Classes equalRows(const Matrix& values, const Rows& rows);

/// The first row of each class.
Rows firstMembers(const Classes& classes);

/// People to learn from, with equal rows merged. A cohort then costs no more than one person.
struct MergedRows {
    MergedRows(const Matrix& x, const Classes& classes, const Rows& people);

    /// One for each distinct row.
    Rows rows;
    /// For each of those, how many people of each class have it.
    Matrix counts;
    /// For each of the people, the place of their row.
    Rows places;
};

} // namespace gv
