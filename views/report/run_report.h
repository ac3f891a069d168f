#pragma once

#include "model/export/report_content.h"
#include "views/report/document.h"

namespace gv {

/// The report on one run. That for a recipient has no point, id, seed, path, split or checksum of the data.
Document runReport(const std::shared_ptr<const ReportContent>& content);

/// Two pictures side by side, coloured by `labels`.
QList<Document::Painter> projectionPainters(const ReportPictures& pictures, const Labels& labels,
                                            const std::array<QString, 2>& captions, bool showsPoints);

} // namespace gv
