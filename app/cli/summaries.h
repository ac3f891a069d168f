#pragma once

#include "model/run/run.h"
#include "model/run/run_record.h"
#include "model/sweep/sweep_plan.h"

#include <QTextStream>

// What the commands print for a person to read.
namespace gv {

void printDataset(QTextStream& out, const Dataset& dataset, const Graph& graph);
void printAssessment(QTextStream& out, const Assessment& assessment, const Recipient& recipient);

void printRun(QTextStream& out, const Run& run);
/// The Pareto front of leakage or risk against utility.
void printFront(QTextStream& out, const SweepPlan& plan, const RunRecords& runs);
void printMethods(QTextStream& out);

} // namespace gv
