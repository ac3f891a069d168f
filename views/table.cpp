#include "views/table.h"

#include <QHeaderView>
#include <QScopedValueRollback>
#include <QScrollBar>

namespace gv {

class Table::Model : public QAbstractTableModel {
public:
    using QAbstractTableModel::QAbstractTableModel;

    void reset(const QStringList& headers, int rows, Cell cell) {
        beginResetModel();
        _headers = headers;
        _rows = rows;
        _cell = std::move(cell);
        endResetModel();
    }

    int rowCount(const QModelIndex& parent) const override { return parent.isValid() ? 0 : _rows; }
    int columnCount(const QModelIndex& parent) const override {
        return parent.isValid() ? 0 : static_cast<int>(_headers.size());
    }

    QVariant data(const QModelIndex& index, int role) const override {
        return role == Qt::DisplayRole ? _cell(index.row(), index.column()) : QVariant();
    }

    QVariant headerData(int section, Qt::Orientation orientation, int role) const override {
        const QString header = orientation == Qt::Horizontal ? _headers.value(section) : QString();
        if (role == Qt::ToolTipRole && header.contains('\n'))
            return QString("<p>" + header.section('\n', 1).toHtmlEscaped() + "</p>");
        return role == Qt::DisplayRole ? header.section('\n', 0, 0) : QVariant();
    }

private:
    QStringList _headers;
    int _rows = 0;
    Cell _cell;
};

void styleTable(QTableView& table) {
    table.verticalHeader()->hide();
    table.verticalHeader()->setDefaultSectionSize(table.fontMetrics().height() + 9);
    QHeaderView* header = table.horizontalHeader();
    header->setStretchLastSection(true);
    header->setHighlightSections(false);
    header->setDefaultAlignment(Qt::AlignLeft | Qt::AlignVCenter);
    header->setResizeContentsPrecision(30);
    header->setMaximumSectionSize(400);
    table.setSelectionBehavior(QAbstractItemView::SelectRows);
    table.setSelectionMode(QAbstractItemView::SingleSelection);
    table.setHorizontalScrollMode(QAbstractItemView::ScrollPerPixel);
    table.setAlternatingRowColors(true);
    table.setShowGrid(false);
    table.setWordWrap(false);
}

Table::Table(const QString& name) : _model(new Model(this)) {
    setObjectName(name);
    QTableView::setModel(_model);
    styleTable(*this);
    connect(selectionModel(), &QItemSelectionModel::selectionChanged, this,
            [this](const QItemSelection& selected) {
                if (!_marking && !selected.isEmpty())
                    emit rowChosen(selected.first().top());
            });
}

void Table::showCells(const QStringList& headers, int rows, Cell cell) {
    _model->reset(headers, rows, std::move(cell));
    for (int column = 0; column < std::min<qsizetype>(headers.size(), 60); ++column)
        setColumnWidth(column,
                       10 + std::max(sizeHintForColumn(column), horizontalHeader()->sectionSizeHint(column)));
}

void Table::showRows(const QStringList& headers, const QList<QStringList>& rows) {
    showCells(headers, static_cast<int>(rows.size()),
              [rows](int row, int column) { return rows[row].value(column); });
}

void Table::markRow(int row) {
    const QScopedValueRollback marking(_marking, true);
    selectRow(row);
}

void Table::fitHeight() {
    setFixedHeight(horizontalHeader()->sizeHint().height() + verticalHeader()->length() +
                   horizontalScrollBar()->sizeHint().height());
}

} // namespace gv
