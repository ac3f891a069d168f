#pragma once

#include "model/learn/adam.h"
#include "model/learn/classifier.h"
#include "model/numeric/linear.h"

namespace gv {

/// A trained perceptron, without what training needs.
struct FittedPerceptron {
    std::vector<LinearMap> layers;

    Matrix logits(Matrix x) const;
};

void fields(Fields& f, FittedPerceptron& model);

/// Dense layers with ReLU between them.
class Perceptron {
public:
    /// `widths` runs from the input to the output.
    Perceptron(const std::vector<Index>& widths, Random& random);

    const Matrix& forward(const Matrix& input);
    /// Sets every gradient for the last forward(), and that of the input if asked.
    void backward(const Matrix& input, Matrix outputGradient, Matrix* inputGradient = nullptr);
    /// One Adam step on the cross-entropy of a batch, given each row's share of each class.
    void learn(const Matrix& input, const Matrix& shares, float rate);
    std::vector<Weights*> weights();
    FittedPerceptron fitted() const;

private:
    struct Layer {
        Weights map;
        Weights bias;
        Matrix output;
    };
    std::vector<Layer> _layers;
};

/// A perceptron with two hidden layers, trained in mini-batches and stopped on held-out training rows.
FittedPerceptron fitPerceptron(const Matrix& x, const FitRequest& request);
Matrix fitPredictPerceptron(const Matrix& x, const FitRequest& request);

/// A wider perceptron that is never stopped early. Features with few values leave a lattice in a release,
/// which takes long to learn and does little for the held-out loss until it has been.
Matrix fitPredictLongPerceptron(const Matrix& x, const FitRequest& request);

} // namespace gv
