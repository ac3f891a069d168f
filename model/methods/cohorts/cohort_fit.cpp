#include "model/methods/cohorts/cohort_fit.h"

#include "model/data/release.h"
#include "model/learn/logistic.h"
#include "model/learn/losses.h"
#include "model/methods/cohorts/funnel_check.h"
#include "model/methods/cohorts/funnel_training.h"
#include "model/methods/cohorts/rehearsal.h"

namespace gv {
namespace {

/// Attackers and funnels learn from a sample of at most so many people.
constexpr Index mostPracticePeople = 40'000;

/// The tasks' labels, with those that the view lacks drawn by their predicted chances.
std::vector<Classes> filledLabels(const TrainingView& view, const Matrix& taskAxes,
                                  const Progress& progress) {
    std::vector<Classes> tasks = tasksOf(view);
    Random random(view.seed, "filled labels");
    for (Classes& task : tasks) {
        const Rows known = random.sample(task.known(), 5000);
        const Matrix chances =
            softmax(fitLogistic(takeRows(taskAxes, known), task.subset(known), 1, progress)(taskAxes));
        for (Index row = 0; row < chances.rows(); ++row)
            if (int& label = task.of[row]; label == unknownClass) {
                double left = random.uniform();
                for (label = 0; label + 1 < task.count && left > chances(row, label); ++label)
                    left -= chances(row, label);
            }
    }
    return tasks;
}

/// A sample of the people, as the map and the attackers see them.
struct Practice {
    Described people;
    Questions questions;
    Knowable knowable;
    /// How many people it is a sample of.
    Index everyone = 0;
    Index cohortSize = defaultCohortSize;
};

Practice practiceOf(const TrainingView& view, double limit, const CohortFit& fit,
                    const SecretEstimate& secrets, const std::vector<Classes>& labels,
                    const Progress& progress) {
    const Rows rows = Random(view.seed, "practice").sample(allRows(view.people()), mostPracticePeople);
    Matrix indicators(std::ssize(rows), 0);
    for (const Classes& label : labels)
        indicators = sideBySide({indicators, label.subset(rows).oneHot()});
    Practice practice{fit.people.subset(rows)};
    // A rehearsal's noise is not the release's.
    practice.people.lots.digest.clear();
    practice.questions =
        questionsOf(view, limit, secrets, labels, rows, practice.people.inputs, fit.map.inputs.taskWidth);
    practice.everyone = view.people();
    practice.cohortSize *= view.rowsEach();
    practice.knowable =
        knowableOf(view, rows, practice.questions, indicators,
                   practice.people.inputs * fit.map.inputs.importance.cwiseSqrt().asDiagonal(), progress);
    practice.knowable.recipient.inferenceLimit = limit;
    return practice;
}

/// An η that few people taught stays too close to the mean, so more of it must be evened out than it seems.
double timidityOf(const SecretEstimate& secrets) {
    constexpr double halfTaught = 2500;
    const auto taught = static_cast<double>(secrets.classes.empty() ? 0 : secrets.classes[0].known().size());
    return 1 + std::pow(halfTaught / std::max(1000.0, taught), 2);
}

/// Makes releases of the practice people, and attacks them.
class Rehearsals {
public:
    Rehearsals(const CohortMap& map, const Practice& practice, const Progress& progress)
        : _map{.lots = {map.lots.key}, .inputs = map.inputs, .steering = {.axes = map.steering.axes}},
          _practice(practice), _progress(progress) {}

    /// The least stiffness that keeps every attacker within its budget with no funnel, if there is one.
    std::optional<double> sufficientStiffness() {
        // A bisection on a logarithmic scale, from 5 to 125 at the default limit.
        constexpr int trials = 4;
        double stiffness =
            25 *
            std::pow(defaultInferenceLimit / std::max(0.13, _practice.knowable.recipient.inferenceLimit), 2);
        double stride = 2.5;
        std::optional<std::pair<double, Matrix>> least;
        for (int turn = 0; turn < trials; ++turn) {
            _progress.report(Text::tr("Trying how much must be hidden"), 1.0 * turn / trials);
            Matrix vectors = releaseAt(stiffness);
            // The stiffness changes little of what known columns add.
            if (turn == 0 && excessOf(vectors, Opponents::All, 0) > hopelessExcess)
                return std::nullopt;
            const bool enough = excessOf(vectors, Opponents::Plainest, 0) <= 0;
            if (enough || (turn + 1 == trials && !least))
                least = {stiffness, std::move(vectors)};
            stiffness = enough ? stiffness / stride : stiffness * stride;
            stride = std::sqrt(stride);
        }
        if (!least)
            return std::nullopt;
        const double excess = excessOf(least->second, Opponents::All, toleratedExcess);
        if (excess <= 0)
            return least->first;
        // After a near miss, firmer steering keeps more of the columns than a funnel, and is quicker.
        if (excess >= toleratedExcess || _practice.everyone < fewestForSureRehearsal)
            return std::nullopt;
        const double firmer = firmerSteering * least->first;
        return excessOf(releaseAt(firmer), Opponents::All, toleratedExcess) <= 0 ? std::optional(firmer)
                                                                                 : std::nullopt;
    }

    Eigen::ArrayXf excessesAfter(bool exchanges, const SteeredFunnel& tried, double slack) {
        _map.funnel = tried.funnel;
        _map.exchanges = exchanges;
        const auto [risk, sureness] = excessesOf(releaseAt(tried.stiffness), Opponents::Reinforced, slack);
        // The surest guesses are measured roughly, so odds that are e times too high count as a near miss.
        return (risk / limit()).max(sureness / 4);
    }

private:
    /// A share of the limit.
    static constexpr double hopelessExcess = 0.75;

    Matrix releaseAt(double stiffness) {
        _map.stiffness = stiffness;
        const Index people = _practice.people.inputs.rows();
        // As many cohorts as the release will have, since finer ones show more.
        const auto size = static_cast<int>(std::min(
            people, _practice.cohortSize * people / std::min(_practice.everyone, mostFinelyGrouped)));
        return _map.group(_practice.people, defaultStrength, size, _progress.silent());
    }

    float limit() const {
        return std::max(1e-3F, static_cast<float>(_practice.knowable.recipient.inferenceLimit));
    }

    /// The `slack` is a share of the limit.
    Excesses excessesOf(const Matrix& vectors, Opponents opponents, double slack) const {
        return rehearse(vectors, _practice.people.groups, _practice.questions, _practice.knowable, opponents,
                        static_cast<float>(slack) * limit(), Random(_map.lots.key, "rehearsal"), _progress);
    }

    /// Of the worst risk, as a share of the limit.
    double excessOf(const Matrix& vectors, Opponents opponents, double slack) const {
        return excessesOf(vectors, opponents, slack).risk.maxCoeff() / limit();
    }

    CohortMap _map;
    const Practice& _practice;
    const Progress& _progress;
};

} // namespace

CohortFit fitCohorts(const TrainingView& view, double margin, const Progress& progress) {
    CohortFit fit;
    auto& [map, people] = fit;
    people.lots = map.lots = drawLots(view);
    people.groups = view.groups;
    map.sharesNoise = true;
    std::tie(map.inputs, people.inputs) = fitCohortInputs(view, map.lots.folds, progress);
    if (people.inputs.cols() == 0)
        return fit;
    FittedSteering steered = fitSteering(view, people.inputs, map.inputs.taskWidth, map.lots.folds, progress);
    map.steering = std::move(steered.steering);
    people.eta = std::move(steered.eta);
    // A declared recipient is not assumed to know the column that would show a misfit.
    if (!view.recipient.isDeclared)
        map.swappings = fitSwappings(people, map.inputs, steered.secrets, view, progress);
    const std::vector<Classes> labels =
        filledLabels(view, people.inputs.leftCols(map.inputs.taskWidth), progress);
    map.swapSome(people, view);
    const double limit = (1 - margin) * view.recipient.inferenceLimit;
    const Practice practice = practiceOf(view, limit, fit, steered.secrets, labels, progress);
    Rehearsals rehearsals(map, practice, progress);
    // Steering cannot stop whoever knows a moderator, and a rehearsal is too short to show that.
    if (const std::optional<double> stiffness = rehearsals.sufficientStiffness();
        stiffness && practice.knowable.moderators.empty()) {
        map.stiffness = *stiffness * timidityOf(steered.secrets);
    } else {
        // Where much leaks, tighter cohorts show what a funnel has left, and many people can prove it.
        map.exchanges = stiffness || practice.everyone < manyPeople;
        const Matrix x = map.funnelInputs(practice.people.inputs, practice.people.eta);
        // η is decoded only so that the attackers can read it.
        RowVector importance = RowVector::Constant(x.cols(), 1e-4F);
        importance.head(people.inputs.cols()) = map.inputs.importance;
        const Index leading = map.inputs.leading();
        const std::uint64_t key = map.lots.key;
        const auto play = [&](int game, const Eigen::ArrayXf& cuts) {
            const Questions questions = tightened(practice.questions, cuts * limit);
            // With fewer people, splines gain nothing.
            const bool curved = game > 0 && x.rows() >= manyPeople;
            const Knowable knowable = curved ? withSplines(practice.knowable, progress) : practice.knowable;
            return trainFunnel(x, importance, leading, questions, knowable, game, Random(key, "funnel", game),
                               progress);
        };
        SteeredFunnel best = checkedFunnel(
            x.rows(), play, std::bind_front(&Rehearsals::excessesAfter, &rehearsals, map.exchanges));
        map.stiffness = best.stiffness;
        map.funnel = std::move(best.funnel);
    }
    const Matrix& fitted = map.funnel ? map.funnel->encoder.first.value : people.inputs;
    map.noiseKey = view.secretKey("cohorts " + digestOf(fitted).toHex());
    return fit;
}

} // namespace gv
