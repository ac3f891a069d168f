#pragma once

#include "model/data/dataset.h"
#include "model/io/tables/cell_values.h"

#include <QMap>

namespace gv {

/// Stored as its number: never reorder.
enum class EdgeShape { List, Adjacency, Grid, TwoRows };

/// The shapes' names on the command line.
inline QStringList edgeShapeKeys() {
    return {"list", "adjacency", "matrix", "index"};
}

struct EdgeOptions {
    std::optional<EdgeShape> shape;
    /// The two columns that hold the ends, by name or by number from 1.
    QStringList ends;
    bool weighted = false;
    /// The column that holds the weights, likewise.
    QString weight;
    /// The second end is a thing, such as a film, and not a person.
    bool things = false;

    bool operator==(const EdgeOptions&) const = default;
};

/// The user's corrections to what would be guessed about the files.
struct ImportOptions {
    std::optional<char> separator;
    std::optional<char> decimalMark;
    std::optional<DateOrder> dateOrder;
    /// The id column. An empty name means that the ids are row numbers.
    std::optional<QString> id;
    QMap<QString, ColumnKind> kinds;
    /// For a column, further values that mean "unknown".
    QMap<QString, QStringList> unknown;
    /// For a column, values such as "NA" that do not.
    QMap<QString, QStringList> notUnknown;
    /// For a column, values that are read as one class.
    QMap<QString, QStringList> merged;
    /// Of the text files. Empty to find it out.
    QString encoding;
    /// Whether the node table's first row names its columns.
    std::optional<bool> header;
    /// Names for its first columns.
    QStringList names;
    /// The number of the first row, where the ids are row numbers.
    int firstRow = 0;
    EdgeOptions edges;

    bool operator==(const ImportOptions&) const = default;
};

} // namespace gv
