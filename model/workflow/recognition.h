#pragma once

#include "model/workflow/workspace.h"

// Where a table's ids only count its rows, or are spelt otherwise, the people whom the project knows get the
// lasting ids that they have there. What was sent of them, and their withdrawal, then hold for this table
// too.
namespace gv {

/// The data with its people recognised, and without those who have been withdrawn.
StoredData admitted(Workspace& workspace, StoredData data);

/// A batch's key names its rows by their lasting ids. So one who is neither in the ledger nor among the
/// `earlier` people, as after a refused batch, is of this file.
StoredData recognisedForBatch(Workspace& workspace, const Ledger& ledger, const QStringList& earlier,
                              StoredData data);

} // namespace gv
