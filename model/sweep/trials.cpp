#include "model/sweep/trials.h"

#include "model/audit/sample_size.h"
#include "model/audit/summary.h"
#include "model/audit/utility.h"

namespace gv {
namespace {

QString trialTitle(const Recipe& recipe) {
    return QString(recipe.name() + ' ' + recipe.changes()).trimmed();
}

/// What the candidates shared would add to the peak of memory, which is still to come.
void dropIfLarge(const Memo& memo) {
    if (constexpr std::size_t mostBytesKept = 64 << 20; memo.bytesHeld() > mostBytesKept)
        memo.clear();
}

} // namespace

bool isWithinLimits(const Run& run) {
    return run.audit.assessment.decision() == Outcome::WithinLimits;
}

Trials::Trials(const std::shared_ptr<const Study>& study, const SearchRequest& request,
               const Progress& progress)
    : _study(study), _request(request), _progress(progress), _quiet(progress.silent()) {
    for (const Run& run : request.refused) {
        _refused.push_back({.run = run, .complete = true});
        noteFailures(run.audit.assessment);
    }
}

void Trials::noteFailures(const Assessment& assessment) {
    const std::vector<Finding> failures = assessment.failures();
    _failures.insert(_failures.begin(), failures.begin(), failures.end());
}

Run Trials::train(const Recipe& recipe, double share) const {
    _progress.report(fill(Text::tr("Trying %1"), trialTitle(recipe)), share);
    Run run = trainRun(_study, recipe, _quiet);
    run.sentBefore = _request.sentBefore;
    return run;
}

Trial Trials::measured(const Run& run) const {
    const Utility utility =
        measureUtility(*_study, PreparedRelease(run.release->vectors, _quiet), AuditDepth::Selection, _quiet);
    return {run.recipe, notANumber, utility.auc, utility.retainedR2};
}

Trial& Trials::listed(const Run& run) {
    const auto found = std::ranges::find(_trials, run.recipe, &Trial::recipe);
    return found != _trials.end() ? *found : _trials.emplace_back(measured(run));
}

void Trials::note(const Run& run, const Assessment& assessment) {
    Trial& trial = listed(run);
    trial.decision = assessment.decision();
    for (const Finding& finding : assessment.findings)
        if (finding.threat == "inference" && finding.assumption == Assumption::Nothing &&
            finding.knows == Knowledge())
            trial.leakage = std::fmax(trial.leakage, finding.attack);
}

Assessment Trials::screen(const Run& run, int candidates) {
    _progress.report(fill(Text::tr("Assessing %1"), trialTitle(run.recipe)), 0);
    Assessment screening = screened(run, _quiet, candidates);
    note(run, screening);
    return screening;
}

JudgedRun Trials::judge(Run run, int candidates, bool stopsAtFailure) {
    run.failedBefore = _failures;
    const auto refused =
        std::ranges::find(_refused, run.recipe, [](const JudgedRun& each) { return each.run.recipe; });
    JudgedRun assessed = refused != _refused.end() ? *refused
                                                   : judged(run, stopsAtFailure && !_request.acceptsUntested,
                                                            _progress, candidates);
    note(run, assessed.run.audit.assessment);
    noteFailures(assessed.run.audit.assessment);
    return assessed;
}

bool Trials::upholds(JudgedRun& winner) {
    Run& run = winner.run;
    if (_failures.empty() || !accepts(run))
        return true;
    run.failedBefore = _failures;
    run = attackedAsOthers(std::move(run), _quiet);
    if (accepts(run))
        return true;
    _refused.push_back({.run = run, .stopped = true});
    return false;
}

double Trials::expectedBound(const Finding& screened) const {
    const double people = _study->people();
    const auto withoutTest = people - static_cast<double>(_study->rowsIn(Part::Test).size());
    return std::lerp(
        screened.risk.value, screened.risk.high,
        std::sqrt(std::min<double>(mostScreened, withoutTest) / std::min<double>(mostAttacked, people)));
}

bool Trials::accepts(const Run& run) const {
    return run.audit.assessment.passes(_request.acceptsUntested);
}

bool Trials::isHopeless() const {
    return !_request.acceptsUntested && sampleSizeOf(*_study).isHopeless;
}

SearchResult Trials::resultWith(JudgedRun chosen) {
    dropIfLarge(_study->view.memo);
    Run winner = completed(std::move(chosen), _progress);
    dropIfLarge(_study->memo);
    note(winner, winner.audit.assessment);
    const QString title = trialTitle(winner.recipe);
    const Assessment& assessment = winner.audit.assessment;
    const bool met = accepts(winner);
    QStringList sentences;
    if (isWithinLimits(winner)) {
        sentences << fill(Text::tr("Of the releases tried (%1), the most useful within your limits is %2."),
                          _trials.size(), title);
    } else if (met) {
        sentences << fill(Text::tr("There are too few people to show that any of the releases tried (%1) is "
                                   "within your limits. %2 was taken, as no estimate is over a limit."),
                          _trials.size(), title);
    } else {
        const Summary summary = summarise(assessment, _study->plan.recipient);
        sentences
            << fill(Text::tr(
                        "None of the releases tried (%1) is within your limits. The result is that of %2."),
                    _trials.size(), title)
            << summary.reason << summary.remarks << whatToRelax(assessment, _study->plan.recipient);
    }
    if (std::ranges::any_of(_failures,
                            [](const Finding& each) { return each.addsToExcess(each.limit.value_or(1)); }))
        sentences << Text::tr(
            "Your limits hold for all the releases of these people together, and the earlier ones "
            "have used part of them. A run that was sent before can be shared again at no cost, "
            "and may keep more.");
    const SampleSize size = sampleSizeOf(*_study);
    return {_trials, std::move(winner), met, sentences.join(' '),
            met || size.isEnough ? QString() : size.text};
}

} // namespace gv
