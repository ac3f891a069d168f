#pragma once

#include <QString>

namespace gv {

/// Fails, with the format's name and a way to convert it, if the file's ending or its first bytes show that
/// it is not text.
void refuseForeignFormat(const QString& path, const QByteArray& start);

} // namespace gv
