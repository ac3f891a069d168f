#include "views/data/column_list.h"

#include "views/style/layout.h"
#include "views/style/widgets.h"
#include "views/table.h"

#include <QHeaderView>
#include <QMenu>

namespace gv {

ColumnList::ColumnList() {
    _view->setObjectName("columns");
    _view->setModel(_model);
    styleTable(*_view, tr("Columns"));
    _view->setItemDelegate(new ChoiceDelegate(this));
    _view->setSelectionMode(QAbstractItemView::ExtendedSelection);
    _view->setEditTriggers(QAbstractItemView::EditKeyPressed);
    QHeaderView* header = _view->horizontalHeader();
    int place = ColumnModel::Kind;
    for (const int field :
         {ColumnModel::Bars, ColumnModel::Values, ColumnModel::Unknown, ColumnModel::Follows})
        header->moveSection(header->visualIndex(field), ++place);
    _search->setObjectName("columnSearch");
    _search->setPlaceholderText(tr("Find columns"));
    _search->setAccessibleName(tr("Find columns"));
    _search->setClearButtonEnabled(true);
    addAction(QString(), QKeySequence::Find, _search, qOverload<>(&QWidget::setFocus));
    setLayout(stackOf({rowOf({{_search, 1}, makeRoleButton()}), {_view, 1}}));
    layout()->setContentsMargins({});

    connect(_search, &QLineEdit::textChanged, this, &ColumnList::search);
    connect(_model, &ColumnModel::modelReset, this, [this] {
        _view->resizeColumnToContents(ColumnModel::Name);
        for (const int field :
             {ColumnModel::Hide, ColumnModel::Keep, ColumnModel::Unknown, ColumnModel::Follows,
              ColumnModel::AlsoUnknown, ColumnModel::NotUnknown, ColumnModel::Merged})
            _view->setColumnWidth(field, _view->horizontalHeader()->sectionSizeHint(field) + 8);
        _view->setColumnWidth(ColumnModel::Role, 120);
        _view->setColumnWidth(ColumnModel::Values, 160);
        search();
    });
    const auto edit = [this](const QModelIndex& index) {
        if (index.flags().testFlag(Qt::ItemIsEditable) && _view->indexWidget(index) == nullptr &&
            QGuiApplication::keyboardModifiers() == Qt::NoModifier)
            _view->edit(index);
    };
    connect(_view, &QTableView::clicked, this, edit);
    connect(_view, &QTableView::activated, this, edit);
    connect(_view->selectionModel(), &QItemSelectionModel::currentRowChanged, this,
            [this](const QModelIndex& index) { emit columnChosen(index.row()); });
}

QWidget* ColumnList::makeRoleButton() {
    QPushButton* button = makeButton(tr("Give a role"), "giveRole");
    button->setToolTip(tr("To the selected columns or, if none is selected, to all that are listed."));
    auto* menu = new QMenu(button);
    for (const auto role : {ColumnModel::Feature, ColumnModel::Sensitive, ColumnModel::Ignored})
        menu->addAction(ColumnModel::choicesFor(ColumnModel::Role)[role], this,
                        [this, role] { _model->setRole(chosenColumns(), role); });
    button->setMenu(menu);
    return button;
}

void ColumnList::search() {
    for (int row = 0; row < _model->rowCount({}); ++row)
        _view->setRowHidden(row, !_model->index(row, ColumnModel::Name)
                                      .data()
                                      .toString()
                                      .contains(_search->text().trimmed(), Qt::CaseInsensitive));
}

Rows ColumnList::chosenColumns() const {
    const Rows found =
        rowsWhere(allRows(_model->rowCount({})), [&](int row) { return !_view->isRowHidden(row); });
    const Rows selected =
        rowsWhere(found, [&](int row) { return _view->selectionModel()->isRowSelected(row); });
    return selected.empty() ? found : selected;
}

} // namespace gv
