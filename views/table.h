#pragma once

#include <QTableView>

#include <QStyledItemDelegate>
#include <functional>

namespace gv {

/// A read-only table whose cells are asked for as they come into view.
class Table : public QTableView {
    Q_OBJECT

public:
    using Cell = std::function<QString(int row, int column)>;

    /// `title` is for screen readers.
    Table(const QString& name, const QString& title);

    /// A header may carry an explanation after a line break; it becomes the tooltip.
    void showCells(const QStringList& headers, int rows, Cell cell);
    void showRows(const QStringList& headers, const QList<QStringList>& rows);
    /// What stands in the table while it has no rows.
    void showEmpty(const QString& advice);
    /// Gives this column the room that the others leave, and wraps what does not fit. It is for short tables.
    void stretch(int column);
    /// Selects a row without emitting rowChosen().
    void markRow(int row);
    /// Makes the table just tall enough for all its rows.
    void fitHeight();
    /// Any thread may call it.
    Cell cells() const;

signals:
    void rowChosen(int row);

protected:
    void paintEvent(QPaintEvent* event) override;

private:
    class Model;
    QString _advice;
    Model* _model;
    bool _marking = false;
};

/// Only tints a selected row, so that its colours and icons stay legible.
class TintedSelection : public QStyledItemDelegate {
public:
    using QStyledItemDelegate::QStyledItemDelegate;

protected:
    void initStyleOption(QStyleOptionViewItem* option, const QModelIndex& index) const override;
};

/// The settings that all tables share.
void styleTable(QTableView& table, const QString& title);

/// Draws a line of advice in the middle of a table that has no rows.
void paintAdvice(QTableView& table, const QString& advice);
/// Saves what the table shows as CSV, in the background.
void saveTable(QTableView& table, const QString& path);

} // namespace gv
