#include "model/run/drift.h"

#include "model/audit/chance.h"
#include "model/base/text.h"
#include "model/study/known_columns.h"

#include <QSet>

namespace gv {
namespace {

/// A shift counts from this many of the earlier standard deviations, if it is also beyond chance.
constexpr double noticeableShift = 0.25;

QStringList newLevels(const Column& column, const Rows& batch, const Rows& earlier) {
    QSet<int> seen{-1};
    for (const int row : earlier)
        seen << column.codes[row];
    QStringList levels;
    for (const int row : batch) {
        if (!seen.contains(column.codes[row]))
            levels << column.cell(row);
        seen << column.codes[row];
    }
    return levels;
}

} // namespace

QStringList driftWarnings(const Study& study, const Rows& batch) {
    const Rows earlier = rowsWhere(allRows(study.people()), [&](int row) {
        return !std::binary_search(batch.begin(), batch.end(), row);
    });
    QStringList warnings;
    for (const Column* column : study.featureColumns)
        if (column->kind == ColumnKind::Category)
            if (const QStringList levels = newLevels(*column, batch, earlier); !levels.isEmpty())
                warnings << fill(Text::tr("%1 has new categories, which the map does not know: %2."),
                                 quoted(column->name), listSome(levels));

    const Matrix& features = study.view.features;
    const Scaler scaler = fitScaler(takeRows(features, earlier));
    const auto people = static_cast<double>(batch.size());
    const Eigen::ArrayXd shifts = (columnSums(scaler(takeRows(features, batch))) / people).array().abs();
    const double byChance = normalQuantileAbove(0.001 / static_cast<double>(features.cols())) *
                            std::sqrt(1 / people + 1 / static_cast<double>(earlier.size()));
    QStringList drifted;
    for (const FeatureBlock& block : featureBlocks(study))
        if (shifts.segment(block.begin, block.width).maxCoeff() > std::max(noticeableShift, byChance))
            drifted << block.name;
    if (!drifted.isEmpty())
        warnings << fill(Text::tr("The new people drift from the earlier ones in %1, so the recipient's "
                                  "models may fit them less well."),
                         listSome(drifted, 10));
    return warnings;
}

} // namespace gv
