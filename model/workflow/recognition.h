#pragma once

#include "model/workflow/workspace.h"

namespace gv {

/// Where a table's ids only count its rows, or are spelt otherwise, the people whom the project knows get the
/// lasting ids that they have there. What was sent of them, and their withdrawal, then hold for this table
/// too.
StoredData recognised(Workspace& workspace, StoredData data);

/// A batch's key names its rows by their lasting ids. So one who is neither in the ledger nor among the
/// `earlier` people, as after a refused batch, is of this file.
StoredData recognisedForBatch(Workspace& workspace, const QStringList& earlier, StoredData data);

/// As recognised(), but without those who have been withdrawn.
StoredData admitted(Workspace& workspace, StoredData data);

} // namespace gv
