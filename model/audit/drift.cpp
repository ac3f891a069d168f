#include "model/audit/drift.h"

#include "model/audit/chance.h"
#include "model/base/error.h"
#include "model/base/text.h"
#include "model/learn/metrics.h"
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

Rows othersThan(const Rows& batch, Index people) {
    return rowsWhere(allRows(people),
                     [&](int row) { return !std::binary_search(batch.begin(), batch.end(), row); });
}

/// For each column of `values`, how many of the earlier deviations the batch's mean lies from theirs.
Eigen::ArrayXd shiftsOf(const Matrix& values, const Rows& batch, const Rows& earlier) {
    return (columnSums(fitScaler(takeRows(values, earlier))(takeRows(values, batch))) /
            static_cast<double>(batch.size()))
        .array()
        .abs();
}

/// Whether chance would hardly leave all of the batch without a value.
bool isWhollyEmpty(const std::function<bool(int)>& isKnown, const Rows& batch, const Rows& earlier) {
    const double unknown =
        1 - static_cast<double>(rowsWhere(earlier, isKnown).size()) / static_cast<double>(earlier.size());
    return std::ranges::none_of(batch, isKnown) &&
           std::pow(unknown, static_cast<double>(batch.size())) < 1e-4;
}

/// Sorted, and without zeros, which are the same in any unit.
std::vector<double> amountsOf(const Column& column, const Rows& rows) {
    std::vector<double> amounts =
        take(column.numbers,
             rowsWhere(rows, [&](int row) { return column.isKnown(row) && column.numbers[row] != 0; }));
    std::ranges::sort(amounts);
    return amounts;
}

void requireSameUnits(const Column& column, const Rows& batch, const Rows& earlier) {
    constexpr std::size_t fewestAmounts = 8;
    // Years and running numbers leave their range too, but by a small factor.
    constexpr double leastFactor = 1.5;
    const std::vector<double> now = amountsOf(column, batch);
    const std::vector<double> before = amountsOf(column, earlier);
    if (std::min(now.size(), before.size()) < fewestAmounts)
        return;
    const double median = now[now.size() / 2];
    const double usual = before[before.size() / 2];
    const std::size_t tail = before.size() / 50;
    if ((median < before[tail] || median > before[before.size() - 1 - tail]) &&
        !(median / usual < leastFactor && median / usual > 1 / leastFactor))
        throw InputError(
            fill(Text::tr("%1 seems to be in other units: its median is %2, against %3 in the earlier data. "
                          "Convert it or, if the units are the same, say so (--same-units)."),
                 quoted(column.name), median, usual));
}

/// Whether what marked a class among the earlier people marks the other classes in the batch.
bool isTurnedRound(const Study& study, const Classes& classes, int label, const Rows& batch,
                   const Rows& earlier) {
    const Rows members = rowsWhere(earlier, [&](int row) { return classes.of[row] == label; });
    const Classes now = classes.subset(batch);
    const int count = static_cast<int>(std::ranges::count(now.of, label));
    const int rest = static_cast<int>(batch.size()) - count;
    if (members.empty() || std::min(count, rest) < smallestJudgedClass)
        return false;
    const Matrix& features = study.view.features;
    const Eigen::RowVectorXd direction =
        columnSums(takeRows(features, members)) / static_cast<double>(members.size()) -
        columnSums(takeRows(features, earlier)) / static_cast<double>(earlier.size());
    const Matrix scores = takeRows(features, batch) * direction.cast<float>().transpose();
    return classAuc(columnOf(scores, 0), now, label).auc <
           0.5 - normalQuantileAbove(1e-4) * chanceDeviation(count, rest);
}

void requireSameCoding(const Study& study, const Labels& labels, bool isTask, const Rows& all,
                       const Rows& others) {
    const Rows batch = labels.classes.knownAmong(all);
    const Rows earlier = labels.classes.knownAmong(others);
    const std::vector<int> before = labels.classes.sizes(earlier);
    const std::vector<int> now = labels.classes.sizes(batch);
    for (int label = 0; label < labels.classes.count && !labels.binned; ++label) {
        // A few people in a new class are only a rare class.
        if (before[label] == 0 && now[label] >= std::max<Index>(3, std::ssize(batch) / 20))
            throw InputError(fill(
                Text::tr(
                    "%1 seems to have been recoded: %2 of the new people have %3, which no earlier one has."),
                quoted(labels.name), now[label], quoted(labels.classNames[label])));
        if (isTask && isTurnedRound(study, labels.classes, label, batch, earlier))
            throw InputError(fill(Text::tr("%1 seems to have been recoded: the new people who have %2 are "
                                           "like the earlier ones who do not."),
                                  quoted(labels.name), quoted(labels.classNames[label])));
    }
}

} // namespace

QStringList driftedColumns(const Study& study, const Rows& batch) {
    const Rows earlier = othersThan(batch, study.people());
    if (earlier.empty())
        return {};
    // Clipped, so that one outlier or one holder of a rare level is no drift.
    const Matrix values =
        fitScaler(takeRows(study.view.features, earlier))(study.view.features).cwiseMax(-3).cwiseMin(3);
    const double byChance =
        normalQuantileAbove(0.0002 / static_cast<double>(values.cols())) *
        std::sqrt(1 / static_cast<double>(batch.size()) + 1 / static_cast<double>(earlier.size()));
    const Eigen::ArrayXd spreads =
        (columnSums(takeRows(values, earlier).cwiseAbs2()) / static_cast<double>(earlier.size()))
            .array()
            .sqrt();
    const Eigen::ArrayXd shifts =
        shiftsOf(values, batch, earlier).max(shiftsOf(values.cwiseAbs(), batch, earlier)) * spreads;
    QStringList drifted;
    for (const FeatureBlock& block : featureBlocks(study))
        if (shifts.segment(block.begin, block.width).maxCoeff() > std::max(noticeableShift, byChance))
            drifted << block.name;
    return drifted;
}

QStringList driftWarnings(const Study& study, const Rows& batch) {
    const Rows earlier = othersThan(batch, study.people());
    QStringList warnings;
    for (const Column* column : study.featureColumns)
        if (column->kind == ColumnKind::Category)
            if (const QStringList levels = newLevels(*column, batch, earlier); !levels.isEmpty())
                warnings << fill(Text::tr("%1 has new categories, which the map does not know: %2."),
                                 quoted(column->name), listSome(levels));
    if (const QStringList drifted = driftedColumns(study, batch); !drifted.isEmpty())
        warnings << fill(Text::tr("The new people drift from the earlier ones in %1, so the recipient's "
                                  "models may fit them less well."),
                         listSome(drifted, 10));
    return warnings;
}

bool lacksValues(const Classes& classes, const Rows& batch) {
    const Rows earlier = othersThan(batch, std::ssize(classes.of));
    return 2 * classes.knownAmong(batch).size() * earlier.size() <
           classes.knownAmong(earlier).size() * batch.size();
}

void requireSameMeaning(const Study& study, const Rows& batch, const QStringList& sameUnits) {
    const Rows earlier = othersThan(batch, study.people());
    std::vector<const Column*> columns = study.featureColumns;
    for (const Column* column : columns)
        if (!findName(sameUnits, column->name) &&
            isWhollyEmpty([&](int row) { return column->isKnown(row); }, batch, earlier))
            throw InputError(
                fill(Text::tr("%1 is empty for all the new people, so the map would misplace them."),
                     quoted(column->name)));
    for (const Labels& secret : study.sensitive)
        if (!findName(sameUnits, secret.name))
            requireSameCoding(study, secret, false, batch, earlier);
    for (const Labels* task : study.plan.recipient.getsTask ? study.tasks() : std::vector<const Labels*>()) {
        if (isWhollyEmpty([&](int row) { return task->classes.of[row] != unknownClass; }, batch, earlier))
            throw InputError(fill(Text::tr("The recipient gets the labels of %1, but none of the new people "
                                           "has one. Add them, or send none (--no-labels)."),
                                  quoted(task->name)));
        if (!findName(sameUnits, task->name))
            requireSameCoding(study, *task, true, batch, earlier);
        if (task->binned)
            columns.push_back(&study.dataset->column(task->name));
    }
    for (const Column* column : columns)
        if (column->kind == ColumnKind::Number && !findName(sameUnits, column->name))
            requireSameUnits(*column, batch, earlier);
}

} // namespace gv
