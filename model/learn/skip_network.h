#pragma once

#include "model/learn/adam.h"

namespace gv {

/// y = x·direct + relu(x·first + bias)·second + offset. The linear part learns fast, and the hidden layer
/// adds what it misses.
struct SkipNetwork {
    struct Pass {
        Matrix hidden;
        Matrix out;
    };

    SkipNetwork() = default;
    /// It starts close to 0 everywhere.
    SkipNetwork(Index inputs, Index units, Index outputs, Random& random);

    Pass forward(const MatrixView& x) const;
    /// The last layer alone.
    Matrix outputs(const MatrixView& x, const Matrix& hidden) const;
    /// Sets every gradient from that of the outputs.
    void backward(const MatrixView& x, const Matrix& hidden, const Matrix& outSlope);
    /// The gradient of the last `count` inputs.
    Matrix inputSlope(const Matrix& hidden, const Matrix& outSlope, Index count) const;
    std::array<Weights*, 5> weights() { return {&direct, &first, &bias, &second, &offset}; }

    Weights direct;
    Weights first;
    Weights bias;
    Weights second;
    Weights offset;
};

void fields(Fields& f, SkipNetwork& network);

} // namespace gv
