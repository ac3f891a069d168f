#pragma once

#include "model/data/dataset.h"
#include "model/io/cell_values.h"

#include <QMap>

namespace gv {

/// The user's corrections to what would be guessed about a table.
struct ImportOptions {
    std::optional<char> separator;
    std::optional<char> decimalMark;
    std::optional<DateOrder> dateOrder;
    /// The id column. An empty name means that the ids are row numbers.
    std::optional<QString> id;
    QMap<QString, ColumnKind> kinds;
    /// For a column, further values that mean "unknown".
    QMap<QString, QStringList> unknown;

    /// Of the text files. Empty to find it out.
    QString encoding;

    bool operator==(const ImportOptions&) const = default;
};

} // namespace gv
