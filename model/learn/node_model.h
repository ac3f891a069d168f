#pragma once

#include "model/base/progress.h"
#include "model/learn/adam.h"
#include "model/learn/classes.h"
#include "model/learn/network.h"

#include <memory>

namespace gv {

/// A network that classifies the people of a graph.
class NodeModel {
public:
    virtual ~NodeModel() = default;

    /// Returns the logits. Without a `trainingKey`, which seeds the dropout, nothing is random.
    virtual const Matrix& predict(float dropout, std::optional<std::uint32_t> trainingKey) = 0;
    /// Returns the last predict()'s loss on `rows`, and sets every gradient.
    virtual double backward(const Classes& classes, const Rows& rows) = 0;
    /// The last is the bias of the logits.
    virtual std::vector<Weights*> weights() = 0;
    /// What the last layer reads.
    virtual const Matrix& hidden() const = 0;

    void step(float rate, float decay);
};

struct NodeModelShape {
    const Network& network;
    const Matrix& features;
    Index hiddenWidth;
    int classCount;
};

/// Makes a model. It refers to the shape's network and features, which must outlive it.
using Architecture = std::unique_ptr<NodeModel> (*)(const NodeModelShape&, Random&);

std::unique_ptr<NodeModel> makeGcn(const NodeModelShape& shape, Random& random);
/// Simple graph convolution (Wu et al. 2019): logistic regression on Ã²·X.
std::unique_ptr<NodeModel> makeSimplifiedGcn(const NodeModelShape& shape, Random& random);
/// Robust GCN (Zhu et al. 2019): hidden states are Gaussians, and neighbours of high variance count less.
std::unique_ptr<NodeModel> makeRobustGcn(const NodeModelShape& shape, Random& random);
/// LA-GCN (Zhang and Lu 2020): a GCN layer, then hᵢ + Σⱼ σ(W·[hᵢ, hⱼ]) ⊙ hⱼ over the neighbours j.
std::unique_ptr<NodeModel> makeMaskedGcn(const NodeModelShape& shape, Random& random);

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
    /// In the order of NodeModel::weights().
    std::vector<Matrix> weights = {};
};

/// Whether the validation loss is measured after this epoch. It is after the last.
inline bool isCheckedEpoch(int epoch, int epochs) {
    return (epochs - 1 - epoch) % 5 == 0;
}

/// Trains on `split.train`, and returns the state with the least loss on `split.held`.
GcnOutput trainNodeModel(NodeModel& model, const Classes& classes, const Fold& split,
                         const GcnOptions& options, Random& random, const Progress& progress);
GcnOutput trainNodeModel(Architecture architecture, const Network& network, const Matrix& features,
                         const Classes& classes, const Fold& split, const GcnOptions& options,
                         std::uint64_t seed, const Progress& progress);

/// Reports an epoch of any method's training, and fails clearly if a loss has diverged.
void reportEpoch(const Progress& progress, const EpochLosses& losses, int epochs);

} // namespace gv
