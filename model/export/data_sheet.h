#pragma once

#include "model/project/ledger.h"
#include "model/run/run.h"

namespace gv {

/// What a recipient needs to use a package, in Markdown. It holds nothing private.
QString dataSheet(const Run& run, const Cover& cover, bool isLaterBatch);

} // namespace gv
