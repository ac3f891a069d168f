#include "model/audit/attacks/surest_columns.h"

namespace gv {
namespace {

/// What a set must reach to be tried thoroughly, to be added to, and to be attacked in full. All are well
/// under what the default limit allows, as the full attackers may reach twice a trial's figure.
constexpr double leastRetried = 1.6;
constexpr double leastExtended = 1.8;
constexpr double leastAttacked = 2;

constexpr Index fewestForPairs = 6000;
constexpr int columnsRetried = 6;
constexpr std::size_t mostStarts = 4;
constexpr std::size_t mostFinalists = 8;

SetsByOdds triedThoroughly(const std::vector<QStringList>& sets, const ColumnTrials& trials) {
    SetsByOdds tried;
    for (std::size_t place = 0; const ColumnTrial& trial : trials.run(sets, ColumnTrials::Effort::Thorough))
        tried.emplace(std::fmax(0.0, trial.oddsRatio), sets[place++]);
    return tried;
}

/// The best single columns, and the best larger set.
std::vector<QStringList> promisingOf(const SetsByOdds& tried) {
    std::vector<QStringList> sets;
    int singles = 0;
    int larger = 0;
    for (const auto& [ratio, set] : tried)
        if (ratio >= leastRetried && (set.size() == 1 ? ++singles <= columnsRetried : ++larger == 1))
            sets.push_back(set);
    return sets;
}

std::vector<QStringList> bestOf(const SetsByOdds& tried, double leastRatio, std::size_t most) {
    std::vector<QStringList> sets;
    for (const auto& [ratio, set] : tried)
        if (ratio >= leastRatio && sets.size() < most)
            sets.push_back(set);
    return sets;
}

/// Each of the best single columns with each other of the `columns`, but for the pairs that were `tried`.
std::vector<QStringList> newPairsOf(const SetsByOdds& tried, QStringList columns) {
    SetsByOdds singles = tried;
    std::erase_if(singles, [](const auto& each) { return each.second.size() > 1; });
    std::vector<QStringList> pairs;
    for (const QStringList& start : bestOf(singles, leastExtended, mostStarts)) {
        columns.removeOne(start[0]);
        for (const QString& name : std::as_const(columns))
            pairs.push_back({start[0], name});
    }
    for (const auto& each : tried)
        std::erase_if(
            pairs, [&](const QStringList& pair) { return std::ranges::is_permutation(pair, each.second); });
    return pairs;
}

/// The quick trials had too few guesses to rule a column out, and a search for pairs would find only luck.
std::vector<QStringList> surestAmongFew(const Study& study, const SearchSample& sample,
                                        const SetsByOdds& tried, const QStringList& columns,
                                        const Progress& progress) {
    std::vector<QStringList> sets = promisingOf(tried);
    for (const QString& name : columns)
        if (std::ranges::count(sets, QStringList{name}) == 0)
            sets.push_back({name});
    // About what the best of these sets reaches by chance.
    const double luck = std::exp(40 / std::sqrt(static_cast<double>(sample.people.size())));
    return bestOf(triedThoroughly(sets, ColumnTrials(study, sample, progress)), std::max(leastAttacked, luck),
                  2);
}

} // namespace

std::vector<QStringList> surestColumns(const Study& study, const SearchSample& sample,
                                       const SetsByOdds& tried, const QStringList& columns,
                                       const Progress& progress) {
    if (std::ssize(sample.people) < fewestForPairs)
        return surestAmongFew(study, sample, tried, columns, progress);
    const std::vector<QStringList> promising = promisingOf(tried);
    if (promising.empty())
        return {};
    const ColumnTrials trials(study, sample, progress);
    SetsByOdds retried = triedThoroughly(promising, trials);
    retried.merge(triedThoroughly(newPairsOf(retried, columns), trials));
    // A trial ranks the sets only roughly, so many go on.
    return bestOf(retried, leastAttacked, mostFinalists);
}

} // namespace gv
