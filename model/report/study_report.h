#pragma once

#include "model/report/document.h"
#include "model/report/report_content.h"

namespace gv {

/// For the owner alone: their pins, the table of runs, what each parameter does, and why and whom this run
/// exposes.
void writeStudy(Document& document, const ReportContent& content);

} // namespace gv
