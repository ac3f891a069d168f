#include "model/learn/gcn.h"

#include "model/learn/losses.h"
#include "model/numeric/dense.h"

namespace gv {

namespace {

struct SpreadFeatures {
    Matrix spread;
};

/// A GCN that owns its Ã·X.
class GcnOnFeatures : SpreadFeatures, public Gcn {
public:
    GcnOnFeatures(const NodeModelShape& shape, Random& random)
        : SpreadFeatures{shape.network.spread(shape.features)},
          Gcn(shape.network, spread, shape.hiddenWidth, shape.classCount, random) {}
};

} // namespace

Gcn::Gcn(const Network& network, const Matrix& spreadInput, Index hiddenWidth, int classCount, Random& random)
    : first(Weights::forLayer(spreadInput.cols(), hiddenWidth, random)),
      firstBias(Weights::zeros(1, hiddenWidth)), second(Weights::forLayer(hiddenWidth, classCount, random)),
      secondBias(Weights::zeros(1, classCount)), _network(network), _input(spreadInput) {}

const Matrix& Gcn::forward(const Matrix& firstMap, float dropout, std::uint32_t dropoutKey) {
    _dropout = dropout;
    feedForward(_messages, _hidden, _input, firstMap, firstBias.value, second.value, dropout, dropoutKey);
    _network.spread(_logits, _messages);
    _logits.rowwise() += secondBias.value.row(0);
    return _logits;
}

double Gcn::backward(const Classes& classes, const Rows& rows) {
    const double loss = crossEntropy(_logits, classes.of, rows, &_logitSlope);
    secondBias.gradient = _logitSlope.colwise().sum();
    _network.spread(_messages, _logitSlope);
    feedBackward({first.gradient, firstBias.gradient, second.gradient, _scratch}, _messages, _hidden, _input,
                 second.value, _dropout);
    return loss;
}

std::unique_ptr<NodeModel> makeGcn(const NodeModelShape& shape, Random& random) {
    return std::make_unique<GcnOnFeatures>(shape, random);
}

Matrix fitPredictGcn(const Network& network, const Matrix& spreadInput, const FitRequest& request) {
    const Fold split =
        stratifiedFolds(request.classes, request.train, 8, Random(request.seed, "stopping")).front();
    const GcnOptions options{.epochs = 100, .rate = 0.03F, .dropout = 0.1F, .decay = 1e-4F, .patience = 4};
    Random random(request.seed, "gcn");
    Rows scored = request.train;
    scored.insert(scored.end(), request.query.begin(), request.query.end());
    const Network near = network.around(scored);
    Gcn model(near, spreadInput, options.hiddenWidth, request.classes.count, random);
    const GcnOutput output = trainNodeModel(model, request.classes, split, options, random, request.progress);
    return softmax(takeRows(output.logits, request.query));
}

} // namespace gv
