#pragma once

#include "model/base/progress.h"
#include "model/data/dataset.h"

namespace gv {

/// Reads a folder of Synthea CSV tables or FHIR files, or one FHIR file, into a patient–text network.
/// The texts have no vectors yet.
Dataset readRecords(const QString& path, const Progress& progress);

} // namespace gv
