#include "model/audit/attacks/surest_columns.h"

namespace gv {
namespace {

/// What a set must reach to be tried thoroughly, to be added to, and to be attacked in full. All are well
/// under what the default limit allows, as each stage's attackers do better than the last.
constexpr double leastRetried = 1.6;
constexpr double leastExtended = 2.2;
constexpr double leastAttacked = 2.7;

constexpr int columnsRetried = 6;
constexpr int mostStarts = 3;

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

std::vector<QStringList> extensionsOf(const QStringList& set, const QStringList& columns) {
    std::vector<QStringList> sets;
    for (const QString& name : columns)
        if (set.size() == 1 && name != set[0])
            sets.push_back({set[0], name});
    return sets;
}

} // namespace

std::vector<QStringList> surestColumns(const Study& study, const SearchSample& sample,
                                       const SetsByOdds& tried, const QStringList& columns,
                                       const Progress& progress) {
    // Among few people a further search would find only luck, so one set that stands out must do.
    constexpr Index fewestSearched = 6000;
    if (constexpr double standsOut = 3.5; std::ssize(sample.people) < fewestSearched)
        return !tried.empty() && tried.begin()->first > standsOut ? std::vector{tried.begin()->second}
                                                                  : std::vector<QStringList>();
    const std::vector<QStringList> promising = promisingOf(tried);
    if (promising.empty())
        return {};
    const ColumnTrials trials(study, sample, progress);
    std::vector<QStringList> finalists;
    // Each start has finalists of its own, or the luckiest column would take every place.
    for (int starts = 0; const auto& [ratio, start] : triedThoroughly(promising, trials)) {
        if (ratio < leastExtended || ++starts > mostStarts)
            break;
        if (ratio >= leastAttacked)
            finalists.push_back(start);
        const SetsByOdds pairs = triedThoroughly(extensionsOf(start, columns), trials);
        if (!pairs.empty() && pairs.begin()->first > std::max(ratio, leastAttacked))
            finalists.push_back(pairs.begin()->second);
    }
    return finalists;
}

} // namespace gv
