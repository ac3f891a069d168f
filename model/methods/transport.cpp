#include "model/learn/losses.h"
#include "model/learn/metrics.h"
#include "model/learn/stacking.h"
#include "model/methods/exchange.h"
#include "model/methods/method.h"
#include "model/numeric/linear.h"

#include <map>

namespace gv {
namespace {

/// The strength at which hiding is complete. Beyond it only the noise grows.
constexpr float fullStrength = 0.6F;
constexpr Index mostTaskAxes = 8;
constexpr Index mostSuspicionAxes = 6;

/// What an attacker could guess of the sensitive columns.
struct Suspicion {
    /// What the release must not correlate with.
    Matrix clues;
    /// For each main direction of η = P(sensitive | features, graph), its rank among all people.
    Matrix ranks;
};

Matrix mainAxes(const Matrix& values, Index most) {
    const PrincipalAxes axes = principalAxes(values, most, 1e-3);
    return axes.deviations.size() == 0
               ? Matrix(values.rows(), 0)
               : Matrix(axes.project(values) / static_cast<float>(axes.deviations[0]));
}

Suspicion estimateSuspicion(const TrainingView& view, const Progress& progress) {
    Suspicion suspicion;
    for (const Classes& column : view.sensitive) {
        const StackedEstimate estimate = estimateClasses(view.features, *view.network, column, view.seed,
                                                         progress, Text::tr("Estimating the hidden values"));
        const Matrix eta = standardised(mainAxes(estimate.probabilities, mostSuspicionAxes));
        suspicion.clues = sideBySide({suspicion.clues, eta, Matrix(eta.cwiseAbs2())});
        if (qEnvironmentVariableIsSet("OPIN"))
            suspicion.clues = sideBySide(
                {suspicion.clues, mainAxes(estimate.opinions, qEnvironmentVariableIntValue("OPIN"))});
        suspicion.ranks = sideBySide({suspicion.ranks, eta});
    }
    return suspicion;
}

/// The task's cross-fitted logits beside the features' main components.
Matrix baseVectors(const TrainingView& view, const Settings& settings, const Progress& progress) {
    Matrix task;
    if (view.hasTask() && settings.number("task_weight") > 0)
        task = settings.number("task_weight") * *view.memo->get("task axes", [&] {
            const Matrix probabilities = estimateClasses(view.features, *view.network, view.task, view.seed,
                                                         progress, Text::tr("Learning the task"))
                                             .probabilities;
            return mainAxes(logitsOf(probabilities), mostTaskAxes);
        });
    const int width = settings.whole("components");
    const auto components = view.memo->get("components " + std::to_string(width), [&] {
        const Matrix found = principalAxes(view.features, width, 1e-3, progress).project(view.features);
        // At a mean variance of 1, so that one amount of noise suits all data.
        return Matrix(found * std::sqrt(static_cast<float>(found.size()) / found.squaredNorm()));
    });
    return sideBySide({task, *components});
}

/// Cuts each axis into ranges by k-means, so that an estimate that is sure of most people is cut where they
/// part.
std::vector<Classes> strataOf(const Matrix& axes, int count) {
    std::vector<Classes> groupings(axes.cols(), {{}, count});
    for (Index axis = 0; axis < axes.cols(); ++axis) {
        const std::vector<float> values = columnOf(axes, axis);
        std::vector<int>& stratum = groupings[axis].of;
        for (const float rank : unitRanks(values))
            stratum.push_back(std::min(count - 1, static_cast<int>(rank * static_cast<float>(count))));
        for (int step = 0; step < 30; ++step) {
            Eigen::ArrayXd sums = Eigen::ArrayXd::Zero(count);
            Eigen::ArrayXd sizes = sums;
            for (std::size_t row = 0; row < values.size(); ++row) {
                sums[stratum[row]] += values[row];
                ++sizes[stratum[row]];
            }
            const Eigen::ArrayXd centres = (sizes > 0).select(sums / sizes, HUGE_VAL);
            for (std::size_t row = 0; row < values.size(); ++row)
                (centres - values[row]).abs().minCoeff(&stratum[row]);
        }
    }
    return groupings;
}

/// One group for each combination of disclosed values.
Classes disclosedGroups(const TrainingView& view) {
    std::map<std::vector<int>, int> places;
    Classes groups;
    for (int row = 0; row < view.people(); ++row) {
        std::vector<int> values;
        values.reserve(view.sensitive.size());
        for (const Classes& column : view.sensitive)
            values.push_back(column.of[row]);
        const bool shown = *std::max_element(values.begin(), values.end()) != unknownClass;
        groups.of.push_back(shown ? places.emplace(values, static_cast<int>(places.size())).first->second
                                  : unknownClass);
    }
    groups.count = static_cast<int>(places.size());
    return groups;
}

Release trainTransport(const TrainingView& view, const Settings& settings, const Progress& progress) {
    const float strength = settings.number("strength");
    const float share = std::min(1.0F, strength / fullStrength);
    Random secret = view.secretNoise("transport " + settings.text());
    Matrix vectors = baseVectors(view, settings, progress);
    if (strength == 0 || vectors.cols() == 0)
        return {vectors, {}};

    const bool anyHidden =
        std::any_of(view.sensitive.begin(), view.sensitive.end(),
                    [&](const Classes& column) { return std::ssize(column.known()) < view.people(); });
    const auto suspicion =
        anyHidden ? view.memo->get("suspicion", [&] { return estimateSuspicion(view, progress); })
                  : std::make_shared<const Suspicion>();
    progress.report(Text::tr("Hiding the sensitive columns"), 0);
    if (suspicion->clues.cols() > 0)
        vectors -= share * fitRidge(suspicion->clues, vectors, 1e-2, progress)(suspicion->clues);
    // The noise hides what the estimate missed, so there is none to add when every value is known.
    const float noise = settings.number("noise") * std::pow(strength / fullStrength, 2.0F) *
                        (anyHidden ? 1 : std::max(0.0F, 1 - fullStrength / strength));
    vectors += secret.normal(vectors.rows(), vectors.cols(), noise);
    if (suspicion->ranks.cols() > 0)
        transportGroups(vectors, strataOf(suspicion->ranks, settings.whole("strata")),
                        settings.whole("rounds"), share, secret, progress);

    if (suspicion->ranks.cols() > 0 && settings.whole("ex") > 0)
        exchangeAmong(vectors, strataOf(suspicion->ranks, settings.whole("ex"))[0], allRows(view.people()),
                      secret, progress);
    const Classes groups = disclosedGroups(view);
    const Rows disclosed = groups.known();
    exchangeAmong(vectors, groups,
                  secret.sample(disclosed, std::lround(share * static_cast<double>(disclosed.size()))),
                  secret, progress);
    return {vectors, {}};
}

} // namespace

Method transportMethod() {
    return {.key = "transport",
            .label = Text::tr("Transport (recommended)"),
            .help = Text::tr(
                "Makes people who differ in the sensitive column look alike as groups, against linear and "
                "non-linear attackers. It is an empirical defence, not differential privacy."),
            .parameters =
                {{.key = "strength",
                  .label = Text::tr("Strength"),
                  .help = Text::tr(
                      "0 gives no protection. At 0.6 the hiding is complete; more adds noise as a margin."),
                  .standard = 0.6,
                  .searched = {0.15, 0.3, 0.45, 0.6, 0.7, 0.85, 1}},
                 {.key = "components",
                  .label = Text::tr("Components"),
                  .help = Text::tr("How many principal components of the features are released."),
                  .lowest = 1,
                  .highest = 128,
                  .standard = 16,
                  .scale = Scale::Integer,
                  .advanced = true},
                 {.key = "task_weight",
                  .label = Text::tr("Task weight"),
                  .help = Text::tr("How much more the task's dimensions are spared than the rest."),
                  .highest = 20,
                  .standard = 2,
                  .advanced = true},
                 {.key = "noise",
                  .label = Text::tr("Noise"),
                  .help = Text::tr("The noise at strength 0.6, against components of variance 1."),
                  .highest = 3,
                  .standard = 0.4,
                  .advanced = true},
                 {.key = "ex", .highest = 10},
                 {.key = "strata",
                  .label = Text::tr("Strata"),
                  .help = Text::tr("Into how many groups people are cut by their estimated sensitive value."),
                  .lowest = 2,
                  .highest = 20,
                  .standard = 5,
                  .scale = Scale::Integer,
                  .advanced = true},
                 {.key = "rounds",
                  .label = Text::tr("Rounds"),
                  .help = Text::tr("How many times those groups are matched along random directions."),
                  .highest = 500,
                  .standard = 30,
                  .scale = Scale::Integer,
                  .advanced = true}},
            .train = trainTransport,
            .protects = true,
            .live = true};
}

} // namespace gv
