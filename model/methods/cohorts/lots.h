#pragma once

#include "model/data/training_view.h"

namespace gv {

/// What each person draws before any secret is read. The people whom a map was fitted on keep theirs.
struct Lots {
    /// Those of a view, which may hold other people.
    Lots of(const TrainingView& view) const;

    /// Seeds the folds and the training. It comes from the features and the seed, and from no one's secret.
    std::uint64_t key = 0;
    /// Of the features of those who drew.
    QByteArray digest;
    /// Whose cross-fitted models judge the person.
    std::vector<int> folds;
    std::vector<double> tieBreaks;
    /// 256 bits of the same origin for the tie-breaks, which are noise in the release. A map without them
    /// drew those from `key`.
    QByteArray wideKey = {};
    /// Each row's person, numbered from 0. Empty if no one has several rows.
    Rows persons = {};
    /// In a later batch, the rows of those whom the map was fitted on, with their numbers among `persons`
    /// then.
    Rows returningRows = {};
    Rows returningPersons = {};
};

void fields(Fields& f, Lots& lots);

Lots drawLots(const TrainingView& view);

} // namespace gv
