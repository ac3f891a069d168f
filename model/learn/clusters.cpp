#include "model/learn/clusters.h"

#include "model/learn/metrics.h"
#include "model/numeric/dense.h"

namespace gv {

Classes clusterRows(const Matrix& points, int count) {
    Classes clusters{{}, count};
    for (const float rank : unitRanks(columnOf(points, 0)))
        clusters.of.push_back(std::min(count - 1, static_cast<int>(rank * static_cast<float>(count))));
    for (int step = 0; step < 30; ++step) {
        const Matrix members = clusters.oneHot();
        const Eigen::ArrayXf sizes = columnSums(members).cast<float>().transpose();
        const Matrix centres = transposedProduct(members, points).array().colwise() / sizes.max(1);
        const RowVector handicap =
            (sizes > 0).select(centres.rowwise().squaredNorm().array() / 2, HUGE_VALF).transpose();
        std::vector<int> nearest =
            likeliestClasses(productWithTransposed(points, centres).rowwise() - handicap);
        if (nearest == clusters.of)
            break;
        clusters.of = std::move(nearest);
    }
    return clusters;
}

} // namespace gv
