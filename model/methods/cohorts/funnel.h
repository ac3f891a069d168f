#pragma once

#include "model/base/memo.h"
#include "model/learn/skip_network.h"
#include "model/numeric/linear.h"

namespace gv {

/// The privacy funnel (Makhdoumi et al. 2014): an encoder, noise, and a decoder that estimates the input
/// again. The noise falls where the secret would show.
struct Funnel {
    /// The decoder's estimate of `x`, from a code with `draws` times the noise that it was trained with.
    /// `level` is their standard deviation.
    Matrix estimate(const Matrix& x, const Matrix& draws, float level) const;
    Index codeWidth() const { return logNoise.value.cols(); }
    std::size_t bytes() const {
        return 4 * bytesOf(encoder.direct.value, encoder.first.value, decoder.second.value);
    }

    SkipNetwork encoder;
    SkipNetwork decoder;
    /// The logarithm of the noise's standard deviation, for each dimension of the code.
    Weights logNoise;
    /// The factor by which a release's noise exceeds that of training.
    double extraNoise = 1;
    /// The code's mean and variance, before noise.
    RowVector codeMean;
    RowVector codeVariance;
};

void fields(Fields& f, Funnel& funnel);

/// One batch through a funnel, and the gradients of
///     Σ weight · Σ importance · (decoded − x)²  +  capacityPrice · Σ ½ log(1 + code variance / noise
///     variance)
/// plus any cost of the release, whose slope the caller gives. Capacity is charged for because spare capacity
/// is where a secret hides.
class FunnelPass {
public:
    /// It refers to the funnel. The people's `weights` sum to about 1.
    FunnelPass(Funnel& funnel, Matrix x, Eigen::ArrayXf weights, const Matrix& draws);

    /// The noisy code, and what it decodes to.
    Matrix release() const { return sideBySide({_code, _decoded.out}); }
    /// Sets the funnel's gradients, and returns the loss without the release's cost. That cost moves the
    /// encoder alone: a decoder that lied would hide nothing.
    double backward(const RowVector& importance, float capacityPrice, const Matrix& releaseSlope);

private:
    Funnel& _funnel;
    Matrix _x;
    Eigen::ArrayXf _weights;
    Matrix _noise;
    SkipNetwork::Pass _encoded;
    Matrix _code;
    SkipNetwork::Pass _decoded;
};

} // namespace gv
