#pragma once

#include "model/project/project.h"

// The owner's files that hold vectors under real ids, and lie apart from the project.
namespace gv {

/// Notes that the file now holds these people, by lasting id. A read-only project notes nothing.
void noteOwnFile(Project& project, const QString& path, const QStringList& ids);

/// Takes these people out of every noted file that holds them. Returns those that it could not clean. One
/// that is gone is returned only once for each person, as the owner may have deleted it.
QStringList eraseFromOwnFiles(Project& project, const QStringList& ids);

/// Takes them out of the files that `run` wrote beside the project.
void eraseFromRunFolder(Project& project, const QStringList& ids);

} // namespace gv
