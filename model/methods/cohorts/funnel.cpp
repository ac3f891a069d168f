#include "model/methods/cohorts/funnel.h"

#include "model/numeric/dense.h"
#include "model/numeric/packing.h"

namespace gv {

Matrix Funnel::estimate(const Matrix& x, const Matrix& draws, float level) const {
    expectPacked(x.cols() == encoder.direct.value.rows());
    const RowVector noise = logNoise.value.array().exp();
    const auto extra = static_cast<float>(extraNoise);
    Matrix code = encoder.forward(x).out.rowwise() - codeMean;
    code += draws * (extra * noise).asDiagonal();
    // The decoder gets a code of the spread that it was trained on.
    const RowVector scale =
        ((codeVariance.array() + noise.array().square()) /
         (codeVariance.array() + (std::max(extra * level, 1.0F) * noise).array().square()))
            .sqrt();
    return decoder.forward(Matrix((code * scale.asDiagonal()).rowwise() + codeMean)).out;
}

void fields(Fields& f, Funnel& funnel) {
    f("encoder", funnel.encoder)("decoder", funnel.decoder)("log_noise", funnel.logNoise.value);
    f("code_mean", funnel.codeMean)("code_variance", funnel.codeVariance)("extra_noise", funnel.extraNoise);
    for (const Index width :
         {funnel.encoder.direct.value.cols(), funnel.decoder.direct.value.rows(),
          funnel.logNoise.value.size(), funnel.codeMean.size(), funnel.codeVariance.size()})
        expectPacked(width == funnel.codeWidth());
    expectPacked(funnel.decoder.direct.value.cols() == funnel.encoder.direct.value.rows());
}

FunnelPass::FunnelPass(Funnel& funnel, Matrix x, Eigen::ArrayXf weights, const Matrix& draws)
    : _funnel(funnel), _x(std::move(x)), _weights(std::move(weights)),
      _noise(draws * RowVector(funnel.logNoise.value.array().exp()).asDiagonal()),
      _encoded(funnel.encoder.forward(_x)), _code(_encoded.out + _noise),
      _decoded(funnel.decoder.forward(_code)) {}

double FunnelPass::backward(const RowVector& importance, float capacityPrice, const Matrix& releaseSlope) {
    const Index width = _code.cols();
    const Matrix misses = _decoded.out - _x;
    Matrix slope = (2 * _weights).matrix().asDiagonal() * misses * importance.asDiagonal();
    const double distortion = slope.cwiseProduct(misses).sum() / 2;
    _funnel.decoder.backward(_code, _decoded.hidden, slope);
    slope += releaseSlope.rightCols(slope.cols());
    slope = _funnel.decoder.inputSlope(_decoded.hidden, slope, width);
    slope += releaseSlope.leftCols(width);

    const Matrix shares = (_weights / _weights.sum()).matrix();
    const Matrix offsets = _encoded.out.rowwise() - RowVector(transposedProduct(shares, _encoded.out));
    const RowVector signal = transposedProduct(shares, offsets.cwiseAbs2());
    const RowVector noise = (2 * _funnel.logNoise.value).array().exp();
    const RowVector pull = capacityPrice / (signal + noise).array();
    _funnel.logNoise.gradient =
        columnSums(slope.cwiseProduct(_noise)).cast<float>() - pull.cwiseProduct(signal);
    slope += shares.col(0).asDiagonal() * offsets * pull.asDiagonal();
    _funnel.encoder.backward(_x, _encoded.hidden, slope);
    return distortion + capacityPrice * (signal.array() / noise.array()).log1p().sum() / 2;
}

} // namespace gv
