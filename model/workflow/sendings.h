#pragma once

#include "model/project/project.h"

namespace gv {

using Pseudonyms = QHash<QString, QString>;

/// The project's ledger joined with those of its copies in packages, as far as they can still be found.
Ledger wholeLedger(Project& project);

/// By lasting id.
Pseudonyms pseudonymsIn(const Ledger& ledger);

/// All that was sent of these people, side by side, but for `same`: a release that is sent again adds
/// nothing.
Matrix sentBefore(const Ledger& ledger, const QStringList& ids, const Matrix& same = {});

/// The run as it would be sent now: without withdrawn people, and assessed together with what was sent
/// before.
Run asSentNow(Project& project, const RunRecord& record, Run run, const Progress& progress);

/// Enters the release in the ledger and then commits its files; if that fails it is taken out again. The
/// sending brings its cover, place and pseudonyms. `beforeCommit` may add a copy of the project.
void commitSending(Project& project, OutputFiles& files, const RunRecord& record, const Run& run,
                   Sending sending, const std::function<void()>& beforeCommit = {});

/// Erases these people, by id or pseudonym, from the project and its copies, and bars them from later
/// releases. It refits nothing. Returns what had been sent of them, in sentences.
QStringList withdraw(Project& project, const QStringList& names);

/// A line for each sending.
QStringList sendingLines(const Ledger& ledger);

} // namespace gv
