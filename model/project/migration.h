#pragma once

#include "model/base/progress.h"
#include "model/project/database.h"

namespace gv {

/// Rewrites a project of format 1 in format 2, within the database's transaction. It lies at `path`.
void migrate(Database& database, const QString& path, const Progress& progress);

} // namespace gv
