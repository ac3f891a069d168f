#pragma once

#include "model/run/run.h"

#include <QJsonObject>

namespace gv {

/// The content of result.json. A figure that could not be measured is null. `number` is the run's in its
/// project, if it has one.
QJsonObject resultJson(const Run& run, int number = 0);

QJsonObject assessmentJson(const Assessment& assessment, const Recipient& recipient);

/// What `inspect --json` prints.
QJsonObject datasetJson(const Dataset& dataset, const Graph& graph, const QStringList& warnings,
                        const Study* study);

} // namespace gv
