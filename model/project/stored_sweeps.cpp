#include "model/project/stored_sweeps.h"

namespace gv {

void continueSweep(Project& project, StudyCache& studies, const StoredSweep& sweep, const Shard& shard,
                   const std::function<void(const RunRecord&, const SweepProgress&)>& onRun,
                   const Progress& progress) {
    const auto store = [&](int index, RunRecord record, const Run* run, const SweepProgress& state) {
        record.number = sweep.firstRun + index;
        record.data = sweep.data;
        record.sweep = sweep.number;
        onRun(project.putRun(std::move(record), run), state);
    };
    runSweep({project.data(sweep.data).dataset, sweep.plan, sweep.finishedIn(project.recordsOf(sweep)), shard,
              store},
             studies, progress);
}

MergedSweep mergeShards(const QStringList& shardPaths, const QString& path, const Progress& progress) {
    std::map<int, std::pair<std::shared_ptr<Project>, RunRecord>> runs;
    StoredSweep first;
    StoredData data;
    QString digest;
    for (const QString& shardPath : shardPaths) {
        const auto shard = Project::open(shardPath, progress);
        const std::vector<StoredSweep> sweeps = shard->sweeps();
        if (sweeps.empty())
            throw InputError(shardPath, Text::tr("this project holds no sweep."));
        const StoredSweep& sweep = sweeps.back();
        // Read by a connection of its own, so that a hundred shards do not keep a hundred copies.
        const StoredData own = Project(shardPath).data(sweep.data);
        if (digest.isEmpty())
            std::tie(first, data, digest) = std::tuple(sweep, own, digestOf(*own.dataset));
        else if (sweep.plan != first.plan || digestOf(*own.dataset) != digest)
            throw InputError(shardPath, fill(Text::tr("its data or its sweep differs from that of %1."),
                                             shardPaths.first()));
        for (const auto& [index, record] : sweep.finishedIn(shard->recordsOf(sweep)))
            runs.emplace(index, std::pair(shard, record));
    }
    QStringList missing;
    for (int index = 0; index < first.size; ++index)
        if (!runs.contains(index))
            missing << asText(index + 1);
    if (!missing.isEmpty())
        throw InputError(fill(Text::tr("%1 of the sweep's %2 runs are in no shard: %3. Name every shard, and "
                                       "run the unfinished ones again."),
                              missing.size(), first.size, listSome(missing)));

    const auto project = Project::openOrCreate(path, progress);
    const StoredSweep sweep = project->findOrAddSweep(project->addData(data), first.plan);
    const FinishedPoints merged = sweep.finishedIn(project->recordsOf(sweep));
    for (const auto& [index, source] : runs) {
        progress.report(Text::tr("Merging"), 1.0 * index / sweep.size);
        if (!merged.contains(index))
            project->copyRun(*source.first, source.second.number,
                             {.number = sweep.firstRun + index,
                              .data = sweep.data,
                              .sweep = sweep.number,
                              .notes = source.second.notes});
    }
    return {project, sweep};
}

} // namespace gv
