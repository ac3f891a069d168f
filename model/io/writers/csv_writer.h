#pragma once

#include "model/base/progress.h"
#include "model/base/text.h"
#include "model/numeric/matrix.h"

#include <QIODevice>

namespace gv {

/// A text cell, quoted if need be. One that a spreadsheet would run as a formula gets a leading apostrophe.
QByteArray csvCell(const QString& text);
QByteArray csvLine(const QStringList& cells);
/// The apostrophe of csvCell() without its quoting.
QByteArray guardedAgainstFormula(QByteArray cell);
/// An empty cell for NaN.
QString csvFigure(double value, int places);

/// Writes the rows' lines in their order. `linesOf` gets a few rows at a time, on any thread.
void writeLines(QIODevice& file, const Rows& rows, const std::function<QByteArray(const Rows&)>& linesOf,
                const Progress& progress);

/// Undoes the apostrophe of csvCell().
std::string_view withoutFormulaGuard(std::string_view cell);

/// Appends the row's values, each after `separator`, in the fewest digits that read back exactly.
void appendValues(QByteArray& line, const Matrix& values, Index row, char separator);

} // namespace gv
