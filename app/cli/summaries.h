#pragma once

#include "model/experiment/run.h"

#include <QTextStream>

// What the commands print for a person to read.
namespace gv {

void printDataset(QTextStream& out, const Dataset& dataset, const Graph& graph);
void printRun(QTextStream& out, const Run& run);
void printMethods(QTextStream& out);

} // namespace gv
