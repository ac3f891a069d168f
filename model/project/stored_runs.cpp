#include "model/project/stored_runs.h"

#include "model/run/auditing.h"

namespace gv {

Run reopenRun(Project& project, StudyCache& studies, const RunRecord& record, const Progress& progress) {
    if (!record.failure.isEmpty())
        throw InputError(record.failureText());
    auto [findings, vectors, maps, input, sentBefore, linkDraw] = project.run(record.number);
    const auto dataset = project.data(record.data).dataset;
    if (!fitsDataset(findings.draws, *dataset) ||
        (record.plan.linkEpsilon && (!linkDraw || linkDraw->sums.rows() != dataset->people())))
        project.throwDamagedRun(record.number);
    const auto study = studies.get(dataset, record.plan, progress, findings.draws, linkDraw);
    const auto fits = [&](const Matrix& rows) {
        return rows.size() == 0 || (rows.rows() == study->people() && rows.allFinite());
    };
    // A class is gone if all who were in it were withdrawn.
    const bool lostClass = !fitsStudy(findings.audit, *study);
    if ((lostClass && !findings.audit.assessment.outdated) ||
        std::any_of(findings.batch.begin(), findings.batch.end(),
                    [&](int person) { return person < 0 || person >= study->people(); }) ||
        !fits(input) || !fits(sentBefore) ||
        (vectors ? vectors->rows() != study->people() || !vectors->allFinite()
                 : !findings.audit.provisional()))
        project.throwDamagedRun(record.number);
    if (!vectors)
        return audited(trainRun(study, record.recipe, progress), record.depth, progress);
    Run run{study,
            preflightOf(*study, progress),
            record.recipe,
            std::make_shared<const Release>(Release{.vectors = std::move(*vectors),
                                                    .notes = findings.releaseNotes,
                                                    .transforms = std::move(maps.transforms),
                                                    .input = std::move(input),
                                                    .unmatched = findings.unmatched,
                                                    .losses = std::move(findings.losses)}),
            std::move(findings.audit),
            findings.seconds,
            std::move(sentBefore),
            std::move(findings.batch),
            findings.fittedPeople};
    if (!run.release->transforms.empty())
        run.storedEncoder = std::make_shared<const FeatureEncoder>(std::move(maps.encoder));
    return lostClass ? audited(run, record.depth, progress) : run;
}

} // namespace gv
