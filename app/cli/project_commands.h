#pragma once

#include "app/cli/arguments.h"
#include "app/cli/console.h"
#include "model/project/project.h"

namespace gv {

// The commands that write or read a project.

ExitCode sweepCommand(const Arguments& arguments, Console& console);
ExitCode mergeCommand(const Arguments& arguments, Console& console);
ExitCode exportCommand(const Arguments& arguments, Console& console);

ExitCode verifyCommand(const Arguments& arguments, Console& console);
ExitCode sentCommand(const Arguments& arguments, Console& console);
ExitCode withdrawCommand(const Arguments& arguments, Console& console);

/// The project's file, if `path` is the folder of a sweep, a run or a package.
QString projectFileIn(const QString& path);
/// The run that --run names, or else preferredRun().
RunRecord chosenRun(Project& project, const Arguments& arguments);
/// Fails if writing `path` would replace the project.
void requireProjectSpared(const Project& project, const QString& path);

} // namespace gv
