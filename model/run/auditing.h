#pragma once

#include "model/audit/threat.h"
#include "model/run/run.h"

namespace gv {

/// What the threats get of a run, to which it refers. It reads the recipient's earlier releases.
AuditInput auditInputOf(const Run& run, const Progress& progress = {});

/// The same run, with an audit of this depth. A full one assesses every threat, with bounds that allow for
/// the run's having been picked from `candidates`.
Run audited(Run run, AuditDepth depth, const Progress& progress = {}, int candidates = 1);

/// A run with only the findings that decide, which is all that a search needs of a candidate.
struct JudgedRun {
    Run run;
    /// See AuditInput::panel.
    Panel panel;
    /// It ended at a failure, and may lack judged findings too.
    bool stopped = false;
    /// It has the rest of its audit already.
    bool complete = false;
};

/// Its findings are those that audited() would give: see AuditInput::stopsAtFailure.
JudgedRun judged(Run run, bool stopsAtFailure, const Progress& progress = {}, int candidates = 1);
/// The same run, also attacked in the ways of Run::failedBefore that it has been spared.
Run attackedAsOthers(Run run, const Progress& progress = {});
/// The run as audited() would give it in full.
Run completed(JudgedRun judged, const Progress& progress = {});

/// A quick search for a reason to drop the run: see AuditInput::screening.
Assessment screened(const Run& run, const Progress& progress = {}, int candidates = 1);

/// Attacks again with new folds, and keeps the graver findings.
Run auditedAfresh(Run run, const Progress& progress = {});

/// Whether the run has a full assessment, by the present rules, for this recipient.
bool isAssessedFor(const Run& run, const Recipient& recipient);
/// The same release, assessed for this recipient. The rest of its audit stays, if that is a full one.
Run assessedFor(Run run, const Recipient& recipient, const Progress& progress = {});

} // namespace gv
