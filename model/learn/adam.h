#pragma once

#include "model/numeric/matrix.h"
#include "model/numeric/random.h"

namespace gv {

/// The shares of Adam's running means, of the gradient and of its square, that a step keeps.
struct Momentum {
    float mean = 0.9F;
    float meanSquare = 0.999F;
};

/// Trainable values, their latest gradient, and their Adam state (Kingma and Ba 2015).
class Weights {
public:
    Weights() = default;
    explicit Weights(Matrix start);
    /// Glorot's start for a layer.
    static Weights forLayer(Index inputs, Index outputs, Random& random);
    static Weights zeros(Index rows, Index columns) { return Weights(Matrix::Zero(rows, columns)); }

    /// One Adam step on the loss plus decay/2 · ‖value‖².
    void step(float rate, float decay = 0, Momentum kept = {});

    Matrix value;
    Matrix gradient;

private:
    Matrix _mean;
    Matrix _meanSquare;
    int _steps = 0;
};

/// Falls from 1 to near 0 along half a cosine, so that training settles.
float settlingFactor(int step, int steps);

} // namespace gv
