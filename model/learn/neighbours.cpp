#include "model/learn/neighbours.h"

#include "model/numeric/dense.h"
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

} // namespace

std::vector<Rows> nearestNeighbours(const Matrix& reference, const Matrix& query, int count,
                                    const Progress& progress) {
    const Index kept = std::min<Index>(count, reference.rows());
    std::vector<Rows> nearest(query.rows());
    if (kept == 0)
        return nearest;
    // ‖q − r‖² − ‖q‖² = [q, 1] · [−2r, ‖r‖²], so one product gives the order.
    const Matrix right =
        sideBySide({Matrix(-2 * reference), Matrix(reference.rowwise().squaredNorm())}).transpose();
    const Matrix left = sideBySide({query, Matrix(Matrix::Ones(query.rows(), 1))});
    parallelBlocks(query.rows(), 96, [&](Index begin, Index end) {
        constexpr Index chunk = 1008;
        const Candidate none{std::numeric_limits<float>::infinity(), 0};
        std::vector<std::vector<Candidate>> heaps(end - begin, std::vector<Candidate>(kept, none));
        Matrix distances;
        for (Index first = 0; first < reference.rows(); first += chunk) {
            progress.throwIfStopped();
            multiply(distances, left.middleRows(begin, end - begin),
                     right.middleCols(first, std::min(chunk, reference.rows() - first)));
            for (Index row = 0; row < distances.rows(); ++row)
                keepNearest(heaps[row], &distances(row, 0), static_cast<int>(first),
                            static_cast<int>(distances.cols()));
        }
        for (Index row = begin; row < end; ++row) {
            std::sort_heap(heaps[row - begin].begin(), heaps[row - begin].end());
            for (const Candidate& candidate : heaps[row - begin])
                nearest[row].push_back(candidate.second);
        }
    });
    return nearest;
}

Matrix guessByNeighbours(const Matrix& x, const Lesson& lesson) {
    constexpr Index mostReferenceRows = 40'000;
    Random random(lesson.seed, "neighbours");
    // Shuffled, so that ties in distance do not favour the top of the file.
    const Rows reference = random.shuffled(random.sample(lesson.train, mostReferenceRows));
    const int count = std::clamp(static_cast<int>(std::sqrt(static_cast<double>(reference.size()))), 5, 60);
    const auto nearest =
        nearestNeighbours(takeRows(x, reference), takeRows(x, lesson.query), count, lesson.progress);
    Matrix votes = (0.1F * lesson.classes.priors(lesson.train)).replicate(std::ssize(nearest), 1);
    for (Index row = 0; row < votes.rows(); ++row) {
        for (int rank = 0; rank < std::ssize(nearest[row]); ++rank)
            votes(row, lesson.classes.of[reference[nearest[row][rank]]]) += 1 / static_cast<float>(rank + 4);
        votes.row(row) /= votes.row(row).sum();
    }
    return votes;
}

} // namespace gv
