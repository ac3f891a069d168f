#include "model/learn/metrics.h"

#include <algorithm>
#include <array>

namespace gv {
namespace {

/// Calls visit(begin, end) for each run of equal values along `order`.
template <typename Visit>
void forEachTie(const std::vector<float>& values, const Rows& order, Visit visit) {
    for (std::size_t begin = 0, end = 0; begin < order.size(); begin = end) {
        for (end = begin + 1; end < order.size() && values[order[end]] == values[order[begin]];)
            ++end;
        visit(begin, end);
    }
}

/// For each row, the share of the other side that it is rightly ordered against.
std::vector<double> placements(const std::vector<float>& scores, const Classes& classes, int label,
                               double members) {
    const double others = static_cast<double>(scores.size()) - members;
    const Rows order = risingOrder(scores);
    std::vector<double> placed(scores.size());
    double membersBelow = 0;
    double othersBelow = 0;
    forEachTie(scores, order, [&](std::size_t begin, std::size_t end) {
        double tiedMembers = 0;
        for (std::size_t i = begin; i < end; ++i)
            tiedMembers += classes.of[order[i]] == label ? 1 : 0;
        const double tiedOthers = static_cast<double>(end - begin) - tiedMembers;
        for (std::size_t i = begin; i < end; ++i)
            placed[order[i]] = classes.of[order[i]] == label ? (othersBelow + tiedOthers / 2) / others
                                                             : 1 - (membersBelow + tiedMembers / 2) / members;
        membersBelow += tiedMembers;
        othersBelow += tiedOthers;
    });
    return placed;
}

} // namespace

std::vector<float> unitRanks(const std::vector<float>& values) {
    const Rows order = risingOrder(values);
    std::vector<float> ranks(values.size());
    forEachTie(values, order, [&](std::size_t begin, std::size_t end) {
        for (std::size_t i = begin; i < end; ++i)
            ranks[order[i]] = static_cast<float>(begin + end) / static_cast<float>(2 * values.size());
    });
    return ranks;
}

Matrix unitRanks(const Matrix& values) {
    Matrix ranks(values.rows(), values.cols());
    for (Index column = 0; column < values.cols(); ++column)
        ranks.col(column) =
            Eigen::Map<const Eigen::VectorXf>(unitRanks(columnOf(values, column)).data(), values.rows());
    return ranks;
}

ClassAuc classAuc(const std::vector<float>& scores, const Classes& classes, int label) {
    const Index count = std::ssize(scores);
    const auto members = static_cast<double>(std::count(classes.of.begin(), classes.of.end(), label));
    const double others = static_cast<double>(count) - members;
    const std::vector<double> placed = placements(scores, classes, label, members);
    ClassAuc found{0, Eigen::VectorXd(count)};
    for (Index row = 0; row < count; ++row)
        found.auc += classes.of[row] == label ? placed[row] : 0;
    found.auc /= members;
    for (Index row = 0; row < count; ++row)
        found.influence[row] = (placed[row] - found.auc) / (classes.of[row] == label ? members : others);
    return found;
}

AucEstimate estimateAuc(const Matrix& scores, const Classes& classes, int smallestClass) {
    const Index count = scores.rows();
    const std::vector<int> sizes = classes.sizes(allRows(count));
    AucEstimate estimate;
    estimate.perClass.assign(classes.count, notANumber);
    Eigen::VectorXd influence = Eigen::VectorXd::Zero(count);
    double sum = 0;
    int judged = 0;
    for (int label = 0; label < classes.count; ++label) {
        const double members = sizes[label];
        const double others = static_cast<double>(count) - members;
        if (std::min(members, others) < smallestClass)
            continue;
        const ClassAuc own = classAuc(columnOf(scores, label), classes, label);
        influence += own.influence;
        estimate.perClass[label] = own.auc;
        sum += own.auc;
        ++judged;
    }
    if (judged > 0) {
        estimate.mean = sum / judged;
        estimate.error = influence.norm() / judged;
    }
    return estimate;
}

std::vector<RocPoint> rocCurve(const Eigen::VectorXf& scores, const Classes& classes, int label) {
    const std::vector<float> values(scores.begin(), scores.end());
    Rows order = risingOrder(values);
    std::reverse(order.begin(), order.end());
    const auto members = static_cast<double>(std::count(classes.of.begin(), classes.of.end(), label));
    const double others = static_cast<double>(values.size()) - members;
    std::vector<RocPoint> curve{{0, 0}};
    double hits = 0;
    forEachTie(values, order, [&](std::size_t begin, std::size_t end) {
        for (std::size_t i = begin; i < end; ++i)
            hits += classes.of[order[i]] == label ? 1 : 0;
        curve.push_back({(static_cast<double>(end) - hits) / others, hits / members});
    });
    return curve;
}

double trueRateAt(const std::vector<RocPoint>& curve, double falseRate) {
    const auto after =
        std::upper_bound(curve.begin(), curve.end(), falseRate,
                         [](double rate, const RocPoint& point) { return rate < point.falseRate; });
    if (after == curve.end())
        return 1;
    const RocPoint& before = *(after - 1);
    const double along = (falseRate - before.falseRate) / (after->falseRate - before.falseRate);
    return before.trueRate + along * (after->trueRate - before.trueRate);
}

std::vector<int> likeliestClasses(const Matrix& scores) {
    std::vector<int> predictions(scores.rows());
    for (Index row = 0; row < scores.rows(); ++row)
        scores.row(row).maxCoeff(&predictions[row]);
    return predictions;
}

PredictionQuality scorePredictions(const std::vector<int>& predictions, const Classes& classes) {
    if (predictions.empty())
        return {};
    struct Tally {
        double members = 0;
        double guessed = 0;
        double hits = 0;
    };
    std::vector<Tally> tallies(classes.count);
    for (std::size_t row = 0; row < predictions.size(); ++row) {
        ++tallies[classes.of[row]].members;
        ++tallies[predictions[row]].guessed;
        tallies[predictions[row]].hits += predictions[row] == classes.of[row] ? 1 : 0;
    }
    PredictionQuality sums{0, 0, 0};
    int present = 0;
    int presentOrGuessed = 0;
    for (const Tally& tally : tallies) {
        sums.accuracy += tally.hits;
        if (tally.members > 0) {
            sums.balancedAccuracy += tally.hits / tally.members;
            ++present;
        }
        if (tally.members + tally.guessed > 0) {
            sums.macroF1 += 2 * tally.hits / (tally.members + tally.guessed);
            ++presentOrGuessed;
        }
    }
    return {sums.accuracy / static_cast<double>(predictions.size()), sums.balancedAccuracy / present,
            sums.macroF1 / presentOrGuessed};
}

} // namespace gv
