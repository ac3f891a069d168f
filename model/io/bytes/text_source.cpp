#include "model/io/bytes/text_source.h"

#include "model/base/error.h"

#include <QStringDecoder>
#include <unicode/ucsdet.h>

namespace gv {
namespace {

QByteArray detectedEncoding(const QByteArray& bytes) {
    // ICU is unsure of short texts, and of tables with few words. Those nearly always come from Western
    // Windows.
    constexpr int leastConfidence = 40;
    UErrorCode status = U_ZERO_ERROR;
    const icu::LocalUCharsetDetectorPointer detector(ucsdet_open(&status));
    ucsdet_setText(detector.getAlias(), bytes.data(), static_cast<int>(bytes.size()), &status);
    const UCharsetMatch* match = ucsdet_detect(detector.getAlias(), &status);
    const QByteArray name =
        ucsdet_getConfidence(match, &status) >= leastConfidence ? ucsdet_getName(match, &status) : "";
    const bool western = name.isEmpty() || name == "UTF-8" || name == "ISO-8859-1" || name == "windows-1252";
    return western ? "Windows-1252" : name;
}

class DecodedSource : public TextSource {
public:
    DecodedSource(const QString& path, const QString& encoding, const Progress& progress)
        : _path(path), _bytes(openBytes(path, progress)), _encoding(encoding.toLatin1()) {
        if (!encoding.isEmpty()) {
            requireEncoding(encoding);
            _decoder = QStringDecoder(_encoding.constData());
        }
    }

    QByteArray read() override {
        QByteArray bytes = wholeCharacters();
        if (_encoding.isEmpty() && (!bytes.isValidUtf8() || (_lines == 0 && bytes.left(64).contains('\0')))) {
            _encoding = detectedEncoding(bytes);
            _decoder = QStringDecoder(_encoding.constData());
            const char* foreign =
                std::find_if(bytes.cbegin(), bytes.cend(), [](char byte) { return (byte & 0x80) != 0; });
            if (!_encoding.startsWith("UTF"))
                _warnings << atLine(_path, 1 + _lines + std::count(bytes.cbegin(), foreign, '\n'),
                                    fill(Text::tr("the text is not UTF-8, and was read as %1. If its letters "
                                                  "look wrong, name its encoding (--encoding)."),
                                         QString(_encoding)));
        }
        if (!_encoding.isEmpty()) {
            const QString text = _decoder.decode(bytes);
            if (_decoder.hasError())
                throw InputError(
                    _path, 1 + _lines + text.left(text.indexOf(QChar::ReplacementCharacter)).count('\n'),
                    fill(Text::tr("the text is damaged, or is not %1. Name its encoding (--encoding)."),
                         QString(_encoding)));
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
    std::int64_t _lines = 0;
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
