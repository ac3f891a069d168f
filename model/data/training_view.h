#pragma once

#include "model/base/memo.h"
#include "model/base/text.h"
#include "model/learn/classes.h"
#include "model/learn/network.h"

namespace gv {

constexpr double defaultInferenceLimit = 0.2;
/// Of the people, at each end of a sensitive number. A method must hide the same ends that are attacked.
constexpr double tailShare = 0.02;

/// Where one column lies among the study's features.
struct FeatureSpan {
    Index begin = 0;
    Index width = 0;
};

/// What a method is told of the recipient.
struct RecipientView {
    double inferenceLimit = defaultInferenceLimit;
    /// They get the tasks' labels beside the vectors.
    bool getsLabels = false;
    /// They know just `TrainingView::recipientKnows`. Otherwise they may know any set of columns.
    bool isDeclared = false;
    /// They are declared to know the labels too.
    bool knowsLabels = false;

    bool operator==(const RecipientView&) const = default;
};

/// All that a method may read. It holds no test label, no undisclosed sensitive value, no private link, and
/// no way back to the study that has them.
struct TrainingView {
    /// It has no edges if the links are private. Their noisy sums are then the last features.
    std::shared_ptr<const Network> network;
    Matrix features;
    /// One row for each text node of the network.
    Matrix textVectors;
    /// Known on training and validation rows only. It has no classes if the study has no task.
    Classes task;
    /// The training rows, and as `held` the validation rows, whose task is known.
    Fold taskRows;
    /// Known on disclosed rows only.
    std::vector<Classes> sensitive;
    std::uint64_t seed = 0;
    /// Shared by the runs on this view.
    Memo memo = Memo();

    /// The features that the recipient is declared to know.
    Matrix recipientKnows = {};
    /// For each sensitive column, the people who are shown to have no value.
    std::vector<Rows> withoutValue = {};
    /// As Classes::groups.
    std::vector<int> groups = {};
    RecipientView recipient = {};
    /// Known on the same rows as `task`.
    std::vector<Classes> furtherTasks = {};
    /// For each sensitive column that is a number: in its low tail, in neither, or in its high tail. The
    /// others have no classes here.
    std::vector<Classes> tails = {};
    /// The study's features, where an embedding has taken their place.
    std::shared_ptr<const Matrix> replacedFeatures = {};
    /// Among studyFeatures(): every column, and those that a release must keep.
    std::vector<FeatureSpan> columns = {};
    std::vector<FeatureSpan> needed = {};
    /// With private links, 256 bits from the system's source, which key all further noise too.
    QByteArray secret = {};
    /// In a later batch, for each row: one that its person had when the map was fitted, or −1. Empty if no
    /// one has several.
    Rows fittedRows = {};

    int people() const { return network->people(); }
    /// Whose each of these rows is.
    Classes personsOf(const Rows& rows) const { return personsIn(groups, rows); }
    /// How many rows a person has, as the median over the rows.
    int rowsEach() const;
    bool hasTask() const { return task.count >= 2; }
    const Matrix& studyFeatures() const { return replacedFeatures ? *replacedFeatures : features; }
    /// The same people, with this embedding as their features.
    TrainingView on(Matrix embedding) const;

    /// The stream for noise that goes into a release. Noise that can be recomputed can be subtracted, so
    /// the stream is keyed by a hash of this whole private view as well as the seed: the data's owner can
    /// repeat a run, and a recipient who guesses the seed cannot. `purpose` must name the method and its
    /// settings, so that two releases share no noise that their difference would cancel.
    Random secretNoise(const QString& purpose) const;
    /// The 256 bits that start that stream, for a stored map that must draw more noise later.
    QByteArray secretKey(const QString& purpose) const;
};

/// A stream whose whole state is the SHA-256 of the key.
Random streamKeyedBy(const QByteArray& key);

} // namespace gv
