#pragma once

#include "app/cli/arguments.h"
#include "app/cli/console.h"

namespace gv {

// The commands that draw plots. They need a QApplication, though no display.

ExitCode reportCommand(const Arguments& arguments, Console& console);
ExitCode reproduceCommand(const Arguments& arguments, Console& console);

ExitCode shareCommand(const Arguments& arguments, Console& console);
ExitCode applyCommand(const Arguments& arguments, Console& console);

} // namespace gv
