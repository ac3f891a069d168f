#include "model/audit/attacks/column_trials.h"

#include "model/audit/attacks/elimination.h"
#include "model/audit/attacks/evidence.h"
#include "model/audit/attacks/guessing.h"
#include "model/audit/chance.h"
#include "model/audit/risk.h"
#include "model/numeric/threads.h"

namespace gv {
namespace {

/// Known columns are reduced to so many components.
constexpr Index widestTried = 64;

/// Trees read components far less well than a release's own columns, so the first of those stay as they are.
Matrix reduced(const Matrix& release, const Progress& progress) {
    constexpr Index kept = 16;
    if (release.cols() <= 2 * kept)
        return release;
    return sideBySide(
        {release.leftCols(kept), narrowed(Matrix(release.rightCols(release.cols() - kept)), kept, progress)});
}

/// With next to no penalty it reads a small difference between known columns, as the full control will. A
/// control that missed that would send the search after sets which leave a release nothing to tell.
Attacker leastSquaresAttacker(const Matrix& known) {
    return {"least-squares", [&](const FitRequest& request) {
                const LinearMap map = fitRidge(takeRows(known, request.train),
                                               request.classes.subset(request.train).oneHot(), 0.1);
                return map(takeRows(known, request.query));
            }};
}

/// The geometric mean over a few shares of the guesses, since each alone is rough.
double surestOddsOf(const Predictions& guesses, const Classes& truth, int label) {
    constexpr std::array parts{100, 60, 40};
    const Rows order = risingOrder(columnOf(guesses.probabilities, label));
    double product = 1;
    for (const Index part : parts) {
        const Index count =
            std::min(std::ssize(order), std::max<Index>(fewestSurestGuesses, std::ssize(order) / part));
        const auto right = static_cast<double>(
            std::count_if(order.end() - count, order.end(), [&](int row) { return truth.of[row] == label; }));
        // Two guesses are added to each side, so that luck among few gives no wild ratio.
        product *= (right + 2) / (static_cast<double>(count) - right + 2);
    }
    return std::pow(product, 1.0 / parts.size());
}

} // namespace

ColumnTrials::ColumnTrials(const Study& study, const SearchSample& sample, const Progress& progress)
    : _memo(study.memo), _digest(qHashRange(sample.classes.of.begin(), sample.classes.of.end(),
                                            qHashRange(sample.people.begin(), sample.people.end()))),
      _blocks(featureBlocks(study)), _classes(sample.classes), _taught(allRows(sample.taught)),
      _judged(rowsBetween(sample.taught, std::ssize(sample.people))), _truth(_classes.subset(_judged)),
      _release(reduced(sample.release, progress)), _progress(progress.silent()) {
    const Matrix all = robustlyScaled(takeRows(study.view.features, sample.people));
    std::vector<Matrix> parts;
    for (Index next = 0; FeatureBlock & block : _blocks) {
        parts.push_back(narrowed(Matrix(all.middleCols(block.begin, block.width)), widestTried, progress));
        block = {block.name, next, parts.back().cols()};
        next += block.width;
    }
    _features = sideBySide({parts.begin(), parts.end()});
}

std::vector<QStringList> ColumnTrials::eliminated(const QStringList& weakestFirst) const {
    std::vector<FeatureBlock> blocks;
    for (const QString& name : weakestFirst)
        blocks.push_back(*std::ranges::find(_blocks, name, &FeatureBlock::name));
    return setsByElimination(blocks, _features, _release, _classes);
}

bool ColumnTrials::reduces(const QStringList& set) const {
    Index width = 0;
    for (const FeatureBlock& block : _blocks)
        width += set.contains(block.name) ? block.width : 0;
    return width > widestTried;
}

std::vector<ColumnTrial> ColumnTrials::run(const std::vector<QStringList>& sets, Effort effort) const {
    // By the known columns, a digest of the people and their classes, and the rounds.
    using ControlKey = MemoKey<struct CheapControlTag, Attack, QStringList, std::size_t, int>;
    const auto rounds = static_cast<int>(effort);
    std::vector<ColumnTrial> found(sets.size());
    parallelFor(std::ssize(sets), [&](Index i) {
        std::vector<MatrixView> parts;
        for (const FeatureBlock& block : _blocks)
            if (sets[i].contains(block.name))
                parts.emplace_back(_features.middleCols(block.begin, block.width));
        const Matrix whole = sideBySide(parts);
        const Matrix known = narrowed(whole, widestTried, _progress);
        const Attack without = *_memo.get(ControlKey(sets[i], _digest, rounds), [&] {
            std::vector<Attacker> attackers = cheapAttackers(known, rounds);
            attackers.push_back(leastSquaresAttacker(whole));
            return attack(attackers);
        });
        // Main components would leave in the release much of what the set can take out of it.
        const Matrix evidence = informedEvidence(known, _release, _progress, &whole);
        const Attack with = attack(cheapAttackers(evidence, rounds));
        const double control = std::fmax(0.5, without.auc);
        found[i] = {std::fmax(-1.0, riskOf(with.auc, control)), control,
                    (with.surestOdds / without.surestOdds).maxCoeff()};
    });
    return found;
}

ColumnTrials::Attack ColumnTrials::attack(const std::vector<Attacker>& attackers) const {
    std::vector<Predictions> all;
    if (_taught.empty())
        all = CrossValidation{_classes, _judged, 2, 0}.run(attackers, _progress, [] {});
    else
        for (const Attacker& attacker : attackers) {
            const Matrix chances = attacker.fitPredict({_classes, _taught, _judged, 0, _progress});
            all.push_back({attacker.key, chances, unitRanks(chances)});
        }
    all.push_back(meanOf(all, {}));
    Attack best{.surestOdds = Eigen::ArrayXd::Zero(_classes.count)};
    for (const Predictions& each : all) {
        best.auc = std::fmax(best.auc, estimateAuc(each.ranks, _truth, smallestJudgedClass).mean);
        for (int label = 0; label < _classes.count; ++label)
            best.surestOdds[label] = std::max(best.surestOdds[label], surestOddsOf(each, _truth, label));
    }
    return best;
}

} // namespace gv
