#pragma once

#include "model/audit/findings.h"
#include "model/audit/preflight.h"
#include "model/methods/method.h"
#include "model/study/links/link_accounting.h"

namespace gv {

struct Step {
    const Method* method = nullptr;
    Settings settings;

    bool operator==(const Step&) const = default;
};

/// How to make a release. Each step takes what came before it as its features: first the study's own, or an
/// embedding made elsewhere. With no steps, that embedding is the release.
struct Recipe {
    QString embeddingFile;
    std::vector<Step> steps;
    /// If a method that is gone or has changed made the release: the name() and the changes() that it had.
    QString formerName = {};
    QString formerChanges = {};

    /// The release is an embedding from elsewhere, as it is.
    bool isExternal() const { return steps.empty() && formerName.isEmpty(); }
    /// The method keys, joined by "+"; "external" for an embedding as it is.
    QString name() const;
    /// The same, with the embedding under its file's name. It is not for a recipient.
    QString label() const;
    /// Its release is the study's features.
    bool isUnprotected() const;
    /// The settings that differ from the defaults.
    QString changes() const;
    /// The plan, with the task's texts kept if a paper's preset asks for that.
    StudyPlan adjusted(StudyPlan plan) const;
    bool operator==(const Recipe&) const = default;
};

/// What stands before the key of a step's parameter, in `--set`, sweeps and results.
QString stepPrefix(std::size_t step);
/// The step that a key belongs to, and the key without its prefix.
std::pair<std::size_t, QString> splitStepKey(const QString& key);

struct Seconds {
    double load = 0;
    double train = 0;
    double audit = 0;
};

/// A release and what is known of it.
struct Run {
    std::shared_ptr<const Study> study;
    std::shared_ptr<const Preflight> preflight;
    Recipe recipe;
    std::shared_ptr<const Release> release;
    Audit audit;
    Seconds seconds;
    /// What the project has sent of these people before, with a row for each; or empty.
    Matrix sentBefore = {};
    /// If set, only these people are released.
    Rows batch = {};
    /// In a later batch, the map was fitted on so many of the first rows.
    int fittedPeople = 0;
    /// With what the project has sent before. Only the door sets it.
    std::optional<LinkTotal> linkTotal = {};
    /// In a stored run, the encoder that its maps were fitted after. Its study's is fitted anew, and differs
    /// once someone has withdrawn.
    std::shared_ptr<const FeatureEncoder> storedEncoder = {};
    /// What the other candidates of its search have failed.
    std::vector<Finding> failedBefore = {};

    Rows released() const { return batch.empty() ? allRows(study->people()) : batch; }

    QStringList warnings() const;
};

/// Makes the release. The run has no audit yet.
Run trainRun(const std::shared_ptr<const Study>& study, const Recipe& recipe, const Progress& progress = {});
/// Fails clearly unless every step has a stored map.
void requireMaps(const Recipe& recipe, const std::vector<Transform>& transforms);

/// The vectors that a release's stored maps give these rows of another view. Fails clearly if a step has no
/// map.
Matrix applyTransforms(const Recipe& recipe, const std::vector<Transform>& transforms,
                       const TrainingView& view, const Rows& rows, const Progress& progress = {});
} // namespace gv
