#include "model/io/bytes/line_reader.h"

#include "model/io/limits.h"

#include <QFileInfo>

#include <algorithm>

namespace gv {

LineReader::LineReader(const QString& path, const Progress& progress, const QString& encoding)
    : _path(path), _source(openText(path, encoding, progress)) {}

bool LineReader::refill() {
    _buffer = _source->read();
    _position = 0;
    return !_buffer.isEmpty();
}

bool LineReader::next(std::string& line) {
    line.clear();
    _cut = false;
    bool ended = false;
    while (!ended && (_position < _buffer.size() || refill())) {
        const char* begin = _buffer.constData() + _position;
        if (std::exchange(_afterReturn, false) && *begin == '\n') {
            ++_position;
            continue;
        }
        const char* last = _buffer.constData() + _buffer.size();
        const char* end =
            std::find_if(begin, last, [](char byte) { return byte == '\n' || byte == '\r' || byte == 0; });
        line.append(begin, end);
        ended = end != last;
        if (ended && *end == 0)
            throw InputError(_path, _lineNumber + 1,
                             Text::tr("this is not a text file: it holds a zero byte."));
        _afterReturn = ended && *end == '\r';
        _position += end - begin + 1;
        if (std::ssize(line) > limits::lineBytes) {
            if (!cutsLongLines)
                throw InputError(_path, _lineNumber + 1,
                                 Text::tr("the line is longer than the limit of 16 MiB."));
            line.resize(limits::lineBytes);
            _cut = true;
        }
    }
    if (!ended && line.empty())
        return false;
    ++_lineNumber;
    // Files that were joined end to end carry a mark in the middle too.
    while (line.starts_with("\xEF\xBB\xBF"))
        line.erase(0, 3);
    // Tools from DOS days end a file with Ctrl-Z.
    if (line == "\x1A")
        line.clear();
    return true;
}

QByteArray readWholeText(const QString& path, const Progress& progress) {
    QStringList warnings;
    return readWholeText(path, progress, {}, warnings);
}

QByteArray readWholeText(const QString& path, const Progress& progress, const QString& encoding,
                         QStringList& warnings) {
    const auto source = openText(path, encoding, progress);
    requireWholeFileSize(path, QFileInfo(path).size());
    QByteArray text;
    for (QByteArray bytes = source->read(); !bytes.isEmpty(); bytes = source->read())
        requireWholeFileSize(path, text.append(bytes).size());
    warnings += source->warnings();
    if (text.startsWith("\xEF\xBB\xBF"))
        text.remove(0, 3);
    if (text.endsWith('\x1A'))
        text.chop(1);
    return text.replace("\r\n", "\n").replace('\r', '\n');
}

} // namespace gv
