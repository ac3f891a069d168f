#include "model/io/writers/csv_writer.h"

#include "model/io/tables/cell_values.h"
#include "model/numeric/threads.h"

#include <charconv>

namespace gv {
namespace {

bool startsFormula(std::string_view cell) {
    return cell.substr(0, 1).find_first_of("=+-@\t\r") == 0 && !parsePlainNumber(cell);
}

} // namespace

QByteArray guardedAgainstFormula(QByteArray cell) {
    if (startsFormula({cell.constBegin(), cell.constEnd()}))
        cell.prepend('\'');
    return cell;
}

QString csvFigure(double value, int places) {
    return std::isnan(value) ? QString() : QString::number(value, 'f', places);
}

QByteArray csvCell(const QString& text) {
    QByteArray cell = guardedAgainstFormula(text.toUtf8());
    constexpr std::string_view special = ",;\"\t\r\n#%";
    if (std::ranges::find_first_of(std::as_const(cell), special) == cell.constEnd())
        return cell;
    return '"' + cell.replace('"', "\"\"") + '"';
}

QByteArray csvLine(const QStringList& cells) {
    QByteArrayList encoded;
    for (const QString& cell : cells)
        encoded << csvCell(cell);
    return encoded.join(',') + '\n';
}

void writeLines(QIODevice& file, const Rows& rows, const std::function<QByteArray(const Rows&)>& linesOf,
                const Progress& progress) {
    constexpr Index block = 512;
    constexpr Index blocksHeld = 64;
    for (Index first = 0; first < std::ssize(rows); first += block * blocksHeld) {
        std::array<QByteArray, blocksHeld> texts;
        parallelBlocks(
            std::min(block * blocksHeld, std::ssize(rows) - first), block, [&](Index begin, Index end) {
                progress.throwIfStopped();
                texts[begin / block] = linesOf({rows.begin() + first + begin, rows.begin() + first + end});
            });
        for (const QByteArray& text : texts)
            file.write(text);
    }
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
