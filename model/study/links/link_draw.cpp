#include "model/study/links/link_draw.h"

#include "model/numeric/packing.h"

namespace gv {

Matrix LinkDraw::features() const {
    // A sum far above the noise counts by its direction, and one within the noise counts for little. The
    // length 2 makes them weigh about as much as a few columns.
    const auto noise = static_cast<float>(static_cast<double>(sums.cols()) * sigma * sigma);
    const Eigen::VectorXf scales = 2 * (sums.rowwise().squaredNorm().array() + noise).rsqrt();
    return (scales.asDiagonal() * sums).rowwise() - centre;
}

void fields(Fields& f, LinkDraw& draw) {
    f("id", draw.id)("epsilon", draw.epsilon)("delta", draw.delta)("sigma", draw.sigma);
    f("to_vectors", draw.toVectors)("sums", draw.sums)("centre", draw.centre);
    f("later", draw.later)("first", draw.first);
    expectPacked(draw.sigma > 0 && draw.delta > 0 && draw.sums.allFinite() &&
                 draw.centre.size() == draw.sums.cols() && std::ranges::all_of(draw.later, [&](int person) {
                     return person >= 0 && person < draw.sums.rows();
                 }));
}

} // namespace gv
