#pragma once

#include "model/base/progress.h"
#include "model/io/import_options.h"
#include "model/io/tables/row_source.h"

#include <optional>
#include <string>

namespace gv {

/// A column's cells as text, packed end to end.
class RawColumn {
public:
    explicit RawColumn(QString columnName, ColumnType declared = {})
        : name(std::move(columnName)), type(declared) {}

    void add(std::string_view cell) {
        _bytes += cell;
        _ends.push_back(_bytes.size());
    }
    std::string_view operator[](std::size_t row) const {
        const std::size_t begin = row == 0 ? 0 : _ends[row - 1];
        return std::string_view(_bytes).substr(begin, _ends[row] - begin);
    }
    int size() const { return static_cast<int>(_ends.size()); }

    bool sameCells(const RawColumn& other) const { return _bytes == other._bytes && _ends == other._ends; }

    QString name;
    ColumnType type;

private:
    std::string _bytes;
    std::vector<std::size_t> _ends;
};

/// A node table as any reader finds it, before its cells are given types.
struct RawTable {
    QString path;
    std::vector<RawColumn> columns;
    /// Where each row stands in the file.
    std::vector<std::int64_t> lines;

    /// How numbers are written, in formats that fix it or, failing other evidence, suggest it.
    std::optional<char> likelyDecimalMark;
    QStringList warnings;
    QStringList dropped;
    /// Of the columns whose format fixes it.
    QMap<QString, ColumnKind> kinds;

    int rows() const { return static_cast<int>(lines.size()); }
    QStringList names() const;
};

RawTable readRawTable(const QString& path, const ImportOptions& options, const Progress& progress,
                      std::int64_t mostRows = std::numeric_limits<std::int64_t>::max());

/// Fails if a table of this size is past the limits.
void requireTableSize(const QString& path, std::int64_t rows, std::int64_t columns);

} // namespace gv
