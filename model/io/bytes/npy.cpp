#include "model/io/bytes/npy.h"

#include "model/io/limits.h"

#include <QFloat16>
#include <QRegularExpression>

#include <bit>
#include <charconv>

namespace gv {

NpyArray::NpyArray(QByteArray bytes, QString source) : _bytes(std::move(bytes)), _source(std::move(source)) {
    readHeader();
    checkLayout();
}

NpyArray::NpyArray(QByteArray bytes, ArrayLayout layout, QString source)
    : _bytes(std::move(bytes)), _source(std::move(source)), _layout(std::move(layout)) {
    checkLayout();
}

void NpyArray::checkLayout() {
    std::vector<Index>& strides = _layout.strides;
    if (dimensions() > 2)
        throw InputError(_source, Text::tr("the array must have one or two dimensions."));
    if (strides.empty())
        strides = {columns(), 1};
    strides.resize(2);
    const auto isSane = [](Index count) { return count >= 0 && count <= INT_MAX; };
    if (!isSane(rows()) || !isSane(columns()) || !isSane(strides[0]) || !isSane(strides[1]) ||
        _layout.start < 0 || _layout.start > _bytes.size())
        throw InputError(_source, Text::tr("the array's header is damaged."));
    // A view may skip values, but one that repeats them could be far larger than its file.
    const Index needed =
        rows() * columns() == 0
            ? 0
            : std::max(rows() * columns(), (rows() - 1) * strides[0] + (columns() - 1) * strides[1] + 1);
    if (const Index present = (_bytes.size() - _layout.start) / _layout.itemSize; needed > present)
        throw InputError(_source,
                         fill(Text::tr("the array is cut short: it should hold %1 values, but holds %2."),
                              needed, present));
}

void NpyArray::readHeader() {
    if (_bytes.size() < 12 || !_bytes.startsWith("\x93NUMPY") || _bytes[6] < 1 || _bytes[6] > 3)
        throw InputError(_source, Text::tr("this is not a NumPy array of format version 1 to 3."));
    const Index lengthSize = _bytes[6] == 1 ? 2 : 4;
    const auto length = static_cast<Index>(bitsAt(_bytes.constData() + 8, lengthSize));
    _layout.start = 8 + lengthSize + length;
    const QString header = QString::fromLatin1(_bytes.mid(8 + lengthSize, std::min<Index>(length, 10'000)));
    static const QRegularExpression typePattern(
        R"(['"]descr['"]\s*:\s*['"]([<>|=]?)([fiubUS])(\d{1,6})['"])");
    static const QRegularExpression shapePattern(
        R"(['"]shape['"]\s*:\s*\(\s*(?:(\d{1,9})L?\s*,\s*(?:(\d{1,9})L?\s*,?\s*)?)?\))");
    static const QRegularExpression orderPattern(R"(['"]fortran_order['"]\s*:\s*(True|False))");
    const auto type = typePattern.match(header);
    const auto shape = shapePattern.match(header);
    const auto order = orderPattern.match(header);
    if (_layout.start > _bytes.size() || !order.hasMatch())
        throw InputError(_source, Text::tr("the array's header is damaged."));
    if (!shape.hasMatch())
        throw InputError(_source, Text::tr("the array must have one or two dimensions."));
    if (type.hasMatch()) {
        _layout.type = type.captured(2)[0].toLatin1();
        _layout.itemSize = type.captured(3).toLongLong() * (_layout.type == 'U' ? 4 : 1);
    }
    const bool isMachineNumber = _layout.itemSize <= 8 &&
                                 std::has_single_bit(static_cast<unsigned>(_layout.itemSize)) &&
                                 (_layout.type != 'f' || _layout.itemSize > 1);
    if (_layout.itemSize == 0 || !(holdsText() || isMachineNumber))
        throw InputError(
            _source,
            Text::tr(
                "the array holds neither plain numbers nor strings. Python objects are never unpickled."));
    _layout.bigEndian = type.captured(1) == ">";
    for (int axis = 1; axis <= shape.lastCapturedIndex(); ++axis)
        _layout.shape.push_back(shape.captured(axis).toLongLong());
    if (order.captured(1) == "True")
        _layout.strides = {1, rows()};
}

const char* NpyArray::item(Index row, Index column) const {
    return _bytes.constData() + _layout.start +
           _layout.itemSize * (row * _layout.strides[0] + column * _layout.strides[1]);
}

std::uint64_t NpyArray::bitsAt(const char* bytes, Index size) const {
    std::uint64_t bits = 0;
    for (Index i = 0; i < size; ++i)
        bits = bits << 8 | static_cast<unsigned char>(bytes[_layout.bigEndian ? i : size - 1 - i]);
    return bits;
}

std::int64_t NpyArray::signedValue(std::uint64_t bits) const {
    const Index unused = 64 - 8 * _layout.itemSize;
    return static_cast<std::int64_t>(bits << unused) >> unused;
}

double NpyArray::number(Index row, Index column) const {
    if (holdsText())
        throw InputError(_source, Text::tr("the array holds strings where numbers are needed."));
    const std::uint64_t bits = bitsAt(item(row, column), _layout.itemSize);
    if (_layout.type == 'B')
        return std::bit_cast<float>(static_cast<std::uint32_t>(bits << 16));
    if (_layout.type != 'f')
        return _layout.type == 'i' ? static_cast<double>(signedValue(bits)) : static_cast<double>(bits);
    if (_layout.itemSize == 2)
        return static_cast<float>(std::bit_cast<qfloat16>(static_cast<std::uint16_t>(bits)));
    return _layout.itemSize == 4 ? std::bit_cast<float>(static_cast<std::uint32_t>(bits))
                                 : std::bit_cast<double>(bits);
}

std::string NpyArray::text(Index row, Index column) const {
    const char* bytes = item(row, column);
    if (_layout.type == 'S')
        return QString::fromUtf8(bytes, static_cast<Index>(qstrnlen(bytes, _layout.itemSize))).toStdString();
    if (_layout.type == 'U') {
        std::u32string letters;
        for (Index at = 0; at < _layout.itemSize && bitsAt(bytes + at, 4) != 0; at += 4)
            letters += static_cast<char32_t>(std::min<std::uint64_t>(bitsAt(bytes + at, 4), 0x10FFFF));
        return QString::fromStdU32String(letters).toStdString();
    }
    if (holdsFloats())
        return numberText(number(row, column));
    const std::uint64_t bits = bitsAt(bytes, _layout.itemSize);
    return _layout.type == 'i' ? std::to_string(signedValue(bits)) : std::to_string(bits);
}

std::string numberText(double number) {
    std::array<char, 32> digits{};
    if (std::isnan(number))
        return {};
    const bool whole = std::floor(number) == number && std::abs(number) < 1e15;
    return {digits.begin(),
            whole ? std::to_chars(digits.begin(), digits.end(), static_cast<long long>(number)).ptr
                  : std::to_chars(digits.begin(), digits.end(), number).ptr};
}

} // namespace gv
