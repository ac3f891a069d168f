#include "model/learn/skip_network.h"

#include "model/numeric/dense.h"
#include "model/numeric/packing.h"

namespace gv {

SkipNetwork::SkipNetwork(Index inputs, Index units, Index outputs, Random& random)
    : direct(Weights::zeros(inputs, outputs)), first(Weights::forLayer(inputs, units, random)),
      bias(Weights::zeros(1, units)), second(random.normal(units, outputs, 0.01F)),
      offset(Weights::zeros(1, outputs)) {}

SkipNetwork::Pass SkipNetwork::forward(const MatrixView& x) const {
    Pass pass{product(x, first.value)};
    activate(pass.hidden, bias.value);
    pass.out = outputs(x, pass.hidden);
    return pass;
}

Matrix SkipNetwork::outputs(const MatrixView& x, const Matrix& hidden) const {
    Matrix out = product(x, direct.value);
    out += product(hidden, second.value);
    out.rowwise() += offset.value.row(0);
    return out;
}

void SkipNetwork::backward(const MatrixView& x, const Matrix& hidden, const Matrix& outSlope) {
    multiplyTransposed(direct.gradient, x, outSlope);
    multiplyTransposed(second.gradient, hidden, outSlope);
    offset.gradient = columnSums(outSlope).cast<float>();
    Matrix slope = productWithTransposed(outSlope, second.value);
    backActivate(slope, bias.gradient, hidden);
    multiplyTransposed(first.gradient, x, slope);
}

Matrix SkipNetwork::inputSlope(const Matrix& hidden, const Matrix& outSlope, Index count) const {
    Matrix slope = productWithTransposed(outSlope, second.value);
    Matrix biasSlope;
    backActivate(slope, biasSlope, hidden);
    slope = productWithTransposed(slope, first.value.bottomRows(count));
    slope += productWithTransposed(outSlope, direct.value.bottomRows(count));
    return slope;
}

void fields(Fields& f, SkipNetwork& network) {
    auto& [direct, first, bias, second, offset] = network;
    f("direct", direct.value)("first", first.value)("bias", bias.value);
    f("second", second.value)("offset", offset.value);
    const Index units = first.value.cols();
    const Index outputs = direct.value.cols();
    expectPacked(first.value.rows() == direct.value.rows() && bias.value.size() == units &&
                 second.value.rows() == units && second.value.cols() == outputs &&
                 offset.value.size() == outputs && offset.value.cols() == outputs);
}

} // namespace gv
