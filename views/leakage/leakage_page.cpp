#include "views/leakage/leakage_page.h"

#include "views/style/colours.h"
#include "views/style/layout.h"

namespace gv {

LeakagePage::LeakagePage() {
    _column->setObjectName("sensitiveColumn");
    _column->setSizeAdjustPolicy(QComboBox::AdjustToContents);
    _title->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Preferred);
    QBoxLayout* sections = stackOf({_howMuch, _why, _who, _notes, {}});
    sections->setSpacing(14);
    setLayout(stackOf({rowOf({{_title, 1}, new QLabel(tr("Sensitive column")), _column}),
                       _verdict,
                       {scrolling(sections), 1}}));
    connect(_column, &QComboBox::activated, this, &LeakagePage::showColumn);
    connect(_why, &WhySection::ignoreWanted, this, &LeakagePage::ignoreWanted);
}

void LeakagePage::showRun(const SharedRun& shown) {
    _shown = shown;
    const Run& run = shown->run;
    _title->setText(shown->record.title());
    _notes->setText(run.warnings().join('\n'));
    _column->clear();
    for (const ColumnAudit& column : run.audit.columns)
        _column->addItem(column.name);
    _column->setCurrentText(run.audit.worstColumn().name);
    showColumn();
}

void LeakagePage::showColumn() {
    const int place = _column->currentIndex();
    const ColumnAudit& column = _shown->run.audit.columns[place];
    _verdict->say(column.verdict, verdictColour(column, _shown->run.audit));
    _howMuch->showColumn(_shown->run, place);
    _why->showColumn(_shown->run, place);
    _who->showColumn(*_shown, place);
}

} // namespace gv
