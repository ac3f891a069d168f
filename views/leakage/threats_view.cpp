#include "views/leakage/threats_view.h"

#include "model/clearance/link_budget.h"
#include "views/help/flags.h"
#include "views/style/card.h"

namespace gv {

ThreatsView::ThreatsView()
    : _column(makeChooser("sensitiveColumn", tr("Sensitive column"), 18)),
      _notesCard(cardOf(tr("Notes"), {}, {}, _notes)) {
    QBoxLayout* cards = stackOf({_findings,
                                 cardOf(tr("The release alone, in detail"),
                                        tr("Leakage is the AUC of the worst attacker: 0.5 is a coin toss, "
                                           "and 1 is certainty. Select a row to see all its attackers."),
                                        {{}, _column}, _howMuch),
                                 _notesCard,
                                 {}});
    cards->setSpacing(cardGap);
    _cards = scrolling(cards);
    _empty->setAlignment(Qt::AlignCenter);
    setLayout(stackOf({_empty, _cards}));
    layout()->setContentsMargins({});
    connect(_column, &QComboBox::activated, this,
            [this](int place) { _howMuch->showColumn(_shown->run, place); });
    connect(_findings, &FindingsSection::recipientEdited, this, &ThreatsView::recipientEdited);
}

void ThreatsView::showRun(const SharedRun& shown) {
    _shown = shown;
    refresh();
}

void ThreatsView::showEvent(QShowEvent* event) {
    QWidget::showEvent(event);
    refresh();
}

void ThreatsView::refresh() {
    if (!isVisible())
        return;
    _cards->setVisible(_shown && _shown->record.depth != AuditDepth::Quick);
    _empty->setVisible(_cards->isHidden());
    if (_cards->isHidden())
        return;
    const Run& run = _shown->run;
    _notes->setText(inWindowWords((linkGuarantee(run) + run.warnings()).join('\n')));
    _notesCard->setVisible(!_notes->text().isEmpty());
    _findings->showRun(run);
    _column->clear();
    for (const ColumnAudit& column : run.audit.columns)
        _column->addItem(column.name);
    _column->setCurrentIndex(static_cast<int>(run.audit.worstPlace()));
    _howMuch->showColumn(run, _column->currentIndex());
}

} // namespace gv
