#include "views/data/condition_picker.h"

#include "model/data/conditions.h"
#include "views/style/layout.h"
#include "views/style/widgets.h"

namespace gv {

ConditionPicker::ConditionPicker() {
    _search->setObjectName("conditionSearch");
    _search->setPlaceholderText(tr("Search the conditions"));
    _search->setClearButtonEnabled(true);
    setLayout(stackOf({headingLabel(tr("A condition as the task"), 1), _search, {_table, 1}}));
    layout()->setContentsMargins({});
    connect(_search, &QLineEdit::textChanged, this, &ConditionPicker::filter);
    connect(_table, &Table::rowChosen, this, [this](int row) { emit conditionChosen(_listed[row]); });
}

void ConditionPicker::showConditions(std::shared_ptr<const Dataset> dataset) {
    _dataset = std::move(dataset);
    setVisible(_dataset && !conditionsOf(*_dataset).empty());
    filter();
}

void ConditionPicker::showTask(const QString& task) {
    _task = task;
    if (_listed.contains(task))
        _table->markRow(static_cast<int>(_listed.indexOf(task)));
    else
        _table->clearSelection();
}

void ConditionPicker::filter() {
    _listed.clear();
    QList<QStringList> rows;
    for (const int place : _dataset ? conditionsOf(*_dataset) : Rows()) {
        const RecordText& condition = _dataset->texts[place];
        if (!condition.text.contains(_search->text().trimmed(), Qt::CaseInsensitive))
            continue;
        _listed << condition.text;
        const double share = static_cast<double>(condition.diagnosed.size()) / _dataset->people();
        rows << QStringList{decimals(100 * share, 1) + '%', asText(condition.diagnosed.size()),
                            condition.text};
    }
    _table->showRows({tr("Prevalence"), tr("People"), tr("Condition")}, rows);
    showTask(_task);
}

} // namespace gv
