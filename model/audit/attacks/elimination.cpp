#include "model/audit/attacks/elimination.h"

#include "model/numeric/dense.h"
#include "model/numeric/linear.h"

#include <Eigen/Cholesky>

namespace gv {
namespace {

/// Weaker proxies than fit in this width stay known, and are not read.
constexpr Index widestEliminated = 400;
constexpr Index mostProxiesLeftOut = 3;
constexpr int mostStandIns = 4;

/// The regression of the classes on some values, from which blocks can be dropped without a new fit.
class Regression {
public:
    Regression(const Eigen::MatrixXd& covariance, const Eigen::MatrixXd& ties)
        : _precision(covariance.llt().solve(Eigen::MatrixXd::Identity(covariance.rows(), covariance.cols()))),
          _weights(_precision * ties), _explained(_weights.cwiseProduct(ties).colwise().sum()) {}

    /// For each class, the share of its variance that would be explained without the block.
    Eigen::ArrayXd explainedWithout(const FeatureBlock& block) const {
        const auto own = _weights.middleRows(block.begin, block.width);
        return _explained - cornerOf(block).solve(own).cwiseProduct(own).colwise().sum().transpose().array();
    }

    void drop(const FeatureBlock& block) {
        _explained = explainedWithout(block);
        const Eigen::MatrixXd rows = _precision.middleRows(block.begin, block.width);
        const Eigen::MatrixXd moves = cornerOf(block).solve(rows).transpose();
        _weights -= moves * _weights.middleRows(block.begin, block.width);
        _precision -= moves * rows;
    }

private:
    Eigen::LLT<Eigen::MatrixXd> cornerOf(const FeatureBlock& block) const {
        return Eigen::LLT<Eigen::MatrixXd>(
            _precision.block(block.begin, block.begin, block.width, block.width));
    }

    Eigen::MatrixXd _precision;
    Eigen::MatrixXd _weights;
    Eigen::ArrayXd _explained;
};

/// The columns that are still known, and the regressions on them without and with the release.
struct Elimination {
    /// The most that the release explains of what the other columns leave of a class.
    double gainWithout(const FeatureBlock& block) const {
        const Eigen::ArrayXd alone = control.explainedWithout(block);
        return ((attack.explainedWithout(block) - alone) / (1 - alone).max(0.05)).maxCoeff();
    }

    void drop(Index place) {
        control.drop(known[place]);
        attack.drop(known[place]);
        dropped << known[place].name;
        known.erase(known.begin() + place);
    }

    std::vector<FeatureBlock> known;
    Regression control;
    Regression attack;
    QStringList dropped = {};
};

Elimination eliminationOf(const std::vector<FeatureBlock>& blocks, const Matrix& features,
                          const Matrix& release, const Classes& classes) {
    std::vector<FeatureBlock> read;
    std::vector<MatrixView> parts;
    Index width = 0;
    for (auto block = blocks.rbegin(); block != blocks.rend() && width < widestEliminated; ++block) {
        parts.emplace_back(features.middleCols(block->begin, block->width));
        read.push_back({block->name, width, block->width});
        width += block->width;
    }
    parts.emplace_back(release);
    const Matrix all = standardised(sideBySide(parts));
    const auto people = static_cast<double>(all.rows());
    Eigen::MatrixXd covariance = transposedProduct(all, all).cast<double>() / people;
    covariance.diagonal().array() += 0.002 + static_cast<double>(all.cols()) / people / 4;
    const Eigen::MatrixXd ties =
        transposedProduct(all, standardised(classes.oneHot())).cast<double>() / people;
    return {read, {covariance.topLeftCorner(width, width), ties.topRows(width)}, {covariance, ties}};
}

} // namespace

std::vector<QStringList> setsByElimination(const std::vector<FeatureBlock>& blocks, const Matrix& features,
                                           const Matrix& release, const Classes& classes) {
    std::vector<QStringList> sets;
    Elimination start = eliminationOf(blocks, features, release, classes);
    for (Index proxies = 0; proxies <= mostProxiesLeftOut && start.known.size() > 1;
         ++proxies, start.drop(0)) {
        Elimination left = start;
        double best = -HUGE_VAL;
        for (int step = 0; step < mostStandIns && left.known.size() > 1; ++step) {
            std::vector<double> gains;
            for (const FeatureBlock& block : left.known)
                gains.push_back(left.gainWithout(block));
            const auto top = std::ranges::max_element(gains);
            if (constexpr double clearRise = 1.05; *top <= clearRise * best)
                break;
            best = *top;
            left.drop(top - gains.begin());
        }
        QStringList set;
        for (const FeatureBlock& block : blocks)
            if (!left.dropped.contains(block.name))
                set << block.name;
        if (std::ranges::count(sets, set) == 0)
            sets.push_back(set);
    }
    return sets;
}

} // namespace gv
