#include "views/leakage/leakage_page.h"

#include "views/decision_banner.h"
#include "views/style/layout.h"

namespace gv {

LeakagePage::LeakagePage(PeopleSelection& selection) : _who(new WhoSection(selection)) {
    _column->setAccessibleName(tr("Sensitive column"));
    _column->setObjectName("sensitiveColumn");
    _column->setSizeAdjustPolicy(QComboBox::AdjustToContents);
    _title->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Preferred);
    QBoxLayout* sections = stackOf({_findings,
                                    rowOf({{headingLabel(tr("The release alone, in detail"), 1.3), 1},
                                           new QLabel(tr("Sensitive column")),
                                           _column}),
                                    _howMuch,
                                    _why,
                                    _who,
                                    _notes,
                                    {}});
    sections->setSpacing(14);
    setLayout(stackOf({_title, _decision, {scrolling(sections), 1}}));
    connect(_column, &QComboBox::activated, this, &LeakagePage::showColumn);
    connect(_findings, &FindingsSection::recipientEdited, this, &LeakagePage::recipientEdited);
    connect(_why, &WhySection::ignoreWanted, this, &LeakagePage::ignoreWanted);
}

void LeakagePage::showRun(const SharedRun& shown) {
    _shown = shown;
    const Run& run = shown->run;
    _title->setText(shown->record.title());
    _notes->setText(run.warnings().join('\n'));
    sayDecision(*_decision, run);
    _findings->showRun(run);
    _column->clear();
    for (const ColumnAudit& column : run.audit.columns)
        _column->addItem(column.name);
    _column->setCurrentText(run.audit.worstColumn().name);
    showColumn();
}

void LeakagePage::showColumn() {
    const int place = _column->currentIndex();

    _howMuch->showColumn(_shown->run, place);
    _why->showColumn(_shown->run, place);
    _who->showColumn(_shown, place);
}

} // namespace gv
