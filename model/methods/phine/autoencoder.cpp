#include "model/methods/phine/autoencoder.h"

#include "model/learn/gcn.h"
#include "model/learn/losses.h"
#include "model/learn/training_watch.h"
#include "model/numeric/dense.h"
#include "model/numeric/linear.h"
#include "model/numeric/packing.h"
#include "model/numeric/threads.h"

#include <numeric>

namespace gv {
namespace {

constexpr Index hiddenWidth = 64;
constexpr Index codeWidth = 16;
constexpr Index releaseWidth = 64;
constexpr int attackerStepsPerEpoch = 10;
constexpr Index adversaryBatch = 512;
constexpr Index linksPerEpoch = 8192;
constexpr int resumedEpochsPercent = 4;
constexpr float adversaryRate = 0.005F;

Rows drawBatch(const Rows& rows, Random& random) {
    if (std::ssize(rows) <= adversaryBatch)
        return rows;
    Rows batch(adversaryBatch);
    std::generate(batch.begin(), batch.end(), [&] { return rows[random.below(std::ssize(rows))]; });
    return batch;
}

void addToRows(Matrix& target, const Rows& rows, const Matrix& values, float factor) {
    for (Index i = 0; i < values.rows(); ++i)
        target.row(rows[i]) += factor * values.row(i);
}

/// Of a row that spans two lines of the cache.
void prefetchRow(const Matrix& matrix, Index row) {
    __builtin_prefetch(&matrix(row, 0));
    __builtin_prefetch(&matrix(row, matrix.cols() - 1));
}

Matrix disclosedClasses(const TrainingView& view, const Network& network, bool wanted) {
    Matrix all(network.graph().nodeCount(), 0);
    for (const Classes& column : wanted ? view.sensitive : std::vector<Classes>()) {
        // Less their shares, so that an undisclosed person stands at the average and not at a class of their
        // own.
        const Rows known = column.known();
        Matrix indicators = Matrix::Zero(all.rows(), column.count);
        putRows(indicators, known, centred(takeRows(column.oneHot(), known)));
        all = sideBySide({all, indicators});
    }
    return all;
}

} // namespace

Autoencoder::Autoencoder(const TrainingView& view, const Network& network, const Matrix& vectors,
                         const AutoencoderOptions& options, Random& random)
    : _network(network), _options(options), _edges(network.graph().edges()),
      _input(standardised(product(network.normalised(), vectors))),
      _disclosed(disclosedClasses(view, network, options.usesSensitive)),
      _first(Weights::forLayer(vectors.cols(), hiddenWidth, random)),
      _firstBias(Weights::zeros(1, hiddenWidth)), _second(Weights::forLayer(hiddenWidth, codeWidth, random)),
      _expand(Weights::forLayer(codeWidth + _disclosed.cols(), releaseWidth, random)),
      _linkBias(Weights::zeros(1, 1)), _discriminator({codeWidth, 32, 2}, random) {
    if (view.hasTask())
        _utility = makeHead(view.task, view.taskRows.train, {releaseWidth}, random);
    for (const Classes& column : options.usesSensitive ? view.sensitive : std::vector<Classes>())
        _attackers.push_back(makeHead(column, column.known(), {codeWidth, 64}, random));
}

Autoencoder::Head Autoencoder::makeHead(const Classes& classes, const Rows& rows, std::vector<Index> widths,
                                        Random& random) const {
    Classes all = classes;
    Rows used = rows;
    if (_options.asInPaper && _network.hasTexts()) {
        all.of.resize(_network.graph().nodeCount(), all.count++);
        for (int node = _network.people(); node < _network.graph().nodeCount(); ++node)
            used.push_back(node);
    }
    widths.push_back(all.count);
    return {all, used, Perceptron(widths, random)};
}

void Autoencoder::encodeWithoutNoise() {
    feedForward(_messages, _hidden, _input, _first.value, _firstBias.value, _second.value, 0, 0);
    multiply(_codes, _network.normalised(), _messages);
}

void Autoencoder::encode(Random& noise) {
    encodeWithoutNoise();
    if (_options.noise > 0)
        _codes += noise.normal(_codes.rows(), codeWidth, _options.noise);
}

void Autoencoder::encodeQuickly(Random& random) {
    constexpr Index spare = 4096;
    encodeWithoutNoise();
    if (_options.noise == 0)
        return;
    if (_noiseStock.size() == 0)
        _noiseStock = random.normal(_codes.rows() + spare, codeWidth, _options.noise);
    _codes += Eigen::Map<const Matrix>(_noiseStock.data() + random.below(spare * codeWidth), _codes.rows(),
                                       codeWidth);
}

Matrix Autoencoder::release() const {
    return product(_codes.topRows(_network.people()), _expand.value.topRows(codeWidth));
}

GraphEncoder Autoencoder::encoder(const Matrix& vectors) const {
    return {fitScaler(product(_network.normalised(), vectors)),
            {_first.value, _firstBias.value},
            _second.value,
            _expand.value.topRows(codeWidth),
            _options.noise};
}

Matrix GraphEncoder::operator()(const Network& network, const Matrix& vectors, Random secret) const {
    expectPacked(vectors.cols() == input.mean.size());
    const Matrix hidden = first(input(product(network.normalised(), vectors))).cwiseMax(0);
    const Matrix codes = product(network.normalised(), product(hidden, second)).topRows(network.people());
    return product(Matrix(codes + secret.normal(codes.rows(), codes.cols(), static_cast<float>(noise))),
                   expand);
}

void fields(Fields& f, GraphEncoder& encoder) {
    f("input", encoder.input)("first", encoder.first)("second", encoder.second)("expand", encoder.expand)(
        "noise", encoder.noise);
}

void Autoencoder::trainAdversaries(Random& random) {
    for (Head& attacker : _attackers) {
        for (int step = 0; step < attackerStepsPerEpoch; ++step) {
            const Rows batch = drawBatch(attacker.rows, random);
            attacker.model.learn(takeRows(_codes, batch), attacker.classes.subset(batch).oneHot(),
                                 adversaryRate);
        }
    }
    if (_options.priorWeight == 0)
        return;
    const Matrix encoded = takeRows(_codes, drawBatch(allRows(_network.people()), random));
    Matrix both(2 * encoded.rows(), codeWidth);
    both << encoded, random.normal(encoded.rows(), codeWidth);
    Classes fromPrior{std::vector(both.rows(), 1), 2};
    std::fill_n(fromPrior.of.begin(), encoded.rows(), 0);
    _discriminator.learn(both, fromPrior.oneHot(), adversaryRate);
}

void Autoencoder::addPulls(Index begin, Index end) {
    constexpr std::size_t batch = 256;
    for (std::size_t first = 0; first < _pairs.size(); first += batch) {
        // Picked without a branch, and fetched before they are needed.
        std::array<DrawnPair, 2 * batch + 1> own;
        std::size_t count = 0;
        for (const auto& [ends, pull] :
             std::span(_pairs).subspan(first, std::min(batch, _pairs.size() - first))) {
            for (const Edge& way : {ends, Edge(ends.second, ends.first)}) {
                own[count] = {way, pull};
                count += static_cast<std::size_t>((begin <= way.first) & (way.first < end));
            }
        }
        for (const auto& [ends, pull] : std::span(own).first(count)) {
            prefetchRow(_pulls, ends.first);
            prefetchRow(_joined, ends.second);
        }
        for (const auto& [ends, pull] : std::span(own).first(count))
            _pulls.row(ends.first) += pull * _joined.row(ends.second);
    }
}

double Autoencoder::linkLoss(Random& random) {
    // Equation 3 has only the edges; as many random pairs stand in for the n² others.
    constexpr Index block = 2048;
    const Index count = std::min(std::ssize(_edges), std::max<Index>(linksPerEpoch, _joined.rows()));
    const float scale = 1 / static_cast<float>(std::max<Index>(1, 2 * count));
    const Matrix mixing = productWithTransposed(_expand.value, _expand.value);
    multiply(_mixed, _joined, mixing);
    _pairs.resize(2 * count);
    std::vector<double> losses(count / block + 1, 0);
    parallelBlocks(count, block, [&, seed = random.next()](Index begin, Index end) {
        Random draw(seed, "links", begin);
        // Drawn first, so that the reads that follow need not wait for each other.
        for (Index i = begin; i < end; ++i) {
            _pairs[2 * i] = {_edges[count == std::ssize(_edges) ? i : draw.below(std::ssize(_edges))], 1};
            const std::optional<Edge> unlinked = _network.drawUnlinkedPair(draw);
            _pairs[2 * i + 1] = {unlinked.value_or(Edge()), unlinked ? -1.0F : 0.0F};
        }
        const std::span pairs = std::span(_pairs).subspan(2 * begin, 2 * (end - begin));
        Eigen::ArrayXf signs(pairs.size());
        Eigen::ArrayXf margins(pairs.size());
        for (Index i = 0; i < signs.size(); ++i) {
            const Edge& later = pairs[std::min(i + 16, signs.size() - 1)].ends;
            prefetchRow(_mixed, later.first);
            prefetchRow(_joined, later.second);
            signs[i] = pairs[i].pull;
            margins[i] = signs[i] * (_mixed.row(pairs[i].ends.first).dot(_joined.row(pairs[i].ends.second)) +
                                     _linkBias.value(0, 0));
        }
        const Eigen::ArrayXf small = (-margins.abs()).exp();
        losses[begin / block] = (((1 + small).log() + (-margins).max(0)) * signs.abs()).cast<double>().sum();
        for (Index i = 0; i < signs.size(); ++i)
            pairs[i].pull *= -scale * _options.linkWeight * (margins[i] > 0 ? small[i] : 1) / (1 + small[i]);
    });
    _pulls.setZero(_joined.rows(), _joined.cols());
    // Each thread has its own nodes, whose sums keep their order.
    parallelBlocks(_pulls.rows(), _pulls.rows() / threadCount() + 1,
                   [&](Index begin, Index end) { addPulls(begin, end); });
    _linkBias.gradient.setZero();
    for (const auto& [ends, pull] : _pairs)
        _linkBias.gradient(0, 0) += pull;
    multiply(_joinedSlope, _pulls, mixing);
    multiply(_expand.gradient, transposedProduct(_joined, _pulls), _expand.value);
    return std::accumulate(losses.begin(), losses.end(), 0.0) * scale;
}

double Autoencoder::utilityLoss() {
    if (!_utility)
        return 0;
    Weights& map = *_utility->model.weights().front();
    Weights& bias = *_utility->model.weights().back();
    const Matrix folded = product(_expand.value, map.value);
    Matrix slope;
    const double loss = crossEntropy(product(_joined, folded).rowwise() + bias.value.row(0),
                                     _utility->classes.of, _utility->rows, &slope);
    slope *= _options.utilityWeight;
    const Matrix foldedSlope = transposedProduct(_joined, slope);
    bias.gradient = slope.colwise().sum();
    multiplyTransposed(map.gradient, _expand.value, foldedSlope);
    _expand.gradient += productWithTransposed(foldedSlope, map.value);
    multiply(_pulls, slope, Matrix(folded.transpose()));
    _joinedSlope += _pulls;
    return loss;
}

double Autoencoder::attackerLoss(Matrix& codeSlope, double& objective) {
    double loss = 0;
    for (Head& attacker : _attackers) {
        const Matrix input = takeRows(_codes, attacker.rows);
        const Matrix& logits = attacker.model.forward(input);
        const Rows all = allRows(input.rows());
        Matrix slope;
        const double missed = crossEntropy(logits, take(attacker.classes.of, attacker.rows), all, &slope);
        loss += missed;
        if (_options.asInPaper) {
            objective -= missed;
            slope = -slope;
        } else {
            const RowVector priors = attacker.classes.priors(attacker.rows);
            for (int label = 0; label < attacker.classes.count; ++label)
                objective += priors[label] * crossEntropy(logits, std::vector<int>(all.size(), label), all);
            slope = (softmax(logits).rowwise() - priors) / static_cast<float>(all.size());
        }
        Matrix inputSlope;
        attacker.model.backward(input, slope, &inputSlope);
        addToRows(codeSlope, attacker.rows, inputSlope, _options.attackerWeight);
    }
    return loss;
}

double Autoencoder::priorLoss(Matrix& codeSlope) {
    if (_options.priorWeight == 0)
        return 0;
    const Matrix input = _codes.topRows(_network.people());
    Matrix slope;
    Matrix inputSlope;
    const double loss = crossEntropy(_discriminator.forward(input), std::vector<int>(input.rows(), 1),
                                     allRows(input.rows()), &slope);
    _discriminator.backward(input, slope, &inputSlope);
    codeSlope.topRows(input.rows()) += _options.priorWeight * inputSlope;
    return loss;
}

Autoencoder::Losses Autoencoder::backward(Random random) {
    _joined.resize(_codes.rows(), codeWidth + _disclosed.cols());
    _joined.leftCols(codeWidth) = _codes;
    _joined.rightCols(_disclosed.cols()) = _disclosed;
    Losses losses{.link = linkLoss(random), .utility = utilityLoss()};

    _codeSlope = _joinedSlope.leftCols(codeWidth);
    double attackerObjective = 0;
    losses.attacker = attackerLoss(_codeSlope, attackerObjective);
    losses.prior = priorLoss(_codeSlope);
    losses.total = _options.linkWeight * losses.link + _options.utilityWeight * losses.utility +
                   _options.attackerWeight * attackerObjective + _options.priorWeight * losses.prior;

    multiply(_messages, _network.normalised(), _codeSlope);
    feedBackward({_first.gradient, _firstBias.gradient, _second.gradient, _scratch}, _messages, _hidden,
                 _input, _second.value, 0);
    return losses;
}

std::vector<Weights*> Autoencoder::weights() {
    std::vector<Weights*> all = _utility ? _utility->model.weights() : std::vector<Weights*>();
    all.insert(all.end(), {&_first, &_firstBias, &_second, &_expand, &_linkBias});
    return all;
}

std::vector<Weights*> Autoencoder::adversaryWeights() {
    std::vector<Weights*> all = _discriminator.weights();
    for (Head& attacker : _attackers)
        for (Weights* each : attacker.model.weights())
            all.push_back(each);
    return all;
}

Matrix trainAutoencoder(const TrainingView& view, const Network& network, const Matrix& vectors,
                        const AutoencoderOptions& options, Random secret, const Progress& progress,
                        GraphEncoder* encoder) {
    Random random(view.seed, "autoencoder");
    Autoencoder model(view, network, vectors, options, random);
    std::vector<Weights*> resumed = model.adversaryWeights();
    for (Weights* each : model.weights())
        resumed.push_back(each);
    const int epochs = resumeTraining(progress, resumed, options.epochs, resumedEpochsPercent);
    for (int epoch = 0; epoch < epochs; ++epoch) {
        model.encodeQuickly(random);
        model.trainAdversaries(random);
        const Autoencoder::Losses losses = model.backward(Random(view.seed, "pairs", epoch));
        for (Weights* weights : model.weights())
            weights->step(options.rate * settlingFactor(epoch, epochs));
        EpochLosses shown{epoch, {{Text::tr("Links"), losses.link}, {Text::tr("Task"), losses.utility}}};
        if (options.usesSensitive)
            shown.terms.insert(shown.terms.end(),
                               {{Text::tr("Attacker"), losses.attacker}, {Text::tr("Prior"), losses.prior}});
        reportEpoch(progress, shown, epochs);
        showRelease(progress, epoch, epochs, [&] { return model.release(); });
    }
    keepForResuming(progress, resumed);
    if (encoder != nullptr)
        *encoder = model.encoder(vectors);
    model.encode(secret);
    return model.release();
}

} // namespace gv
