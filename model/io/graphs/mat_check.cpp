#include "model/io/graphs/mat_check.h"

#include "model/io/bytes/byte_source.h"
#include "model/io/limits.h"

#include <QFile>
#include <QtEndian>

#include <matio.h>
#include <zlib.h>

namespace gv {
namespace {

/// Walks the data elements of a level 5 MAT-file: each is a type, a length and that many bytes.
class MatChecker {
public:
    MatChecker(const QString& path, const Progress& progress) : _path(path), _progress(progress) {}

    void check(std::string_view file) {

        const std::string_view mark = file.size() < 128 ? "" : file.substr(124, 4);
        if (mark == std::string_view("\0\2IM", 4) || mark == std::string_view("\2\0MI", 4))
            return;
        _bigEndian = mark == std::string_view("\1\0MI", 4);
        if (!_bigEndian && mark != std::string_view("\0\1IM", 4)) {
            checkVersion4(file);
            return;
        }
        for (std::string_view rest = file.substr(128); !rest.empty();) {
            _offset = std::ssize(file) - std::ssize(rest);
            const Element element = take(rest);
            if (element.type != MAT_T_COMPRESSED) {
                checkArray(element, 0);
                continue;
            }
            const std::string unpacked = unpack(element.bytes);
            std::string_view inner = unpacked;
            checkArray(take(inner), 0);
        }
    }

private:
    struct Element {
        std::uint32_t type;
        std::string_view bytes;
    };

    void require(bool fine) const {
        if (!fine)
            throw InputError(_path,
                             fill(Text::tr("the variable at byte %1 is damaged or cut short."), _offset));
    }

    std::uint32_t word(std::string_view bytes, std::size_t place) const {
        require(bytes.size() >= 4 * place + 4);
        const char* at = bytes.data() + 4 * place;
        return _bigEndian ? qFromBigEndian<quint32>(at) : qFromLittleEndian<quint32>(at);
    }

    /// It has no header. Each matrix is five words (type, rows, columns, imaginary, name length), a name and
    /// data.
    void checkVersion4(std::string_view file) {
        _bigEndian = file.size() >= 20 && qFromLittleEndian<quint32>(file.data()) > 52;
        if (file.size() < 20 || word(file, 0) / 100 != (_bigEndian ? 10 : 0))
            throw InputError(_path, Text::tr("this is not a MATLAB file."));
        constexpr std::array<double, 6> numberSizes{8, 4, 4, 2, 2, 1};
        for (std::string_view rest = file; !rest.empty();) {
            _offset = std::ssize(file) - std::ssize(rest);
            const std::uint32_t precision = (word(rest, 0) - (_bigEndian ? 1000 : 0)) / 10;
            require(precision < numberSizes.size() && word(rest, 3) <= 1);
            const double length =
                20.0 + word(rest, 4) +
                numberSizes[precision] * word(rest, 1) * word(rest, 2) * (1 + word(rest, 3));
            require(length <= static_cast<double>(rest.size()));
            rest.remove_prefix(static_cast<std::size_t>(length));
        }
    }

    Element take(std::string_view& rest) const {
        require(rest.size() >= 8);
        // Up to four bytes of data can share eight bytes with their type and length.
        const std::uint32_t first = word(rest, 0);
        const bool isSmall = first > 0xFFFF;
        const std::size_t length = isSmall ? first >> 16 : word(rest, 1);
        require(length <= (isSmall ? 4 : rest.size() - 8));
        const Element element{first & 0xFFFF, rest.substr(isSmall ? 4 : 8, length)};
        const std::size_t padded = element.type == MAT_T_COMPRESSED ? length : (length + 7) / 8 * 8;
        rest.remove_prefix(std::min(rest.size(), isSmall ? 8 : 8 + padded));
        return element;
    }

    std::string unpack(std::string_view packed) {
        z_stream stream{};
        require(inflateInit(&stream) == Z_OK);
        const std::unique_ptr<z_stream, int (*)(z_stream*)> closer(&stream, inflateEnd);
        stream.next_in = reinterpret_cast<Bytef*>(const_cast<char*>(packed.data()));
        stream.avail_in = static_cast<uInt>(packed.size());
        std::string all;
        std::vector<char> chunk(1 << 16);
        for (int status = Z_OK; status != Z_STREAM_END;) {
            _progress.throwIfStopped();
            stream.next_out = reinterpret_cast<Bytef*>(chunk.data());
            stream.avail_out = static_cast<uInt>(chunk.size());
            status = inflate(&stream, Z_NO_FLUSH);
            require(status == Z_OK || status == Z_STREAM_END);
            all.append(chunk.data(), chunk.size() - stream.avail_out);
            requireSaneUnpacking(_path, _offset + static_cast<std::int64_t>(stream.total_in),
                                 _unpacked + std::ssize(all));
            requireWholeFileSize(_path, std::ssize(all));
        }
        _unpacked += std::ssize(all);
        return all;
    }

    /// As a double, like the products of dimensions that it is compared with, which cannot overflow.
    double numbersIn(const Element& element) const {
        const std::size_t size =
            element.type <= MAT_T_UINT64 ? Mat_SizeOf(static_cast<matio_types>(element.type)) : 0;
        require(size > 0 && element.bytes.size() % size == 0);
        return static_cast<double>(element.bytes.size()) / static_cast<double>(size);
    }

    /// Flags, dimensions, a name, and then what the class calls for.
    void checkArray(const Element& array, int depth) const {
        _progress.throwIfStopped();
        if (depth > limits::nesting)
            throw InputError(
                _path, fill(Text::tr("the data is nested deeper than the limit of %1."), limits::nesting));
        require(array.type == MAT_T_MATRIX);
        std::string_view rest = array.bytes;
        if (rest.empty() && depth > 0)
            return;
        const Element flags = take(rest);
        require(flags.type == MAT_T_UINT32 && flags.bytes.size() == 8);
        const std::uint32_t kind = word(flags.bytes, 0) & 0xFF;
        if (kind == MAT_C_OPAQUE) {
            checkObjectNames(rest);
            return;
        }
        const Element shape = take(rest);
        require(shape.type == MAT_T_INT32 && numbersIn(shape) >= 2);
        double count = 1;
        for (std::size_t axis = 0; axis < shape.bytes.size() / 4; ++axis)
            count *= word(shape.bytes, axis);
        require(take(rest).type == MAT_T_INT8 && kind >= MAT_C_CELL && kind <= MAT_C_FUNCTION);
        if (kind == MAT_C_SPARSE) {
            const Element rows = take(rest);
            const Element starts = take(rest);
            require(rows.type == MAT_T_INT32 && starts.type == MAT_T_INT32 && numbersIn(rows) >= 0 &&
                    numbersIn(starts) == word(shape.bytes, 1) + 1.0 && take(rest).type <= MAT_T_UINT64);
        } else if (kind >= MAT_C_DOUBLE && kind <= MAT_C_UINT64) {
            require(numbersIn(take(rest)) == count);
        } else if (kind != MAT_C_CHAR && kind != MAT_C_OBJECT) {
            checkMembers(rest, kind == MAT_C_STRUCT, count, depth);
        }
    }

    /// MATLAB's own objects start with three names in place of dimensions. matio passes over them, but first
    /// takes the start of the first name for a tag, and would allocate whatever length that seems to give.
    void checkObjectNames(std::string_view rest) const {
        for (int place = 0; place < 3; ++place) {
            const Element name = take(rest);
            require(name.type == MAT_T_INT8 &&
                    (name.bytes.empty() || static_cast<unsigned char>(name.bytes[0]) >= ' '));
        }
    }

    void checkMembers(std::string_view rest, bool hasFields, double count, int depth) const {
        if (hasFields) {
            const Element nameLength = take(rest);
            const Element names = take(rest);
            const std::size_t length = word(nameLength.bytes, 0);
            require(nameLength.bytes.size() == 4 && length > 0 && names.bytes.size() % length == 0);
            count *= static_cast<double>(names.bytes.size()) / static_cast<double>(length);
        }
        for (; !rest.empty(); --count)
            checkArray(take(rest), depth + 1);
        require(count == 0);
    }

    const QString& _path;
    const Progress& _progress;
    bool _bigEndian = false;
    std::int64_t _offset = 0;
    std::int64_t _unpacked = 0;
};

} // namespace

void requireSoundMatFile(const QString& path, const Progress& progress) {
    requireReadableFile(path);
    QFile file(path);
    const uchar* bytes = file.open(QIODevice::ReadOnly) ? file.map(0, file.size()) : nullptr;
    if (bytes == nullptr && file.size() > 0)
        throw InputError(path, file.errorString());
    MatChecker(path, progress)
        .check({reinterpret_cast<const char*>(bytes), static_cast<std::size_t>(file.size())});
}

} // namespace gv
