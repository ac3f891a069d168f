#include "benchmarks/probes.h"
#include "model/io/writers/output_files.h"
#include "model/numeric/dense.h"
#include "model/numeric/simd.h"
#include "model/numeric/threads.h"
#include "model/projection/layouts.h"
#include "model/records/text/encoder.h"
#include "model/records/text/model_hub.h"
#include "model/records/text/sentence_model.h"
#include "model/run/auditing.h"
#include "model/run/shown_run.h"
#include "model/study/known_columns.h"

#include <numeric>

#include <QJsonArray>

namespace gv::test {
namespace {

std::shared_ptr<const Study> probedStudy(const RunRequest& request) {
    return makeStudy(loadDataset(request.study.data), request.study.plan);
}

/// As bare 32-bit values.
template <typename Array>
void writeArray(const RunRequest& request, const QString& name, const Array& values) {
    OutputFiles files;
    files.add(request.folder + '/' + name)
        .write(reinterpret_cast<const char*>(values.data()), 4 * static_cast<qint64>(values.size()));
    files.commit();
}

double fastestOf(int tries, const std::function<void()>& work) {
    double best = HUGE_VAL;
    while (tries-- > 0)
        best = std::min(best, secondsFor(work));
    return best;
}

/// Does multiply-adds that read no memory and do not wait for each other, and returns their operations.
template <typename Vector>
[[gnu::always_inline]] inline double spinLanes() {
    constexpr int rounds = 20'000'000;
    constexpr int chains = 12;
    Vector sums[chains] = {};
    for (int chain = 0; chain < chains; ++chain)
        sums[chain] += static_cast<float>(chain);
    for (int round = 0; round < rounds; ++round) {
#pragma GCC unroll 12
        for (Vector& sum : sums)
            sum = sum * 0.5F + 0.25F;
    }
    // Keeps the compiler from dropping the work.
    [[maybe_unused]] volatile Vector kept;
    for (const Vector& sum : sums)
        kept = sum;
    return 2.0 * rounds * chains * sizeof(Vector) / sizeof(float);
}

GV_WIDE double spinWideLanes() {
    return spinLanes<WideLanes>();
}

GV_VECTORISED double spinNarrowLanes() {
    return spinLanes<Lanes>();
}

} // namespace

QJsonObject probeArrays(const RunRequest& request) {
    const auto study = probedStudy(request);
    writeArray(request, "features", study->view.features);
    const std::vector<Edge> edges = study->network().graph().edges();
    Rows ends;
    for (const auto& [a, b] : edges)
        ends.insert(ends.end(), {a, b});
    writeArray(request, "edges", ends);
    Rows people;
    for (int row = 0; row < study->people(); ++row)
        people.insert(people.end(),
                      {study->task ? study->task->classes.of[row] : -1, study->sensitive[0].classes.of[row],
                       static_cast<int>(study->split[row]), study->disclosed[row] ? 1 : 0});
    writeArray(request, "people", people);
    QJsonArray widths;
    for (const FeatureBlock& block : featureBlocks(*study))
        widths << static_cast<int>(block.width);
    return {{"nodes", study->network().graph().nodeCount()}, {"widths", widths}};
}

QJsonObject probeTraining(const RunRequest& request) {
    const auto study = probedStudy(request);
    const Step step = request.recipe.steps[0];
    Release release;
    const double seconds = fastestOf(study->people() < 10'000 ? 3 : 1,
                                     [&] { release = runMethod(*step.method, study->view, step.settings); });
    writeArray(request, "release", release.vectors);
    writeArray(request, "logits", release.taskLogits);
    return {{"seconds", seconds}};
}

QJsonObject probeLayouts(const RunRequest& request) {
    const auto study = probedStudy(request);
    QJsonObject seconds;
    for (const ProjectionKind kind : {ProjectionKind::Umap, ProjectionKind::Tsne}) {
        Projection projection;
        seconds[projectionLabel(kind)] =
            secondsFor([&] { projection = project(kind, study->view.features, {}); });
        writeArray(request, projectionLabel(kind), projection.points);
    }
    return seconds;
}

QJsonObject probeNetwork(const RunRequest& request) {
    const auto study = probedStudy(request);
    Matrix points;
    const double seconds = secondsFor([&] { points = layOutGraph(study->network().graph()); });
    writeArray(request, "network", points);
    return {{"seconds", seconds}};
}

QJsonObject probeEncoding(const RunRequest& request) {
    const auto study = probedStudy(request);
    const SentenceModel model(downloadModel(defaultEncoder, {}));
    Matrix vectors;
    const double seconds = fastestOf(3, [&] { vectors = model.encode(study->texts); });
    writeArray(request, "vectors", vectors);
    return {
        {"seconds", seconds}, {"model", defaultEncoder}, {"texts", QJsonArray::fromStringList(study->texts)}};
}

QJsonObject probeSparse(const RunRequest& request) {
    const auto study = probedStudy(request);
    const SparseMatrix& links = study->network().normalised();
    const Matrix x = Matrix::Ones(study->network().graph().nodeCount(), 32);
    Matrix out;
    const double seconds = fastestOf(20, [&] { multiply(out, links, x); });
    // Far larger than any cache.
    const Matrix large = Matrix::Ones(512, 1 << 18);
    std::vector<float> sums(large.rows());
    const double reading = fastestOf(
        4, [&] { parallelFor(large.rows(), [&](Index row) { sums[row] = large.row(row).sum(); }); });
    const auto entries = static_cast<double>(links.values.size());
    const auto values = static_cast<double>(x.size());
    return {{"seconds", seconds},
            {"least_bytes", 8 * entries + 8 * values},
            {"gathered_bytes", (8 + 4 * 32) * entries + 4 * values},
            {"bandwidth", 4 * std::accumulate(sums.begin(), sums.end(), 0.0) / reading}};
}

QJsonObject probeDense(const RunRequest& request) {
    const auto study = probedStudy(request);
    const Matrix& x = study->view.features;
    const Matrix weights = Matrix::Ones(x.cols(), 64);
    Matrix out;
    const double seconds = fastestOf(20, [&] { multiply(out, x, weights); });
    std::vector<double> operations(threadCount());
    const double spinning = fastestOf(4, [&] {
        parallelFor(threadCount(), [&](Index core) {
            operations[core] = hasWideLanes() ? spinWideLanes() : spinNarrowLanes();
        });
    });
    return {{"seconds", seconds},
            {"operations", 2 * static_cast<double>(x.size() * weights.cols())},
            {"peak", std::accumulate(operations.begin(), operations.end(), 0.0) / spinning}};
}

QJsonObject probeSecondRun(const RunRequest& request) {
    const std::shared_ptr<const Study> study = probedStudy(request);
    Recipe other = request.recipe;
    other.steps.back().settings.values["strength"] += 0.1;
    const auto assessing = [&](const Recipe& recipe) {
        return audited(trainRun(study, recipe), AuditDepth::Full).seconds.audit;
    };
    const double first = assessing(request.recipe);
    return {{"first", first}, {"second", assessing(other)}};
}

QJsonObject probeWholeRun(const RunRequest& request) {
    std::shared_ptr<const Study> study;
    Run run;
    QJsonObject figures{{"load", secondsFor([&] { study = probedStudy(request); })}};
    figures["train"] = secondsFor([&] { run = trainRun(study, request.recipe); });
    figures["audit"] = secondsFor([&] { run = audited(run, AuditDepth::Full); });
    figures["project"] = secondsFor([&] { project(ProjectionKind::Umap, run.release->vectors, {}); });
    return figures;
}

} // namespace gv::test
