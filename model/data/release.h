#pragma once

#include "model/base/memo.h"
#include "model/numeric/linear.h"

#include <QCborValue>
#include <QStringList>

namespace gv {

/// What one step of a release has fitted, so that it can be applied to other people.
struct Transform {
    /// In a form that only its method knows; undefined if that method fits no map.
    QCborValue map;
    /// Turns the vectors of the step before into this one's features.
    Scaler input = {};
};

/// One term of a method's loss, with a value for each epoch.
struct LossCurve {
    QString name;
    std::vector<float> values;
};

/// What a method gives back: one vector per person, in the dataset's order.
struct Release {
    Matrix vectors;
    QStringList notes;
    /// The guesses of the method's own classifiers, if it has any. They are never stored or exported.
    Matrix taskLogits;
    std::vector<Matrix> sensitiveLogits;
    /// One for each step.
    std::vector<Transform> transforms = {};
    /// The embedding made elsewhere that the steps started from; empty if there was none, or no step.
    Matrix input = {};
    /// That embedding has no sure ids, and nothing else ties its rows to the people.
    bool unmatched = false;
    /// Of the last step that is trained in epochs.
    std::vector<LossCurve> losses = {};

    std::size_t bytes() const { return bytesOf(vectors, taskLogits, sensitiveLogits, input); }
};

/// The SHA-256 of the values, in their order.
QByteArray digestOf(const Matrix& vectors);

} // namespace gv
