#pragma once

#include "views/data/column_model.h"

#include <QLineEdit>
#include <QTableView>

namespace gv {

/// The table of columns, with a search and a way to give many a role at once.
class ColumnList : public QWidget {
    Q_OBJECT

public:
    ColumnList();
    ColumnModel* model() const { return _model; }

signals:
    void columnChosen(int column);

private:
    QWidget* makeRoleButton();
    void search();
    /// The selected ones among those found or, if none is selected, all that are found.
    Rows chosenColumns() const;

    ColumnModel* _model = new ColumnModel(this);
    QTableView* _view = new QTableView;
    QLineEdit* _search = new QLineEdit;
};

} // namespace gv
