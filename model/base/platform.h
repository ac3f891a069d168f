#pragma once

#include <QString>
#include <stop_token>

// All that Graphveil asks of the operating system beyond Qt. A port writes these anew.
namespace gv {

/// What the machine has, or the less that the process's control groups and its own limits allow. /proc and
/// /sys are looked for under `root`.
double installedMemory(const QString& root = {});
/// Hands freed memory back to the system. It is for the end of a stage whose needs the next does not share.
void releaseFreedMemory();
/// The calling thread, and those that it starts, give way to others from now on.
void lowerThreadPriority();
/// A limit on file size then shows as a failed write, as a full disk does.
void surviveFileSizeLimit();
/// From now on Ctrl-C, or a request to terminate, stops this token, so that work unwinds and removes its
/// unfinished files. A second one ends the program at once. Call it before any thread starts.
std::stop_token stopOnInterrupt();
/// Makes the fonts of a bundle known, if the program is in one. Call it before the application is made.
void useBundledFonts();

} // namespace gv
