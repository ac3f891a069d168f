#pragma once

#include "model/methods/cohorts/adversary_pool.h"

namespace gv {

/// Trains attackers on a finished release of the questions' people. Returns the most by which one's risk, on
/// people whom it has not met, exceeds its budget: see AdversaryPool::worstExcess().
float rehearse(const Matrix& vectors, const Questions& questions, const Knowable& knowable,
               Opponents opponents, float slack, Random random, const Progress& progress);

} // namespace gv
