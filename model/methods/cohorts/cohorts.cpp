#include "model/base/error.h"
#include "model/methods/cohorts/cohort_tree.h"
#include "model/methods/cohorts/secret_propensity.h"
#include "model/methods/cohorts/task_axes.h"
#include "model/methods/method.h"
#include "model/numeric/packing.h"

#include <QtEndian>
#include <bit>

namespace gv {
namespace {

constexpr int widestCohortBase = 48;
/// Wider features reach η's teacher as their main components.
constexpr Index widestTaught = 128;
constexpr Index mostEtaAxes = 6;

/// What each person draws.
struct Lots {
    std::vector<int> folds;
    std::vector<double> tieBreaks;
};

Lots drawLots(Random random, int people) {
    Lots lots;
    for (int person = 0; person < people; ++person) {
        lots.folds.push_back(random.below(teacherFolds));
        lots.tieBreaks.push_back(random.uniform());
    }
    return lots;
}

/// All that turns a person into a vector.
struct CohortMap {
    /// It keys the lots. It comes from the features and the seed, and from no one's secret.
    std::uint64_t key = 0;
    /// Of the features that it was fitted on. Those people keep their lots.
    QByteArray fittedOn;
    Lots lots;
    TaskAxes task;
    PrincipalAxes components;
    SecretPropensity secrets;
    /// Empty unless the recipient is declared to know some columns.
    SecretPropensity byKnown;

    /// The part of having no value that the task explains, and that is not hidden.
    LinearMap spared;
    PrincipalAxes etaAxes;
    int width = 0;
    double taskWeight = 0;
    double blur = 0;
    double bystanders = 0;
    CohortTree tree;

    std::size_t bytes() const { return bytesOf(lots.folds, lots.tieBreaks, task, secrets, components.axes); }
};

void fields(Fields& f, CohortMap& map) {
    f("key", map.key)("fitted_on", map.fittedOn)("folds", map.lots.folds)("tie_breaks", map.lots.tieBreaks);
    f("task", map.task)("components", map.components)("secrets", map.secrets)("by_known", map.byKnown);
    f("spared", map.spared)("eta_axes", map.etaAxes)("width", map.width)("task_weight", map.taskWeight)(
        "blur", map.blur)("bystanders", map.bystanders)("tree", map.tree);
}

/// The part of the fit that no control changes, with what it says of the view's people.
struct Estimates {
    CohortMap map;
    Matrix taskAxes;
    Matrix eta;

    std::size_t bytes() const { return bytesOf(map, taskAxes, eta); }
};

struct KnownEstimate {
    SecretPropensity propensity;
    Matrix eta;

    std::size_t bytes() const { return bytesOf(propensity, eta); }
};

using EstimatesKey = MemoKey<struct CohortEstimatesTag, Estimates>;
/// By the digest of the known features.
using KnownEstimateKey = MemoKey<struct KnownEstimateTag, KnownEstimate, QByteArray>;

Matrix taughtFeatures(const CohortMap& map, const TrainingView& view, const Matrix& taskAxes) {
    return view.features.cols() <= widestTaught
               ? sideBySide({view.features, taskAxes})
               : sideBySide({map.components.whiten(view.features), taskAxes});
}

Estimates estimate(const TrainingView& view, const Progress& progress) {
    Estimates found;
    CohortMap& map = found.map;
    map.fittedOn = digestOf(view.features);
    map.key = Random(qFromLittleEndian<quint64>(map.fittedOn.constData()), "cohorts", view.seed).next();
    map.lots = drawLots(Random(map.key, "lots"), view.people());
    // One person's rows share a fold, or a model would learn their secret from the others.
    if (!view.groups.empty())
        map.lots.folds = take(map.lots.folds, view.groups);
    map.components = principalAxes(view.features, widestCohortBase, negligibleDeviation, progress);
    std::tie(map.task, found.taskAxes) = fitTaskAxes(view, map.lots.folds, progress);
    std::tie(map.secrets, found.eta) =
        fitSecretPropensity(view, taughtFeatures(map, view, found.taskAxes), map.lots.folds, progress);
    return found;
}

/// The task's axes beside the features' components, which together have variance 1 on any data. A task of
/// many classes weighs more than one of two, but not in proportion.
Matrix baseOf(const CohortMap& map, const TrainingView& view, Matrix taskAxes, const Lots& lots) {
    for (Index row = 0; row < taskAxes.rows() && map.blur > 0; ++row)
        taskAxes.row(row) += Random(std::bit_cast<std::uint64_t>(lots.tieBreaks[row]), "blur")
                                 .normal(1, taskAxes.cols(), static_cast<float>(map.blur));
    const Index width = std::min<Index>(map.width, map.components.deviations.size());
    const PrincipalAxes kept{map.components.mean, map.components.axes.leftCols(width),
                             map.components.deviations.head(width)};

    const auto taskScale =
        static_cast<float>(map.taskWeight / std::pow(std::max<Index>(1, taskAxes.cols()), 0.25));
    return sideBySide({Matrix(taskScale * taskAxes),
                       width > 0 ? Matrix(kept.project(view.features) /
                                          static_cast<float>(map.components.deviations.norm()))
                                 : Matrix()});
}

Matrix lessSpared(const CohortMap& map, Matrix eta, const Matrix& taskAxes) {
    if (map.spared.weights.size() > 0)
        eta.rightCols(map.spared.weights.cols()) -= map.spared(taskAxes);
    return eta;
}

Matrix mainEta(const CohortMap& map, const Matrix& eta) {
    return map.etaAxes.deviations.size() > 0 ? map.etaAxes.project(eta) : Matrix(eta.rows(), 0);
}

/// From 0 at no strength, through 150 at the default, to 500.
double stiffnessAt(double strength) {
    return 25 * strength / (1.05 - strength);
}

std::vector<bool> steeredBy(const CohortMap& map, const Lots& lots) {
    std::vector<bool> steered;
    for (const double lot : lots.tieBreaks)
        steered.push_back(lot >= map.bystanders);
    return steered;
}

void requireOneCohort(Index people, int size) {
    if (people < size)
        throw InputError(
            fill(Text::tr("There are only %1 people, fewer than one cohort of %2. Add people, or lower the "
                          "size: with %1 or more in a cohort, everyone gets the same vector."),
                 people, size));
}

QStringList notesOn(const Placed& placed, const Matrix& vectors, Index taskWidth, int size) {
    if (vectors.rows() < Index{2} * size)
        return {fill(Text::tr("%1 people make only one cohort of %2, so everyone has the same vector. Two "
                              "cohorts need %3 people."),
                     vectors.rows(), size, 2 * size)};
    if (taskWidth == 0 || placed.eta.cols() == 0)
        return {};
    const Matrix task = placed.base.leftCols(taskWidth);
    const Matrix curved = sideBySide({placed.eta, Matrix(placed.eta.cwiseAbs2())});
    const double tied = fitRidge(curved, task, 1e-3)(curved).squaredNorm() / task.squaredNorm();
    if (constexpr double closelyTied = 0.5; tied < closelyTied)
        return {};
    return {fill(Text::tr("The task and the secret are closely tied: %1 of what predicts the one also gives "
                          "away the other, and the release keeps %2 of it. A lower strength keeps more, at a "
                          "higher risk; a sweep over strength shows what can be had."),
                 percent(tied), percent(vectors.leftCols(taskWidth).squaredNorm() / task.squaredNorm()))};
}

Release trainCohorts(const TrainingView& view, const Settings& settings, const Progress& progress) {
    const int size = settings.whole("size");
    requireOneCohort(view.people(), size);
    const auto estimates = view.memo.get(EstimatesKey(), [&] { return estimate(view, progress); });
    CohortMap map = estimates->map;
    Matrix eta = estimates->eta;
    QStringList notes;
    if (view.recipientKnows.cols() > 0 && settings.whole("use_known") == 1) {
        const auto known = view.memo.get(KnownEstimateKey(digestOf(view.recipientKnows)), [&] {
            auto [propensity, chances] =
                fitSecretPropensity(view, view.recipientKnows, map.lots.folds, progress);
            return KnownEstimate{std::move(propensity), std::move(chances)};
        });
        map.byKnown = known->propensity;
        eta -= known->eta;
        notes << Text::tr("Only what the recipient does not already know was hidden. To anyone else this "
                          "release may show more.");
    }
    if (map.secrets.absences() > 0 && estimates->taskAxes.cols() > 0)
        map.spared = fitRidge(estimates->taskAxes,
                              (1 - settings.number("hide_absence")) * eta.rightCols(map.secrets.absences()),
                              1, progress);
    eta = lessSpared(map, std::move(eta), estimates->taskAxes);
    const double strength = settings.number("strength");
    map.etaAxes = principalAxes(eta, strength > 0 ? mostEtaAxes : 0, 0.05, progress);
    map.taskWeight = settings.number("task_weight");
    map.bystanders = settings.number("bystanders");
    map.blur = settings.number("blur");
    // With no task, at least one component is released.
    map.width = std::max(settings.whole("components"), estimates->taskAxes.cols() == 0 ? 1 : 0);
    const Placed placed{baseOf(map, view, estimates->taskAxes, map.lots), mainEta(map, eta),
                        map.lots.tieBreaks, steeredBy(map, map.lots)};
    if (placed.base.cols() == 0)
        return {Matrix(view.people(), 0)};
    map.tree = growCohorts(placed, {size, stiffnessAt(strength), map.key}, progress);
    Matrix vectors = map.tree.vectorsOf(map.tree.nodesOf(placed, allRows(view.people())));
    notes += notesOn(placed, vectors, estimates->taskAxes.cols(), size);
    return {.vectors = std::move(vectors), .notes = notes, .transforms = {{pack(map)}}};
}

Matrix applyCohorts(const QCborValue& stored, const TrainingView& view, const Rows& rows,
                    const Progress& progress) {
    const auto map = unpacked<CohortMap>(stored);
    requireOneCohort(std::ssize(rows), map.tree.size);
    const QByteArray digest = digestOf(view.features);
    const Lots lots =
        digest == map.fittedOn
            ? map.lots
            : drawLots(Random(map.key, "newcomers", qFromLittleEndian<quint64>(digest.constData())),
                       view.people());
    expectPacked(std::ssize(lots.folds) == view.people() && std::ssize(lots.tieBreaks) == view.people());
    const Matrix taskAxes = map.task(view, lots.folds, progress);
    Matrix eta = map.secrets(taughtFeatures(map, view, taskAxes), lots.folds, progress);
    if (!map.byKnown.targets.empty())
        eta -= map.byKnown(view.recipientKnows, lots.folds, progress);
    return map.tree.vectorsOf(
        map.tree.nodesOf({baseOf(map, view, taskAxes, lots), mainEta(map, lessSpared(map, eta, taskAxes)),
                          lots.tieBreaks, steeredBy(map, lots)},
                         rows));
}

/// From wide releases to ones that hold a blurred task alone.
std::vector<QMap<QString, QString>> cohortCandidates(const TrainingView& view) {
    struct Rung {
        int components;
        double strength;
        double blur = 0;
        double bystanders = 0;
        int size = 12;
    };
    std::vector<Rung> rungs{{32, 0.9}, {32, 0.5}, {32, 0.9, 0, 0, 40}, {6, 0.8}, {2, 0.8}};
    if (view.hasTask())
        rungs.insert(rungs.end(), {{0, 0.4},
                                   {0, 0.7},
                                   {0, 0.55, 0.25},
                                   {0, 0.7, 0.2, 0.5},
                                   {0, 0.75, 0.38, 0.5},
                                   {0, 0.8, 0.7, 0.5},
                                   {0, 0.9, 1.3, 0.5, 40}});
    else
        rungs.insert(rungs.end(), {{1, 0.9}, {1, 0.9, 0, 0.5, 40}});
    const bool someAbsent = std::any_of(view.withoutValue.begin(), view.withoutValue.end(),
                                        [](const Rows& rows) { return !rows.empty(); });
    std::vector<QMap<QString, QString>> candidates(1);
    for (const Rung& rung : std::span(rungs).subspan(someAbsent ? 0 : 1))
        candidates.push_back({{"components", asText(rung.components)},
                              {"strength", asText(rung.strength)},
                              {"blur", asText(rung.blur)},
                              {"bystanders", asText(rung.bystanders)},
                              {"size", asText(rung.size)},
                              {"hide_absence", someAbsent ? "1" : "0"}});
    return candidates;
}

} // namespace

Method cohortsMethod() {
    return {.key = "cohorts",
            .label = Text::tr("Cohorts (recommended)"),
            .help = Text::tr("Gives one vector to each small group of people. The groups are alike in their "
                             "features, and mixed in what would give the secret away."),
            .parameters =
                {{.key = "strength",
                  .label = Text::tr("Strength"),
                  .help = Text::tr(
                      "From 0.9 every cohort is mixed about as by chance. At 0 people are only grouped."),
                  .defaultValue = 0.9},
                 {.key = "size",
                  .label = Text::tr("Cohort size"),
                  .help = Text::tr("The fewest people who share a vector."),
                  .lowest = 2,
                  .highest = 200,
                  .defaultValue = 12,
                  .scale = Scale::Integer},
                 {.key = "components",
                  .label = Text::tr("Components"),
                  .help = Text::tr("How many principal components of the features are released beside "
                                   "the task's axes. Fewer tell less to someone who knows the people."),
                  .highest = widestCohortBase,
                  .defaultValue = 32,
                  .scale = Scale::Integer},
                 {.key = "task_weight",
                  .label = Text::tr("Task weight"),
                  .help = Text::tr("How much the task's axes count, against all the features together, "
                                   "when cohorts are formed."),
                  .lowest = 0.01,
                  .highest = 20,
                  .defaultValue = 0.8,
                  .scale = Scale::Logarithmic,
                  .advanced = true},
                 {.key = "blur",
                  .label = Text::tr("Blur"),
                  .help = Text::tr("Noise on the task's axes, which have variance 1. It hinders "
                                   "someone who knows a person's true label."),
                  .highest = 2,
                  .advanced = true},
                 {.key = "hide_absence",
                  .label = Text::tr("Hide absence"),
                  .help = Text::tr("Who has no sensitive value is always hidden, but for what the task "
                                   "itself tells of it. This share of that is hidden too."),
                  .advanced = true},
                 {.key = "bystanders",
                  .label = Text::tr("Bystanders"),
                  .help = Text::tr(
                      "The share of people, drawn at random, who are never moved to even out the cohorts. "
                      "Then it says less of a person that their cohort does not suit them."),
                  .highest = 0.8,
                  .advanced = true},
                 {.key = "use_known",
                  .label = Text::tr("Use what is known"),
                  .help = Text::tr("At 1, what the recipient is declared to know already is not hidden "
                                   "again, which keeps more."),
                  .defaultValue = 1,
                  .scale = Scale::Integer,
                  .advanced = true}},
            .train = trainCohorts,
            .apply = applyCohorts,
            .candidates = cohortCandidates,
            .protects = true,
            .live = true};
}

} // namespace gv
