#pragma once

#include "model/methods/cohorts/questions.h"

namespace gv {

/// Whether an attacker knows each part of a Knowable.
using KnownSet = std::vector<bool>;

/// What attackers may know of people, in parts that are known whole or not at all. A part is a column or, in
/// a wide table, a bundle of weak ones. A wide part is cut to the directions that say most of the secret and
/// of the release.
struct Knowable {
    Index parts() const { return std::ssize(spans); }
    /// The parts that are not the labels.
    Index columns() const { return parts() - (hasLabels ? 1 : 0); }
    /// 1 for each known column of `values`, and 0 for the rest.
    Eigen::ArrayXf maskOf(const KnownSet& known) const;
    /// What the attacker has, and its control has not: the labels too, if they are sent.
    KnownSet withSent(KnownSet known) const;
    /// What an attacker reads of the values and, up to `width`, of the columns after them. Those that its
    /// control reads come first, and their number is returned too.
    std::pair<Rows, Index> columnsOf(const KnownSet& known, Index width) const;
    /// Whether the set holds columns that no declared recipient was said to know.
    bool isAssumed(const KnownSet& known) const;

    Matrix values;
    /// From the weakest proxy of the secret to the strongest. The tasks' labels come last, if there are any.
    std::vector<FeatureSpan> spans;
    bool hasLabels = false;
    RecipientView recipient;
    /// For each part, how much it explains of what the release should keep.
    std::vector<float> explained = {};
    /// Up to two columns, other than the strongest proxy, that change what the others say of the secret.
    Rows moderators = {};
};

/// Of these rows of the view. The questions, the one-hot `labels` and what is to be `kept` have those rows.
Knowable knowableOf(const TrainingView& view, const Rows& rows, const Questions& questions,
                    const Matrix& labels, const Matrix& kept, const Progress& progress);

/// With a spline of each number. A funnel can hide a leak behind a curved function of a known number, which a
/// small network learns too slowly to take away.
Knowable withSplines(Knowable knowable, const Progress& progress);

} // namespace gv
