#pragma once

#include "model/audit/threat.h"

namespace gv {

/// Where people share vectors: the share that an attacker who knows no one's row can re-identify, and for
/// each sensitive column the AUC of the groups' true class shares, which no attacker who has only the release
/// and knows no one's class in a group can beat.
std::vector<Ceiling> ceilingsOf(const AuditInput& input);

} // namespace gv
