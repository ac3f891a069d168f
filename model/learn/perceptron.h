#pragma once

#include "model/learn/adam.h"
#include "model/learn/classifier.h"

namespace gv {

/// Dense layers with ReLU between them.
class Perceptron {
public:
    /// `widths` runs from the input to the output.
    Perceptron(const std::vector<Index>& widths, Random& random);

    const Matrix& forward(const Matrix& input);
    /// Sets every gradient for the last forward(), and that of the input if asked.
    void backward(const Matrix& input, Matrix outputGradient, Matrix* inputGradient = nullptr);
    void step(float rate, float decay = 0);
    std::vector<Weights*> weights();

private:
    struct Layer {
        Weights map;
        Weights bias;
        Matrix output;
    };
    std::vector<Layer> _layers;
};

/// A perceptron with two hidden layers, trained in mini-batches and stopped on held-out training rows.
Matrix guessByPerceptron(const Matrix& x, const Lesson& lesson);

} // namespace gv
