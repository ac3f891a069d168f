#pragma once

#include "model/audit/findings.h"
#include "model/study/study.h"
#include "model/synthesis/coded_column.h"

namespace gv {

/// A row for each person in the study's feature columns. It is drawn from their sent vector and labels alone,
/// by a model of other people, so it tells no more of them than those do.
struct SyntheticTable {
    /// Empty if the study has no feature column.
    std::vector<DrawnColumn> columns;
    /// Each half was drawn by a model of the other.
    std::array<Rows, 2> halves;
    std::vector<ColumnDistribution> distributions;

    /// As the study encodes its own columns.
    Matrix encoded(const Study& study, const Rows& rows) const;
};

/// The labels count if the study's recipient gets them. The same study and vectors give the same table, by
/// secret noise.
SyntheticTable drawTable(const Study& study, const Matrix& vectors, const Progress& progress);

/// For each task, a logistic model and boosted trees.
std::vector<TableUtility> measureTable(const Study& study, const SyntheticTable& table,
                                       const Progress& progress);

} // namespace gv
