#pragma once

#include "model/audit/assessment.h"
#include "model/study/study.h"

// What attackers read, with a row for each person.
namespace gv {

/// Each column at mean 0 and variance 1, after wild values are pulled in, so that a sentinel cannot squash
/// the rest. A column of two values is only centred, so that a rare one stays small.
Matrix robustlyScaled(Matrix values);

/// What robustlyScaled() and then narrowed() do to some rows, as a map for any others.
struct RobustMap {
    /// Outside these, a value is wild.
    RowVector low;
    RowVector high;
    Scaler scaler;
    std::optional<PrincipalAxes> axes = {};

    Matrix operator()(Matrix values) const;
};

RobustMap fitRobustMap(Matrix values, Index widest, const Progress& progress);

/// Whether robustlyScaled() would undo a squashing.
bool hasWildValues(const Matrix& values);

/// The matrix itself or, if it is wider than `most`, its main components.
Matrix narrowed(const Matrix& values, Index most, const Progress& progress);
/// The same, with no copy of a matrix that is narrow enough.
Matrix narrowed(Matrix&& values, Index most, const Progress& progress);

/// Uncorrelated columns of variance 1, at most `most` of them.
Matrix whitenedColumns(const Matrix& values, Index most, const Progress& progress);

/// The ranks of each row's length: from the origin, from the mean, and after whitening.
Matrix lengthRanks(const Matrix& values, const Progress& progress);

/// What the attacker knows of these people, scaled. The graph adds their degree and their neighbours'
/// columns.
Matrix knownEvidence(const Study& study, const Knowledge& knows, const Rows& people,
                     const Progress& progress);

/// Both, the residuals of each regressed on the other, and those residuals' lengths. A method that moves
/// people by their class shows it there.
/// If `known` was reduced, the release is regressed on the `whole` of it.
Matrix informedEvidence(const Matrix& known, const Matrix& release, const Progress& progress,
                        const Matrix* whole = nullptr);

/// How far each person's known columns lie from their mean in the person's cohort. In a cohort that is evenly
/// mixed, what the others are like tells of the one who is left.
Matrix cohortEvidence(const Matrix& known, const Matrix& means, const Progress& progress);

/// At most so many columns of a release reach an attacker as they are.
constexpr Index widestUnreduced = 512;

/// The residuals of each side regressed on the other, at their full width, beside the known columns.
Matrix wideEvidence(Matrix known, Matrix release, const Progress& progress);

} // namespace gv
