#include "model/sweep/decision_search.h"

#include "model/audit/summary.h"
#include "model/audit/utility.h"
#include "model/base/error.h"
#include "model/run/auditing.h"

namespace gv {
namespace {

/// Releases beyond this many values, together, are dropped and trained again when their turn comes.
constexpr Index mostValuesKept = 40'000'000;

/// If none is within the limits, so many of the undecided ones get a full audit.
constexpr std::size_t mostFallbacks = 3;

class DecisionSearch {
public:
    DecisionSearch(const std::shared_ptr<const Study>& study, const SearchRequest& request,
                   const Progress& progress)
        : _study(study), _request(request), _progress(progress), _quiet(progress.silent()) {}

    void measure(const std::vector<Recipe>& recipes) {
        Index kept = 0;
        for (const Recipe& recipe : recipes) {
            _progress.report(fill(Text::tr("Trying %1"), recipe.name()),
                             static_cast<double>(_runs.size()) / static_cast<double>(recipes.size()));
            Run run;
            try {
                run = trainRun(_study, recipe, _quiet);
            } catch (const InputError&) {
                // One setting may not suit this data, such as cohorts that are larger than it.
                if (_runs.empty() && &recipe == &recipes.back())
                    throw;
                continue;
            }
            const Utility utility = measureUtility(*_study, PreparedRelease(run.release->vectors, _quiet),
                                                   AuditDepth::Selection, _quiet);
            _result.trials.push_back({recipe, notANumber, utility.auc, utility.retainedR2});
            _merits.push_back(static_cast<float>(-usefulness(utility)));
            kept += run.release->vectors.size();
            _runs.push_back(kept <= mostValuesKept ? run : Run());
        }
    }

    SearchResult decide() {
        const Rows order = risingOrder(_merits);
        // By their share of the limit, or 0 if no estimate is over it.
        std::vector<std::pair<double, int>> misses;
        bool settled = false;
        for (std::size_t turn = 0; turn < order.size() && !settled; ++turn) {
            const int place = order[turn];
            _progress.report(fill(Text::tr("Assessing %1"), titleOf(place)),
                             static_cast<double>(turn) / static_cast<double>(order.size()));
            const Run run = runAt(place);
            const Assessment screening = screened(run, _quiet, static_cast<int>(order.size()));
            note(place, screening);
            if (screening.decision() == Outcome::OverLimits || screening.shareOfLimit() > 1)
                misses.emplace_back(std::fmax(1.0, screening.shareOfLimit()), place);
            else if (!mayBeShownWithin(screening))
                misses.emplace_back(0, place);
            else
                settled = offer(place, run);
        }
        std::stable_sort(misses.begin(), misses.end(),
                         [](const auto& a, const auto& b) { return a.first < b.first; });
        for (std::size_t turn = 0; turn < std::min(mostFallbacks, misses.size()); ++turn)
            if (!_result.winner || (rankOf(*_result.winner) < untested && misses[turn].first == 0))
                offer(misses[turn].second, runAt(misses[turn].second));
        const Run& winner = *_result.winner; // NOLINT(bugprone-unchecked-optional-access): offer() sets it.
        _result.met = rankOf(winner) >= (_request.acceptsUntested ? untested : within);
        _result.message = messageFor(winner);
        return _result;
    }

private:
    static constexpr int untested = 2;
    static constexpr int within = 3;

    int rankOf(const Run& run) const {
        const Assessment& assessment = run.audit.assessment;
        if (assessment.decision() == Outcome::OverLimits)
            return 0;
        if (assessment.decision() == Outcome::WithinLimits)
            return within;
        return assessment.failsOnlyForTooFew() ? untested : 1;
    }

    /// Whether the bounds could fall within the limits once everyone is attacked, with some luck.
    bool mayBeShownWithin(const Assessment& screening) const {
        const double people = _study->people();
        const double narrowing = 0.8 * std::sqrt(std::min<double>(mostScreened, 0.8 * people) /
                                                 std::min<double>(mostAttacked, people));
        return std::all_of(screening.findings.begin(), screening.findings.end(), [&](const Finding& finding) {
            return !finding.limit ||
                   (finding.doubt == Doubt::None &&
                    std::lerp(finding.risk.value, finding.risk.high, narrowing) <= *finding.limit);
        });
    }

    QString titleOf(int place) const {
        const Recipe& recipe = _result.trials[place].recipe;
        return QString(recipe.name() + ' ' + recipe.changes()).trimmed();
    }

    Run runAt(int place) const {
        Run run =
            _runs[place].release ? _runs[place] : trainRun(_study, _result.trials[place].recipe, _quiet);
        run.sentBefore = _request.sentBefore;
        return run;
    }

    void note(int place, const Assessment& assessment) {
        Trial& trial = _result.trials[place];
        trial.decision = assessment.decision();
        for (const Finding& finding : assessment.findings)
            if (finding.threat == "inference" && finding.assumption == Assumption::Nothing &&
                finding.knows == Knowledge())
                trial.leakage = std::fmax(trial.leakage, finding.attack);
    }

    /// Audits the run in full, and keeps it if it beats the winner so far. Returns whether it is within the
    /// limits.
    bool offer(int place, const Run& candidate) {
        const Run run = audited(candidate, AuditDepth::Full, _progress, static_cast<int>(_runs.size()));
        note(place, run.audit.assessment);
        if (!_result.winner || rankOf(run) > rankOf(*_result.winner)) {
            _result.winner = run;
            _winnerTitle = titleOf(place);
        }
        return rankOf(run) == within;
    }

    QString messageFor(const Run& run) const {
        if (rankOf(run) == within)
            return fill(Text::tr("The most useful of %1 releases that is within your limits is %2."),
                        _runs.size(), _winnerTitle);
        if (_result.met)
            return fill(Text::tr("There are too few people to show that any of %1 releases is within your "
                                 "limits. %2 was taken, as no estimate is over a limit."),
                        _runs.size(), _winnerTitle);
        QStringList sentences{fill(Text::tr("None of %1 releases is within your limits. The nearest is %2."),
                                   _runs.size(), _winnerTitle)};
        if (const Summary summary = summarise(run.audit.assessment, _study->plan.recipient);
            summary.decision != Outcome::WithinLimits)
            sentences << summary.reason << summary.remarks
                      << whatToRelax(run.audit.assessment, _study->plan.recipient);
        return sentences.join(' ');
    }

    const std::shared_ptr<const Study>& _study;
    const SearchRequest& _request;
    const Progress& _progress;
    Progress _quiet;
    std::vector<Run> _runs;
    std::vector<float> _merits;

    SearchResult _result;
    QString _winnerTitle;
};

} // namespace

SearchResult searchByDecision(const std::shared_ptr<const Study>& study, const std::vector<Recipe>& recipes,
                              const SearchRequest& request, const Progress& progress) {
    DecisionSearch search(study, request, progress);
    search.measure(recipes);
    return search.decide();
}

} // namespace gv
