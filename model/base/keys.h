#pragma once

#include <QStringList>

#include <optional>

// An enumeration that is stored, or shown to programs, declares `QStringList keysOf(Enum)` in its own order.
namespace gv {

template <typename Enum>
QString keyOf(Enum value) {
    return keysOf(value)[static_cast<int>(value)];
}

template <typename Enum>
std::optional<Enum> withKey(const QString& key) {
    const qsizetype place = keysOf(Enum()).indexOf(key);
    return place < 0 ? std::nullopt : std::optional(static_cast<Enum>(place));
}

} // namespace gv
