#pragma once

#include <QStringList>
#include <QTextStream>

namespace gv {

/// Runs the command line, less the program's name. Returns 0 if done, 1 for bad input, 2 for bad usage, and 3
/// if a search found no release within its limit.
int runCommandLine(const QStringList& words, QTextStream& out, QTextStream& err);

} // namespace gv
