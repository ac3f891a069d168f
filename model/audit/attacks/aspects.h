#pragma once

#include "model/study/study.h"

namespace gv {

/// One way to read a secret as classes.
struct Aspect {
    Labels labels;
    /// It is not the column's own classes, but made from them.
    bool derived = false;
    /// Its classes are those who have a value and those who have none.
    bool presence = false;
};

/// A sensitive column or a pair of them, with every aspect that is attacked. The first is its own classes.
struct Secret {
    QString name;
    std::vector<Aspect> aspects;
};

/// The sensitive columns in their order, and then each pair.
std::vector<Secret> secretsOf(const Study& study);

} // namespace gv
