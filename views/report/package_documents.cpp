#include "views/report/package_documents.h"

#include "views/report/run_report.h"

namespace gv {

PackageDocuments::PackageDocuments(const ReportContent& ownersContent)
    : _owners(runReport(std::make_shared<const ReportContent>(ownersContent))),
      _shared(runReport(std::make_shared<const ReportContent>(forRecipient(ownersContent)))) {}

PackageReports PackageDocuments::reports() const {
    return {_shared.pdf(), _shared.html().toUtf8(), _owners.pdf(), _owners.html().toUtf8()};
}

} // namespace gv
