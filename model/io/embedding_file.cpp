#include "model/io/embedding_file.h"

#include "model/data/dataset.h"
#include "model/io/byte_source.h"
#include "model/io/column_typing.h"
#include "model/io/csv_writer.h"
#include "model/io/edge_collector.h"
#include "model/io/line_reader.h"
#include "model/io/npy.h"
#include "model/io/table_reader.h"

#include <QDir>
#include <QRegularExpression>

#include <set>

namespace gv {
namespace {

/// The vectors in the file's own order.
struct FileVectors {
    std::vector<double> values;
    Index width = 0;
    std::vector<std::string> ids;
    std::vector<std::int64_t> idLines;
    QString idSource;

    Index rows() const { return width == 0 ? 0 : std::ssize(values) / width; }
};

FileVectors readNpyVectors(const QString& path, const Progress& progress) {
    const NpyArray array(readWholeFile(path, progress), path);
    FileVectors vectors{.width = array.columns()};
    for (Index row = 0; row < array.rows() && array.columns() > 0; ++row) {
        for (Index column = 0; column < array.columns(); ++column) {
            vectors.values.push_back(array.number(row, column));
            if (!std::isfinite(vectors.values.back()))
                throw InputError(path,
                                 fill(Text::tr("the value in row %1, column %2 (from 0) is NaN or infinite."),
                                      row, column));
        }
    }
    return vectors;
}

bool namesAnId(const std::string& cell) {
    static const QRegularExpression idName(
        "^$|(^|_)(id|node|name|index|key|label|patient|user|word)$|^unnamed_0$|^(node|user|patient)id$");
    return idName.match(nameWords(asText(cell))).hasMatch();
}

/// A re-saved file may have gained an index, whose numbers would pass for the ids of numbered people.
bool namesAnIndex(const std::string& cell) {
    const QString name = nameWords(asText(cell));
    return name.isEmpty() || name == "index" || name.startsWith("unnamed");
}

std::optional<double> vectorValue(const std::string& cell) {
    return parseNumber(cell, cell.find('.') == std::string::npos ? ',' : '.');
}

/// word2vec's first line gives the number of rows and their width.
std::optional<Index> word2vecRowCount(const QString& path) {
    static const QRegularExpression counts(R"(^\s*(\d{1,9}) +(\d{1,9})\s*$)");
    LineReader lines(path, {});
    std::string first;
    std::string second;
    if (!lines.next(first) || !lines.next(second))
        return std::nullopt;
    const auto match = counts.match(asText(first));
    if (!match.hasMatch() || asText(second).simplified().count(' ') != match.captured(2).toLongLong())
        return std::nullopt;
    return match.captured(1).toLongLong();
}

/// Whether the row holds column names: words, or the 0, 1, 2... that pandas writes.
bool isVectorHeader(const Row& row) {
    const auto last = row.cells.begin() + static_cast<Index>(row.usedWidth());
    if (std::none_of(row.cells.begin() + (row.usedWidth() > 1 ? 1 : 0), last,
                     [](const std::string& cell) { return vectorValue(cell) || meansUnknown(cell); }))
        return true;
    const std::size_t offset = row.cells[0] == "0" ? 0 : 1;
    for (std::size_t place = offset; place < row.cells.size(); ++place)
        if (row.cells[place] != std::to_string(place - offset))
            return false;
    return row.cells.size() > 1 && (offset == 0 || namesAnId(row.cells[0]));
}

/// With no name to go by, the first column holds ids if it is not numbers, or if it mostly lists different
/// people.
bool startsWithIds(const std::vector<Row>& rows, const IdIndex& index) {
    std::vector<int> people;
    Index words = 0;
    for (const Row& row : rows) {
        words += vectorValue(row.cells[0]) || meansUnknown(row.cells[0]) ? 0 : 1;
        if (const auto person = index.find(row.cells[0]))
            people.push_back(*person);
    }
    std::sort(people.begin(), people.end());
    const Index distinct = std::unique(people.begin(), people.end()) - people.begin();
    return !rows.empty() && rows[0].cells.size() > 1 && 4 * std::max(words, distinct) > 3 * std::ssize(rows);
}

void addVectorRow(FileVectors& vectors, const Row& row, const Rows& valuePlaces, const QString& path) {
    for (const int place : valuePlaces) {
        const auto value = vectorValue(row.cells[place]);
        if (!value || !std::isfinite(*value))
            throw InputError(path, row.line,
                             fill(Text::tr("cell %1 holds %2, but an embedding needs a finite number "
                                           "everywhere: no NaN and no gap."),
                                  place + 1, quoted(asText(row.cells[place]))));
        vectors.values.push_back(*value);
    }
}

FileVectors readTextVectors(const QString& path, const IdIndex& index, const Progress& progress) {
    const std::optional<Index> promisedRows = word2vecRowCount(path);
    TableReader reader(path, promisedRows ? std::optional(' ') : std::nullopt, progress);
    std::vector<Row> start;
    for (Row row; start.size() < 200 && reader.next(row);)
        if (!promisedRows || row.line > 1)
            start.push_back(row);
    if (start.empty())
        return {};
    std::optional<int> idPlace;
    bool indexed = false;
    if (!promisedRows && isVectorHeader(start[0])) {
        const std::vector<std::string>& names = start[0].cells;
        for (int place = 0; place < static_cast<int>(start[0].usedWidth()); ++place)
            if (namesAnId(names[place]) &&
                (!idPlace || names[*idPlace].empty() ||
                 (namesAnIndex(names[*idPlace]) && nameWords(asText(names[place])) == "id")))
                idPlace = place;
        indexed = names[0].empty() || (namesAnId(names[0]) && namesAnIndex(names[0]));
        start.erase(start.begin());
    }
    if (!idPlace && (promisedRows || startsWithIds(start, index)))
        idPlace = 0;

    const std::size_t cellCount = start.empty() ? 0 : start[0].usedWidth();
    const Rows valuePlaces = rowsWhere(allRows(static_cast<Index>(cellCount)), [&](int place) {
        return place != idPlace && !(indexed && place == 0);
    });
    FileVectors vectors{.width = std::ssize(valuePlaces), .idSource = path};
    const auto add = [&](const Row& row) {
        if (row.cells.size() < std::max<std::size_t>(cellCount, idPlace.value_or(0) + 1) ||
            row.usedWidth() > cellCount)
            throw InputError(
                path, row.line,
                fill(Text::tr("the row has %1 cells, but the first has %2."), row.cells.size(), cellCount));
        addVectorRow(vectors, row, valuePlaces, path);
        if (idPlace) {
            vectors.ids.push_back(row.cells[*idPlace]);
            vectors.idLines.push_back(row.line);
        }
    };
    std::for_each(start.begin(), start.end(), add);
    for (Row row; reader.next(row);)
        add(row);
    if (promisedRows && *promisedRows != vectors.rows())
        throw InputError(
            path, 1, fill(Text::tr("%1 rows are announced, but %2 follow."), *promisedRows, vectors.rows()));
    return vectors;
}

/// Embedding Projector keeps labels in a second file, which has a header only if it has several columns.
void addProjectorIds(FileVectors& vectors, const QString& path, const IdIndex& index,
                     const Progress& progress) {
    const QFileInfo file(path);
    for (const QString& name :
         QStringList{file.completeBaseName() + "_metadata.tsv", file.baseName() + "_metadata.tsv",
                     file.baseName() + ".metadata.tsv", "metadata.tsv", "meta.tsv"}) {
        const QString metadata = file.dir().filePath(name);
        if (!QFileInfo::exists(metadata))
            continue;
        TableReader reader(metadata, '\t', progress);
        std::vector<Row> rows;
        for (Row row; reader.next(row);)
            rows.push_back(row);
        if (!rows.empty() && (rows[0].cells.size() > 1 || std::ssize(rows) == vectors.rows() + 1))
            rows.erase(rows.begin());
        if (std::ssize(rows) != vectors.rows())
            throw InputError(metadata, fill(Text::tr("there are %1 rows of labels for %2 vectors."),
                                            rows.size(), vectors.rows()));
        std::map<std::size_t, std::set<int>> named;
        for (const Row& row : rows)
            for (std::size_t place = 0; place < row.cells.size(); ++place)
                if (const auto person = index.find(row.cells[place]))
                    named[place].insert(*person);
        const auto best = std::max_element(named.begin(), named.end(), [](const auto& a, const auto& b) {
            return a.second.size() < b.second.size();
        });
        if (best == named.end() || 2 * best->second.size() <= rows.size()) {
            // Taking a shuffled release row by row would find no leak in anything.
            static const QRegularExpression pseudonym("^p[0-9a-f]{12}$");
            if (pseudonym.match(asText(rows[0].cells[0])).hasMatch())
                throw InputError(metadata, Text::tr("the rows are shuffled and carry pseudonyms. Put the "
                                                    "real ids back with the key first."));
            return;
        }
        for (const Row& row : rows) {
            vectors.ids.push_back(best->first < row.cells.size() ? row.cells[best->first] : "");
            vectors.idLines.push_back(row.line);
        }
        vectors.idSource = metadata;
        return;
    }
}

/// Graphveil's own .npy release is shuffled, and has its ids beside it.
void addReleaseIds(FileVectors& vectors, const QString& path, const Progress& progress) {
    const QFileInfo file(path);
    const QString idFile = file.dir().filePath(file.completeBaseName() + "-ids.csv");
    if (!QFileInfo::exists(idFile))
        return;
    TableReader reader(idFile, ',', progress);
    Row row;
    reader.next(row);
    std::optional<std::size_t> idPlace;
    for (std::size_t place = 0; place < row.cells.size(); ++place)
        if (nameWords(asText(row.cells[place])) == "id" || (!idPlace && !namesAnIndex(row.cells[place])))
            idPlace = place;
    while (reader.next(row)) {
        row.cells.resize(std::max(row.cells.size(), idPlace.value_or(0) + 1));
        vectors.ids.push_back(row.cells[idPlace.value_or(0)]);
        vectors.idLines.push_back(row.line);
    }
    if (std::ssize(vectors.ids) != vectors.rows())
        throw InputError(idFile, fill(Text::tr("there are %1 rows of labels for %2 vectors."),
                                      vectors.ids.size(), vectors.rows()));
    vectors.idSource = idFile;
}

/// For each person, their row in the file.
Rows matchIds(const FileVectors& vectors, const QStringList& ids, const IdIndex& index) {
    Rows rows(ids.size(), -1);
    for (int row = 0; row < std::ssize(vectors.ids); ++row) {
        const std::string& id = vectors.ids[row];
        // The word2vec tool adds a row for the end of a sentence.
        if (id == "</s>")
            continue;
        auto person = index.find(id);
        if (!person)
            person = index.find(withoutFormulaGuard(id));
        if (!person)
            throw InputError(vectors.idSource, vectors.idLines[row],
                             id.empty()
                                 ? Text::tr("the id is missing.")
                                 : fill(Text::tr("the id %1 is not in the data, whose ids look like %2."),
                                        quoted(asText(id)), listSome(ids, 3)));
        if (rows[*person] >= 0)
            throw InputError(vectors.idSource, vectors.idLines[row],
                             fill(Text::tr("the id %1 is repeated from line %2."), quoted(asText(id)),
                                  vectors.idLines[rows[*person]]));
        rows[*person] = row;
    }
    QStringList missing;
    for (int person = 0; person < ids.size(); ++person)
        if (rows[person] < 0)
            missing << ids[person];
    if (!missing.isEmpty())
        throw InputError(vectors.idSource,
                         fill(Text::tr("there are %1 rows for %2 people. These ids are missing: %3."),
                              vectors.rows(), ids.size(), listSome(missing)));
    return rows;
}

/// A column that float would blur or overflow is shifted and scaled first. No attacker is the weaker for it.
Matrix toFloats(const FileVectors& vectors, const Rows& rows) {
    Matrix floats(std::ssize(rows), vectors.width);
    Eigen::ArrayXd values(floats.rows());
    for (Index column = 0; column < vectors.width; ++column) {
        for (Index person = 0; person < values.size(); ++person)
            values[person] = vectors.values[rows[person] * vectors.width + column];
        const double largest = values.abs().maxCoeff();
        const double halfRange = values.maxCoeff() / 2 - values.minCoeff() / 2;
        if (largest > 1e15 || largest < 1e-15 || halfRange < 1e-3 * largest)
            values = halfRange > 0 ? Eigen::ArrayXd((values / 2 - values[0] / 2) / halfRange) : 0 * values;
        floats.col(column) = values.cast<float>();
    }
    return floats;
}

} // namespace

Release readEmbedding(const QString& path, const QStringList& ids, const Progress& progress) {
    const IdIndex index(ids);
    const QString suffix = formatSuffix(path);
    FileVectors vectors =
        suffix == "npy" ? readNpyVectors(path, progress) : readTextVectors(path, index, progress);
    if (vectors.rows() == 0)
        throw InputError(path, Text::tr("the file holds no vectors."));
    if (vectors.ids.empty() && suffix == "tsv")
        addProjectorIds(vectors, path, index, progress);
    if (suffix == "npy")
        addReleaseIds(vectors, path, progress);
    if (!vectors.ids.empty())
        return {toFloats(vectors, matchIds(vectors, ids, index)), {}};
    if (vectors.rows() != ids.size())
        throw InputError(path, fill(Text::tr("there are %1 rows for %2 people. A file with no ids needs one "
                                             "row for each, in the node table's order."),
                                    vectors.rows(), ids.size()));
    return {toFloats(vectors, allRows(ids.size())),
            {fill(Text::tr("%1 has no ids, so its rows were matched to the node table in order. If their "
                           "order differs, this audit is void."),
                  path)}};
}

} // namespace gv
