#pragma once

#include "model/export/report_content.h"
#include "model/workflow/shipments.h"

namespace gv {

// A package is a folder. Its send/ is for the recipient, and its private/ for the owner alone.

/// Each report as PDF and as HTML.
struct PackageReports {
    QByteArray sharedPdf;
    QByteArray sharedHtml;
    QByteArray ownerPdf;
    QByteArray ownerHtml;
};

QString packageProjectPath(const QString& folder);

/// Fails if the folder cannot be written, or holds a package that may have been sent.
void requireFreshPackage(const QString& folder);

/// Writes private/ and, if the shipment is cleared, send/, which it enters in the ledger.
void writePackage(Project& project, const Shipment& shipment, const Cover& cover,
                  const PackageReports& reports, const QString& folder, const Progress& progress);

/// What the owner's report says of a shipment.
ReportContent shipmentContent(Project& project, const Shipment& shipment, const Cover& cover,
                              const Progress& progress);

/// What was written where.
QString packageMessage(const Shipment& shipment, const QString& folder);

/// Fails, naming the file and the cause, unless the package or its send/ is as it was written. Returns a
/// sentence.
QString verifyPackage(const QString& folder);

} // namespace gv
