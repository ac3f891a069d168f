#pragma once

#include "model/clearance/clearance.h"

namespace gv {

/// What a recipient needs to use a package, in Markdown. It holds nothing private.
QString dataSheet(const ClearedRelease& release, const Cover& cover, bool isLaterBatch);

} // namespace gv
