#pragma once

#include "model/base/progress.h"

#include <functional>
#include <optional>
#include <string>

namespace gv {

struct Row {
    /// UTF-8, trimmed.
    std::vector<std::string> cells;
    std::int64_t line = 0;
    /// It began with an unquoted "#" or "%", so it may be a comment.
    bool marked = false;

    /// The number of cells up to the last one that is not empty.
    std::size_t usedWidth() const {
        std::size_t width = cells.size();
        while (width > 0 && cells[width - 1].empty())
            --width;
        return width;
    }
};

/// What a format with types says of a column.
struct ColumnType {
    enum Cells {
        Untyped,
        Numbers,
        /// They may be dates, but are never numbers.
        Strings,
        /// Declared classes, each of which is kept as it is written.
        Levels
    };

    Cells cells = Untyped;
    /// pandas kept it as the table's index.
    bool isIndex = false;
};

/// The rows of a text table or a spreadsheet, before anything is known of headers or types.
class RowSource {
public:
    virtual ~RowSource() = default;
    virtual bool next(Row& row) = 0;
    virtual QStringList warnings() const = 0;
    /// Empty for a spreadsheet. A space stands for any run of blanks.
    virtual std::optional<char> separator() const { return std::nullopt; }
    /// The first row is the header, and every other is data.
    virtual bool hasSchema() const { return false; }
    virtual ColumnType typeOf(std::size_t /*column*/) const { return {}; }
};

struct TableOptions {
    std::optional<char> separator;
    QString encoding;
    /// Set for a file of edges, whose rows may differ in length and be very long. It tells if a cell is a
    /// known id.
    std::function<bool(std::string_view)> isId;
};

} // namespace gv
