#pragma once

#include "app/cli/console.h"
#include "app/cli/options.h"

// The commands whose results stay with the owner.
namespace gv {

ExitCode inspectCommand(Options& options, Console& console);
ExitCode runCommand(Options& options, Console& console);
ExitCode auditCommand(Options& options, Console& console);
ExitCode searchCommand(Options& options, Console& console);
ExitCode sweepCommand(Options& options, Console& console);
ExitCode mergeCommand(Options& options, Console& console);
ExitCode reproduceCommand(Options& options, Console& console);
ExitCode methodsCommand(Options& options, Console& console);

} // namespace gv
