#pragma once

#include "model/project/ledger.h"
#include "model/run/run.h"

// What the sendings of a project spend on its links, together.
namespace gv {

/// Of anything that is sent of this study, whose people have these lasting ids.
LinkSpending linkSpendingOf(const Study& study, const QStringList& ids);

/// The total once `next` is sent too. Its limit is `wanted`, or else the latest that the owner named, or else
/// the ε of the first private links. It is unset in a project that has none of these.
std::optional<LinkTotal> linkTotalWith(const Ledger& ledger, const LinkSpending& next,
                                       std::optional<double> wanted = {});

/// Why a total that is over its limit cannot be sent, and what would let it pass.
QString linkRefusal(const LinkTotal& total, const LinkSpending& next);

/// The guarantee in one sentence, the project's total if the door has set it, and what is not covered. It is
/// empty if the run's links are not private and no total was lifted for them.
QStringList linkGuarantee(const Run& run);

/// The run with no true link in it, and no figure that was measured with them.
Run withoutLinkEvidence(Run run);

} // namespace gv
