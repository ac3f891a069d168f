#include "views/people/people_table.h"

namespace gv {

PeopleTable::PeopleTable(const QString& name, PeopleSelection& selection)
    : Table(name, tr("The selected people")), _selection(selection) {
    connect(&selection, &PeopleSelection::changed, this, &PeopleTable::list);
}

void PeopleTable::showPeople(std::shared_ptr<const Dataset> dataset) {
    if (dataset == _dataset)
        return;
    _dataset = std::move(dataset);
    list();
}

void PeopleTable::list() {
    showEmpty(_dataset ? tr("No one passes every filter.") : QString());
    if (!_dataset)
        return;
    const Rows people = _selection.focusIn(_dataset).value_or(allRows(_dataset->people()));
    QStringList headers{_dataset->idColumn.isEmpty() ? tr("Row") : _dataset->idColumn};
    for (const Column& column : _dataset->columns)
        headers << column.name;
    showCells(headers, static_cast<int>(people.size()), [dataset = _dataset, people](int row, int column) {
        return column == 0 ? dataset->ids[people[row]] : dataset->columns[column - 1].cell(people[row]);
    });
    emit counted(static_cast<int>(people.size()));
}

} // namespace gv
