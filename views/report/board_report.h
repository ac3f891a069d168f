#pragma once

#include "model/export/report_content.h"
#include "views/report/document.h"

// The parts of a report that an ethics board reads.
namespace gv {

/// Page one: the decision, the purpose, the recipient, the risks, the benefit and the signatures.
void writeFirstPage(Document& document, const ReportContent& content);

/// The columns that went in, every finding, and the task's figures.
void writeEvidence(Document& document, const ReportContent& content);

void writeUntested(Document& document, const ReportContent& content);

} // namespace gv
