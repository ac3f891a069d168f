#include "model/workflow/stored_runs.h"

#include "model/run/auditing.h"

namespace gv {

Run reopenRun(Project& project, StudyCache& studies, const RunRecord& record, const Progress& progress) {
    if (!record.failure.isEmpty())
        throw InputError(record.failureText());
    auto [findings, vectors, maps, input, sentBefore] = project.run(record.number);
    const auto dataset = project.data(record.data).dataset;
    if (!fitsDataset(findings.draws, *dataset))
        project.throwDamagedRun(record.number);
    const auto study = studies.get(dataset, record.plan, progress, findings.draws);
    const auto fits = [&](const Matrix& rows) {
        return rows.size() == 0 || (rows.rows() == study->people() && rows.allFinite());
    };
    if (!fitsStudy(findings.audit, *study) ||
        std::any_of(findings.batch.begin(), findings.batch.end(),
                    [&](int person) { return person < 0 || person >= study->people(); }) ||
        !fits(input) || !fits(sentBefore) ||
        (vectors ? vectors->rows() != study->people() || !vectors->allFinite()
                 : !findings.audit.provisional()))
        project.throwDamagedRun(record.number);
    if (!vectors)
        return audited(trainRun(study, record.recipe, progress), record.depth, progress);
    return {study,
            preflightOf(*study, progress),
            record.recipe,
            std::make_shared<const Release>(Release{.vectors = std::move(*vectors),
                                                    .notes = findings.releaseNotes,
                                                    .transforms = std::move(maps.transforms),
                                                    .input = std::move(input),
                                                    .unmatched = findings.unmatched}),
            std::move(findings.audit),
            findings.seconds,
            std::move(sentBefore),
            std::move(findings.batch)};
}

std::pair<RunRecord, Run> settledRun(Project& project, StudyCache& studies, RunRecord record,
                                     const Progress& progress, const std::optional<Recipient>& recipient) {
    Run run = reopenRun(project, studies, record, progress);
    const bool forAnother = recipient && *recipient != record.plan.recipient;
    const bool assessed = run.audit.assessment.decision() && !run.audit.assessment.outdated;
    if (run.audit.provisional())
        run = audited(run, AuditDepth::Full, progress);
    else if (assessed && !forAnother)
        return {record, run};
    if (forAnother || !run.audit.assessment.decision() || run.audit.assessment.outdated)
        run = assessedFor(run, recipient.value_or(record.plan.recipient), progress);
    // A sweep's runs keep its recipient, so that they can be compared.
    if (forAnother && record.sweep > 0)
        record = {.data = record.data};
    if (project.isWritable())
        return {project.putRun(record, &run), run};
    RunRecord unstored = record;
    unstored.describe(run);
    return {unstored, run};
}

} // namespace gv
