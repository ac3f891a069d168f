#pragma once

#include "model/methods/cohorts/cohort_map.h"

namespace gv {

constexpr double defaultStrength = 0.5;
constexpr int defaultCohortSize = 12;

/// The part of a map that no control changes, with what it says of the view's people.
struct CohortFit {
    CohortMap map;
    Described people;

    std::size_t bytes() const { return bytesOf(map, people); }
};

/// Fits the map so that, at the default strength, the view's recipient stays within their inference limit,
/// less the share `margin` of it. Steering by η costs least, so it is tried first. If that still helps
/// someone who knows some columns, a funnel is trained.
CohortFit fitCohorts(const TrainingView& view, double margin, const Progress& progress);

} // namespace gv
