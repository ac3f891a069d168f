#include "model/audit/preflight.h"

#include "model/audit/chance.h"
#include "model/audit/row_evidence.h"
#include "model/numeric/threads.h"

namespace gv {
namespace {

using PreflightKey = MemoKey<struct PreflightTag, Preflight>;

constexpr int proxyBins = 24;
constexpr double givesAwayTask = 0.95;
constexpr double givesAwaySensitive = 0.85;
constexpr double tiedToTask = 0.6;

/// Counts of the target's classes for each value of the predictor. Row 0 is for an unknown predictor.
Matrix crossCounts(const Classes& predictor, const Classes& target, const Rows& rows) {
    Matrix counts = Matrix::Zero(predictor.count + 1, target.count);
    for (const int row : rows)
        ++counts(predictor.of[row] + 1, target.of[row]);
    return counts;
}

/// Guesses the target from one predictor at a time, by the class shares among others with the same predictor.
class ProxyJudge {
public:
    explicit ProxyJudge(const Labels& target)
        : _target(target), _rows(Random(0, "clues").sample(target.classes.known(), 20'000)),
          _folds(stratifiedFolds(target.classes, _rows, 5, Random(0, "clue folds"))),
          _priors(target.classes.priors(_rows)) {}

    double auc(const Classes& predictor) const {
        double sum = 0;
        for (const Fold& fold : _folds) {
            const Matrix shares = sharesOf(crossCounts(predictor, _target.classes, fold.train));
            Matrix scores(std::ssize(fold.held), shares.cols());
            for (Index i = 0; i < scores.rows(); ++i)
                scores.row(i) = shares.row(predictor.of[fold.held[i]] + 1);
            sum += estimateAuc(scores, _target.classes.subset(fold.held)).mean;
        }
        return std::fmax(0.5, sum / static_cast<double>(_folds.size()));
    }

    Proxy proxy(const Labels& predictor, bool isText) const {
        const Matrix counts = crossCounts(predictor.classes, _target.classes, _rows);
        Proxy found{predictor.name, isText, auc(predictor.classes), {}};
        float strongest = 0;
        for (int value = isText ? 1 : 0; value < predictor.classes.count; ++value) {
            const float people = counts.row(value + 1).sum();
            // An example from fewer people would tell of them.
            for (int label = 0; label < _target.classes.count && people >= smallestJudgedClass; ++label) {
                const float share = counts(value + 1, label) / people;
                const float strength =
                    (share - _priors[label]) * std::sqrt(people / _priors[label] / (1 - _priors[label]));
                if (strength > strongest) {
                    strongest = strength;
                    found.detail = fill(Text::tr("%1: %2 of %3 are %4, against %5 overall"),
                                        predictor.classNames[value], percent(share), static_cast<int>(people),
                                        quoted(_target.classNames[label]), percent(_priors[label]));
                }
            }
        }
        return found;
    }

    bool beyondChance(double auc) const {
        return auc > 0.5 + 3 * chanceDeviation(_target.classes.sizes(_rows));
    }

private:
    Matrix sharesOf(Matrix counts) const {
        counts.rowwise() += 2 * _priors;
        return counts.array().colwise() / counts.rowwise().sum().array();
    }

    const Labels& _target;
    Rows _rows;
    std::vector<Fold> _folds;
    RowVector _priors;
};

Labels textPredictor(const Study& study, Index text) {
    Labels predictor{study.texts[text],
                     {Text::tr("Without it"), Text::tr("With it")},
                     {std::vector<int>(study.people(), 0), 2}};
    for (const int person : study.network().graph().neighbours(study.people() + static_cast<int>(text)))
        predictor.classes.of[person] = 1;
    return predictor;
}

std::vector<Proxy> proxiesOf(const Study& study, const ProxyJudge& judge, const Progress& progress) {
    const Index columns = std::ssize(study.featureColumns);
    const Rows binRows = Random(0, "clue bins").sample(allRows(study.people()), 20'000);
    const int bins = std::clamp(study.people() / 100, 3, proxyBins);
    std::vector<Proxy> proxies(columns + study.texts.size());
    parallelFor(std::ssize(proxies), [&](Index i) {
        progress.report(Text::tr("Looking for proxies"),
                        static_cast<double>(i) / static_cast<double>(proxies.size()));
        proxies[i] = i < columns ? judge.proxy(labelsOf(*study.featureColumns[i], binRows, bins), false)
                                 : judge.proxy(textPredictor(study, i - columns), true);
    });
    std::stable_sort(proxies.begin(), proxies.end(),
                     [](const Proxy& a, const Proxy& b) { return a.auc > b.auc; });
    return proxies;
}

void warnOfGiveaways(QStringList& warnings, const std::vector<Proxy>& proxies, const ProxyJudge& judge,
                     double bound, const QString& sentence, const QString& target) {
    for (const Proxy& proxy : proxies)
        if (proxy.auc >= bound && judge.beyondChance(proxy.auc))
            warnings << fill(sentence, quoted(proxy.name), quoted(target), decimals(proxy.auc, 3));
}

void warnOfSmallClasses(QStringList& warnings, const Labels& labels) {
    constexpr int comfortable = 20;
    const std::vector<int> sizes = labels.classes.sizes(labels.classes.known());
    QStringList small;
    for (int label = 0; label < labels.classes.count; ++label)
        if (sizes[label] < comfortable)
            small << labels.classNames[label];
    if (!small.isEmpty())
        warnings << fill(Text::tr("These classes of %1 have under %2 people, too few to judge well: %3."),
                         quoted(labels.name), comfortable, listSome(small));
}

Preflight examine(const Study& study, const Progress& progress) {
    Preflight preflight;
    QStringList& warnings = preflight.warnings;
    for (const QString& file : untiedFiles(study, progress))
        warnings << fill(
            Text::tr(
                "%1 was joined by row, and nothing shows that its rows are these people's, so no release "
                "can pass. Give it and the node table a column of ids."),
            file);
    if (study.task) {
        const ProxyJudge judge(*study.task);
        warnOfGiveaways(
            warnings, proxiesOf(study, judge, progress), judge, givesAwayTask,
            Text::tr(
                "%1 alone gives away the task %2 (AUC %3). If it would not be known in real use, ignore it."),
            study.task->name);
        warnOfSmallClasses(warnings, *study.task);
    }
    for (const Labels& sensitive : study.sensitive) {
        const ProxyJudge judge(sensitive);
        ColumnPreflight& column =
            preflight.columns.emplace_back(ColumnPreflight{proxiesOf(study, judge, progress)});
        warnOfGiveaways(
            warnings, column.proxies, judge, givesAwaySensitive,
            Text::tr("%1 alone gives away the sensitive column %2 (AUC %3). Consider ignoring it."),
            sensitive.name);
        warnOfSmallClasses(warnings, sensitive);
        if (!study.task)
            continue;
        column.taskImpliedAuc = judge.auc(study.task->classes);
        if (column.taskImpliedAuc >= tiedToTask && judge.beyondChance(column.taskImpliedAuc))
            warnings << fill(Text::tr("The task %1 and %2 are so correlated that both cannot be had: the "
                                      "task's answer alone leaks it with AUC %3."),
                             quoted(study.task->name), quoted(sensitive.name),
                             decimals(column.taskImpliedAuc));
    }
    return preflight;
}

} // namespace

std::shared_ptr<const Preflight> preflightOf(const Study& study, const Progress& progress) {
    return study.memo.get(PreflightKey(), [&] { return examine(study, progress); });
}

} // namespace gv
