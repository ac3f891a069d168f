#pragma once

#include "model/load/data_request.h"
#include "model/run/run.h"

namespace gv {

/// The words of the graphveil-cli command that makes and audits this run again, less the program and --out.
QStringList commandWords(const DataRequest& request, const Run& run);

/// The method and its settings alone, which say nothing of the data or the seed.
QStringList recipeWords(const Recipe& recipe);

/// The names in "A,B". "\," stands for a comma inside a name.
QStringList splitList(QString text);

/// Text that a POSIX shell splits into these words. A long one is continued on further lines.
QString shellLine(const QStringList& words);

} // namespace gv
