#include "model/sweep/sweep.h"

#include "model/base/sha256.h"
#include "model/io/bytes/byte_source.h"
#include "model/io/vectors/embedding_file.h"
#include "model/numeric/threads.h"
#include "model/run/auditing.h"
#include "model/run/paper_protocol.h"
#include "model/sweep/pareto.h"

#include <QElapsedTimer>

namespace gv {
namespace {

/// Runs go side by side only while their features, together, stay under this many values.
constexpr Index mostValuesSideBySide = 30'000'000;

class SweepRunner {
public:
    SweepRunner(SweepJob job, const Progress& progress) : _job(std::move(job)), _progress(progress) {
        for (int index = 0, size = sweepSize(_job.plan); index < size; ++index) {
            _state.total += _job.shard.holds(index) ? 1 : 0;
            _state.finished += _job.shard.holds(index) && _job.finished.contains(index) ? 1 : 0;
        }
        _finishedBefore = _state.finished;
        _clock.start();
    }

    std::vector<SweepPoint> open() const {
        std::vector<SweepPoint> points = openPoints(_job.plan, _job.finished);
        std::erase_if(points, [&](const SweepPoint& point) { return !_job.shard.holds(point.index); });
        return points;
    }

    /// Runs points that share a study.
    void runBatch(std::span<const SweepPoint> points, StudyCache& studies) {
        const auto study = studies.get(_job.dataset, points[0].study, _progress.silent());
        // The first runs alone, on all cores, and leaves behind what the rest share.
        runPoint(points[0], study);
        const Index rest = std::ssize(points) - 1;
        const int threads = threadCount();
        const bool small = study->people() * std::max<Index>(64, study->view.features.cols()) * threads <=
                           mostValuesSideBySide;
        const Index together = small && threads > 1 ? rest / threads * threads : 0;
        parallelFor(together, [&](Index i) { runPoint(points[1 + i], study, threads); });
        for (const SweepPoint& point : points.subspan(1 + together))
            runPoint(point, study);
    }

private:
    void runPoint(const SweepPoint& point, const std::shared_ptr<const Study>& study, int sideBySide = 1) {
        const Progress quiet = _progress.silent();
        RunRecord record{.plan = point.study, .recipe = point.recipe, .depth = point.depth};
        std::optional<Run> run;
        try {
            run = audited(trainRun(study, point.recipe, quiet), point.depth, quiet);
            if (point.depth == AuditDepth::Selection)
                run->audit.assessment = screened(*run, quiet);
            record.describe(*run);
            record.metrics["side_by_side"] = sideBySide;
            if (_job.plan.paperProtocol)
                record.metrics.insert(measureAsInDpGcn(*run, quiet));
            // A limit of 0.2 on inference is a tenth of an AUC, so shares of it are scaled to that.
            // Kept apart, so that a later full audit of this run does not change the path of a resumed sweep.
            if (_job.plan.strategy == Strategy::Adaptive)
                record.metrics.insert({{"steering_leakage", record.metric("share_of_limit") / 10},
                                       {"steering_utility", record.metric(record.utilityKey())}});
        } catch (const InputError& error) {
            run.reset();
            record.failure = describe(error);
        }
        const std::scoped_lock lock(_mutex);
        _job.finished[point.index] = record;
        ++_state.finished;
        _state.secondsLeft = static_cast<double>(_clock.elapsed()) / 1000 * (_state.total - _state.finished) /
                             (_state.finished - _finishedBefore);
        _job.onRun(point.index, record, run ? &*run : nullptr, _state);
    }

    SweepJob _job;
    const Progress& _progress;
    std::mutex _mutex;
    SweepProgress _state;
    int _finishedBefore = 0;
    QElapsedTimer _clock;
};

} // namespace

SweepPlan withInputDigest(SweepPlan plan, const Dataset& dataset, const Progress& progress) {
    plan.inputDigest.clear();
    if (!plan.embeddingFile.isEmpty())
        plan.inputDigest += digestOf(readEmbedding(dataset, plan.embeddingFile, progress).vectors);
    for (const QString& path : std::as_const(plan.study.recipient.earlierFiles))
        plan.inputDigest += sha256(readWholeFile(path, progress));
    return plan;
}

void runSweep(SweepJob job, StudyCache& studies, const Progress& progress) {
    requireShardable(job.plan, job.shard);
    if (!job.plan.inputDigest.isEmpty() && withInputDigest(job.plan, *job.dataset, progress) != job.plan)
        throw InputError(Text::tr("An embedding has changed since this sweep began. Start a new sweep."));
    SweepRunner runner(std::move(job), progress);
    for (std::vector<SweepPoint> points; !(points = runner.open()).empty();) {
        for (auto begin = points.begin(); begin != points.end();) {
            const StudyPlan plan = begin->study;
            const auto sameSeed = std::find_if(
                begin, points.end(), [&](const SweepPoint& point) { return point.study.seed != plan.seed; });
            const auto end = std::stable_partition(
                begin, sameSeed, [&](const SweepPoint& point) { return point.study == plan; });
            runner.runBatch({begin, end}, studies);
            begin = end;
        }
    }
}

void requireShardable(const SweepPlan& plan, const Shard& shard) {
    if (plan.strategy == Strategy::Adaptive && shard.count > 1)
        throw UsageError(
            Text::tr("An adaptive sweep learns from all its runs, so it cannot be cut into shards."));
}

double estimateSeconds(const SweepPlan& plan, const Study& study, const RunRecords& earlier) {
    const auto width = static_cast<double>(std::min<Index>(64, study.view.features.cols()));
    const double bySize = (2 + study.people() * (16 + width) * 2e-5) / threadCount();
    const auto meanOf = [&](const QString& method) {
        std::vector<double> seconds;
        for (const RunRecord& record : earlier)
            if (record.depth != AuditDepth::Quick && (method.isEmpty() || record.recipe.name() == method))
                seconds.push_back(record.metric("seconds") / record.metrics.value("side_by_side", 1));
        return spreadOf(seconds).mean;
    };
    const double ofAll = meanOf({});
    const double fallback = std::isnan(ofAll) ? bySize : ofAll;
    double sum = 0;
    for (const QString& method : plan.methods) {
        const double own = meanOf(method);
        sum += std::isnan(own) ? fallback : own;
    }
    return sum / static_cast<double>(plan.methods.size()) * sweepSize(plan);
}

QString durationText(double seconds) {
    if (seconds < 90)
        return fill(Text::tr("%1 s"), std::lround(std::ceil(seconds)));
    return seconds < 5400 ? fill(Text::tr("%1 min"), std::lround(seconds / 60))
                          : fill(Text::tr("%1 h"), decimals(seconds / 3600, 1));
}

} // namespace gv
