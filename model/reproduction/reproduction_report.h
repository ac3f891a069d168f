#pragma once

#include "model/report/document.h"
#include "model/reproduction/reproduction.h"

namespace gv {

Document reproductionReport(const Reproduction& reproduction);

} // namespace gv
