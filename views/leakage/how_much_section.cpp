#include "views/leakage/how_much_section.h"

#include "model/audit/verdict.h"
#include "views/plots/attack_plots.h"

namespace gv {
namespace {

QStringList cellsOf(const QString& threat, const GroupAudit& group, const Labels& labels) {
    QStringList cells{threat, asText(group.victims) + ' ' + victimsLabel(group.group)};
    if (group.attacks.empty())
        return cells << HowMuchSection::tr("Too few");
    const Attack& worst = group.worst();
    return cells << outcomeLabel(group.outcome())
                 << fill(HowMuchSection::tr("%1 (%2 to %3)"), decimals(worst.leakage(), 3),
                         decimals(worst.low()), decimals(worst.high()))
                 << decimals(std::min(group.chanceHigh, 1.0)) << attackerLabel(worst.attacker)
                 << fill(HowMuchSection::tr("%1 (majority %2)"), percent(worst.accuracy),
                         percent(group.majority))
                 << fill(HowMuchSection::tr("%1 of %2"), percent(worst.trueRateAtOnePercent),
                         quoted(labels.classNames[worst.exposedClass]));
}

QString paperSentence(const QString& name, const PaperMeasure& measure) {
    if (std::isnan(measure.knn.accuracy))
        return {};
    return fill(HowMuchSection::tr("For %1, kNN (k = 3, 10 folds) has accuracy %2 and F1 %3; guessing from "
                                   "the class shares has %4 and %5."),
                quoted(name), decimals(measure.knn.accuracy), decimals(measure.knn.macroF1),
                decimals(measure.guess.accuracy), decimals(measure.guess.macroF1)) +
           ' ';
}

} // namespace

HowMuchSection::HowMuchSection() : _attackers(new AttackerPlot), _roc(new RocPlot) {
    _attackers->setFixedHeight(280);
    setLayout(stackOf({headingLabel(tr("How much?"), 1.3),
                       hintLabel(tr("Leakage is the AUC of the worst attacker: 0.5 is a coin toss, and 1 is "
                                    "certainty. Select a row to see all its attackers.")),
                       _threats, rowOf({{_attackers, 3}, {_roc, 2}}), _paperMeasure}));
    layout()->setContentsMargins({});
    connect(_threats, &Table::rowChosen, this, &HowMuchSection::showGroup);
}

void HowMuchSection::showColumn(const Run& run, int column) {
    const ColumnAudit& audit = run.audit.columns[column];
    _groups.clear();
    QList<QStringList> rows;
    int headline = 0;
    for (const auto& [name, threat] : {std::pair{tr("The release"), &audit.release},
                                       {tr("Release and graph"), &audit.releaseAndGraph},
                                       {tr("The graph"), &audit.graphOnly}}) {
        for (const GroupAudit& group : threat->groups) {
            if (&group == audit.release.headline())
                headline = static_cast<int>(rows.size());
            rows << cellsOf(name, group, run.study->sensitive[column]);
            _groups.push_back(group);
        }
    }
    _threats->showRows(
        {tr("The attacker has"),
         tr("Victims\nThe method saw the sensitive values of disclosed people, and not of undisclosed ones."),
         tr("Finding"), tr("Leakage\nWith its 95% interval."),
         tr("Chance up to\nThe worst of these attackers could reach this on pure noise."),
         tr("Worst attacker"), tr("Accuracy"),
         tr("Found at 1% false positives\nThe share of a class that the attacker names while wrongly naming "
            "1% of everyone else.")},
        rows);
    _threats->fitHeight();
    _threats->markRow(headline);
    showGroup(headline);
    _paperMeasure->setText(paperSentence(audit.name, audit.paperMeasure) +
                           paperSentence(run.study->plan.task, run.audit.utility.paperMeasure));
}

void HowMuchSection::showGroup(int row) {
    _attackers->showGroup(_groups[row]);
    _roc->showGroup(_groups[row]);
}

} // namespace gv
