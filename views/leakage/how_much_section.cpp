#include "views/leakage/how_much_section.h"

#include "model/report/threat_table.h"
#include "views/plots/attack_plots.h"
#include "views/style/layout.h"
#include "views/style/widgets.h"

namespace gv {
namespace {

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
    setLayout(stackOf({_threats, rowOf({{_attackers, 3}, {_roc, 2}}), _paperMeasure}));
    layout()->setContentsMargins({});
    connect(_threats, &Table::rowChosen, this, &HowMuchSection::showGroup);
}

void HowMuchSection::showColumn(const Run& run, int column) {
    const ColumnAudit& audit = run.audit.columns[column];
    ThreatTable table = threatTable(audit, run.study->sensitive[column]);
    _groups = std::move(table.groups);
    _threats->showRows(table.headers, table.rows);
    _threats->fitHeight();
    _threats->markRow(table.headline);
    showGroup(table.headline);
    _paperMeasure->setText(paperSentence(audit.name, audit.paperMeasure) +
                           paperSentence(run.study->plan.task, run.audit.utility.paperMeasure));
}

void HowMuchSection::showGroup(int row) {
    const GroupAudit group = _groups.empty() ? GroupAudit() : _groups[row];
    _attackers->showGroup(group);
    _roc->showGroup(group);
}

} // namespace gv
