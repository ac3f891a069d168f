#pragma once

#include "model/project/project.h"
#include "model/run/study_cache.h"

namespace gv {

/// A release that was not kept is trained again.
Run reopenRun(Project& project, StudyCache& studies, const RunRecord& record, const Progress& progress = {});

/// The run as it may be handed over: fully audited, and assessed for its own or another recipient.
/// Any new audit is stored, unless the project is read-only.
std::pair<RunRecord, Run> settledRun(Project& project, StudyCache& studies, RunRecord record,
                                     const Progress& progress,
                                     const std::optional<Recipient>& recipient = {});

} // namespace gv
