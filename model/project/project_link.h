#pragma once

#include "model/project/project.h"

// One project owns the data and the ledger. A package that lies elsewhere holds only a link to it.
namespace gv {

/// Where a folder of results keeps a project of its own.
QString packageProjectPath(const QString& folder);

/// The project file that `path` stands for: itself, the one in that folder, or the one that its link leads
/// to. It need not exist. Fails clearly if a link leads nowhere.
QString projectFileIn(const QString& path);

/// Adds a link to the package, unless the project lies in it.
void addProjectLink(OutputFiles& files, Project& project, const QString& folder);

} // namespace gv
