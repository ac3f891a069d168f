#include "model/learn/neighbours.h"

#include "model/learn/equal_rows.h"
#include "model/numeric/dense.h"
#include "model/numeric/packing.h"
#include "model/numeric/simd.h"
#include "model/numeric/threads.h"

#include <algorithm>

namespace gv {
namespace {

using Candidate = std::pair<float, int>;

/// Keeps in `heap` the smallest of the distances offered so far.
GV_VECTORISED void keepNearest(std::vector<Candidate>& heap, const float* distances, int first, int count) {
    constexpr int stride = 32;
    for (int begin = 0; begin < count; begin += stride) {
        const int end = std::min(count, begin + stride);
        const float bound = heap.front().first;
        int nearer = 0;
        for (int j = begin; j < end; ++j)
            nearer += distances[j] < bound ? 1 : 0;
        for (int j = begin; nearer > 0 && j < end; ++j) {
            if (distances[j] < heap.front().first) {
                std::pop_heap(heap.begin(), heap.end());
                heap.back() = {distances[j], first + j};
                std::push_heap(heap.begin(), heap.end());
            }
        }
    }
}

constexpr Candidate noCandidate{std::numeric_limits<float>::infinity(), 0};

Rows nearestFirst(std::vector<Candidate>& heap) {
    std::sort_heap(heap.begin(), heap.end());
    Rows rows;
    for (const Candidate& candidate : heap)
        if (candidate != noCandidate)
            rows.push_back(candidate.second);
    return rows;
}

/// ‖q − r‖² − ‖q‖² = [q, 1] · [−2r, ‖r‖²], so one product gives the order.
Matrix distanceTerms(const Matrix& reference) {
    Matrix terms(reference.cols() + 1, reference.rows());
    terms.topRows(reference.cols()) = -2 * reference.transpose();
    terms.bottomRows(1) = reference.rowwise().squaredNorm().transpose();
    return terms;
}

struct Cells {
    Matrix centres;
    /// The rows, cell by cell; each cell begins at its entry in `starts`.
    Rows rows;
    Rows starts;
    std::vector<Matrix> terms;
};

Cells cutIntoCells(const Matrix& points, const Progress& progress) {
    Random random(0, "cells");
    Cells cells{
        takeRows(points, random.sample(allRows(points.rows()), std::lround(2 * std::sqrt(points.rows()))))};
    std::vector<Rows> members;
    for (int round = 0; round < 4; ++round) {
        for (std::size_t cell = 0; cell < members.size(); ++cell)
            if (!members[cell].empty())
                cells.centres.row(static_cast<Index>(cell)) =
                    takeRows(points, members[cell]).colwise().mean();
        members.assign(cells.centres.rows(), {});
        const std::vector<Rows> home = nearestNeighbours(cells.centres, points, 1, progress);
        for (int row = 0; row < points.rows(); ++row)
            members[home[row][0]].push_back(row);
    }
    for (const Rows& rows : members) {
        cells.starts.push_back(static_cast<int>(cells.rows.size()));
        cells.rows.insert(cells.rows.end(), rows.begin(), rows.end());
        cells.terms.push_back(distanceTerms(takeRows(points, rows)));
    }
    return cells;
}

} // namespace

std::vector<Rows> nearestNeighbours(const Matrix& reference, const Matrix& query, int count,
                                    const Progress& progress) {
    const Index kept = std::min<Index>(count, reference.rows());
    std::vector<Rows> nearest(query.rows());
    if (kept == 0)
        return nearest;
    const Matrix right = distanceTerms(reference);
    parallelBlocks(query.rows(), 96, [&](Index begin, Index end) {
        constexpr Index chunk = 1008;
        const Matrix left = withOnes(query.middleRows(begin, end - begin));
        std::vector<std::vector<Candidate>> heaps(end - begin, std::vector<Candidate>(kept, noCandidate));
        Matrix distances;
        for (Index first = 0; first < reference.rows(); first += chunk) {
            progress.throwIfStopped();
            multiply(distances, left, right.middleCols(first, std::min(chunk, reference.rows() - first)));
            for (Index row = 0; row < distances.rows(); ++row)
                keepNearest(heaps[row], &distances(row, 0), static_cast<int>(first),
                            static_cast<int>(distances.cols()));
        }
        for (Index row = begin; row < end; ++row) {
            nearest[row] = nearestFirst(heaps[row - begin]);
            // Distances that overflow leave places open.
            nearest[row].resize(kept, 0);
        }
    });
    return nearest;
}

std::vector<Rows> nearNeighbours(const Matrix& reference, const Matrix& query, int count,
                                 const Progress& progress) {
    if (reference.rows() <= mostSearchedExactly)
        return nearestNeighbours(reference, query, count, progress);
    constexpr int probedCells = 32;
    const Cells cells = cutIntoCells(reference, progress);
    std::vector<Rows> nearest(query.rows());
    parallelBlocks(query.rows(), 2048, [&](Index begin, Index end) {
        const Matrix block = query.middleRows(begin, end - begin);
        const Matrix left = withOnes(block);
        const std::vector<Rows> probed = nearestNeighbours(cells.centres, block, probedCells, progress);
        std::vector<std::vector<Candidate>> heaps(end - begin, std::vector<Candidate>(count, noCandidate));
        Matrix distances;
        // The nearest few cells go first: they fill the heaps, and the rest then change little.
        for (const auto& [from, to] : {std::pair{0, 3}, {3, probedCells}}) {
            std::vector<Rows> visitors(cells.centres.rows());
            for (int row = 0; row < block.rows(); ++row)
                for (int rank = from; rank < to; ++rank)
                    visitors[probed[row][rank]].push_back(row);
            for (std::size_t cell = 0; cell < visitors.size(); ++cell) {
                multiply(distances, takeRows(left, visitors[cell]), cells.terms[cell]);
                for (Index i = 0; i < distances.rows() && distances.cols() > 0; ++i)
                    keepNearest(heaps[visitors[cell][i]], &distances(i, 0), cells.starts[cell],
                                static_cast<int>(distances.cols()));
            }
        }
        for (Index row = begin; row < end; ++row) {
            nearest[row] = take(cells.rows, nearestFirst(heaps[row - begin]));
            if (std::ssize(nearest[row]) < count)
                nearest[row] = nearestNeighbours(reference, query.row(row), count, progress)[0];
        }
    });
    return nearest;
}

NeighbourClassifier fitNeighbours(const Matrix& x, const FitRequest& request) {
    Random random(request.seed, "neighbours");
    // Shuffled, so that ties in distance do not favour the top of the file.
    const Rows reference = random.shuffled(random.sample(request.train, mostKnnReferenceRows));
    return {request.classes.priors(request.train), takeRows(x, reference),
            take(request.classes.of, reference)};
}

Matrix fitPredictNeighbours(const Matrix& x, const FitRequest& request) {
    return fitNeighbours(x, request).predict(takeRows(x, request.query), request.progress);
}

void fields(Fields& f, NeighbourClassifier& model) {
    f("priors", model.priors)("reference", model.reference)("classes", model.classes);
}

Matrix NeighbourClassifier::predict(const Matrix& x, const Progress& progress) const {
    const int count = std::clamp(static_cast<int>(std::sqrt(static_cast<double>(classes.size()))), 5, 60);
    const Classes equal = equalRows(x);
    // Equal rows are measured once, and then vote one by one.
    const Classes held = equalRows(reference);
    std::vector<Rows> holders(held.count);
    for (int row = 0; row < std::ssize(classes); ++row)
        holders[held.of[row]].push_back(classes[row]);
    const auto fewest =
        static_cast<int>(holders.empty() ? 1 : std::ranges::min(holders, {}, &Rows::size).size());
    const Matrix fewer = held.count < reference.rows() ? takeRows(reference, firstMembers(held)) : Matrix();
    const auto nearest =
        nearestNeighbours(fewer.size() > 0 ? fewer : reference, takeRows(x, firstMembers(equal)),
                          (count + fewest - 1) / fewest, progress);
    Matrix votes = (0.1F * priors).replicate(std::ssize(nearest), 1);
    for (Index row = 0; row < votes.rows(); ++row) {
        for (int rank = 0; const int near : nearest[row])
            for (auto label = holders[near].begin(); label != holders[near].end() && rank < count; ++label)
                votes(row, *label) += 1 / static_cast<float>(rank++ + 4);
        votes.row(row) /= votes.row(row).sum();
    }
    return takeRows(votes, equal.of);
}

} // namespace gv
