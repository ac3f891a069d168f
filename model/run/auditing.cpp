#include "model/run/auditing.h"

#include "model/audit/audit.h"
#include "model/run/earlier_releases.h"

#include <QElapsedTimer>

namespace gv {
namespace {

Audit fullAudit(const Run& run, bool newFolds, int candidates, const Progress& progress) {
    AuditInput input = auditInputOf(run, progress);
    input.newFolds = newFolds;
    input.candidates = candidates;
    Audit audit =
        auditRelease(*run.study, run.release->vectors, AuditDepth::Full, progress, newFolds, &input.panel);
    audit.assessment = assess(input, progress);
    return audit;
}

} // namespace

AuditInput auditInputOf(const Run& run, const Progress& progress) {
    AuditInput input{.study = *run.study,
                     .vectors = run.release->vectors,
                     .earlier = sideBySide({run.sentBefore, readEarlierReleases(*run.study, progress)}),
                     .unmatched = run.release->unmatched,
                     .batch = run.batch,
                     .fittedPeople = run.fittedPeople,
                     .failedBefore = run.failedBefore};
    std::ranges::copy(run.audit.assessment.failures(), std::back_inserter(input.failedBefore));
    if (run.recipe.embeddingFile.isEmpty() && !run.recipe.steps.empty())
        input.refit = [&run, quiet = progress.silent()](const Rows& people) {
            return trainRun(studyOfSome(*run.study, people, quiet), run.recipe, quiet).release->vectors;
        };
    return input;
}

Run audited(Run run, AuditDepth depth, const Progress& progress, int candidates) {
    QElapsedTimer timer;
    timer.start();
    run.audit = depth == AuditDepth::Full ? fullAudit(run, false, candidates, progress)
                                          : auditRelease(*run.study, run.release->vectors, depth, progress);
    run.seconds.audit = static_cast<double>(timer.nsecsElapsed()) / 1e9;
    return run;
}

JudgedRun judged(Run run, bool stopsAtFailure, const Progress& progress, int candidates) {
    QElapsedTimer timer;
    timer.start();
    AuditInput input = auditInputOf(run, progress);
    input.candidates = candidates;
    input.coverage = Coverage::Judged;
    input.stopsAtFailure = stopsAtFailure;
    run.audit = beginAudit(*run.study, run.release->vectors, input.panel, progress);
    run.audit.assessment = assess(input, progress);
    run.seconds.audit = static_cast<double>(timer.nsecsElapsed()) / 1e9;
    const bool stopped = std::ranges::any_of(run.audit.assessment.findings,
                                             [&](const Finding& finding) { return input.stopsAt(finding); });
    return {std::move(run), std::move(input.panel), stopped};
}

Run attackedAsOthers(Run run, const Progress& progress) {
    AuditInput input = auditInputOf(run, progress);
    input.candidates = run.audit.assessment.candidates;
    addFailedBefore(run.audit.assessment, std::move(input), progress);
    return run;
}

Run completed(JudgedRun judged, const Progress& progress) {
    Run& run = judged.run;
    if (judged.complete)
        return std::move(run);
    if (judged.stopped)
        return audited(run, AuditDepth::Full, progress, run.audit.assessment.candidates);
    QElapsedTimer timer;
    timer.start();
    AuditInput input = auditInputOf(run, progress);
    input.candidates = run.audit.assessment.candidates;
    input.panel = std::move(judged.panel);
    finishAudit(run.audit, *run.study, run.release->vectors, input.panel, progress);
    addUnjudged(run.audit.assessment, std::move(input), progress);
    run.seconds.audit += static_cast<double>(timer.nsecsElapsed()) / 1e9;
    return std::move(run);
}

Assessment screened(const Run& run, const Progress& progress, int candidates) {
    AuditInput input = auditInputOf(run, progress);
    input.screening = true;
    input.coverage = Coverage::Judged;
    input.candidates = candidates;
    return assess(input, progress);
}

Run auditedAfresh(Run run, const Progress& progress) {
    Audit second = fullAudit(run, true, run.audit.assessment.candidates, progress);
    for (std::size_t place = 0; place < second.columns.size(); ++place)
        if (second.columns[place].severity() > run.audit.columns[place].severity())
            run.audit.columns[place] = std::move(second.columns[place]);
    if (second.assessment.decision() >= run.audit.assessment.decision())
        run.audit.assessment = std::move(second.assessment);
    run.audit.afresh = true;
    return run;
}

bool isAssessedFor(const Run& run, const Recipient& recipient) {
    return !run.audit.provisional() && !run.audit.assessment.outdated &&
           recipient == run.study->plan.recipient;
}

Run assessedFor(Run run, const Recipient& recipient, const Progress& progress) {
    if (recipient != run.study->plan.recipient)
        run.study = withRecipientOf(*run.study, run.study->plan.assessedFor(recipient));
    if (run.audit.provisional())
        return audited(run, AuditDepth::Full, progress);
    run.audit.assessment = fullAudit(run, false, run.audit.assessment.candidates, progress).assessment;
    return run.audit.afresh ? auditedAfresh(run, progress) : run;
}

} // namespace gv
