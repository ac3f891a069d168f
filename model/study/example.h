#pragma once

#include "model/study/study.h"

namespace gv {

/// A synthetic clinic network: no row is a real person. Low income is planted in the insurance, the missed
/// visits, the travel time and who knows whom; readmission follows from the clinical columns.
Dataset exampleDataset(int people = 6000);
StudyPlan examplePlan();

} // namespace gv
