#include "model/sweep/sweep_plan.h"

#include "model/sweep/pareto.h"
#include "model/sweep/sweep_space.h"

namespace gv {
namespace {

/// An adaptive sweep proposes this many settings at a time, however many cores there are.
constexpr int roundSize = 4;

struct Proposal {
    int space;
    SweepSpace::Place place;
};

std::vector<SweepSpace> spacesOf(const SweepPlan& plan) {
    if (plan.methods.isEmpty())
        throw UsageError(Text::tr("Choose at least one method."));
    std::vector<SweepSpace> spaces;
    for (const QString& method : plan.methods)
        spaces.emplace_back(plan, method);
    QStringList keys = plan.fixed.keys();
    for (const Axis& axis : plan.axes)
        keys << axis.key;
    for (const QString& key : std::as_const(keys)) {
        if (keys.count(key) > 1)
            throw UsageError(fill(Text::tr("The parameter %1 was given more than once."), quoted(key)));
        if (std::none_of(spaces.begin(), spaces.end(),
                         [&](const SweepSpace& space) { return space.takes(key); })) {
            QStringList known;
            for (const Parameter& parameter : variableParameters(plan.methods))
                known << parameter.key;
            throw UsageError(fill(Text::tr("%1 has no parameter %2. It has: %3."), plan.methods.join(", "),
                                  quoted(key), known.join(", ")));
        }
    }
    return spaces;
}

/// Each method with nothing to vary once, then `count` settings in a Latin hypercube, shared among the rest.
std::vector<Proposal> randomProposals(const std::vector<SweepSpace>& spaces, int count, std::uint64_t seed) {
    std::vector<Proposal> proposals;
    Rows varied;
    for (int space = 0; space < std::ssize(spaces); ++space) {
        if (spaces[space].dimensions() == 0)
            proposals.push_back({space, {}});
        else
            varied.push_back(space);
    }
    Random random(seed, "sweep");
    for (int turn = 0; turn < std::ssize(varied); ++turn) {
        const Index share = (count - turn + std::ssize(varied) - 1) / std::ssize(varied);
        proposals.resize(proposals.size() + share, {varied[turn], {}});
        for (std::size_t side = 0; side < spaces[varied[turn]].dimensions(); ++side) {
            auto proposal = proposals.end() - share;
            for (const int slice : random.shuffled(allRows(share)))
                (proposal++)->place.push_back((slice + random.uniform()) / static_cast<double>(share));
        }
    }
    return proposals;
}

/// A setting near the front: between two neighbours on it, the likelier the wider their gap, or beyond an
/// end.
Proposal proposalNearFront(const std::vector<Proposal>& tried, const std::vector<QPointF>& results,
                           Random& random) {
    const Rows front = paretoFront(results);
    std::vector<double> reach{0.05};
    for (std::size_t i = 1; i < front.size(); ++i)
        reach.push_back(reach.back() + (results[front[i]] - results[front[i - 1]]).manhattanLength());
    const auto gap = static_cast<std::size_t>(
        std::lower_bound(reach.begin(), reach.end(), random.uniform() * (reach.back() + 0.05)) -
        reach.begin());
    const Proposal& left = tried[front[std::max<std::size_t>(gap, 1) - 1]];
    const Proposal& right = tried[front[std::min(gap, front.size() - 1)]];
    Proposal child = random.uniform() < 0.5 ? left : right;
    const bool between = &left != &right && left.space == right.space;
    const double along = 0.25 + random.uniform() / 2;
    for (std::size_t side = 0; side < child.place.size(); ++side) {
        const double start =
            between ? std::lerp(left.place[side], right.place[side], along) : child.place[side];
        // Reflected at the ends, where clamping would repeat a setting.
        child.place[side] = std::clamp(
            1 - std::abs(1 - std::abs(start + (between ? 0.04 : 0.15) * random.normal())), 0.0, 1.0);
    }
    return child;
}

/// Replays the rounds whose runs have all finished, and adds the next.
std::vector<Proposal> adaptiveProposals(const SweepPlan& plan, const std::vector<SweepSpace>& spaces,
                                        const FinishedPoints& finished) {
    const std::vector<Proposal> scattered = randomProposals(spaces, plan.budget, plan.study.seed + 1);
    std::vector<Proposal> proposals =
        randomProposals(spaces, std::min(plan.budget, std::max(roundSize, plan.budget / 3)), plan.study.seed);
    std::vector<QPointF> results;
    Random random(plan.study.seed, "adaptive");
    while (proposals.size() < scattered.size()) {
        for (auto setting = static_cast<int>(results.size()); setting < std::ssize(proposals); ++setting) {
            QPointF sum(proposals[setting].place.empty() ? notANumber : 0, 0);
            for (int seed = 0; seed < plan.seeds; ++seed) {
                const auto found = finished.find(setting * plan.seeds + seed);
                if (found == finished.end())
                    return proposals;
                sum += {found->second.metric("steering_leakage"), found->second.metric("steering_utility")};
            }
            results.push_back(sum / plan.seeds);
        }
        const bool hasFront = !paretoFront(results).empty();
        for (int place = 0; place < roundSize && proposals.size() < scattered.size(); ++place) {
            // One of each round explores.
            const Proposal& anywhere = scattered[scattered.size() - 1 - random.below(plan.budget)];
            proposals.push_back(
                hasFront && place + 1 < roundSize ? proposalNearFront(proposals, results, random) : anywhere);
        }
    }
    return proposals;
}

std::vector<Proposal> fixedProposals(const SweepPlan& plan, const std::vector<SweepSpace>& spaces) {
    if (plan.strategy != Strategy::Grid)
        return randomProposals(spaces, plan.budget, plan.study.seed);
    std::vector<Proposal> proposals;
    for (int space = 0; space < std::ssize(spaces); ++space)
        for (SweepSpace::Place& place : spaces[space].grid())
            proposals.push_back({space, std::move(place)});
    return proposals;
}

} // namespace

int sweepSize(const SweepPlan& plan) {
    const std::vector<SweepSpace> spaces = spacesOf(plan);
    if (plan.seeds < 1 || plan.budget < 1)
        throw UsageError(Text::tr("A sweep needs at least one seed and one setting."));
    if (plan.strategy != Strategy::Grid && plan.axes.empty())
        throw UsageError(Text::tr("A random or adaptive sweep needs a parameter to vary."));
    requireSweepSize(plan.budget);
    for (const SweepSpace& space : spaces)
        space.pointAt(SweepSpace::Place(space.dimensions(), 0));
    const double runs = static_cast<double>(fixedProposals(plan, spaces).size()) * plan.seeds;
    requireSweepSize(runs);
    return static_cast<int>(runs);
}

std::vector<SweepPoint> openPoints(const SweepPlan& plan, const FinishedPoints& finished) {
    const std::vector<SweepSpace> spaces = spacesOf(plan);
    const bool adaptive = plan.strategy == Strategy::Adaptive;
    const std::vector<Proposal> proposals =
        adaptive ? adaptiveProposals(plan, spaces, finished) : fixedProposals(plan, spaces);
    const auto settings = static_cast<int>(proposals.size());
    std::vector<SweepPoint> points;
    for (int seed = 0; seed < plan.seeds; ++seed) {
        for (int setting = 0; setting < settings; ++setting) {
            const int index = adaptive ? setting * plan.seeds + seed : seed * settings + setting;
            if (finished.contains(index))
                continue;
            SweepPoint& point =
                points.emplace_back(spaces[proposals[setting].space].pointAt(proposals[setting].place));
            point.index = index;
            point.study.seed += seed;
            if (adaptive || seed >= plan.auditedSeeds)
                point.depth = adaptive ? AuditDepth::Selection : AuditDepth::Quick;
        }
    }
    return points;
}

std::vector<Parameter> variableParameters(const QStringList& methods) {
    std::vector<Parameter> all;
    for (const QString& method : methods)
        for (const Parameter& parameter : SweepSpace::parametersOf(method))
            if (std::none_of(all.begin(), all.end(),
                             [&](const Parameter& seen) { return seen.key == parameter.key; }))
                all.push_back(parameter);
    std::stable_partition(all.begin(), all.end(),
                          [](const Parameter& parameter) { return !parameter.advanced; });
    return all;
}

} // namespace gv
