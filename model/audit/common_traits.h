#pragma once

#include "model/study/study.h"

namespace gv {

/// Something that a group of people has more, or less, than everyone else.
struct Trait {
    QString name;
    QString inGroup;
    QString elsewhere;
    /// The difference, in standard deviations of everyone.
    double strength = 0;
};

/// For each column that could not identify people, how the group differs most. The strongest first.
std::vector<Trait> commonTraits(const Dataset& dataset, const Rows& group, const Progress& progress = {});

} // namespace gv
