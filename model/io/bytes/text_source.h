#pragma once

#include "model/io/bytes/byte_source.h"

namespace gv {

/// A text file's bytes as UTF-8.
class TextSource : public ByteSource {
public:
    /// Says so if the encoding was a guess.
    virtual QStringList warnings() const = 0;
};

/// With no `encoding` named, the text is UTF-8, or UTF-16 or UTF-32 if it starts like those. A file that has
/// only lone Western accents, and no letter in UTF-8, is Windows-1252. Any other byte is an error that names
/// its line.
std::unique_ptr<TextSource> openText(const QString& path, const QString& encoding, const Progress& progress);

/// Fails clearly if no decoder has this name.
void requireEncoding(const QString& name);

} // namespace gv
