#pragma once

#include "app/cli/console.h"
#include "app/cli/options.h"

// The commands that send, and those about what was sent.
namespace gv {

ExitCode shareCommand(Options& options, Console& console);
ExitCode applyCommand(Options& options, Console& console);
ExitCode exportCommand(Options& options, Console& console);
ExitCode reportCommand(Options& options, Console& console);
ExitCode verifyCommand(Options& options, Console& console);
ExitCode sentCommand(Options& options, Console& console);
ExitCode withdrawCommand(Options& options, Console& console);

} // namespace gv
