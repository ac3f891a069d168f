#pragma once

#include "model/run/run.h"

namespace gv {

struct SearchRequest {
    /// Empty for every method that protects, and the raw features.
    std::vector<const Method*> methods;
    /// Protects this embedding in place of the study's features.
    QString embeddingFile;
    /// If none is within the limits, takes one that is undecided only because there are too few people.
    bool acceptsUntested = false;
    /// See Run::sentBefore.
    Matrix sentBefore = {};
    /// Every candidate takes these steps first.
    std::vector<Step> firstSteps = {};
    /// Settings of the one searched method, where its candidates do not set them.
    QMap<QString, QString> settings = {};
    /// Candidates that passed an earlier search and then failed a further check, with its findings.
    std::vector<Run> refused = {};
};

/// A candidate, as measured with no test node.
struct Trial {
    Recipe recipe;
    double leakage = notANumber;
    double taskAuc = notANumber;
    double retainedR2 = notANumber;
    /// Unset if a more useful one had won before it was assessed.
    std::optional<Outcome> decision = {};
};

struct SearchResult {
    std::vector<Trial> trials;
    /// The chosen run, or the nearest miss. It has a full audit.
    std::optional<Run> winner;
    /// The request takes the winner.
    bool met = false;
    QString message;
    /// If it was not met, and the people are too few for the limit, what they can show.
    QString shortfall = {};
};

/// Higher is better.
double usefulness(double taskAuc, double retainedR2);

/// Finds the most useful release that the request allows.
SearchResult findBestRelease(const std::shared_ptr<const Study>& study, const SearchRequest& request,
                             const Progress& progress = {});

/// Whether `given` leaves unset what the method's candidates and its refit differ in.
bool leavesWidthOpen(const Method& method, const QMap<QString, QString>& given);
/// A method can only aim at the limits. If this assessed run is its default candidate and misses them, the
/// result is a narrower one that is within them, with a note that says so.
std::optional<Run> narrowedToLimits(const Run& run, const Progress& progress = {});

} // namespace gv
