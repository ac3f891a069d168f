#include "model/io/nodes/redcap.h"

#include <QRegularExpression>

#include <map>
#include <unordered_map>

namespace gv {
namespace {

/// Numbers the distinct texts in the order in which they come.
struct Numbering {
    int add(const std::string& text) {
        const auto [place, isNew] = numbers.try_emplace(text, static_cast<int>(texts.size()));
        if (isNew)
            texts.push_back(text);
        return ofRow.emplace_back(place->second);
    }

    Rows ofRow;
    std::vector<std::string> texts;
    std::unordered_map<std::string, int> numbers;
};

/// The columns of the event, the instrument and the instance, under their raw names or their labels.
Rows occasionColumns(const RawTable& table) {
    static const QRegularExpression raw("^redcap_(event_name|repeat_instrument|repeat_instance)$");
    static const QRegularExpression label("^(Event Name|Repeat Instrument|Repeat Instance)$");
    return rowsWhere(allRows(std::ssize(table.columns)), [&](int place) {
        const QString& name = table.columns[place].name;
        return place > 0 && (raw.match(name).hasMatch() || (place <= 4 && label.match(name).hasMatch()));
    });
}

/// The filled cell of each record among these rows; nothing if a record has two that differ.
std::optional<RawColumn> cellOfEachRecord(const RawColumn& column, const Rows& rows,
                                          const Numbering& records) {
    std::vector<std::string_view> cells(records.texts.size());
    for (const int row : rows) {
        std::string_view& cell = cells[records.ofRow[row]];
        if (!cell.empty() && !column[row].empty() && cell != column[row])
            return std::nullopt;
        cell = cell.empty() ? column[row] : cell;
    }
    RawColumn folded(column.name, column.type);
    for (const std::string_view cell : cells)
        folded.add(cell);
    return folded;
}

} // namespace

std::optional<QString> foldRedcapRows(RawTable& table, const ImportOptions& options) {
    const Rows naming = occasionColumns(table);
    if (naming.empty())
        return std::nullopt;
    // REDCap puts the record's id first, but a saved index may stand before it.
    const int recordPlace = table.columns[0].name.isEmpty() && naming[0] > 1 ? 1 : 0;
    const QString recordName = table.columns[recordPlace].name;
    if (options.id && !findName({recordName}, *options.id))
        return std::nullopt;
    Numbering records;
    Numbering occasions;
    std::vector<std::int64_t> lines;
    for (int row = 0; row < table.rows(); ++row) {
        if (records.add(std::string(table.columns[recordPlace][row])) == std::ssize(lines))
            lines.push_back(table.lines[row]);
        std::string occasion;
        for (const int place : naming)
            if (const std::string_view cell = table.columns[place][row]; !meansUnknown(cell))
                occasion.append(".").append(cell);
        occasions.add(occasion);
    }
    if (std::ssize(lines) == table.rows())
        return std::nullopt;

    std::vector<RawColumn> columns;
    for (int place = recordPlace; place < std::ssize(table.columns); ++place) {
        const RawColumn& column = table.columns[place];
        if (std::count(naming.begin(), naming.end(), place) > 0)
            continue;
        const Rows filled = rowsWhere(allRows(table.rows()),
                                      [&](int row) { return !column[row].empty() && column[row] != "NA"; });
        if (auto lasting = cellOfEachRecord(column, filled, records)) {
            columns.push_back(std::move(*lasting));
            continue;
        }
        std::map<int, Rows> byOccasion;
        for (const int row : filled)
            byOccasion[occasions.ofRow[row]].push_back(row);
        requireTableSize(table.path, std::ssize(lines), std::ssize(columns) + std::ssize(byOccasion));
        for (const auto& [occasion, rows] : byOccasion) {
            auto once = cellOfEachRecord(column, rows, records);
            if (!once)
                throw InputError(
                    table.path,
                    fill(Text::tr("two rows have the same %1, event and instance, but differ in %2."),
                         quoted(recordName), quoted(column.name)));
            once->name += asText(occasions.texts[occasion]);
            columns.push_back(std::move(*once));
        }
    }
    table.warnings << fill(
        Text::tr("%1: this REDCap export has %2 rows for %3 people. They were joined by %4, and a field "
                 "that changes has a column for each event or instance. To keep the rows, use row numbers "
                 "as ids (--id \"\") and group them (--group %5)."),
        table.path, table.rows(), lines.size(), quoted(recordName), recordName);
    table.columns = std::move(columns);
    table.lines = std::move(lines);
    return recordName;
}

} // namespace gv
