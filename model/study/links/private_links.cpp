#include "model/study/links/private_links.h"

#include "model/base/error.h"
#include "model/base/sha256.h"
#include "model/learn/logistic.h"
#include "model/learn/losses.h"
#include "model/numeric/packing.h"
#include "model/study/links/link_accounting.h"
#include "model/study/links/noisy_sums.h"

#include <QRandomGenerator>

namespace gv {
namespace {

std::vector<const Classes*> shownTasks(const TrainingView& view) {
    std::vector<const Classes*> tasks;
    if (view.hasTask())
        tasks.push_back(&view.task);
    for (const Classes& task : view.furtherTasks)
        tasks.push_back(&task);
    return tasks;
}

std::vector<LinearMap> fitVectorMaps(const TrainingView& view, const Progress& progress) {
    constexpr Index mostLearntFrom = 20'000;
    constexpr Index mostComponents = 8;
    std::vector<LinearMap> maps;
    if (view.features.cols() == 0)
        return maps;
    for (const Classes* task : shownTasks(view)) {
        const Rows rows = Random(view.seed, "link vectors").sample(task->known(), mostLearntFrom);
        maps.push_back(fitLogistic(takeRows(view.features, rows), task->subset(rows), 1, progress));
    }
    if (maps.empty()) {
        const PrincipalAxes main =
            principalAxes(view.features, mostComponents, negligibleDeviation, progress);
        maps.push_back({main.axes.cast<float>(), (-main.mean * main.axes).cast<float>()});
    }
    return maps;
}

/// Each person's class in each task: the label if the view shows it, and else its predicted chances. With no
/// task, their main components. With no columns either, a 1, so that the sums count links.
UnitVectors unitVectorsOf(const TrainingView& view, const std::vector<LinearMap>& maps) {
    const std::vector<const Classes*> tasks = shownTasks(view);
    const auto mapped = [&](std::size_t place) {
        expectPacked(place < maps.size() && maps[place].weights.rows() == view.features.cols());
        return maps[place](view.features);
    };
    if (tasks.empty())
        return UnitVectors(maps.empty() ? Matrix::Ones(view.people(), 1) : mapped(0));
    Matrix all;
    for (std::size_t place = 0; place < tasks.size(); ++place) {
        Matrix own = tasks[place]->oneHot();
        const Matrix chances = maps.empty() ? Matrix::Ones(own.rows(), own.cols()) : softmax(mapped(place));
        expectPacked(chances.cols() == own.cols());
        for (Index row = 0; row < own.rows(); ++row)
            if (tasks[place]->of[row] == unknownClass)
                own.row(row) = chances.row(row).normalized();
        all = sideBySide({all, own});
    }
    return UnitVectors(all);
}

QByteArray drawFingerprint(const LinkDraw& draw, const UnitVectors& vectors, const Graph& graph) {
    Sha256 hash;
    hash.add(QCborValue(QCborArray{draw.epsilon, draw.delta, pack(draw.toVectors), pack(vectors.steps())})
                 .toCbor());
    for (int person = 0; person < graph.nodeCount(); ++person) {
        const int degree = graph.degree(person);
        hash.add(QByteArrayView(std::as_bytes(std::span(&degree, 1))));
        hash.add(QByteArrayView(std::as_bytes(graph.neighbours(person))));
    }
    return hash.result();
}

QString newDrawId() {
    std::array<quint32, 8> words{};
    QRandomGenerator::system()->fillRange(words.data(), std::ssize(words));
    return QByteArray(reinterpret_cast<const char*>(words.data()), sizeof words).toHex();
}

/// Rounded so far that a withdrawn person's row cannot be worked out from it and the other rows.
RowVector coarseCentreOf(const Matrix& features) {
    const auto people = static_cast<double>(features.rows());
    const double step = std::exp2(std::ceil(std::log2(4 / people)));
    return ((columnSums(features) / people / step).array().round() * step).cast<float>();
}

SharedDraw drawFor(const Study& study, const LinkSource& source, const Progress& progress) {
    const Graph& graph = study.network().graph();
    if (graph.edgeCount() == 0)
        throw InputError(study.dataset->title, Text::tr("there are no links to keep private."));
    progress.report(Text::tr("Summing over the links, with noise"), 0);
    LinkDraw draw{newDrawId(), study.plan.linkEpsilon.value_or(0),
                  study.plan.linkDelta.value_or(defaultLinkDelta(study.people()))};
    draw.sigma = sigmaFor(draw.epsilon, draw.delta);
    draw.toVectors = fitVectorMaps(study.view, progress);
    const UnitVectors vectors = unitVectorsOf(study.view, draw.toVectors);
    // Noise is used again only with all else the same: the difference of two such draws would be exact.
    draw.fingerprint = drawFingerprint(draw, vectors, graph);
    if (SharedDraw found = source.find ? source.find(draw.fingerprint) : nullptr)
        return found;
    draw.sums = noisySums(graph, vectors, allRows(study.people()), draw.sigma, progress);
    draw.centre = RowVector::Zero(draw.sums.cols());
    draw.centre = coarseCentreOf(draw.features());
    return std::make_shared<const LinkDraw>(std::move(draw));
}

/// From here on the view leads to no edge.
void replaceLinksBy(Study& study, SharedDraw draw) {
    TrainingView& view = study.view;
    view.network = std::make_shared<const Network>(Graph(study.people(), {}), study.people());
    view.features = sideBySide({view.features, draw->features()});
    view.secret = draw->id.toLatin1();
    view.memo = view.memo.scoped(view.secret);
    study.memo = study.memo.scoped(view.secret);
    study.linkDraw = std::move(draw);
}

void requireLinkSetting(const QString& name, double value, double lowest, double highest) {
    if (!(value >= lowest && value <= highest))
        throw UsageError(
            fill(Text::tr("%1 must be a number from %2 to %3, not %4."), name, lowest, highest, value));
}

} // namespace

void requireProvableLinks(const Dataset& dataset, const StudyPlan& plan) {
    if (!plan.linkEpsilon)
        return;
    requireLinkSetting(Text::tr("The links' ε"), *plan.linkEpsilon, lowestLinkEpsilon, highestLinkEpsilon);
    if (plan.linkDelta)
        requireLinkSetting(Text::tr("The links' δ"), *plan.linkDelta, lowestLinkDelta, highestLinkDelta);
    if (plan.similarity)
        throw UsageError(Text::tr("The links of a similarity graph cannot be made private: they follow from "
                                  "the people's own columns, which get no noise."));
    if (!dataset.texts.empty())
        throw UsageError(Text::tr("Links to clinical texts or to other things cannot be made private: they "
                                  "are the people's own features, which get no noise."));
    if (dataset.graph.isWeighted())
        throw UsageError(
            Text::tr("Weighted links cannot be made private: the proof needs every link to count "
                     "as one. Read them without their weights."));
}

void addNoisySums(Study& study, const LinkSource& source, const Progress& progress) {
    replaceLinksBy(study, source.given ? source.given : drawFor(study, source, progress));
}

std::shared_ptr<const Study> withLaterSums(Study study, const SharedDraw& earlier,
                                           const QStringList& earlierIds, const Progress& progress) {
    expectPacked(earlier != nullptr);
    QHash<QString, int> earlierRows;
    for (int row = 0; row < earlierIds.size(); ++row)
        earlierRows[earlierIds[row]] = row;
    LinkDraw draw{.id = newDrawId(),
                  .epsilon = earlier->epsilon,
                  .delta = earlier->delta,
                  .sigma = earlier->sigma,
                  .toVectors = earlier->toVectors,
                  .sums = Matrix(study.people(), earlier->sums.cols()),
                  .centre = earlier->centre,
                  .first = earlier->origin()};
    const UnitVectors vectors = unitVectorsOf(study.view, draw.toVectors);
    expectPacked(earlier->sums.rows() == earlierIds.size() && vectors.steps().cols() == draw.sums.cols());
    for (int person = 0; person < study.people(); ++person) {
        if (const int row = earlierRows.value(study.dataset->ids[person], -1); row >= 0)
            draw.sums.row(person) = earlier->sums.row(row);
        else
            draw.later.push_back(person);
    }
    putRows(draw.sums, draw.later,
            noisySums(study.network().graph(), vectors, draw.later, draw.sigma, progress));
    replaceLinksBy(study, std::make_shared<const LinkDraw>(std::move(draw)));
    return std::make_shared<const Study>(std::move(study));
}

std::shared_ptr<const Study> withoutTrueLinks(const Study& study) {
    const auto dataset = std::make_shared<Dataset>(*study.dataset);
    dataset->graph = study.view.network->graph();
    const auto copy = std::make_shared<Study>(study);
    // These tell of edges that were left out.
    dataset->warnings = dataset->dropped = copy->warnings = {};
    for (const Column*& column : copy->featureColumns)
        column = &dataset->column(column->name);
    copy->dataset = dataset;
    copy->trueNetwork = study.view.network;
    copy->memo = Memo();
    return copy;
}

} // namespace gv
