#include "views/explore/explore_page.h"

#include "model/audit/verdict.h"
#include "views/plots/loss_plot.h"
#include "views/plots/tradeoff_plot.h"

namespace gv {
namespace {

QString rolesOf(const Study& study) {
    const StudyPlan& plan = study.plan;
    QStringList parts{fill(ExplorePage::tr("hides %1"), plan.sensitive.join(", "))};
    if (study.task)
        parts << fill(ExplorePage::tr("keeps %1"), plan.task);
    if (const QStringList ignored = plan.ignored + plan.ignoredTexts; !ignored.isEmpty())
        parts << fill(ExplorePage::tr("ignores %1"), ignored.join(", "));
    if (plan.disclose)
        parts << fill(ExplorePage::tr("discloses %1"), percent(*plan.disclose));
    parts << fill(ExplorePage::tr("seed %1"), plan.seed) << QFileInfo(study.dataset->title).fileName();
    return parts.join("; ");
}

QStringList cellsOf(const ShownRun& shown) {
    const Audit& audit = shown.run.audit;
    return {asText(shown.number),
            shown.run.recipe.name(),
            audit.provisional() ? ExplorePage::tr("Provisional") : outcomeLabel(audit.worstColumn().outcome),
            decimals(audit.leakage(), 3),
            decimals(audit.utility.auc, 3),
            percent(audit.utility.retainedR2),
            shown.run.recipe.changes(),
            rolesOf(*shown.run.study)};
}

QString utilitySentence(const Run& run) {
    const Utility& utility = run.audit.utility;
    const QString links = fill(ExplorePage::tr("Link prediction AUC %1."), decimals(utility.linkAuc));
    if (!run.study->task)
        return links;
    return fill(ExplorePage::tr("Task accuracy %1 (majority %2), balanced accuracy %3, macro F1 %4."),
                percent(utility.quality.accuracy), percent(utility.majority),
                percent(utility.quality.balancedAccuracy), decimals(utility.quality.macroF1)) +
           ' ' + links;
}

} // namespace

ExplorePage::ExplorePage()
    : _losses(new LossPlot), _tradeoff(new TradeoffPlot),
      _finishAudit(makeButton(tr("Finish the audit"), "finishAudit")),
      _export(makeButton(tr("Export…"), "export")) {
    _losses->setFixedHeight(170);
    QWidget* side = boxOf(stackOf({{_methods, 1}, _losses}));
    side->setFixedWidth(320);
    _losses->hide();
    QBoxLayout* runs = stackOf({{_runs, 1}, rowOf({{_utility, 1}, _finishAudit, _export})});
    setLayout(
        rowOf({side, {stackOf({_verdict, {rowOf({{_tradeoff, 2}, {runs, 3}}), 4}, {_projections, 5}}), 1}}));
    _verdict->setMinimumHeight(2 * fontMetrics().lineSpacing() + 16);
    connect(_runs, &Table::rowChosen, this, [this](int row) { emit runChosen(row + 1); });
    connect(_tradeoff, &TradeoffPlot::runChosen, this, &ExplorePage::runChosen);
    connect(_finishAudit, &QPushButton::clicked, this, &ExplorePage::fullAuditWanted);
    connect(_export, &QPushButton::clicked, this, &ExplorePage::exportWanted);
    showRuns({}, nullptr);
}

void ExplorePage::showRuns(const std::vector<SharedRun>& runs, const SharedRun& current) {
    _current = current;
    QList<QStringList> rows;
    for (const SharedRun& shown : runs)
        rows << cellsOf(*shown);
    _runs->showRows(
        {tr("Run"), tr("Method"), tr("Audit"),
         tr("Leakage\nThe worst attacker's AUC on the release alone. 0.5 is a coin toss, and 1 is "
            "certainty."),
         tr("Task AUC\nHow well a model on the release does the task, on test people. 1 is perfect."),
         tr("Features kept\nThe share of the features' variance that can be recovered from the release."),
         tr("Settings"), tr("Study")},
        rows);
    _tradeoff->showRuns(runs, current);
    enableButtons();
    if (!current) {
        _verdict->say(tr("Choose a method and train it. Each run adds a point to the plot: the best ones lie "
                         "at the top left."),
                      unknownColour());
        return;
    }
    if (current->number > 0)
        _runs->markRow(current->number - 1);
    const Audit& audit = current->run.audit;
    const ColumnAudit& worst = audit.worstColumn();
    _verdict->say(worst.verdict, verdictColour(worst, audit));
    _utility->setText(utilitySentence(current->run));
    _projections->showRun(current);
    const std::vector<Step>& steps = current->run.recipe.steps;
    if (std::none_of(steps.begin(), steps.end(),
                     [](const Step& step) { return step.settings.values.contains("epochs"); }))
        _losses->hide();
}

void ExplorePage::showBusy(bool busy) {
    _busy = busy;
    enableButtons();
}

void ExplorePage::enableButtons() {
    const bool isRun = _current && _current->number > 0;
    _export->setEnabled(isRun && !_current->run.audit.provisional());
    _finishAudit->setVisible(isRun && _current->run.audit.provisional() && !_busy);
}

void ExplorePage::addEpoch(const EpochLosses& losses) {
    _losses->show();
    _losses->addEpoch(losses);
}

} // namespace gv
