#include "model/audit/attacks/worst_columns.h"

#include "model/audit/attacks/evidence.h"
#include "model/audit/attacks/guessing.h"
#include "model/audit/chance.h"
#include "model/audit/risk.h"
#include "model/numeric/threads.h"
#include "model/study/known_columns.h"

namespace gv {
namespace {

constexpr Index mostKnown = 3;
/// After the first step, only this many of the most helpful columns are tried again.
constexpr Index shortlisted = 12;
constexpr Index longestCurve = 6;

/// A wider set must lead by this much risk, which is about the noise of a trial.
constexpr double leastLead = 0.04;

struct ColumnTrial {
    double risk = 0;
    double control = 0;
    /// By how much the release multiplies the odds that a surest guess of the last class is right.
    double oddsRatio = 0;
};

struct CheapAttack {
    double auc = notANumber;
    double surestOdds = 0;
};

/// By the known columns, and a digest of the people and their classes.
using CheapControlKey = MemoKey<struct CheapControlTag, CheapAttack, QStringList, std::size_t>;

class ColumnTrials {
public:
    ColumnTrials(const Study& study, const SearchSample& sample, const Progress& progress)
        : _memo(study.memo), _digest(qHashRange(sample.classes.of.begin(), sample.classes.of.end(),
                                                qHashRange(sample.people.begin(), sample.people.end()))),
          _blocks(featureBlocks(study)),
          _features(robustlyScaled(takeRows(study.view.features, sample.people))), _classes(sample.classes),
          _release(narrowed(sample.release, 32, progress)), _progress(progress.silent()) {}

    std::vector<ColumnTrial> run(const std::vector<QStringList>& sets) const {
        std::vector<ColumnTrial> found(sets.size());
        parallelFor(std::ssize(sets), [&](Index i) {
            std::vector<MatrixView> parts;
            for (const FeatureBlock& block : _blocks)
                if (sets[i].contains(block.name))
                    parts.emplace_back(_features.middleCols(block.begin, block.width));
            const Matrix known = narrowed(sideBySide(parts), 64, _progress);
            const CheapAttack without =
                *_memo.get(CheapControlKey(sets[i], _digest), [&] { return attack(known); });
            const CheapAttack with = attack(informedEvidence(known, _release, _progress));
            const double control = std::fmax(0.5, without.auc);
            found[i] = {std::fmax(-1.0, riskOf(with.auc, control)), control,
                        with.surestOdds / without.surestOdds};
        });
        return found;
    }

private:
    CheapAttack attack(const Matrix& evidence) const {
        std::vector<Predictions> all = CrossValidation{_classes, allRows(evidence.rows()), 2, 0}.run(
            cheapAttackers(evidence), _progress, [] {});
        all.push_back(meanOf(all, {}));
        CheapAttack best;
        for (const Predictions& each : all) {
            best.auc = std::fmax(best.auc, estimateAuc(each.ranks, _classes, smallestJudgedClass).mean);
            best.surestOdds = std::max(best.surestOdds, surestOdds(each));
        }
        return best;
    }

    double surestOdds(const Predictions& guesses) const {
        const int label = _classes.count - 1;
        const Rows order = risingOrder(columnOf(guesses.probabilities, label));
        const Index count =
            std::min(std::ssize(order), std::max<Index>(fewestSurestGuesses, std::ssize(order) / 40));
        const auto right = static_cast<double>(std::count_if(
            order.end() - count, order.end(), [&](int row) { return _classes.of[row] == label; }));
        // Two guesses are added to each side, so that luck among few gives no wild ratio.
        return (right + 2) / (static_cast<double>(count) - right + 2);
    }

    Memo _memo;
    std::size_t _digest;
    std::vector<FeatureBlock> _blocks;
    Matrix _features;
    const Classes& _classes;
    Matrix _release;
    Progress _progress;
};

std::vector<QStringList> beginningsOf(const QStringList& order, Index shortest) {
    std::vector<QStringList> sets;
    for (Index count = shortest; count <= order.size(); ++count)
        sets.push_back(order.first(count));
    return sets;
}

/// Whoever knows the columns that do not tell the secret can subtract them from a release, and is left with
/// those that do. A greedy search misses that, as no one of them helps much.
std::vector<QStringList> setsWithoutProxies(const QStringList& names, const std::vector<ColumnTrial>& alone) {
    std::vector<float> strengths(alone.size());
    std::ranges::transform(alone, strengths.begin(),
                           [](const ColumnTrial& trial) { return static_cast<float>(trial.control); });
    QStringList order;
    for (const int place : risingOrder(strengths))
        order << names[place];
    std::vector<QStringList> sets;
    // Steps are small near both ends, so that their number grows only with the logarithm.
    for (Index count = order.size() - 1; count > 1;
         count -= std::max<Index>(1, std::min<Index>(count, order.size() - count) / 3))
        sets.push_back(order.first(count));
    return sets;
}

} // namespace

WorstColumns findWorstColumns(const Study& study, const SearchSample& sample, const Progress& progress) {
    const ColumnTrials trials(study, sample, progress);
    QStringList open = featureNames(study);
    QStringList chosen;
    WorstColumns worst;
    // A little under what the default limit allows, as the full attackers do better.
    double surestRatio = 3.5;
    std::vector<QStringList> wider;
    while (chosen.size() < mostKnown && !open.isEmpty()) {
        std::vector<QStringList> sets;
        for (const QString& name : std::as_const(open))
            sets.push_back(chosen + QStringList{name});
        const std::vector<ColumnTrial> tried = trials.run(sets);
        if (chosen.isEmpty())
            wider = setsWithoutProxies(open, tried);
        if (const auto surest = std::ranges::max_element(tried, {}, &ColumnTrial::oddsRatio);
            surest->oddsRatio > surestRatio)
            std::tie(surestRatio, worst.surest) = std::tie(surest->oddsRatio, sets[surest - tried.begin()]);
        Rows order = allRows(open.size());
        std::stable_sort(order.begin(), order.end(),
                         [&](int a, int b) { return tried[a].risk > tried[b].risk; });
        chosen = sets[order[0]];
        // The full attackers make more of a further column than these do, so a tie goes to the larger set.
        if (constexpr double tie = 0.02; tried[order[0]].risk > worst.risk - tie)
            worst.columns = chosen;
        worst.risk = std::max(worst.risk, tried[order[0]].risk);
        open.clear();
        for (Index place = 1; place < std::min(shortlisted + 1, std::ssize(order)); ++place)
            open << sets[order[place]].last();
    }
    worst.order = (chosen + open).mid(0, longestCurve);

    std::ranges::copy(beginningsOf(worst.order, mostKnown + 1), std::back_inserter(wider));
    std::erase_if(wider,
                  [all = featureNames(study).size()](const QStringList& set) { return set.size() == all; });
    const std::vector<ColumnTrial> tried = trials.run(wider);
    if (const auto best = std::ranges::max_element(tried, {}, &ColumnTrial::risk);
        best != tried.end() && best->risk > std::max(0.0, worst.risk) + leastLead)
        std::tie(worst.wider, worst.risk) = std::tie(wider[best - tried.begin()], best->risk);
    return worst;
}

QStringList columnsWorseThan(const QStringList& usual, const Study& study, const SearchSample& sample,
                             const Progress& progress) {
    // About what the best of many sets gains by chance.
    const double lead = std::max(leastLead, 3 / std::sqrt(static_cast<double>(sample.people.size())));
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
