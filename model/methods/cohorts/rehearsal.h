#pragma once

#include "model/methods/cohorts/adversary_pool.h"

namespace gv {

/// Trains attackers on a finished release of the questions' people, and tries them on people whom they have
/// not met: see AdversaryPool::worstExcesses(). `groups` is as Classes::groups.
Excesses rehearse(const Matrix& vectors, const std::vector<int>& groups, const Questions& questions,
                  const Knowable& knowable, Opponents opponents, float slack, Random random,
                  const Progress& progress);

} // namespace gv
