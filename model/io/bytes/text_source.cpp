#include "model/io/bytes/text_source.h"

#include "model/io/bytes/foreign_formats.h"

#include <QRegularExpression>
#include <QStringDecoder>

namespace gv {
namespace {

constexpr const char* westernEncoding = "Windows-1252";

/// Neither a letter in UTF-8, nor the runs of high bytes that other scripts have.
bool hasOnlyLoneAccents(const QByteArray& bytes) {
    static const QRegularExpression other(
        R"([\xC2-\xDF][\x80-\xBF]|[\x80-\xFF]{3}|(?<![A-Za-z])[\x80-\xFF]{2}(?![A-Za-z]))");
    return !QString::fromLatin1(bytes).contains(other);
}

class DecodedSource : public TextSource {
public:
    DecodedSource(const QString& path, const QString& encoding, const Progress& progress)
        : _path(path), _bytes(openBytes(path, progress)) {
        if (!encoding.isEmpty()) {
            requireEncoding(encoding);
            decodeAs(encoding.toLatin1());
        }
    }

    QByteArray read() override {
        QByteArray bytes = wholeCharacters();
        if (std::exchange(_atStart, false)) {
            refuseForeignFormat(_path, bytes);
            const auto first = static_cast<unsigned char>(bytes.left(4).replace('\0', "").constData()[0]);
            if (const auto marked = QStringConverter::encodingForData(bytes, first);
                marked && _encoding.isEmpty())
                decodeAs(QStringConverter::nameForEncoding(*marked));
        }
        if (_encoding.isEmpty())
            settleOnFirstAccent(bytes);
        if (_firstAccent > 0 && !hasOnlyLoneAccents(bytes))
            throwUndecodable(_firstAccent, "UTF-8");
        if (!_encoding.isEmpty() && !(_encoding == "UTF-8" && bytes.isValidUtf8())) {
            const QString text = _decoder.decode(bytes);
            if (_decoder.hasError() || _encoding == "UTF-8")
                throwUndecodable(
                    1 + _lines + text.left(text.indexOf(QChar::ReplacementCharacter)).count('\n'), _encoding);
            // A few bytes may be only a mark, or part of a character.
            if (text.isEmpty() && !bytes.isEmpty())
                return read();
            bytes = text.toUtf8();
        }
        _lines += bytes.count('\n');
        return bytes;
    }

    QStringList warnings() const override { return _warnings; }

private:
    void decodeAs(const QByteArray& encoding) {
        _encoding = encoding;
        _decoder = QStringDecoder(encoding.constData());
    }

    void settleOnFirstAccent(const QByteArray& bytes) {
        const char* accent =
            std::find_if(bytes.cbegin(), bytes.cend(), [](char byte) { return (byte & 0x80) != 0; });
        if (accent == bytes.cend())
            return;
        if (!hasOnlyLoneAccents(bytes))
            return decodeAs("UTF-8");
        decodeAs(westernEncoding);
        _firstAccent = 1 + _lines + std::count(bytes.cbegin(), accent, '\n');
        _warnings << atLine(_path, _firstAccent,
                            fill(Text::tr("the text is not UTF-8, and was read as %1. If its letters "
                                          "look wrong, name its encoding (--encoding)."),
                                 westernEncoding));
    }

    [[noreturn]] void throwUndecodable(std::int64_t line, const QString& encoding) const {
        throw InputError(
            _path, line,
            fill(Text::tr("the text is damaged, or is not %1. Name its encoding (--encoding)."), encoding));
    }

    /// The next bytes, up to where a character of UTF-8 could start.
    QByteArray wholeCharacters() {
        const QByteArray fresh = _bytes->read();
        QByteArray bytes = std::exchange(_held, {}) + fresh;
        for (qsizetype back = 1; !fresh.isEmpty() && back <= 3 && back < bytes.size() && _held.isEmpty();
             ++back)
            if ((bytes[bytes.size() - back] & 0xC0) == 0xC0)
                _held = bytes.last(back);
        bytes.chop(_held.size());
        return bytes;
    }

    QString _path;
    std::unique_ptr<ByteSource> _bytes;
    QByteArray _encoding;
    QStringDecoder _decoder;
    QByteArray _held;
    bool _atStart = true;
    std::int64_t _lines = 0;
    /// Its line, if the text was taken for Western.
    std::int64_t _firstAccent = 0;
    QStringList _warnings;
};

} // namespace

std::unique_ptr<TextSource> openText(const QString& path, const QString& encoding, const Progress& progress) {
    return std::make_unique<DecodedSource>(path, encoding, progress);
}

void requireEncoding(const QString& name) {
    if (!QStringDecoder(name.toLatin1().constData()).isValid())
        throw UsageError(
            fill(Text::tr("There is no encoding %1. Try one such as UTF-8, Windows-1252, GBK or Shift_JIS."),
                 quoted(name)));
}

} // namespace gv
