#pragma once

#include "model/learn/adam.h"
#include "model/learn/classifier.h"
#include "model/learn/network.h"

namespace gv {

/// The two-layer graph convolutional network of Kipf and Welling: Ã·relu(Ã·X·W⁰ + b⁰)·W¹ + b¹.
/// It takes Ã·X, which never changes, so an epoch's only sparse products are as narrow as the classes.
class Gcn {
public:
    Gcn(const Network& network, const Matrix& spreadInput, Index hiddenWidth, int classCount, Random& random);

    /// Returns the logits. `firstMap` stands in for W⁰, so that a caller can fold a map of X into it.
    const Matrix& forward(const Matrix& firstMap, float dropout = 0, std::uint32_t dropoutKey = 0);
    /// Returns the last forward()'s cross-entropy and sets every gradient; `first` gets that of `firstMap`.
    double backward(const Classes& classes, const Rows& rows);
    void step(float rate, float decay);
    const Matrix& hidden() const { return _hidden; }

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
    Matrix _hiddenSlope;
};

struct GcnOptions {
    int epochs = 200;
    Index hiddenWidth = 32;
    float rate = 0.01F;
    float dropout = 0.5F;
    float decay = 1e-5F;
    /// Stop after this many checks without a better validation loss; 0 never stops early.
    int patience = 0;
};

struct GcnOutput {
    Matrix hidden;
    Matrix logits;
};

/// Trains on `split.train`, and returns the state with the least loss on `split.held`.
GcnOutput trainGcn(const Network& network, const Matrix& spreadInput, const Classes& classes,
                   const Fold& split, const GcnOptions& options, std::uint64_t seed,
                   const Progress& progress);

Matrix guessByGcn(const Network& network, const Matrix& spreadInput, const Lesson& lesson);

/// Reports an epoch of any method's training, and fails clearly if a loss has diverged.
void reportEpoch(const Progress& progress, const EpochLosses& losses, int epochs);

} // namespace gv
