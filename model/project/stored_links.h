#pragma once

#include "model/project/stored_forms.h"

// A draw of noisy sums is stored once beside its dataset, however many runs use it.
namespace gv {

void writeLinkDraw(Database& database, int data, int run, const LinkDraw& draw);
/// Null if the run's links are not private.
SharedDraw readLinkDraw(Database& database, int run);
/// Null if none has this fingerprint.
SharedDraw findLinkDraw(Database& database, const QByteArray& fingerprint);

/// Clears the sums of these people, by lasting id. All fingerprints go too, as they would let someone test a
/// guess at the erased links.
void eraseFromLinkDraws(Database& database, const QStringList& ids);

} // namespace gv
