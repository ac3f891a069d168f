#include "model/io/vectors/row_order.h"

#include "model/data/labels.h"
#include "model/learn/metrics.h"
#include "model/numeric/linear.h"

namespace gv {

std::size_t likeliestOrder(const Dataset& dataset, const Matrix& vectors, const std::vector<Rows>& orders) {
    constexpr Index mostPeople = 3000;
    constexpr Index widest = 64;
    constexpr int mostClasses = 20;
    constexpr double deviationsOfChance = 6;
    const Rows people = Random(0, "row order").sample(allRows(dataset.people()), mostPeople);
    std::vector<Matrix> ranks;
    ranks.reserve(orders.size());
    for (const Rows& order : orders)
        ranks.push_back(standardised(unitRanks(
            Matrix(takeRows(vectors, take(order, people)).leftCols(std::min(widest, vectors.cols()))))));
    // The strongest correlation of any component with any class or quarter of a column.
    std::vector<double> strengths(orders.size());
    for (const Column& column : dataset.columns) {
        const Classes classes = column.startsIgnored ? Classes() : labelsOf(column, people).classes;
        if (classes.count < 2 || classes.count > mostClasses)
            continue;
        const Matrix indicators = standardised(classes.subset(people).oneHot());
        for (std::size_t order = 0; order < orders.size(); ++order)
            strengths[order] = std::fmax(
                strengths[order], indicators.transpose().lazyProduct(ranks[order]).cwiseAbs().maxCoeff() /
                                      static_cast<double>(people.size()));
    }
    const auto best = std::max_element(strengths.begin(), strengths.end());
    return *best > std::max(2 * strengths[0], deviationsOfChance / std::sqrt(people.size()))
               ? best - strengths.begin()
               : 0;
}

} // namespace gv
