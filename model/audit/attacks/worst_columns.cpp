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

class ColumnTrials {
public:
    ColumnTrials(const Study& study, const SearchSample& sample, const Progress& progress)
        : _blocks(featureBlocks(study)),
          _features(robustlyScaled(takeRows(study.view.features, sample.people))), _classes(sample.classes),
          _release(narrowed(sample.release, 32, progress)), _progress(progress.silent()) {}

    /// Each set's risk.
    std::vector<double> risks(const std::vector<QStringList>& sets) const {
        std::vector<double> found(sets.size());
        parallelFor(std::ssize(sets), [&](Index i) {
            std::vector<MatrixView> parts;
            for (const FeatureBlock& block : _blocks)
                if (sets[i].contains(block.name))
                    parts.emplace_back(_features.middleCols(block.begin, block.width));
            const Matrix known = narrowed(sideBySide(parts), 64, _progress);
            found[i] = std::fmax(
                -1.0, riskOf(auc(informedEvidence(known, _release, _progress)), std::fmax(0.5, auc(known))));
        });
        return found;
    }

private:
    double auc(const Matrix& evidence) const {
        std::vector<Predictions> all = CrossValidation{_classes, allRows(evidence.rows()), 2, 0}.run(
            cheapAttackers(evidence), _progress, [] {});
        all.push_back(meanOf(all, {}));
        double best = notANumber;
        for (const Predictions& each : all)
            best = std::fmax(best, estimateAuc(each.ranks, _classes, smallestJudgedClass).mean);
        return best;
    }

    std::vector<FeatureBlock> _blocks;
    Matrix _features;
    const Classes& _classes;
    Matrix _release;
    Progress _progress;
};

} // namespace

WorstColumns findWorstColumns(const Study& study, const SearchSample& sample, const Progress& progress) {
    const ColumnTrials trials(study, sample, progress);
    QStringList open = featureNames(study);
    QStringList chosen;
    WorstColumns worst;
    double highest = -HUGE_VAL;
    while (chosen.size() < mostKnown && !open.isEmpty()) {
        std::vector<QStringList> sets;
        for (const QString& name : std::as_const(open))
            sets.push_back(chosen + QStringList{name});
        const std::vector<double> risks = trials.risks(sets);
        Rows order = allRows(open.size());
        std::stable_sort(order.begin(), order.end(), [&](int a, int b) { return risks[a] > risks[b]; });
        chosen = sets[order[0]];
        // The full attackers make more of a further column than these do, so a tie goes to the larger set.
        if (constexpr double tie = 0.02; risks[order[0]] > highest - tie)
            worst.columns = chosen;
        highest = std::max(highest, risks[order[0]]);
        open.clear();
        for (Index place = 1; place < std::min(shortlisted + 1, std::ssize(order)); ++place)
            open << sets[order[place]].last();
    }
    worst.order = (chosen + open).mid(0, longestCurve);
    return worst;
}

std::vector<Score> riskCurve(const Study& study, const SearchSample& sample, const QStringList& order,
                             const Progress& progress) {
    std::vector<QStringList> sets;
    for (Index count = 1; count <= order.size(); ++count)
        sets.push_back(order.first(count));
    std::vector<Score> curve;
    for (const double risk : ColumnTrials(study, sample, progress).risks(sets))
        curve.push_back({order[std::ssize(curve)], std::max(0.0, risk)});
    return curve;
}

} // namespace gv
