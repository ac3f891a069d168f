#pragma once

#include "model/run/run.h"

#include <QJsonObject>

namespace gv {

/// The content of result.json. A figure that could not be measured is null.
QJsonObject resultJson(const Run& run);

QJsonObject assessmentJson(const Assessment& assessment, const Recipient& recipient);

/// What `inspect --json` prints.
QJsonObject datasetJson(const Dataset& dataset, const Graph& graph, const QStringList& warnings,
                        const Study* study);

} // namespace gv
