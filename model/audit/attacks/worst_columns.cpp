#include "model/audit/attacks/worst_columns.h"

namespace gv {
namespace {

constexpr Index mostKnown = 3;
/// After the first step, only this many of the most helpful columns are tried again, and a few of the
/// strongest proxies: those seem to help least until other columns are known.
constexpr Index shortlisted = 9;
constexpr Index proxiesShortlisted = 3;
/// So many of the strongest proxies are each added to, or taken from, the best wider set.
constexpr Index proxiesFlipped = 6;
/// In a wider table, the first step's attackers learn from fewer people.
constexpr Index mostColumnsTriedInFull = 32;
constexpr Index mostTaughtQuickly = 2400;
constexpr Index longestCurve = 6;

/// Among few people a wider set must lead by this much risk, which is about the noise of a trial.
constexpr double leastLead = 0.04;

SearchSample withFewerTaught(const SearchSample& sample, Index most) {
    const Index taught = std::min(most, sample.taught);
    const Rows rows = rowsBetween(sample.taught - taught, std::ssize(sample.people));
    return {take(sample.people, rows), sample.classes.subset(rows), takeRows(sample.release, rows), taught};
}

std::vector<QStringList> beginningsOf(const QStringList& order, Index shortest) {
    std::vector<QStringList> sets;
    for (Index count = shortest; count <= order.size(); ++count)
        sets.push_back(order.first(count));
    return sets;
}

/// The names, from the least `figure` to the greatest.
QStringList orderedBy(const QStringList& names, const std::vector<ColumnTrial>& trials,
                      double ColumnTrial::*figure) {
    Rows order = allRows(names.size());
    std::ranges::stable_sort(order, {}, [&](int place) { return trials[place].*figure; });
    QStringList ordered;
    for (const int place : order)
        ordered << names[place];
    return ordered;
}

/// Whoever knows the columns that do not tell the secret can subtract them from a release, and is left with
/// those that do. A greedy search misses that, as no one of them helps much.
std::vector<QStringList> setsWithoutProxies(const QStringList& weakestFirst) {
    std::vector<QStringList> sets;
    // Steps are small near both ends, so that their number grows only with the logarithm.
    for (Index count = weakestFirst.size() - 1; count > 1;
         count -= std::max<Index>(1, std::min<Index>(count, weakestFirst.size() - count) / 3))
        sets.push_back(weakestFirst.first(count));
    return sets;
}

using SetsByRisk = std::multimap<double, QStringList, std::greater<>>;

/// Tries `sets`, and then those that lie a few strong proxies from the best: some proxies help to read a
/// release, while others leave it nothing to tell.
SetsByRisk climbFrom(std::vector<QStringList> sets, const QStringList& weakestFirst,
                     const ColumnTrials& trials) {
    constexpr int mostFlips = 2;
    SetsByRisk all;
    std::pair<QStringList, double> best({}, -HUGE_VAL);
    QStringList unflipped = weakestFirst.last(std::min<Index>(proxiesFlipped, weakestFirst.size()));
    for (int flips = 0; flips <= mostFlips; ++flips) {
        std::erase_if(
            sets, [&](const QStringList& set) { return set.isEmpty() || set.size() == weakestFirst.size(); });
        const std::vector<ColumnTrial> tried = trials.run(sets);
        for (std::size_t place = 0; place < sets.size(); ++place)
            all.emplace(tried[place].risk, sets[place]);
        const auto top = std::ranges::max_element(tried, {}, &ColumnTrial::risk);
        if (top == tried.end() || top->risk <= best.second)
            break;
        const QStringList& found = sets[top - tried.begin()];
        if (flips > 0)
            unflipped.removeIf(
                [&](const QString& name) { return found.contains(name) != best.first.contains(name); });
        best = {found, top->risk};
        sets.clear();
        for (const QString& name : std::as_const(unflipped))
            if (QStringList& set = sets.emplace_back(best.first); !set.removeOne(name))
                set << name;
    }
    return all;
}

} // namespace

WorstColumns findWorstColumns(const Study& study, const SearchSample& sample, const Progress& progress) {
    const ColumnTrials trials(study, sample, progress);
    QStringList open = featureNames(study);
    QStringList weakestFirst;
    QStringList chosen;
    WorstColumns worst;
    while (chosen.size() < mostKnown && !open.isEmpty()) {
        std::vector<QStringList> sets;
        for (const QString& name : std::as_const(open))
            sets.push_back(chosen + QStringList{name});
        const std::vector<ColumnTrial> tried =
            open.size() > mostColumnsTriedInFull
                ? ColumnTrials(study, withFewerTaught(sample, mostTaughtQuickly), progress).run(sets)
                : trials.run(sets);
        if (chosen.isEmpty())
            weakestFirst = orderedBy(open, tried, &ColumnTrial::control);
        for (std::size_t place = 0; place < sets.size(); ++place)
            worst.tried.emplace(std::fmax(0.0, tried[place].oddsRatio), sets[place]);
        open = orderedBy(open, tried, &ColumnTrial::risk);
        chosen << open.takeLast();
        const double risk = std::ranges::max(tried, {}, &ColumnTrial::risk).risk;
        // The full attackers make more of a further column than these do, so a tie goes to the larger set.
        if (constexpr double tie = 0.02; risk > worst.risk - tie)
            worst.columns = chosen;
        worst.risk = std::max(worst.risk, risk);
        std::ranges::reverse(open);
        open = open.mid(0, shortlisted);
        for (const QString& proxy :
             weakestFirst.last(std::min<Index>(proxiesShortlisted, weakestFirst.size())))
            if (!open.contains(proxy) && !chosen.contains(proxy))
                open << proxy;
    }
    worst.order = (chosen + open).mid(0, longestCurve);
    worst.shortlist = chosen + open;

    std::vector<QStringList> starts = setsWithoutProxies(weakestFirst);
    std::ranges::copy(beginningsOf(worst.order, mostKnown + 1), std::back_inserter(starts));
    for (const QStringList& set : trials.eliminated(weakestFirst))
        if (std::ranges::count(starts, set) == 0)
            starts.push_back(set);
    const SetsByRisk wider = climbFrom(starts, weakestFirst, trials);
    if (!wider.empty() &&
        wider.begin()->first > std::max(0.0, worst.risk) + (sample.taught == 0 ? leastLead : 0))
        std::tie(worst.risk, worst.wider) = *wider.begin();
    const auto large =
        std::ranges::find_if(wider, [&](const auto& each) { return trials.reduces(each.second); });
    if (large != wider.end() && large->first > leastLead)
        worst.underrated = large->second;
    return worst;
}

QStringList columnsWorseThan(const QStringList& usual, const Study& study, const SearchSample& sample,
                             const Progress& progress) {
    // About what the best of many sets gains by chance.
    const double lead =
        std::max(leastLead, 3 / std::sqrt(static_cast<double>(std::ssize(sample.people) - sample.taught)));
    const WorstColumns own = findWorstColumns(study, sample, progress);
    if (own.risk <= std::max(0.0, ColumnTrials(study, sample, progress).run({usual})[0].risk) + lead)
        return {};
    return own.wider.isEmpty() ? own.columns : own.wider;
}

std::vector<Score> riskCurve(const Study& study, const SearchSample& sample, const QStringList& order,
                             const Progress& progress) {
    std::vector<Score> curve;
    for (const ColumnTrial& trial : ColumnTrials(study, sample, progress).run(beginningsOf(order, 1)))
        curve.push_back({order[std::ssize(curve)], std::max(0.0, trial.risk)});
    return curve;
}

} // namespace gv
