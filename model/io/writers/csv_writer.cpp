#include "model/io/writers/csv_writer.h"

#include "model/io/tables/cell_values.h"

#include <charconv>

namespace gv {
namespace {

bool startsFormula(std::string_view cell) {
    return cell.find_first_of("=+-@\t\r") == 0 && !parsePlainNumber(cell);
}

} // namespace

QByteArray guardedAgainstFormula(QByteArray cell) {
    return startsFormula(cell.toStdString()) ? cell.prepend('\'') : cell;
}

QString csvFigure(double value, int places) {
    return std::isnan(value) ? QString() : QString::number(value, 'f', places);
}

QByteArray csvCell(const QString& text) {
    QByteArray cell = guardedAgainstFormula(text.toUtf8());
    if (cell.toStdString().find_first_of(",;\"\t\r\n#%") == std::string::npos)
        return cell;
    return '"' + cell.replace('"', "\"\"") + '"';
}

QByteArray csvLine(const QStringList& cells) {
    QByteArrayList encoded;
    for (const QString& cell : cells)
        encoded << csvCell(cell);
    return encoded.join(',') + '\n';
}

std::string_view withoutFormulaGuard(std::string_view cell) {
    return cell.starts_with('\'') && startsFormula(cell.substr(1)) ? cell.substr(1) : cell;
}

void appendValues(QByteArray& line, const Matrix& values, Index row, char separator) {
    std::array<char, 32> digits{};
    for (const float value : values.row(row)) {
        line += separator;
        line.append(digits.data(), std::to_chars(digits.begin(), digits.end(), value).ptr - digits.data());
    }
}

} // namespace gv
