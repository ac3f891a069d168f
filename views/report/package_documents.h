#pragma once

#include "model/export/package.h"
#include "views/report/document.h"

namespace gv {

/// The two reports of a package.
class PackageDocuments {
public:
    PackageDocuments() = default;
    explicit PackageDocuments(const ReportContent& ownersContent);

    /// As Document::drawNext().
    bool drawNext() { return _owners.drawNext() || _shared.drawNext(); }
    PackageReports reports() const;

private:
    Document _owners;
    Document _shared;
};

} // namespace gv
