#pragma once

#include "model/audit/attackers.h"
#include "model/audit/findings.h"
#include "model/study/study.h"

namespace gv {

/// What a recipient can still do with the release. Models are fitted on training nodes, chosen on validation
/// nodes and scored on test nodes; an audit for selection scores on validation nodes instead.
Utility measureUtility(const Study& study, const PreparedRelease& release, AuditDepth depth,
                       const Progress& progress);

PaperMeasure measureAsInPhine(const Matrix& vectors, const Classes& classes, std::uint64_t seed,
                              const Progress& progress);

} // namespace gv
