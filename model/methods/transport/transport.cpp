#include "model/learn/clusters.h"
#include "model/learn/stacking.h"
#include "model/methods/method.h"
#include "model/methods/transport/exchange.h"
#include "model/methods/transport/propensity.h"
#include "model/numeric/linear.h"

#include <map>

namespace gv {
namespace {

/// By their number.
using ComponentsKey = MemoKey<struct ComponentsTag, Matrix, int>;
/// By the settings that shape them.
using RehearsalsKey = MemoKey<struct RehearsalsTag, std::array<Rehearsal, 2>, QString>;

/// The strength from which everyone takes part in the exchange. Beyond it the noise grows and the task's
/// allowance shrinks.
constexpr float fullStrength = 0.6F;

/// Ridge penalties: one that only steadies the solve, and one for a fit of η on many components.
constexpr double slightPenalty = 1e-2;
constexpr double componentPenalty = 10;

/// The parameters that transportMethod() declares.
struct TransportOptions {
    explicit TransportOptions(const Settings& settings)
        : strength(settings.number("strength")), components(settings.whole("components")),
          taskWeight(settings.number("task_weight")), noise(settings.number("noise")),
          blur(settings.number("blur")), rehearsals(settings.whole("rehearsals")),
          allowance(settings.number("allowance")), strata(settings.whole("strata")) {}

    float strength;
    int components;
    float taskWeight;
    float noise;
    float blur;
    int rehearsals;
    float allowance;
    int strata;
};

/// The task's axes beside the features' main components.
Matrix baseVectors(const TrainingView& view, const TransportOptions& options, const Progress& progress) {
    const float taskWeight = options.taskWeight;
    const int width = options.components;
    const auto components = view.memo.get(ComponentsKey(width), [&] {
        const Matrix found =
            principalAxes(view.features, width, negligibleDeviation, progress).project(view.features);
        // At a mean variance of 1, so that one amount of noise suits all data.
        return Matrix(found * std::sqrt(static_cast<float>(found.size()) / found.squaredNorm()));
    });
    return sideBySide(
        {taskWeight > 0 ? Matrix(taskWeight * taskEstimate(view, progress)->axes) : Matrix(), *components});
}

/// Takes `share` of the propensity out of the vectors, whose last `width` columns are the features'
/// components.
void regressOut(Matrix& vectors, Index width, const Propensity& propensity, float share,
                const Progress& progress) {
    const auto fitted = [&](const Matrix& x, const Matrix& y, double penalty) {
        return fitRidge(x, y, penalty, progress)(x);
    };
    // η is a noisy guide, so the part of the features that predicts it linearly goes too. That is fitted on
    // everyone, and finds the sensitive direction better than the disclosed few can.
    const Matrix removed =
        sideBySide({propensity.eta, fitted(vectors.rightCols(width), propensity.eta, componentPenalty)});
    vectors -= share * fitted(removed, vectors, slightPenalty);
    // Where the secret is plain, so is what η missed of it. Where it is faint, the opinions differ by noise.
    constexpr float plainFrom = 0.2F;
    constexpr float ramp = 0.05F;
    const float caution = std::clamp((propensity.implied - plainFrom) / ramp, 0.0F, 1.0F);
    if (caution > 0)
        vectors.rightCols(width) -=
            share * caution *
            fitted(propensity.opinions - fitted(removed, propensity.opinions, slightPenalty),
                   vectors.rightCols(width), slightPenalty);
}

/// What is left inside a stratum shrinks with their number, so a strong signal needs more. But small strata
/// hold few near partners.
int strataFor(float implied, Index people) {
    constexpr float advantageLeft = 0.035F;
    constexpr Index smallestStratum = 900;
    constexpr Index fewestStrata = 3;
    constexpr Index mostStrata = 12;
    return static_cast<int>(std::max<Index>(
        fewestStrata,
        std::min({static_cast<Index>(implied / advantageLeft), people / smallestStratum, mostStrata})));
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

/// Everyone's vector before any exchange, and the groups between which people exchange.
struct Lineup {
    Matrix vectors;
    /// Known for people with a hidden value.
    Classes strata;
    /// Known for people with a disclosed value.
    Classes disclosed;
    /// The deviation of the noise against what η missed.
    float blur = 0;
};

/// An estimate from n people errs by about √(width / n), in directions that no one can know. Everyone gets
/// the blur, or it would show whose value was hidden.
float blurFor(const Lineup& lineup, Index hidden, float most) {
    constexpr float blurPerError = 2.5F;
    const auto teachers = static_cast<float>(std::max<std::size_t>(1, lineup.disclosed.known().size()));
    const float error = std::sqrt(static_cast<float>(lineup.vectors.cols()) / teachers);
    return std::min(most, blurPerError * error) *
           std::sqrt(static_cast<float>(hidden) / static_cast<float>(lineup.vectors.rows()));
}

/// η's error leaks alike through every component, but a faint one keeps little of the features in return.
void dropFaintComponents(Lineup& lineup, Index taskWidth) {
    constexpr float varianceOverBlur = 7;
    const float least =
        varianceOverBlur * lineup.blur * lineup.blur * static_cast<float>(lineup.vectors.rows());
    Index width = lineup.vectors.cols();
    while (width > taskWidth + 1 && lineup.vectors.col(width - 1).squaredNorm() < least)
        --width;
    lineup.vectors = lineup.vectors.leftCols(width).eval();
}

float shareCovered(float strength) {
    return std::min(1.0F, strength / fullStrength);
}

Lineup lineUp(const TrainingView& view, const TransportOptions& options, float strength,
              const Progress& progress) {
    Lineup lineup{baseVectors(view, options, progress),
                  {std::vector(view.people(), unknownClass), 0},
                  disclosedGroups(view)};
    const Rows hidden = rowsWhere(allRows(view.people()), [&](int row) {
        return std::any_of(view.sensitive.begin(), view.sensitive.end(),
                           [&](const Classes& column) { return column.of[row] == unknownClass; });
    });
    if (hidden.empty() || lineup.vectors.cols() == 0)
        return lineup;
    const Index taskWidth = options.taskWeight > 0 ? taskEstimate(view, progress)->axes.cols() : 0;
    lineup.blur = blurFor(lineup, std::ssize(hidden), options.blur);
    dropFaintComponents(lineup, taskWidth);
    if (strength == 0)
        return lineup;
    const Propensity propensity =
        propensityToHide(view, options.allowance * (1 - strength) / (1 - fullStrength), progress);
    const auto axes = static_cast<int>(propensity.eta.cols());
    if (axes == 0)
        return lineup;
    regressOut(lineup.vectors, lineup.vectors.cols() - taskWidth, propensity, shareCovered(strength),
               progress);
    const int strata =
        options.strata > 0 ? options.strata : strataFor(propensity.implied, std::ssize(hidden));
    const Classes clusters = clusterRows(propensity.eta, strata + 2 * (axes - 1));
    lineup.strata.count = clusters.count;
    for (const int row : hidden)
        lineup.strata.of[row] = clusters.of[row];
    return lineup;
}

/// Those between strata, and between disclosed groups. They serve every strength, so the slider skips them.
auto rehearsalsOf(const TrainingView& view, Settings settings, const Progress& progress) {
    const TransportOptions options(settings);
    for (const char* later : {"strength", "noise"})
        settings.values.remove(later);
    const QString purpose = "transport rehearsals " + settings.text();
    return view.memo.get(RehearsalsKey(purpose), [&] {
        const Lineup lineup = lineUp(view, options, fullStrength, progress);
        Random secret = view.secretNoise(purpose);
        progress.report(Text::tr("Rehearsing the exchange"), 0);
        const auto rehearse = [&](const Classes& groups) {
            return rehearseExchange(lineup.vectors, groups, options.rehearsals, secret, progress);
        };
        return std::array{rehearse(lineup.strata), rehearse(lineup.disclosed)};
    });
}

Release trainTransport(const TrainingView& view, const Settings& settings, const Progress& progress) {
    const TransportOptions options(settings);
    const float strength = options.strength;
    const float share = shareCovered(strength);
    Lineup lineup = lineUp(view, options, strength, progress);
    Matrix& vectors = lineup.vectors;
    if (strength == 0 || vectors.cols() == 0)
        return {vectors, {}};

    const auto rehearsals = rehearsalsOf(view, settings, progress);
    Random secret = view.secretNoise("transport " + settings.text());
    const auto exchangeSome = [&](const Classes& groups, const Rehearsal& rehearsal) {
        const Rows rows = groups.known();
        if (rows.empty())
            return;
        progress.report(Text::tr("Hiding the sensitive columns"), 0);
        exchangeAmong(vectors, barycentres(vectors, rehearsal, share), groups,
                      secret.sample(rows, std::lround(share * static_cast<double>(rows.size()))), secret,
                      progress);
    };
    exchangeSome(lineup.strata, (*rehearsals)[0]);
    exchangeSome(lineup.disclosed, (*rehearsals)[1]);
    constexpr float noiseGrowth = 4;
    vectors += secret.normal(
        vectors.rows(), vectors.cols(),
        std::hypot(options.noise * std::pow(strength / fullStrength, noiseGrowth), share * lineup.blur));
    Release release{std::move(vectors)};
    if (view.people() > mostEstimateTeachers)
        release.notes << fill(Text::tr("Each of transport's estimates learnt from at most %1 people."),
                              mostEstimateTeachers);
    return release;
}

} // namespace

Method transportMethod() {
    return {.key = "transport",
            .label = Text::tr("Transport (only for strangers)"),
            .help = Text::tr(
                "Makes the sensitive groups look alike in the release alone. A recipient who knows a few "
                "columns of these people, or has a second release, can still read the secret."),
            .parameters =
                {{.key = "strength",
                  .label = Text::tr("Strength"),
                  .help = Text::tr("0 gives no protection. From 0.6 everyone is covered; more adds noise and "
                                   "spares the task less."),
                  .defaultValue = 0.6,
                  .searched = {0.15, 0.3, 0.45, 0.6, 0.7, 0.85, 1}},
                 {.key = "components",
                  .label = Text::tr("Components"),
                  .help = Text::tr("How many principal components of the features are released."),
                  .lowest = 1,
                  .highest = 128,
                  .defaultValue = 32,
                  .scale = Scale::Integer,
                  .advanced = true},
                 {.key = "task_weight",
                  .label = Text::tr("Task weight"),
                  .help = Text::tr("How much more the task's dimensions are spared than the rest."),
                  .highest = 20,
                  .defaultValue = 3,
                  .advanced = true},
                 {.key = "noise",
                  .label = Text::tr("Noise"),
                  .help = Text::tr("The noise at strength 0.6, against components of variance 1."),
                  .highest = 3,
                  .defaultValue = 0.05,
                  .advanced = true},
                 {.key = "blur",
                  .label = Text::tr("Blur"),
                  .help = Text::tr("The most noise that is added because few values are disclosed. It also "
                                   "leaves out faint components."),
                  .defaultValue = 0.3,
                  .advanced = true,
                  .ifNotStored = 0},
                 {.key = "rehearsals",
                  .label = Text::tr("Rehearsals"),
                  .help = Text::tr("How many trial exchanges shape the vectors. More keep more of the "
                                   "features, and take longer."),
                  .highest = 48,
                  .defaultValue = 6,
                  .scale = Scale::Integer,
                  .advanced = true,
                  .ifNotStored = 0},

                 {.key = "allowance",
                  .label = Text::tr("Task allowance"),
                  .help = Text::tr("At strength 0.6, how much AUC above 0.5 the task itself may reveal about "
                                   "undisclosed people."),
                  .highest = 0.5,
                  .defaultValue = 0.018,
                  .advanced = true},
                 {.key = "strata",
                  .label = Text::tr("Strata"),
                  .help = Text::tr("Into how many groups people are cut by their estimated sensitive value. "
                                   "At 0 it follows the data."),
                  .highest = 20,
                  .scale = Scale::Integer,
                  .advanced = true}},
            .train = trainTransport,
            .protects = true,
            .live = true};
}

} // namespace gv
