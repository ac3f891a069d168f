#pragma once

#include "model/audit/assessment.h"
#include "model/audit/cross_validation.h"

namespace gv {

/// How many times repeated rows of one person inflate a variance, if they are wholly alike (Kish 1965).
double designEffect(const std::vector<int>& groups);

/// Gives the finding the gravest share of the attackers' surest guesses of this class, and names some of
/// those whom they expose. With `needsProof`, odds count only as far as they are proven.
void addSurest(Finding& finding, const Guesses& guesses, const Classes& classes, int label, bool needsProof);

} // namespace gv
