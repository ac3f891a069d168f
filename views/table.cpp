#include "views/table.h"

#include "model/io/writers/csv_writer.h"
#include "views/dialogs.h"

#include <QHeaderView>
#include <QPainter>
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
        if (role == Qt::ToolTipRole)
            return asToolTip(_cell(index.row(), index.column()));
        return role == Qt::DisplayRole ? _cell(index.row(), index.column()) : QVariant();
    }

    QVariant headerData(int section, Qt::Orientation orientation, int role) const override {
        const QString header = orientation == Qt::Horizontal ? _headers.value(section) : QString();
        if (role == Qt::ToolTipRole && header.contains('\n'))
            return asToolTip(header.section('\n', 1));
        return role == Qt::DisplayRole ? header.section('\n', 0, 0) : QVariant();
    }

    Cell cells() const { return _cell; }

private:
    QStringList _headers;
    int _rows = 0;
    Cell _cell;
};

void paintAdvice(QTableView& table, const QString& advice) {
    if (table.model()->rowCount() > 0)
        return;
    QPainter painter(table.viewport());
    painter.setPen(table.palette().color(QPalette::PlaceholderText));
    painter.drawText(table.viewport()->rect().adjusted(12, 0, -12, 0),
                     static_cast<int>(Qt::AlignCenter) | Qt::TextWordWrap, advice);
}

void TintedSelection::initStyleOption(QStyleOptionViewItem* option, const QModelIndex& index) const {
    QStyledItemDelegate::initStyleOption(option, index);
    QColor tint = option->palette.color(QPalette::Active, QPalette::Link);
    tint.setAlpha(50);
    if (option->state.testFlag(QStyle::State_Selected))
        option->backgroundBrush = tint;
    option->state.setFlag(QStyle::State_Selected, false);
}

void styleTable(QTableView& table, const QString& title) {
    table.setAccessibleName(title);
    table.setTabKeyNavigation(false);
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
    table.setFrameShape(QFrame::NoFrame);
    table.setItemDelegate(new TintedSelection(&table));
    table.setWordWrap(false);
    table.setContextMenuPolicy(Qt::ActionsContextMenu);
    table.addAction(Table::tr("Save the table as CSV…"), &table, [&table] {
        askWhereToSave(&table, table.objectName(), {"csv"},
                       [&table](const QString& path) { saveTable(table, path); });
    });
}

void saveTable(QTableView& table, const QString& path) {
    const QAbstractItemModel& model = *table.model();
    QStringList headers;
    for (int column = 0; column < model.columnCount(); ++column)
        headers << model.headerData(column, Qt::Horizontal).toString();
    Table::Cell cell;
    if (const auto* lazy = qobject_cast<Table*>(&table)) {
        cell = lazy->cells();
    } else {
        QStringList copied;
        for (int row = 0; row < model.rowCount(); ++row)
            for (int column = 0; column < headers.size(); ++column)
                copied << model.index(row, column).data().toString().remove(QStringLiteral("  ▾"));
        cell = [copied, width = headers.size()](int row, int column) { return copied[row * width + column]; };
    }
    saveInBackground(&table, path, [headers, cell, rows = model.rowCount()](QIODevice& file) {
        // The byte order mark makes Excel read UTF-8.
        file.write("\xEF\xBB\xBF" + csvLine(headers));
        for (int row = 0; row < rows; ++row) {
            QStringList cells;
            for (int column = 0; column < headers.size(); ++column)
                cells << cell(row, column);
            file.write(csvLine(cells));
        }
    });
}

Table::Cell Table::cells() const {
    return _model->cells();
}

Table::Table(const QString& name, const QString& title) : _model(new Model(this)) {
    setObjectName(name);
    QTableView::setModel(_model);
    styleTable(*this, title);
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

void Table::showEmpty(const QString& advice) {
    _advice = advice;
    showRows({}, {});
}

void Table::stretch(int column) {
    horizontalHeader()->setStretchLastSection(false);
    horizontalHeader()->setMaximumSectionSize(-1);
    setWordWrap(true);
    verticalHeader()->setMinimumSectionSize(verticalHeader()->defaultSectionSize());
    verticalHeader()->setSectionResizeMode(QHeaderView::ResizeToContents);
    horizontalHeader()->setSectionResizeMode(column, QHeaderView::Stretch);
}

void Table::paintEvent(QPaintEvent* event) {
    QTableView::paintEvent(event);
    paintAdvice(*this, _advice);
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
