#pragma once

#include "model/report/document.h"
#include "model/report/report_content.h"

// The parts of a report that an ethics board reads.
namespace gv {

/// Page one: the decision, the purpose, the recipient, the risks, the benefit and the signatures.
void writeFirstPage(Document& document, const ReportContent& content, Audience audience);

/// The columns that went in, every finding, and the task's figures.
void writeEvidence(Document& document, const ReportContent& content, Audience audience);

void writeUntested(Document& document, const ReportContent& content, Audience audience);

} // namespace gv
