#pragma once

#include "model/io/bytes/text_source.h"

#include <string>

namespace gv {

/// Streams a text file's lines as UTF-8, whatever its line endings.
class LineReader {
public:
    LineReader(const QString& path, const Progress& progress, const QString& encoding = {});

    bool next(std::string& line);
    /// The number, from 1, of the line that next() gave last.
    std::int64_t lineNumber() const { return _lineNumber; }
    QStringList warnings() const { return _source->warnings(); }

    /// If set, a line past the limit is cut there, and is no error.
    bool cutsLongLines = false;
    bool wasCut() const { return _cut; }

private:
    bool refill();

    QString _path;
    std::unique_ptr<TextSource> _source;
    QByteArray _buffer;
    qsizetype _position = 0;
    bool _afterReturn = false;
    bool _cut = false;
    std::int64_t _lineNumber = 0;
};

/// A whole text file as UTF-8, with "\n" line endings.
QByteArray readWholeText(const QString& path, const Progress& progress);
/// Also tells if the encoding was a guess.
QByteArray readWholeText(const QString& path, const Progress& progress, const QString& encoding,
                         QStringList& warnings);

} // namespace gv
