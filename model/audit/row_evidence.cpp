#include "model/audit/row_evidence.h"

#include "model/audit/attacks/evidence.h"
#include "model/audit/attacks/link_pairs.h"
#include "model/audit/chance.h"
#include "model/learn/metrics.h"
#include "model/learn/regression.h"

namespace gv {
namespace {

constexpr double falseTieRate = 0.002;
/// A fainter tie could come from an order that is only partly right.
constexpr double leastCorrelation = 0.15;

bool predictsColumns(const Matrix& columns, const Matrix& rows, const Progress& progress) {
    const Rows order = Random(0, "ties").shuffled(allRows(rows.rows()));
    const Index half = std::min<Index>(4000, rows.rows() / 2);
    const Rows train(order.begin(), order.begin() + half);
    const Rows held(order.end() - half, order.end());
    const Matrix guessed =
        fitTunedRidge(takeRows(rows, train), takeRows(columns, train), progress)(takeRows(rows, held));
    const double strongest = standardised(unitRanks(guessed))
                                 .cwiseProduct(standardised(unitRanks(takeRows(columns, held))))
                                 .colwise()
                                 .mean()
                                 .maxCoeff();
    return strongest > std::max(leastCorrelation,
                                normalQuantileAbove(falseTieRate / static_cast<double>(columns.cols())) /
                                    std::sqrt(half));
}

bool predictsLinks(const Network& network, const Matrix& rows) {
    Random random(0, "tied links");
    const LinkPairs sample(network, std::min(2000, network.people()), random);
    const std::vector<int> sizes = sample.linked.sizes(allRows(std::ssize(sample.pairs)));
    if (sample.pairs.size() < fewestLinkPairs || sizes[0] < smallestJudgedClass)
        return false;
    const auto [a, b] = sample.ends(network, rows);
    const double auc = classAuc(columnOf(a.cwiseProduct(b).rowwise().sum(), 0), sample.linked, 1).auc;
    return auc - 0.5 > std::max(leastCorrelation / 2,
                                normalQuantileAbove(falseTieRate) * chanceDeviation(sizes[0], sizes[1]));
}

} // namespace

bool areTiedToPeople(const Study& study, const Rows& people, const Matrix& rows, const Progress& progress) {
    if (people.size() < 20)
        return false;
    const Matrix scaled = narrowed(robustlyScaled(rows), 64, progress);
    const Matrix columns =
        sideBySide({study.view.features, study.task ? study.task->classes.oneHot() : Matrix()});
    return predictsColumns(takeRows(columns, people), scaled, progress) ||
           (std::ssize(people) == study.people() && predictsLinks(study.network(), scaled));
}

} // namespace gv
