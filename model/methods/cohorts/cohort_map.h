#pragma once

#include "model/methods/cohorts/cohort_inputs.h"
#include "model/methods/cohorts/cohort_tree.h"
#include "model/methods/cohorts/funnel.h"
#include "model/methods/cohorts/steering.h"
#include "model/methods/cohorts/swapping.h"

namespace gv {

/// All that turns a person into a vector: their inputs, unless they are swapped, pass the funnel, if there is
/// one, and the estimate that comes out goes down the tree, steered by η.
struct CohortMap {
    /// The people as the funnel and the tree meet them, after any swapping.
    Described describe(const TrainingView& view, const Progress& progress) const;
    void swapSome(Described& people, const TrainingView& view) const;
    /// The inputs, and then the main axes of η, by which the encoder can even out what it lets through.
    Matrix funnelInputs(const MatrixView& own, const MatrixView& eta) const;
    /// Fits all that depends on the controls, and returns the people's vectors. At the strength 0.5 the noise
    /// and the steering are as they were fitted.
    Matrix group(const Described& people, double strength, int size, const Progress& progress);
    Matrix vectorsOf(const Described& people, const Rows& rows, const Progress& progress) const;
    std::size_t bytes() const {
        return bytesOf(lots.folds, lots.tieBreaks, inputs, steering, swappings,
                       funnel.has_value() ? funnel->bytes() : 0);
    }

    Lots lots;
    /// 256 secret bits.
    QByteArray noiseKey;
    CohortInputs inputs;
    Steering steering;
    std::vector<Swapping> swappings;
    /// Unset where steering alone is enough.
    std::optional<Funnel> funnel;
    /// See CohortOptions.
    double stiffness = 0;

    int noiseStep = 0;
    /// That of the noise which is equal in all directions. There is none up to the strength 0.5.
    int evenStep = 0;
    /// From the noisy estimate to the space in which cohorts are formed.
    LinearMap toBase;
    CohortTree tree;
    /// Whether those whom it is fitted on change places after the tree. Later people always do.
    bool exchanges = true;
    /// Whether a person's rows get the same noise, so that their mean does not cancel it.
    bool sharesNoise = false;
};

void fields(Fields& f, CohortMap& map);

} // namespace gv
