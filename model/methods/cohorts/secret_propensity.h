#pragma once

#include "model/data/training_view.h"
#include "model/methods/cohorts/teacher.h"

namespace gv {

/// η = P(secret | x) for each class of each sensitive column, for having no value, and for pairs of columns.
/// Each probability is scaled so that a step in it is worth about the same AUC in a rare class as in a common
/// one.
struct SecretPropensity {
    Matrix operator()(const Matrix& x, const std::vector<int>& foldOf, const Progress& progress) const;
    std::size_t bytes() const { return bytesOf(targets); }
    /// So many of the last columns of η are for having no value.
    Index absences() const;

    struct Target {
        Teacher teacher;
        Matrix blend;
        RowVector shares;
        /// The sensitive columns that it speaks of.
        Rows columns;
        bool isAbsence = false;

        std::size_t bytes() const { return teacher.bytes(); }
    };
    /// The places of the targets that say who has no value in this one's columns.
    Rows absencesFor(const Target& target) const;

    /// The sensitive columns come first, in their order.
    std::vector<Target> targets;
};

void fields(Fields& f, SecretPropensity& propensity);

/// A propensity, with what it says of the view's own people.
struct SecretEstimate {
    SecretPropensity propensity;
    Matrix eta;
    /// For each target: everyone's probabilities, and the classes that were shown.
    std::vector<Matrix> chances;
    std::vector<Classes> classes;

    std::size_t bytes() const {
        return bytesOf(propensity, eta, chances) + classes.size() * sizeof(int) * eta.rows();
    }
};

SecretEstimate estimateSecrets(const TrainingView& view, const Matrix& x, const std::vector<int>& foldOf,
                               const Progress& progress);

} // namespace gv
