#pragma once

#include "model/methods/cohorts/cohort_inputs.h"
#include "model/methods/cohorts/secret_propensity.h"

namespace gv {

/// The main axes of η, which cohorts are to even out. What a declared recipient knows already is taken off.
struct Steering {
    /// `inputs` are the view's CohortInputs.
    Matrix operator()(const TrainingView& view, const Matrix& inputs, const std::vector<int>& foldOf,
                      const Progress& progress) const;
    std::size_t bytes() const { return bytesOf(secrets, byKnown); }

    /// The teachers of η read so many of the first inputs, and these features. An embedding's features are
    /// followed by the study's own.
    int inputsRead = 0;
    Rows featuresRead;
    SecretPropensity secrets;
    /// Empty unless the recipient is declared to know some columns.
    SecretPropensity byKnown;
    PrincipalAxes axes;
};

void fields(Fields& f, Steering& steering);

struct FittedSteering {
    Steering steering;
    /// What it gives the view's own people.
    Matrix eta;
    SecretEstimate secrets;
};

FittedSteering fitSteering(const TrainingView& view, const Matrix& inputs, int taskWidth,
                           const std::vector<int>& foldOf, const Progress& progress);

} // namespace gv
