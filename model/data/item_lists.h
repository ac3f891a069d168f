#pragma once

#include "model/base/progress.h"
#include "model/data/dataset.h"
#include "model/numeric/sparse.h"

namespace gv {

/// The items of a list's cell with their values: "a; b=0.5", "a|b" or "['a', 'b']". One with no value has 1.
std::vector<std::pair<QString, float>> itemsIn(const QString& cell);

/// Each person's items, with a column for each name.
struct ItemTable {
    QStringList names;
    SparseMatrix values;

    Index people() const { return std::ssize(values.offsets) - 1; }
};

ItemTable itemTableOf(const Column& column);

/// Turns sparse items into few dense features without ever forming their dense table: each item is a feature
/// if there are few, and otherwise the features are their principal components.
struct ItemEncoder {
    QStringList items;
    /// One row for each item.
    Matrix axes;

    /// An item that was not fitted adds nothing.
    Matrix operator()(const ItemTable& table) const;
};

constexpr Index mostItemFeatures = 128;

ItemEncoder fitItemEncoder(const ItemTable& table, Index width, const Progress& progress);

void fields(Fields& f, ItemEncoder& encoder);

} // namespace gv
