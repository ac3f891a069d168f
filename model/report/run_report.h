#pragma once

#include "model/clearance/clearance.h"
#include "model/report/document.h"
#include "model/report/report_content.h"

namespace gv {

Document ownersReport(const ReportContent& content);
/// It has no point, id, seed, path, split or checksum of the data. The content must be that of this release.
Document sharedReport(const ClearedRelease& release, ReportContent content);

} // namespace gv
