#pragma once

#include "model/project/project.h"
#include "model/run/study_cache.h"

namespace gv {

/// A release that was not kept is trained again.
Run reopenRun(Project& project, StudyCache& studies, const RunRecord& record, const Progress& progress = {});

} // namespace gv
