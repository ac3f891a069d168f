#pragma once

#include <QCoreApplication>
#include <QString>
#include <QStringList>

#include <concepts>
#include <string_view>

namespace gv {

/// The translation context of every message that the model words.
struct Text {
    Q_DECLARE_TR_FUNCTIONS(gv::Text)
};

inline QString asText(const QString& text) {
    return text;
}
inline QString asText(const char* utf8) {
    return QString::fromUtf8(utf8);
}
inline QString asText(std::string_view utf8) {
    return QString::fromUtf8(utf8.data(), static_cast<qsizetype>(utf8.size()));
}
template <std::integral T>
QString asText(T number) {
    return QString::number(number);
}
inline QString asText(double number) {
    return QString::number(number, 'g', 6);
}

/// Fills %1, %2, ... in one pass, so that a "%2" in a user's text is never filled in turn.
template <typename... Values>
QString fill(const QString& pattern, const Values&... values) {
    return pattern.arg(asText(values)...);
}

/// For the language of the messages. Call it before any thread starts.
void setDecimalPoint(QChar point);
/// For people to read: a fixed number of decimals, or a dash for NaN.
QString decimals(double number, int places = 2);
QString percent(double share);
/// The text in quotes, shortened if it is long.
QString quoted(const QString& text);
/// The first few items, quoted, for a message.
QString listSome(const QStringList& items, qsizetype most = 5);

} // namespace gv
