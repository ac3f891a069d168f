#pragma once

#include "model/report/document.h"
#include "model/report/report_content.h"

namespace gv {

/// Page one, for a board to sign: the decision, the terms, what each row holds, the risks and the benefit.
void writeBoardPage(Document& document, const ReportContent& content, Audience audience);

} // namespace gv
