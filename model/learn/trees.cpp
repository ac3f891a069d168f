#include "model/learn/trees.h"

#include "model/learn/equal_rows.h"
#include "model/learn/losses.h"
#include "model/learn/tree_grower.h"
#include "model/numeric/packing.h"

namespace gv {
namespace {

/// Two classes have one margin, that of the second.
Matrix marginProbabilities(const Matrix& margins) {
    return margins.cols() == 1 ? Matrix((1 + (-margins.array()).min(80).exp()).inverse()) : softmax(margins);
}

int binsFor(Index people, const TreeOptions& options) {
    const Index perBin = options.screensColumns ? 64 : 16;
    return static_cast<int>(std::clamp<Index>(rowsForSplits(people) / perBin, 40, 128));
}

/// `all` has the bins of every row of `x`, if it is set.
BoostedTrees boost(const Matrix& x, const BinnedRows* all, const FitRequest& request,
                   const TreeOptions& options) {
    const RowVector priors = request.classes.priors(request.train);
    if (x.cols() == 0 || request.train.empty() || request.classes.count < 2)
        return {priors};
    const bool binary = request.classes.count == 2;
    // Starting at the class shares saves the rounds that would only learn them.
    const RowVector start =
        binary ? RowVector::Constant(1, std::log(priors[1] / priors[0])) : RowVector(priors.array().log());
    const MergedRows merged(x, request.classes, request.train);
    const Eigen::VectorXf people = merged.counts.rowwise().sum();
    const BinnedRows data = all != nullptr
                                ? BinnedRows(*all, merged.rows)
                                : BinnedRows(x, merged.rows, binsFor(std::ssize(request.train), options));
    TreeGrower grower(data, options, start.size(), request.seed);
    Matrix margins = start.replicate(data.rows, 1);
    std::vector<Slopes> slopes(data.rows);
    std::vector<DecisionTree> trees;
    for (int round = 0; round < options.rounds; ++round) {
        const Matrix probabilities = marginProbabilities(margins);
        for (Index column = 0; column < margins.cols(); ++column) {
            request.progress.throwIfStopped();
            const int label = binary ? 1 : static_cast<int>(column);
            const float curvature = binary ? 1 : 2;
            for (Index row = 0; row < data.rows; ++row) {
                const float chance = probabilities(row, column);
                const float expected = people[row] * chance;
                slopes[row] =
                    Slopes{expected - merged.counts(row, label), curvature * expected * (1 - chance)};
            }
            trees.push_back(grower.grow(slopes, margins, column, round));
        }
    }
    return {priors, start, std::move(trees)};
}

} // namespace

BoostedTrees fitTrees(const Matrix& x, const FitRequest& request, const TreeOptions& options) {
    return boost(x, nullptr, request, options);
}

Classifier treesOn(const Matrix& x, const TreeOptions& options) {
    // A fit learns from about two thirds of the rows.
    const auto all =
        std::make_shared<const BinnedRows>(x, allRows(x.rows()), binsFor(x.rows() * 2 / 3, options));
    return [&x, all, options](const FitRequest& request) {
        return boost(x, all.get(), request, options).predict(x, request.query, request.progress);
    };
}

Matrix BoostedTrees::predict(const Matrix& x, const Rows& rows, const Progress& progress) const {
    // Several rows at once, so that no step waits for the last one.
    constexpr Index together = 8;
    const Index queries = std::ssize(rows);
    if (trees.empty())
        return priors.replicate(queries, 1);
    Matrix margins(queries, start.size());
    for (Index first = 0; first < queries; first += together) {
        progress.throwIfStopped();
        std::array<const float*, together> own{};
        for (Index row = 0; row < together; ++row)
            own[row] = &x(rows[std::min(first + row, queries - 1)], 0);
        for (Index column = 0; column < margins.cols(); ++column) {
            std::array<float, together> sums{};
            sums.fill(start[column]);
            for (Index place = column; place < std::ssize(trees); place += margins.cols()) {
                const DecisionTree& tree = trees[place];
                std::array<Index, together> nodes{};
                for (int level = 0; level < tree.depth; ++level)
#pragma GCC unroll 8
                    for (Index row = 0; row < together; ++row)
                        nodes[row] =
                            2 * nodes[row] + 1 +
                            static_cast<Index>(own[row][tree.columns[nodes[row]]] > tree.edges[nodes[row]]);
                for (Index row = 0; row < together; ++row)
                    sums[row] += tree.values[nodes[row]];
            }
            for (Index row = 0; row < std::min(together, queries - first); ++row)
                margins(first + row, column) = sums[row];
        }
    }
    return margins.cols() == 1 ? sideBySide({marginProbabilities(-margins), marginProbabilities(margins)})
                               : softmax(margins);
}

Matrix fitPredictTrees(const Matrix& x, const FitRequest& request, const TreeOptions& options) {
    return fitTrees(x, request, options).predict(x, request.query, request.progress);
}

void fields(Fields& f, DecisionTree& tree) {
    constexpr int deepest = 20;
    f("depth", tree.depth)("columns", tree.columns)("edges", tree.edges)("values", tree.values);
    expectPacked(tree.depth >= 0 && tree.depth <= deepest &&
                 std::ssize(tree.columns) == (1 << tree.depth) - 1 &&
                 tree.edges.size() == tree.columns.size() && std::ssize(tree.values) == 2 << tree.depth);
}

void fields(Fields& f, BoostedTrees& model) {
    f("priors", model.priors)("start", model.start)("trees", model.trees);
}

} // namespace gv
