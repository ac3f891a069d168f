#pragma once

#include "model/clearance/clearance.h"
#include "model/report/report_content.h"

namespace gv {

// A package is a folder. Its send/ is for the recipient, and its private/ for the owner alone.

/// Fails if the folder cannot be written, holds a package that may have been sent, or holds another project
/// than the one at `projectPath`.
void requireFreshPackage(const QString& folder, const QString& projectPath);

/// Stages the files in private/, enters them in the ledger, and only then renames them to send/.
void writePackage(Project& project, ClearedRelease release, ReportContent content, const QString& folder,
                  const Progress& progress);
/// Writes private/ alone, for a release that was refused.
void writeOwnersPart(Project& project, const ReportContent& content, const QString& folder);

/// Takes back the packages that were entered but never renamed, unless another program is still at work on
/// them.
void undoInterrupted(Project& project);

} // namespace gv
