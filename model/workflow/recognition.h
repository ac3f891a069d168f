#pragma once

#include "model/workflow/workspace.h"

namespace gv {

/// Where a table's ids only count its rows, or are spelt otherwise, the people whom the project knows get the
/// lasting ids that they have there. What was sent of them, and their withdrawal, then hold for this table
/// too.
StoredData recognised(Workspace& workspace, StoredData data);

/// The same, without those who have been withdrawn.
StoredData admitted(Workspace& workspace, StoredData data);

} // namespace gv
