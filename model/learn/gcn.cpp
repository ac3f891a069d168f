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

constexpr GcnOptions attackOptions{
    .epochs = 100, .rate = 0.03F, .dropout = 0.1F, .decay = 1e-4F, .patience = 4};
constexpr int miniBatches = 300;
constexpr Index miniBatchSize = 512;

/// Whether all the mini-batches would read fewer rows than all the epochs over everyone would.
bool suitsMiniBatches(const Network& network) {
    const auto people = static_cast<double>(network.people());
    const double rowsEach = static_cast<double>(network.normalised().values.size()) / people;
    return !network.hasTexts() && miniBatches * miniBatchSize * rowsEach < attackOptions.epochs * people;
}

/// They see no one more than a few times, so none are held out to stop them.
Matrix fitPredictInMiniBatches(const Network& network, const Matrix& spreadInput, const FitRequest& request) {
    Random random(request.seed, "gcn");
    Network::Stars stars = network.starsOf({});
    Matrix input(0, spreadInput.cols());
    const auto load = [&](const Rows& people) {
        request.progress.throwIfStopped();
        stars = network.starsOf(people);
        input = takeRows(spreadInput, stars.sources);
    };
    Gcn model(stars.network, input, attackOptions.hiddenWidth, request.classes.count, random);
    model.secondBias.value = request.classes.priors(request.train).array().log();
    Rows batch(miniBatchSize);
    for (int step = 0; step < miniBatches; ++step) {
        std::ranges::generate(batch, [&] { return request.train[random.below(std::ssize(request.train))]; });
        load(batch);
        model.predict(attackOptions.dropout, static_cast<std::uint32_t>(random.next()));
        model.backward(request.classes.subset(stars.sources), stars.centres);
        model.step(attackOptions.rate * (1 - static_cast<float>(step) / miniBatches), attackOptions.decay);
    }
    Matrix logits(std::ssize(request.query), request.classes.count);
    for (Index first = 0; first < logits.rows(); first += miniBatchSize) {
        const Index count = std::min(miniBatchSize, logits.rows() - first);
        load({request.query.begin() + first, request.query.begin() + first + count});
        logits.middleRows(first, count) = takeRows(model.predict(0, std::nullopt), stars.centres);
    }
    return softmax(logits);
}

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
    if (suitsMiniBatches(network))
        return fitPredictInMiniBatches(network, spreadInput, request);
    const Fold split =
        stratifiedFolds(request.classes, request.train, 8, Random(request.seed, "stopping")).front();
    Random random(request.seed, "gcn");
    const Network near = network.around(joined(request.train, request.query));
    Gcn model(near, spreadInput, attackOptions.hiddenWidth, request.classes.count, random);
    const GcnOutput output =
        trainNodeModel(model, request.classes, split, attackOptions, random, request.progress);
    return softmax(takeRows(output.logits, request.query));
}

} // namespace gv
