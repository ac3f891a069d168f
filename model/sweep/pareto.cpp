#include "model/sweep/pareto.h"

#include <numeric>

namespace gv {
namespace {

/// Higher is better. The members are compared in this order.
struct Merit {
    bool within = false;
    bool notOver = false;
    bool assessed = false;
    /// The utility of a setting that is within the limits, and else its risk, negated.
    double figure = 0;

    // NOLINTNEXTLINE(modernize-use-nullptr): it has no pointer
    auto operator<=>(const Merit&) const = default;
};

Merit meritOf(const SeedGroup& group) {
    const double risk = group.spread("share_of_limit").mean;
    if (group.decision() == Outcome::WithinLimits)
        return {true, true, true,
                std::fmax(
                    0.0,
                    group.spread(group.first().plan.task.isEmpty() ? "retained_r2" : "validation_auc").mean)};
    return {false, group.decision() != Outcome::OverLimits, !std::isnan(risk),
            -(std::isnan(risk) ? std::fmin(1.0, group.spread("leakage").mean) : risk)};
}

/// The finished runs that have the latest one's data and roles.
RunRecords latestRivals(const RunRecords& records) {
    const auto latest = std::find_if(records.rbegin(), records.rend(),
                                     [](const RunRecord& record) { return record.failure.isEmpty(); });
    if (latest == records.rend())
        return {};
    RunRecords rivals = comparableRuns(records, *latest);
    std::erase_if(rivals, [&](const RunRecord& record) { return !record.plan.hasRolesOf(latest->plan); });
    return rivals;
}

/// The number of the preferred run; 0 if there is none.
int preferredAmong(const RunRecords& rivals) {
    if (const auto starred = std::find_if(rivals.rbegin(), rivals.rend(),
                                          [](const RunRecord& record) { return record.notes.starred; });
        starred != rivals.rend())
        return starred->number;
    const std::vector<SeedGroup> groups = groupOverSeeds(rivals);
    if (groups.empty())
        return 0;
    return std::max_element(groups.begin(), groups.end(),
                            [](const SeedGroup& a, const SeedGroup& b) { return meritOf(a) < meritOf(b); })
        ->first()
        .number;
}

} // namespace

Spread spreadOf(const std::vector<double>& values) {
    std::vector<double> known = values;
    std::erase_if(known, [](double value) { return std::isnan(value); });
    if (known.empty())
        return {};
    const Eigen::Map<const Eigen::ArrayXd> all(known.data(), std::ssize(known));
    return {all.mean(),
            known.size() < 2
                ? notANumber
                : std::sqrt((all - all.mean()).square().sum() / static_cast<double>(all.size() - 1)),
            static_cast<int>(known.size())};
}

Spread SeedGroup::spread(const QString& metric) const {
    QMap<std::uint64_t, double> bySeed;
    for (const RunRecord* run : runs)
        bySeed[run->plan.seed] = run->metric(metric);
    return spreadOf({bySeed.begin(), bySeed.end()});
}

QString Spread::text() const {
    return count > 1 ? decimals(mean, 3) + QStringLiteral(" ± ") + decimals(deviation, 3) : decimals(mean, 3);
}

const RunRecord& SeedGroup::gravest() const {
    return **std::ranges::max_element(runs, {}, [](const RunRecord* run) {
        return std::pair(run->decision, std::fmax(0.0, run->metric("share_of_limit")));
    });
}

Outcome SeedGroup::decision() const {
    Outcome gravest = Outcome::WithinLimits;
    for (const RunRecord* run : runs)
        gravest = std::max(gravest, run->decision.value_or(Outcome::CannotTell));
    return gravest;
}

std::vector<SeedGroup> groupOverSeeds(const RunRecords& records) {
    std::vector<SeedGroup> groups;
    // Only groups with the same parameters need be compared.
    QHash<QString, Rows> candidates;
    for (const RunRecord& record : records) {
        if (!record.failure.isEmpty())
            continue;
        Rows& places = candidates[record.recipe.name() + record.recipe.changes()];
        const auto same = std::find_if(places.begin(), places.end(), [&](int place) {
            const RunRecord& other = groups[place].first();
            return other.data == record.data && other.depth == record.depth &&
                   other.plan.sameButForDraws(record.plan) && other.plan.disclose == record.plan.disclose &&
                   other.recipe == record.recipe;
        });
        if (same != places.end()) {
            groups[*same].runs.push_back(&record);
        } else {
            places.push_back(static_cast<int>(groups.size()));
            groups.push_back({{&record}});
        }
    }
    return groups;
}

Rows paretoFront(const std::vector<QPointF>& points) {
    Rows order = rowsWhere(allRows(std::ssize(points)),
                           [&](int place) { return !std::isnan(points[place].x() + points[place].y()); });
    std::stable_sort(order.begin(), order.end(), [&](int a, int b) {
        return std::pair(points[a].x(), -points[a].y()) < std::pair(points[b].x(), -points[b].y());
    });
    Rows front;
    for (const int place : order)
        if (front.empty() || points[place].y() > points[front.back()].y())
            front.push_back(place);
    return front;
}

Rows paretoFront(const std::vector<SeedGroup>& groups, const Metric& x, const Metric& y) {
    std::vector<QPointF> points;
    points.reserve(groups.size());
    for (const SeedGroup& group : groups)
        points.emplace_back((x.higherIsBetter ? -1 : 1) * group.spread(x.key).mean,
                            (y.higherIsBetter ? 1 : -1) * group.spread(y.key).mean);
    Rows front = paretoFront(points);

    std::vector<QPointF> within = points;
    for (std::size_t place = 0; place < groups.size(); ++place)
        if (groups[place].decision() != Outcome::WithinLimits)
            within[place].setX(notANumber);
    for (const int place : paretoFront(within))
        if (std::find(front.begin(), front.end(), place) == front.end())
            front.push_back(place);
    std::stable_sort(front.begin(), front.end(), [&](int a, int b) { return points[a].x() < points[b].x(); });
    return front;
}

const RunRecord* preferredRun(const RunRecords& records) {
    return findRecord(records, preferredAmong(latestRivals(records)));
}

const RunRecord* runToSend(const RunRecords& records) {
    const RunRecord* preferred = preferredRun(records);
    if (preferred == nullptr || preferred->decision == Outcome::WithinLimits)
        return preferred;
    RunRecords within = latestRivals(records);
    std::erase_if(within, [](const RunRecord& record) { return record.decision != Outcome::WithinLimits; });
    return within.empty() ? preferred : findRecord(records, preferredAmong(within));
}

} // namespace gv
