#include "model/audit/attacks/evidence.h"

#include "model/learn/metrics.h"
#include "model/numeric/linear.h"
#include "model/numeric/random.h"
#include "model/study/known_columns.h"

namespace gv {
namespace {

constexpr Index widestResidual = 48;

/// Row by row, as Eigen would walk down each column in turn.
std::pair<RowVector, RowVector> rangeOf(const Matrix& values) {
    RowVector low = values.row(0);
    RowVector high = low;
    for (Index row = 1; row < values.rows(); ++row) {
        low = low.cwiseMin(values.row(row));
        high = high.cwiseMax(values.row(row));
    }
    return {low, high};
}

/// The range of each column outside which a value is wild.
std::pair<RowVector, RowVector> tameRange(const Matrix& values) {
    constexpr float reach = 5;
    // The median of the greatest values of blocks this large is about the 99th percentile.
    constexpr Index block = 69;
    const Index rows = std::min<Index>(values.rows(), 4000);
    const Index blocks = std::min(rows, std::max<Index>(3, rows / block));
    Matrix least = Matrix::Constant(blocks, values.cols(), HUGE_VALF);
    Matrix most = -least;
    const Rows order = Random(0, "range").shuffled(allRows(values.rows()));
    for (Index place = 0; place < rows; ++place) {
        const Index own = place % blocks;
        least.row(own) = least.row(own).cwiseMin(values.row(order[place]));
        most.row(own) = most.row(own).cwiseMax(values.row(order[place]));
    }
    const auto median = [](std::vector<float> ends) {
        const auto middle = ends.begin() + std::ssize(ends) / 2;
        std::ranges::nth_element(ends, middle);
        return *middle;
    };
    std::pair<RowVector, RowVector> range(RowVector::Constant(values.cols(), -HUGE_VALF),
                                          RowVector::Constant(values.cols(), HUGE_VALF));
    for (Index column = 0; column < values.cols(); ++column) {
        const float low = median(columnOf(least, column));
        const float high = median(columnOf(most, column));
        if (high > low) {
            range.first[column] = low - reach * (high - low);
            range.second[column] = high + reach * (high - low);
        }
    }
    return range;
}

void clampRows(Matrix& values, const RowVector& low, const RowVector& high) {
    for (Index row = 0; row < values.rows(); ++row)
        values.row(row) = values.row(row).cwiseMax(low).cwiseMin(high);
}

/// Scales `values` in place, and returns the map that does so.
RobustMap scaleRobustly(Matrix& values) {
    const auto [tameLow, tameHigh] = tameRange(values);
    clampRows(values, tameLow, tameHigh);
    Scaler scaler = fitScaler(values);
    const auto [least, most] = rangeOf(values);
    const Eigen::ArrayXf low = least.transpose();
    const Eigen::ArrayXf high = most.transpose();
    Eigen::ArrayXf between = Eigen::ArrayXf::Zero(values.cols());
    for (Index row = 0; row < values.rows(); ++row) {
        const auto own = values.row(row).transpose().array();
        between += (own > low && own < high).cast<float>();
    }
    for (Index column = 0; column < values.cols(); ++column)
        if (between[column] == 0 && high[column] > low[column])
            scaler.scale[column] = 2 / (static_cast<double>(high[column]) - low[column]);
    values = scaler(std::move(values));
    return {tameLow, tameHigh, scaler};
}

Matrix ranksOfLengths(const Matrix& values) {
    return unitRanks(Matrix(values.cast<double>().rowwise().norm().cwiseMin(1e38).cast<float>()));
}

Matrix residualsOf(const Matrix& values, const Matrix& given, const Progress& progress) {
    const double penalty =
        1e-3 + static_cast<double>(given.cols() * given.cols()) / static_cast<double>(given.rows());
    return values - fitRidge(given, values, penalty, progress)(given);
}

} // namespace

Matrix robustlyScaled(Matrix values) {
    if (values.size() > 0)
        scaleRobustly(values);
    return values;
}

Matrix RobustMap::operator()(Matrix values) const {
    clampRows(values, low, high);
    values = scaler(std::move(values));
    return axes ? axes->project(values) : std::move(values);
}

RobustMap fitRobustMap(Matrix values, Index widest, const Progress& progress) {
    RobustMap map = scaleRobustly(values);
    if (values.cols() > widest)
        map.axes = principalAxes(values, widest, 1e-4, progress);
    return map;
}

bool hasWildValues(const Matrix& values) {
    Matrix tame = values;
    const auto [low, high] = tameRange(values);
    clampRows(tame, low, high);
    return (fitScaler(tame).scale.array() > 2 * fitScaler(values).scale.array()).any();
}

Matrix narrowed(const Matrix& values, Index most, const Progress& progress) {
    return values.cols() <= most ? values : principalAxes(values, most, 1e-4, progress).project(values);
}

Matrix narrowed(Matrix&& values, Index most, const Progress& progress) {
    return values.cols() <= most ? std::move(values) : narrowed(values, most, progress);
}

Matrix whitenedColumns(const Matrix& values, Index most, const Progress& progress) {
    return principalAxes(values, most, 1e-5, progress).whiten(values);
}

Matrix lengthRanks(const Matrix& values, const Progress& progress) {
    const Matrix scaled = robustlyScaled(values);
    return standardised(sideBySide({ranksOfLengths(values), ranksOfLengths(scaled),
                                    ranksOfLengths(whitenedColumns(scaled, widestResidual, progress))}));
}

Matrix knownEvidence(const Study& study, const Knowledge& knows, const Rows& people,
                     const Progress& progress) {
    if (!knows.graph)
        return robustlyScaled(encodeKnown(study, knows.columns, people));
    const Matrix own = robustlyScaled(encodeKnown(study, knows.columns));
    const Network& network = study.network();
    const Matrix around = own.cols() > 0 ? network.spread(narrowed(own, widestResidual / 2, progress)) : own;
    return sideBySide(
        {takeRows(own, people), robustlyScaled(sideBySide({around, structuralFeatures(network)}, people))});
}

Matrix informedEvidence(const Matrix& known, const Matrix& release, const Progress& progress,
                        const Matrix* whole) {
    std::vector<Matrix> parts;
    for (const Matrix& left : {residualsOf(narrowed(release, widestResidual, progress),
                                           whole != nullptr ? *whole : known, progress),
                               residualsOf(narrowed(known, widestResidual, progress), release, progress)})
        parts.push_back(robustlyScaled(sideBySide(
            {left, ranksOfLengths(left), ranksOfLengths(whitenedColumns(left, widestResidual, progress))})));
    return sideBySide({known, release, parts[0], parts[1]});
}

Matrix cohortEvidence(const Matrix& known, const Matrix& means, const Progress& progress) {
    constexpr Index widest = 12;
    if (known.cols() <= widest)
        return robustlyScaled(known - means);
    const PrincipalAxes axes = principalAxes(known, widest, 1e-4, progress);
    return robustlyScaled(axes.project(known) - axes.project(means));
}

Matrix wideEvidence(Matrix known, Matrix release, const Progress& progress) {
    known = narrowed(std::move(known), widestUnreduced, progress);
    release = narrowed(std::move(release), widestUnreduced, progress);
    const LinearMap toRelease = fitRidge(known, release, 1, progress);
    const LinearMap toKnown = fitRidge(release, known, 1, progress);
    // In place, as these are the largest things in memory.
    Matrix unexplained = toKnown(release);
    unexplained = known - unexplained;
    unexplained = standardised(std::move(unexplained));
    release -= toRelease(known);
    release = standardised(std::move(release));
    return sideBySide({known, release, unexplained});
}

} // namespace gv
