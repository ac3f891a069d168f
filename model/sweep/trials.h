#pragma once

#include "model/run/auditing.h"
#include "model/sweep/search.h"

namespace gv {

/// Trains, screens and assesses the candidates of one search, and keeps its result.
class Trials {
public:
    /// It refers to its arguments.
    Trials(const std::shared_ptr<const Study>& study, const SearchRequest& request, const Progress& progress);

    Run train(const Recipe& recipe, double share) const;
    /// With its utility on validation people.
    Trial measured(const Run& run) const;
    /// Lists the run as measured, unless it is listed.
    Trial& listed(const Run& run);
    Assessment screen(const Run& run, int candidates);
    /// Its bounds may be wrong once in 20 × `candidates` times. With `stopsAtFailure`, a run that the request
    /// cannot take is left at its first failure.
    JudgedRun judge(Run run, int candidates, bool stopsAtFailure);
    /// Attacks the winner in the ways by which others have failed since. If it fails too, it stays refused,
    /// and the search must be made again.
    bool upholds(JudgedRun& winner);
    /// Where a finding's upper bound would lie if everyone were attacked, by a screening.
    double expectedBound(const Finding& screened) const;
    /// Whether the request takes this assessed run.
    bool accepts(const Run& run) const;
    /// The people are so few that it could take none.
    bool isHopeless() const;
    /// Gives the winner the rest of its audit.
    SearchResult resultWith(JudgedRun chosen);

private:
    void noteFailures(const Assessment& assessment);
    void note(const Run& run, const Assessment& assessment);

    const std::shared_ptr<const Study>& _study;
    const SearchRequest& _request;
    const Progress& _progress;
    Progress _quiet;
    std::vector<Trial> _trials;
    std::vector<JudgedRun> _refused;
    /// The latest first.
    std::vector<Finding> _failures;
};

bool isWithinLimits(const Run& run);

} // namespace gv
