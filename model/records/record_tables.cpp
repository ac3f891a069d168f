#include "model/records/record_tables.h"

#include "model/io/bytes/byte_source.h"
#include "model/io/tables/parquet.h"
#include "model/io/tables/table_parts.h"

#include <QFileInfo>
#include <QRegularExpression>

namespace gv {
namespace {

/// Only what a program adds to a name: numbers, dates, UUIDs, words such as "part", and endings.
bool isGenerated(const QString& text) {
    static const QRegularExpression gap(R"([-_. ()]+)");
    static const QRegularExpression token(
        R"(^((part|chunk|shard|batch|file|data|tid|of|p)?\d*|[0-9a-f]{2,}|(?=.*\d)[0-9a-z]{8,}|)"
        R"(csv|tsv|txt|gz|gzip|snappy|zstd|lz4|parquet|parq|pq)$)");
    const QStringList tokens = text.split(gap, Qt::SkipEmptyParts);
    return std::all_of(tokens.begin(), tokens.end(),
                       [](const QString& each) { return token.match(each).hasMatch(); });
}

/// The table that a file or a folder is named after; empty if none.
QString tableNamed(const QString& name, const QStringList& tables) {
    static const QRegularExpression schema("^(cdm|omop|dbo|public|mimic(iii|iv)?(_hosp)?)[._]");
    const QString bare = name.toLower().remove(schema);
    const auto found = std::find_if(tables.begin(), tables.end(), [&](const QString& table) {
        return bare.startsWith(table) && (bare == table || !bare[table.size()].isLetter()) &&
               isGenerated(bare.mid(table.size()));
    });
    return found == tables.end() ? QString() : *found;
}

struct TablePart {
    QString path;
    QString table;
    /// The folders that lead to its export.
    QStringList home;
};

TablePart tablePartOf(const QString& folder, const QString& path, const QStringList& tables) {
    // Synthea gives each run a dated folder, and MIMIC-IV has one for each module.
    static const QRegularExpression withinExport(R"(=|^(19|20)\d\d|^(hosp|core|icu|vocab\w*)$)",
                                                 QRegularExpression::CaseInsensitiveOption);
    TablePart part{path, {}, nameWithin(folder, path).split('/')};
    const QString name = part.home.takeLast();
    const QString suffix = formatSuffix(path);
    if (isWritersNote(folder, path) ||
        !(isParquetFile(path) || suffix == "csv" || suffix == "tsv" || suffix == "txt"))
        return part;
    part.table = tableNamed(name, tables);
    // Spark writes an empty file for a partition that has no rows.
    const bool mayBePart = (suffix != "txt" || isGenerated(name.toLower())) && QFileInfo(path).size() > 0;
    for (qsizetype depth = part.home.size() - 1; depth >= 0 && mayBePart; --depth) {
        if (const QString table = tableNamed(part.home[depth], tables);
            !table.isEmpty() && (part.table.isEmpty() || part.table == table)) {
            part.table = table;
            part.home.resize(depth);
            break;
        }
    }
    while (!part.home.isEmpty() && part.home.last().contains(withinExport))
        part.home.removeLast();
    return part;
}

} // namespace

RecordTables::RecordTables(QString folder, const QStringList& files, const QStringList& names,
                           TableStyle style, Progress progress)
    : _folder(std::move(folder)), _style(std::move(style)), _progress(std::move(progress)) {
    std::vector<TablePart> parts;
    for (const QString& path : files)
        if (TablePart part = tablePartOf(_folder, path, names); !part.table.isEmpty())
            parts.push_back(std::move(part));
    const auto leading =
        std::min_element(parts.begin(), parts.end(), [&](const TablePart& a, const TablePart& b) {
            return std::pair(a.table != names[0], a.home.size()) <
                   std::pair(b.table != names[0], b.home.size());
        });
    if (leading == parts.end())
        return;
    _home = leading->home.join('/');
    _hasPatients = leading->table == names[0];
    for (const TablePart& part : parts)
        if (part.home == leading->home)
            _parts[part.table] << part.path;
    // The first part of a split table, which has the header, has no number or the lowest.
    for (QStringList& paths : _parts) {
        const auto isWhole = [&](const QString& path) {
            return names.contains(QFileInfo(path).baseName(), Qt::CaseInsensitive);
        };
        std::stable_partition(paths.begin(), paths.end(), isWhole);
    }
}

void RecordTables::forEachPart(const QString& name, RecordBuilder& records,
                               const std::function<void(NamedTable&)>& visit) const {
    QStringList header;
    for (const QString& path : partsOf(name)) {
        NamedTable table(path, _style, _progress, header);
        header = table.names();
        for (const auto& [column, value] : partitionsOf(_folder, path))
            table.addConstant(column, value);
        visit(table);
        records.warnings += table.warnings();
        records.filesRead << path;
    }
}

} // namespace gv
