#pragma once

#include "model/methods/cohorts/cohort_inputs.h"
#include "model/methods/cohorts/lots.h"
#include "model/methods/cohorts/secret_propensity.h"

namespace gv {

/// What a map reads of each person. No one's own secret or label is in it.
struct Described {
    /// What swapping took from some people.
    struct Replaced {
        Rows rows;
        Matrix inputs;
        Matrix eta;

        std::size_t bytes() const { return bytesOf(rows, inputs, eta); }
    };

    Described unswapped() const;
    /// Without the folds, and what swapping took.
    Described subset(const Rows& rows) const;
    std::size_t bytes() const { return bytesOf(lots.folds, lots.tieBreaks, inputs, eta, groups, replaced); }

    Lots lots;
    Matrix inputs;
    Matrix eta;
    /// Rows with the same number here get the same noise. Empty if each gets its own.
    std::vector<int> groups = {};
    /// In the order of the swaps.
    std::vector<Replaced> replaced = {};
};

/// Targeted record swapping, for the few whose features all but prove that they have no value, as an empty
/// profile does. Steering would put them in cohorts that they do not suit, and one known column would show
/// that. So they take a random donor's inputs. So do decoys, who are drawn among people like them, and a
/// misfit is then no longer a sign. Most keep the tasks and columns in which they are unlike the
/// exposed: whoever knows one of those can tell already that they are not.
struct Swapping {
    /// The same person is always swapped in the same way.
    void apply(Described& people, const CohortInputs& inputs, const TrainingView& view) const;
    std::size_t bytes() const { return bytesOf(donors, donorTraits); }

    /// From η to the chance of having no value. Above `exposedFrom`, a person is swapped.
    LinearMap chance;
    double exposedFrom = 1;
    /// Its product with a person's features says how like the exposed they are. Those are the last inputs.
    RowVector likeness;
    /// The mean inputs of small groups of the others.
    Matrix donors;
    /// The deviation within those groups. Without it, the swapped would crowd into a few cohorts.
    RowVector spread;
    double decoyShare = 0;
    /// The mean η of the swapped. They all get its chance, or steering would tell the exposed from the
    /// decoys.
    RowVector eta;
    /// A person's traits are the tasks' axes, and then the features unless those are an embedding. They fall
    /// into parts, one for each task and column, which end at these places.
    Rows partEnds;
    /// Those of the exposed, on average. It is 0 in a part where they are much like everyone.
    RowVector exposedTraits;
    Matrix donorTraits;
};

void fields(Fields& f, Swapping& swapping);

/// One for each rare lack of a value that the features give away so surely.
std::vector<Swapping> fitSwappings(const Described& people, const CohortInputs& inputs,
                                   const SecretEstimate& secrets, const TrainingView& view,
                                   const Progress& progress);

} // namespace gv
