#pragma once

#include <QTableView>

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
    /// Selects a row without emitting rowChosen().
    void markRow(int row);
    /// Makes the table just tall enough for all its rows.
    void fitHeight();
    /// Any thread may call it.
    Cell cells() const;

signals:
    void rowChosen(int row);

private:
    class Model;
    Model* _model;
    bool _marking = false;
};

/// The settings that all tables share.
void styleTable(QTableView& table, const QString& title);

/// Saves what the table shows as CSV, in the background.
void saveTable(QTableView& table, const QString& path);

} // namespace gv
