#pragma once

#include "model/base/progress.h"
#include "model/data/features.h"
#include "model/data/labels.h"
#include "model/data/training_view.h"
#include "model/study/links/link_draw.h"
#include "model/study/recipient.h"

namespace gv {

/// What the user decides about a dataset.
struct StudyPlan {
    /// A column or, in health records, a condition. Empty for no task.
    QString task;
    QStringList sensitive;
    QStringList ignored;
    /// Columns that start as ignored but are wanted as features.
    QStringList included;
    /// The share of training nodes whose sensitive values a method sees. Without it, it sees all known ones.
    std::optional<double> disclose;
    /// Replaces the edges by links between similar rows: see similarityGraph().
    std::optional<double> similarity;
    /// Columns that are scaled to [-1, 1] for `similarity`.
    QStringList rescaled;
    /// Texts of health records to leave out.
    QStringList ignoredTexts;
    /// Leaves in the network the texts that give the task away.
    bool keepTaskTexts = false;
    std::uint64_t seed = 0;
    Recipient recipient = {};
    /// The known columns that a method is told of, if they are not the recipient's: a release can be assessed
    /// for one recipient after it was made for another.
    std::optional<QStringList> fittedFor = {};
    /// Rows with the same value in this column are one person's, and stay on one side of every split.
    QString group = {};
    /// So do all rows that are identical, even where chance could have made them so.
    bool groupIdentical = false;
    /// The similarity graph is built from the sensitive columns too, as in the literature.
    bool similarityUsesSensitive = false;
    /// The tasks after the first. They are kept, and sent, as it is.
    QStringList furtherTasks = {};
    /// Feature columns that the vectors must keep, at a cost to the rest.
    QStringList needed = {};
    /// The recipient whom the method was trained for, if that is another.
    std::optional<Recipient> madeFor = {};
    /// Makes the links differentially private at this ε: a method sees only their noisy sums.
    std::optional<double> linkEpsilon = {};
    /// In place of defaultLinkDelta().
    std::optional<double> linkDelta = {};

    bool operator==(const StudyPlan&) const = default;
    /// Whether the two differ at most in the seed and the share disclosed.
    bool sameButForDraws(StudyPlan other) const;
    /// The plan under which the same release is assessed for another recipient.
    StudyPlan assessedFor(const Recipient& other) const;
    StudyPlan withoutRecipient() const;
    /// Whether the two agree on the task and on what is sensitive or left out.
    bool hasRolesOf(const StudyPlan& other) const;
};

enum class Part : std::uint8_t { Train, Validation, Test };

/// What the seed decides about each person.
struct Draws {
    /// Each is a Part.
    std::vector<std::uint8_t> split;
    Rows disclosed;

    bool operator==(const Draws&) const = default;
};

/// A dataset with roles, a split and the set of disclosed nodes. Shared as const once made.
struct Study {
    std::shared_ptr<const Dataset> dataset;
    StudyPlan plan;
    std::optional<Labels> task;
    std::vector<Labels> furtherTasks;
    std::vector<Labels> sensitive;
    std::vector<const Column*> featureColumns;
    FeatureEncoder encoder;
    std::vector<Part> split;
    std::vector<bool> disclosed;
    /// The network's texts, in the order of their nodes.
    QStringList texts;
    /// The texts that were taken out because they give the task away.
    QStringList removedTexts;
    QStringList warnings;
    TrainingView view;
    /// What attackers are given. Unless the links are private, it is the view's too.
    std::shared_ptr<const Network> trueNetwork;
    /// Null unless the links are private.
    SharedDraw linkDraw;
    /// Shared by the audits of this study.
    Memo memo;

    int people() const { return dataset->people(); }
    const Network& network() const { return *trueNetwork; }
    /// The first task and the further ones.
    std::vector<const Labels*> tasks() const;
    QStringList taskNames() const;
    /// An indicator for each class of each task.
    Matrix taskIndicators() const;
    Rows rowsIn(Part part) const;
    Draws draws() const;
    /// Everyone in a random order, with each person's rows together.
    Rows shuffledPeople(Random& random) const;
};

/// A `sibling` that differs only in its seed or disclosure lends its graph, which can be slow to build.
/// `stored` draws, which must fit the dataset, stand in for the seed's.
std::shared_ptr<const Study> makeStudy(std::shared_ptr<const Dataset> dataset, const StudyPlan& plan,
                                       const Progress& progress = {}, const Study* sibling = nullptr,
                                       const std::optional<Draws>& stored = {}, const LinkSource& links = {});

/// A study of these people alone, under the same plan. With private links they keep their sums, so that
/// nothing more is spent.
std::shared_ptr<const Study> studyOfSome(const Study& study, const Rows& people, const Progress& progress);

/// The study under a plan that differs only in its recipient. The two share their caches.
std::shared_ptr<const Study> withRecipientOf(const Study& study, const StudyPlan& plan);

/// The dataset's graph or, if the plan asks for it, the similarity graph.
Graph plannedGraph(const Dataset& dataset, const StudyPlan& plan, const Progress& progress = {});

} // namespace gv
