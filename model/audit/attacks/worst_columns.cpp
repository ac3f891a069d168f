#include "model/audit/attacks/worst_columns.h"

#include "model/audit/attacks/elimination.h"
#include "model/audit/attacks/evidence.h"
#include "model/audit/attacks/guessing.h"
#include "model/audit/chance.h"
#include "model/audit/risk.h"
#include "model/numeric/threads.h"
#include "model/study/known_columns.h"

#include <map>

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
/// Known columns are reduced to so many components.
constexpr Index widestTried = 64;

/// Among few people a wider set must lead by this much risk, which is about the noise of a trial.
constexpr double leastLead = 0.04;

struct ColumnTrial {
    double risk = 0;
    double control = 0;
    /// By how much the release multiplies the odds that a surest guess is right, in the class where it does
    /// so most.
    double oddsRatio = 0;
};

struct CheapAttack {
    double auc = notANumber;
    /// For each class.
    Eigen::ArrayXd surestOdds = {};

    std::size_t bytes() const { return bytesOf(surestOdds); }
};

/// By the known columns, and a digest of the people and their classes.
using CheapControlKey = MemoKey<struct CheapControlTag, CheapAttack, QStringList, std::size_t>;

class ColumnTrials {
public:
    ColumnTrials(const Study& study, const SearchSample& sample, const Progress& progress)
        : _memo(study.memo), _digest(qHashRange(sample.classes.of.begin(), sample.classes.of.end(),
                                                qHashRange(sample.people.begin(), sample.people.end()))),
          _blocks(featureBlocks(study)), _classes(sample.classes), _taught(allRows(sample.taught)),
          _judged(rowsBetween(sample.taught, std::ssize(sample.people))), _truth(_classes.subset(_judged)),
          _release(narrowed(sample.release, 32, progress)), _progress(progress.silent()) {
        const Matrix all = robustlyScaled(takeRows(study.view.features, sample.people));
        std::vector<Matrix> parts;
        for (Index next = 0; FeatureBlock & block : _blocks) {
            parts.push_back(
                narrowed(Matrix(all.middleCols(block.begin, block.width)), widestTried, progress));
            block = {block.name, next, parts.back().cols()};
            next += block.width;
        }
        _features = sideBySide({parts.begin(), parts.end()});
    }

    std::vector<QStringList> eliminated(const QStringList& weakestFirst) const {
        std::vector<FeatureBlock> blocks;
        for (const QString& name : weakestFirst)
            blocks.push_back(*std::ranges::find(_blocks, name, &FeatureBlock::name));
        return setsByElimination(blocks, _features, _release, _classes);
    }

    std::vector<ColumnTrial> run(const std::vector<QStringList>& sets) const {
        std::vector<ColumnTrial> found(sets.size());
        parallelFor(std::ssize(sets), [&](Index i) {
            std::vector<MatrixView> parts;
            for (const FeatureBlock& block : _blocks)
                if (sets[i].contains(block.name))
                    parts.emplace_back(_features.middleCols(block.begin, block.width));
            const Matrix known = narrowed(sideBySide(parts), widestTried, _progress);
            const CheapAttack without =
                *_memo.get(CheapControlKey(sets[i], _digest), [&] { return attack(known); });
            const CheapAttack with = attack(informedEvidence(known, _release, _progress));
            const double control = std::fmax(0.5, without.auc);
            found[i] = {std::fmax(-1.0, riskOf(with.auc, control)), control,
                        (with.surestOdds / without.surestOdds).maxCoeff()};
        });
        return found;
    }

private:
    std::vector<Predictions> guessesFrom(const Matrix& evidence) const {
        const std::vector<Attacker> attackers = cheapAttackers(evidence);
        if (_taught.empty())
            return CrossValidation{_classes, _judged, 2, 0}.run(attackers, _progress, [] {});
        std::vector<Predictions> all;
        for (const Attacker& attacker : attackers) {
            const Matrix chances = attacker.fitPredict({_classes, _taught, _judged, 0, _progress});
            all.push_back({attacker.key, chances, unitRanks(chances)});
        }
        return all;
    }

    CheapAttack attack(const Matrix& evidence) const {
        std::vector<Predictions> all = guessesFrom(evidence);
        all.push_back(meanOf(all, {}));
        CheapAttack best{.surestOdds = Eigen::ArrayXd::Zero(_classes.count)};
        for (const Predictions& each : all) {
            best.auc = std::fmax(best.auc, estimateAuc(each.ranks, _truth, smallestJudgedClass).mean);
            for (int label = 0; label < _classes.count; ++label)
                best.surestOdds[label] = std::max(best.surestOdds[label], surestOdds(each, label));
        }
        return best;
    }

    double surestOdds(const Predictions& guesses, int label) const {
        const Rows order = risingOrder(columnOf(guesses.probabilities, label));
        const Index count =
            std::min(std::ssize(order), std::max<Index>(fewestSurestGuesses, std::ssize(order) / 40));
        const auto right = static_cast<double>(std::count_if(
            order.end() - count, order.end(), [&](int row) { return _truth.of[row] == label; }));
        // Two guesses are added to each side, so that luck among few gives no wild ratio.
        return (right + 2) / (static_cast<double>(count) - right + 2);
    }

    Memo _memo;
    std::size_t _digest;
    std::vector<FeatureBlock> _blocks;
    Matrix _features;
    Classes _classes;
    Rows _taught;
    Rows _judged;
    Classes _truth;
    Matrix _release;
    Progress _progress;
};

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

/// The best of `sets`, or a better one that lies a few strong proxies away: some proxies help to read a
/// release, while others leave it nothing to tell.
std::pair<QStringList, double> climbFrom(std::vector<QStringList> sets, const QStringList& weakestFirst,
                                         const ColumnTrials& trials) {
    constexpr int mostFlips = 2;
    std::pair<QStringList, double> best({}, -HUGE_VAL);
    QStringList unflipped = weakestFirst.last(std::min<Index>(proxiesFlipped, weakestFirst.size()));
    for (int flips = 0; flips <= mostFlips; ++flips) {
        std::erase_if(
            sets, [&](const QStringList& set) { return set.isEmpty() || set.size() == weakestFirst.size(); });
        const std::vector<ColumnTrial> tried = trials.run(sets);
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
    return best;
}

using SetsByOdds = std::multimap<double, QStringList, std::greater<>>;

/// The sets that make guesses surest need not be those that help most on average. So the surest of those
/// `tried` are given each further column in turn. A ratio among few guesses is rough, so several are
/// returned.
std::vector<QStringList> surestSets(SetsByOdds tried, const QStringList& columns,
                                    const ColumnTrials& trials) {
    // Well under what the default limit allows, as the full attackers do better.
    constexpr double leastRatio = 2.5;
    constexpr std::size_t finalists = 3;
    constexpr int beam = 2;
    for (Index size = 1; size < mostKnown && !tried.empty() && tried.begin()->first >= leastRatio; ++size) {
        std::vector<QStringList> sets;
        const auto isNew = [&](const QStringList& set) {
            const auto isSame = [&](const QStringList& other) {
                return std::ranges::is_permutation(other, set);
            };
            return std::ranges::none_of(sets, isSame) &&
                   std::ranges::none_of(tried, isSame, &SetsByOdds::value_type::second);
        };
        for (int parents = 0; const auto& [ratio, parent] : tried) {
            if (parent.size() != size || ++parents > beam)
                continue;
            for (const QString& name : columns)
                if (const QStringList set = parent + QStringList{name}; !parent.contains(name) && isNew(set))
                    sets.push_back(set);
        }
        for (std::size_t place = 0; const ColumnTrial& trial : trials.run(sets))
            tried.emplace(std::fmax(0.0, trial.oddsRatio), sets[place++]);
    }
    std::vector<QStringList> surest;
    for (const auto& each : tried) {
        const QStringList& set = each.second;
        // Sets with two columns in common mostly find the same people.
        const auto overlaps = [&](const QStringList& other) {
            return std::ranges::count_if(set, [&](const QString& name) { return other.contains(name); }) >= 2;
        };
        if (each.first >= leastRatio && surest.size() < finalists && std::ranges::none_of(surest, overlaps))
            surest.push_back(set);
    }
    return surest;
}

} // namespace

WorstColumns findWorstColumns(const Study& study, const SearchSample& sample, const Progress& progress) {
    const ColumnTrials trials(study, sample, progress);
    QStringList open = featureNames(study);
    QStringList weakestFirst;
    QStringList chosen;
    WorstColumns worst;
    SetsByOdds ratios;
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
            ratios.emplace(std::fmax(0.0, tried[place].oddsRatio), sets[place]);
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
    // Among few people a further search would find only luck, so one set that stands out must do.
    constexpr double standsOut = 3.5;
    if (sample.taught > 0)
        worst.surest = surestSets(std::move(ratios), chosen + open, trials);
    else if (!ratios.empty() && ratios.begin()->first > standsOut)
        worst.surest = {ratios.begin()->second};

    std::vector<QStringList> starts = setsWithoutProxies(weakestFirst);
    std::ranges::copy(beginningsOf(worst.order, mostKnown + 1), std::back_inserter(starts));
    for (const QStringList& set : trials.eliminated(weakestFirst))
        if (std::ranges::count(starts, set) == 0)
            starts.push_back(set);
    if (const auto [wider, risk] = climbFrom(starts, weakestFirst, trials);
        risk > std::max(0.0, worst.risk) + (sample.taught == 0 ? leastLead : 0))
        std::tie(worst.wider, worst.risk) = std::tie(wider, risk);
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
