#pragma once

#include "model/report/document.h"
#include "model/report/report_content.h"

// What stands behind the board's page.
namespace gv {

/// The columns that went in, every finding, and what the release is good for.
void writeEvidence(Document& document, const ReportContent& content, Audience audience);

void writeUntested(Document& document, const ReportContent& content, Audience audience);

} // namespace gv
