#pragma once

#include "model/base/keys.h"
#include "model/numeric/matrix.h"

#include <QCborArray>
#include <QCborMap>
#include <QMap>

#include <bit>
#include <optional>

namespace gv {

// Values as CBOR. A struct lists its fields once, in an overload `fields(Fields&, Struct&)`, which serves
// both directions. A field that is absent keeps its default, so adding one needs no new format version.

static_assert(std::endian::native == std::endian::little, "arrays are stored little-endian");

/// The stored value does not have the expected form.
class BadlyPacked : public std::exception {};

inline void expectPacked(bool sound) {
    if (!sound)
        throw BadlyPacked();
}

template <typename T>
inline constexpr bool isOptional = false;
template <typename T>
inline constexpr bool isOptional<std::optional<T>> = true;
template <typename T>
concept DenseMatrix = requires {
    typename T::Scalar;
};
template <typename T>
concept TextKeyed = requires(T map) {
    map.asKeyValueRange();
};
template <typename T>
concept NumberArray =
    std::is_arithmetic_v<typename T::value_type> && std::is_same_v<T, std::vector<typename T::value_type>>;
template <typename T>
concept Sequence = requires(T list) {
    list.emplace_back();
};

template <typename T>
QCborValue pack(const T& value);
template <typename T>
void unpack(const QCborValue& packed, T& value);

class Fields {
public:
    Fields(const QCborMap& stored, bool isReading) : map(stored), reading(isReading) {}

    template <typename T>
    Fields& operator()(const char* key, T& value) {
        if (!reading)
            map.insert(QLatin1String(key), pack(value));
        else if (const QCborValue found = map.value(QLatin1String(key)); !found.isUndefined())
            unpack(found, value);
        return *this;
    }

    QCborMap map;
    bool reading;
};

template <typename T>
QCborValue pack(const T& value) {
    if constexpr (std::is_same_v<T, bool> || std::is_same_v<T, double> || std::is_same_v<T, QString> ||
                  std::is_same_v<T, QByteArray> || std::is_same_v<T, QCborValue>) {
        return QCborValue(value);
    } else if constexpr (std::is_enum_v<T>) {
        return keyOf(value);
    } else if constexpr (std::is_integral_v<T>) {
        return static_cast<qint64>(value);
    } else if constexpr (isOptional<T>) {
        return value ? pack(*value) : QCborValue(nullptr);
    } else if constexpr (DenseMatrix<T>) {
        return QCborArray{static_cast<qint64>(value.rows()), static_cast<qint64>(value.cols()),
                          QByteArray::fromRawData(reinterpret_cast<const char*>(value.data()),
                                                  value.size() * sizeof(typename T::Scalar))};
    } else if constexpr (NumberArray<T>) {
        return QByteArray::fromRawData(reinterpret_cast<const char*>(value.data()),
                                       value.size() * sizeof(typename T::value_type));
    } else if constexpr (TextKeyed<T>) {
        QCborMap map;
        for (const auto& [key, item] : value.asKeyValueRange())
            map.insert(key, pack(item));
        return map;
    } else if constexpr (Sequence<T>) {
        QCborArray array;
        for (const auto& item : value)
            array << pack(item);
        return array;
    } else {
        Fields writer({}, false);
        // Writing changes nothing.
        fields(writer, const_cast<T&>(value));
        return writer.map;
    }
}

template <typename T>
void unpack(const QCborValue& packed, T& value) {
    if constexpr (std::is_same_v<T, bool>) {
        value = packed.toBool();
    } else if constexpr (std::is_same_v<T, double>) {
        value = packed.toDouble(notANumber);
    } else if constexpr (std::is_same_v<T, QString>) {
        value = packed.toString();
    } else if constexpr (std::is_same_v<T, QByteArray>) {
        value = packed.toByteArray();
    } else if constexpr (std::is_same_v<T, QCborValue>) {
        value = packed;
    } else if constexpr (std::is_enum_v<T>) {
        const std::optional<T> named = withKey<T>(packed.toString());
        expectPacked(named.has_value());
        value = named.value_or(T());
    } else if constexpr (std::is_integral_v<T>) {
        expectPacked(packed.isInteger());
        value = static_cast<T>(packed.toInteger());
    } else if constexpr (isOptional<T>) {
        value.reset();
        if (!packed.isNull())
            unpack(packed, value.emplace());
    } else if constexpr (DenseMatrix<T>) {
        const qint64 rows = packed[0].toInteger(-1);
        const qint64 columns = packed[1].toInteger(-1);
        const QByteArray bytes = packed[2].toByteArray();
        expectPacked(rows >= 0 && columns >= 0 && std::max(rows, columns) < 1 << 30 &&
                     rows * columns * Index{sizeof(typename T::Scalar)} == bytes.size() &&
                     (T::RowsAtCompileTime != 1 || rows == 1) && (T::ColsAtCompileTime != 1 || columns == 1));
        value.resize(rows, columns);
        std::copy(bytes.begin(), bytes.end(), reinterpret_cast<char*>(value.data()));
    } else if constexpr (NumberArray<T>) {
        const QByteArray bytes = packed.toByteArray();
        expectPacked(packed.isByteArray() && bytes.size() % sizeof(typename T::value_type) == 0);
        value.resize(bytes.size() / sizeof(typename T::value_type));
        std::copy(bytes.begin(), bytes.end(), reinterpret_cast<char*>(value.data()));
    } else if constexpr (TextKeyed<T>) {
        const QCborMap map = packed.toMap();
        for (const auto& [key, item] : map)
            unpack(item, value[key.toString()]);
    } else if constexpr (Sequence<T>) {
        const QCborArray array = packed.toArray();
        value.clear();
        for (const auto& item : array)
            unpack(item, value.emplace_back());
    } else {
        expectPacked(packed.isMap());
        Fields reader(packed.toMap(), true);
        fields(reader, value);
    }
}

template <typename T>
T unpacked(const QCborValue& packed) {
    T value;
    unpack(packed, value);
    return value;
}

} // namespace gv
