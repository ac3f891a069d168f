#include "model/workflow/stored_runs.h"

#include "model/audit/verdict.h"

#include <QFileInfo>

namespace gv {

Run reopenRun(Project& project, StudyCache& studies, const RunRecord& record, const Progress& progress) {
    if (!record.failure.isEmpty())
        throw InputError(record.failureText());
    auto [findings, vectors, maps] = project.run(record.number);
    const auto dataset = project.data(record.data).dataset;
    if (findings.draws && !fitsDataset(*findings.draws, *dataset))
        project.throwDamagedRun(record.number);
    const auto study = studies.get(dataset, record.plan, progress, findings.draws);
    if (!fitsStudy(findings.audit, *study) ||
        (vectors ? vectors->rows() != study->people() || !vectors->allFinite()
                 : !findings.audit.provisional()))
        project.throwDamagedRun(record.number);
    if (!vectors)
        return audited(trainRun(study, record.recipe, progress), record.depth, progress);
    // Worded again, in the language of today.
    for (std::size_t column = 0; column < study->sensitive.size(); ++column)
        giveVerdict(findings.audit.columns[column], study->sensitive[column], findings.audit.depth);
    return {study,
            preflightOf(*study, progress),
            record.recipe,
            std::make_shared<const Release>(Release{.vectors = std::move(*vectors),
                                                    .notes = findings.releaseNotes,
                                                    .transforms = std::move(maps.transforms)}),
            std::move(findings.audit),
            findings.seconds};
}

std::pair<RunRecord, Run> settledRun(Project& project, StudyCache& studies, const RunRecord& record,
                                     const Progress& progress) {
    Run run = reopenRun(project, studies, record, progress);
    if (run.audit.provisional())
        run = audited(run, AuditDepth::Full, progress);
    else if (record.sweep == 0 || run.audit.afresh || record.metrics.contains("steering_leakage"))
        return {record, run};
    if (record.sweep > 0 && !record.provisional())
        run = auditedAfresh(run, progress);
    if (QFileInfo(project.path()).isWritable())
        return {project.putRun(record, &run), run};
    RunRecord unstored = record;
    unstored.describe(run);
    return {unstored, run};
}

} // namespace gv
