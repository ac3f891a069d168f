#include "model/base/text.h"

#include <cmath>

namespace gv {
namespace {

QChar decimalPoint = '.';

} // namespace

void setDecimalPoint(QChar point) {
    decimalPoint = point;
}

QString decimals(double number, int places) {
    if (std::isnan(number))
        return QStringLiteral("–");
    const bool roundsToZero = std::abs(number) * std::pow(10, places) < 0.5;
    return QString::number(roundsToZero ? 0 : number, 'f', places).replace('.', decimalPoint);
}

QString percent(double share) {
    return std::isnan(share) ? decimals(share) : decimals(100 * share, 0) + '%';
}

QString quoted(const QString& text) {
    constexpr qsizetype longest = 80;
    return '"' + (text.size() > longest ? text.left(longest) + QStringLiteral("…") : text) + '"';
}

QString listSome(const QStringList& items, qsizetype most) {
    QStringList shown;
    for (const QString& item : items.mid(0, most))
        shown << quoted(item);
    if (items.size() > most)
        shown << QStringLiteral("…");
    return shown.join(", ");
}

} // namespace gv
