#pragma once

#include "model/data/dataset.h"
#include "model/learn/classes.h"

namespace gv {

/// A column read as classes.
struct Labels {
    QString name;
    QStringList classNames;
    Classes classes;
    /// The classes are ranges of a number.
    bool binned = false;
};

/// A category's levels, a number's few values, or else `binCount` ranges. The ranges hold equal shares of
/// `binRows`: only rows that a method may see should shape them.
Labels labelsOf(const Column& column, const Rows& binRows, int binCount = 4);

} // namespace gv
