#pragma once

#include "model/learn/adam.h"
#include "model/learn/classifier.h"
#include "model/learn/network.h"
#include "model/learn/node_model.h"

namespace gv {

/// The two-layer graph convolutional network of Kipf and Welling: Ã·relu(Ã·X·W⁰ + b⁰)·W¹ + b¹.
/// It takes Ã·X, which never changes, so an epoch's only sparse products are as narrow as the classes.
class Gcn : public NodeModel {
public:
    Gcn(const Network& network, const Matrix& spreadInput, Index hiddenWidth, int classCount, Random& random);

    /// Returns the logits. `firstMap` stands in for W⁰, so that a caller can fold a map of X into it.
    const Matrix& forward(const Matrix& firstMap, float dropout = 0, std::uint32_t dropoutKey = 0);
    /// Returns the last forward()'s cross-entropy and sets every gradient; `first` gets that of `firstMap`.
    double backward(const Classes& classes, const Rows& rows) override;
    const Matrix& predict(float dropout, std::optional<std::uint32_t> trainingKey) override {
        return forward(first.value, dropout, trainingKey.value_or(0));
    }
    std::vector<Weights*> weights() override { return {&first, &firstBias, &second, &secondBias}; }
    const Matrix& hidden() const override { return _hidden; }

    Weights first;
    Weights firstBias;
    Weights second;
    Weights secondBias;

private:
    const Network& _network;
    const Matrix& _input;
    float _dropout = 0;
    Matrix _hidden;
    Matrix _messages;
    Matrix _logits;
    Matrix _logitSlope;
    Matrix _scratch;
};

Matrix fitPredictGcn(const Network& network, const Matrix& spreadInput, const FitRequest& request);

} // namespace gv
