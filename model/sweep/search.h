#pragma once

#include "model/run/run.h"

namespace gv {

struct SearchRequest {
    /// The highest release-only attacker AUC to accept.
    double mostLeakage = 0.55;
    /// Empty for every method that protects, and the raw features.
    std::vector<const Method*> methods;
    /// Protects this embedding in place of the study's features.
    QString embeddingFile;
};

/// A candidate, as measured with no test node.
struct Trial {
    Recipe recipe;
    double leakage = notANumber;
    double taskAuc = notANumber;
    double retainedR2 = notANumber;
};

struct SearchResult {
    std::vector<Trial> trials;
    /// The chosen run, with a fresh full audit. Empty if no trial was within the limit.
    std::optional<Run> winner;
    /// The winner is within the limit in that fresh audit too.
    bool met = false;
    QString message;
};

/// Finds the most useful release whose leakage is within the limit. Only the winner gets a full audit, and
/// only once: trying the next whenever that failed would turn the audit into one more selection.
SearchResult findBestRelease(const std::shared_ptr<const Study>& study, const SearchRequest& request,
                             const Progress& progress = {});

} // namespace gv
