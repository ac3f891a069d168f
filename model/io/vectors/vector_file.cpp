#include "model/io/vectors/vector_file.h"

#include "model/data/dataset.h"
#include "model/io/bytes/byte_source.h"
#include "model/io/bytes/line_reader.h"
#include "model/io/limits.h"
#include "model/io/tables/column_typing.h"
#include "model/io/tables/table_reader.h"
#include "model/io/vectors/array_files.h"
#include "model/io/vectors/array_vectors.h"

#include <QDir>
#include <QRegularExpression>
#include <numeric>
#include <set>

namespace gv {
namespace {

constexpr std::size_t sampledRows = 200;

std::optional<double> vectorValue(const std::string& cell) {
    return parseNumber(cell, cell.find('.') == std::string::npos ? ',' : '.');
}

/// The cell, or the items of a list in it, such as "[0.5, 1]" or NumPy's "[0.5 1. ]".
std::vector<std::string> itemsOf(const std::string& cell) {
    static const QRegularExpression list(
        R"(^\s*(?:array|tensor)?\(?[\[({]+([^\])}]*[\s,;][^\])}]*|(?<=\[)[^\]]*)[\])}])");
    static const QRegularExpression gap(R"([\s,;]+)");
    const auto match =
        cell.find_first_of("[({") == std::string::npos ? QRegularExpressionMatch() : list.match(asText(cell));
    if (!match.hasMatch())
        return {cell};
    std::vector<std::string> items;
    for (const QString& item : match.captured(1).split(gap, Qt::SkipEmptyParts))
        items.push_back(item.toStdString());
    return items;
}

/// Whether the row holds column names: words, or the 0, 1, 2... that pandas writes.
bool isVectorHeader(const Row& row) {
    const auto last = row.cells.begin() + static_cast<Index>(row.usedWidth());
    if (std::none_of(row.cells.begin() + (row.usedWidth() > 1 ? 1 : 0), last, [](const std::string& cell) {
            return vectorValue(cell) || meansUnknown(cell) || cell.starts_with('[');
        }))
        return true;
    const std::size_t offset = row.cells[0] == "0" ? 0 : 1;
    for (std::size_t place = offset; place < row.cells.size(); ++place)
        if (row.cells[place] != std::to_string(place - offset))
            return false;
    return row.cells.size() > 1 && (offset == 0 || namesAnId(row.cells[0]));
}

void addVectorRow(FileVectors& vectors, const Row& row, const Rows& valuePlaces, const QString& path) {
    const Index before = std::ssize(vectors.values);
    for (const int place : valuePlaces) {
        for (const std::string& item : itemsOf(row.cells[place])) {
            const auto value = vectorValue(item);
            if (!value || !std::isfinite(*value))
                throw InputError(path, row.line,
                                 fill(Text::tr("cell %1 holds %2, but an embedding needs a finite number "
                                               "everywhere: no NaN and no gap."),
                                      place + 1, quoted(asText(item))));
            vectors.values.push_back(*value);
        }
    }
    const Index width = std::ssize(vectors.values) - before;
    if (before > 0 && width != vectors.width)
        throw InputError(
            path, row.line,
            fill(Text::tr("the vector has %1 numbers, but the first has %2."), width, vectors.width));
    vectors.width = width;
}

Row wordsOf(const std::string& line, std::int64_t number) {
    Row row;
    row.line = number;
    for (const QString& word : asText(line).simplified().split(' ', Qt::SkipEmptyParts))
        row.cells.push_back(word.toStdString());
    return row;
}

/// The width of a file with no header, whose lines are an id of one or more words and then numbers. It is 0
/// unless the ids differ in their number of words, which no table reader would take.
Index widthAfterSpacedIds(const QString& path) {
    LineReader lines(path, {});
    std::set<std::size_t> lengths;
    Index width = limits::columns;
    std::string line;
    for (std::size_t count = 0; count < sampledRows && lines.next(line); ++count) {
        const std::vector<std::string> words = wordsOf(line, 0).cells;
        if (words.empty())
            continue;
        if (line.find_first_of("\t,;|\"#") != std::string::npos || vectorValue(words[0]))
            return 0;
        lengths.insert(words.size());
        width = std::min<Index>(width,
                                std::find_if_not(words.rbegin(), words.rend(), [](const std::string& word) {
                                    return vectorValue(word).has_value();
                                }) - words.rbegin());
    }
    return lengths.size() > 1 && static_cast<Index>(*lengths.begin()) > width ? width : 0;
}

/// word2vec text, whose first line gives the number of rows and their width, or GloVe's, which has no such
/// line. Whatever stands before a row's numbers is its id. Empty if the file is of neither kind.
std::optional<FileVectors> readWordVectors(const QString& path, const PeopleKeys& keys,
                                           const Progress& progress) {
    static const QRegularExpression counts(R"(^\s*(\d{1,9}) +(\d{1,9})\s*$)");
    LineReader lines(path, progress);
    std::string line;
    const auto match = counts.match(asText(lines.next(line) ? line : std::string()));
    const Index width = match.hasMatch() ? match.captured(2).toLongLong() : widthAfterSpacedIds(path);
    if (width == 0 ||
        (match.hasMatch() && (!lines.next(line) || std::ssize(wordsOf(line, 0).cells) <= width)))
        return std::nullopt;
    FileVectors vectors{.idSource = path};
    std::int64_t number = match.hasMatch() ? 2 : 1;
    do {
        const Row row = wordsOf(line, number++);
        const Index idWords = std::ssize(row.cells) - width;
        if (row.cells.empty())
            continue;
        if (idWords < 1)
            throw InputError(
                path, row.line,
                fill(Text::tr("the row has %1 cells, but the first has %2."), row.cells.size(), width + 1));
        Rows places(width);
        std::iota(places.begin(), places.end(), static_cast<int>(idWords));
        addVectorRow(vectors, row, places, path);
        vectors.ids.push_back(asText(line).simplified().section(' ', 0, idWords - 1).toStdString());
        vectors.idLines.push_back(row.line);
    } while (lines.next(line));
    if (const Index promised = match.captured(1).toLongLong(); match.hasMatch() && promised != vectors.rows())
        throw InputError(path, 1,
                         fill(Text::tr("%1 rows are announced, but %2 follow."), promised, vectors.rows()));
    IdSample sample{path, {"id"}};
    for (std::size_t row = 0; row < std::min(sampledRows, vectors.ids.size()); ++row)
        sample.rows.push_back({{vectors.ids[row]}});
    const IdColumns ids = IdColumns::of(sample, keys);
    vectors.key = &ids.key();
    vectors.certain = ids.certain();
    return vectors;
}

/// In a table that is separated by spaces, joins the first cells where together they are an id.
void joinSpacedId(Row& row, const IdIndex& index) {
    constexpr Index mostWords = 6;
    std::string id = row.cells[0];
    for (Index words = 2; words <= std::min(mostWords, std::ssize(row.cells) - 1); ++words) {
        id += ' ' + row.cells[words - 1];
        if (findPerson(index, id)) {
            row.cells.erase(row.cells.begin() + 1, row.cells.begin() + words);
            row.cells[0] = id;
            return joinSpacedId(row, index);
        }
    }
}

FileVectors readTextVectors(const QString& path, const PeopleKeys& keys, const Progress& progress) {
    TableReader reader(path, {}, progress);
    const auto next = [&](Row& row) {
        const bool found = reader.next(row);
        if (found && reader.separator() == ' ')
            joinSpacedId(row, keys[0].index);
        return found;
    };
    std::vector<Row> start;
    for (Row row; start.size() < sampledRows && next(row);)
        start.push_back(row);
    std::vector<std::string> names;
    if (!start.empty() && (reader.hasSchema() || isVectorHeader(start[0]))) {
        names = start[0].cells;
        start.erase(start.begin());
    }
    const Rows indexes =
        rowsWhere(allRows(std::ssize(names)), [&](int place) { return reader.typeOf(place).isIndex; });
    const IdColumns ids = IdColumns::of({path, names, start, true, static_cast<int>(indexes.size())}, keys);
    const std::size_t cellCount = start.empty() ? 0 : start[0].usedWidth();
    const Rows valuePlaces =
        rowsWhere(allRows(static_cast<Index>(cellCount)), [&](int place) { return !ids.holds(place); });
    FileVectors vectors{.idSource = path, .key = &ids.key(), .certain = ids.certain()};
    const auto add = [&](const Row& row) {
        if (row.cells.size() < cellCount || row.usedWidth() > cellCount)
            throw InputError(
                path, row.line,
                fill(Text::tr("the row has %1 cells, but the first has %2."), row.cells.size(), cellCount));
        addVectorRow(vectors, row, valuePlaces, path);
        if (ids.found()) {
            vectors.ids.push_back(ids.idIn(row));
            vectors.idLines.push_back(row.line);
        }
    };
    std::for_each(start.begin(), start.end(), add);
    for (Row row; next(row);)
        add(row);
    vectors.notes = reader.warnings();
    if (indexes.size() > 1)
        vectors.notes << fill(
            Text::tr("%1: the %2 columns of its index were not audited. Send no more of them than the ids."),
            path, indexes.size());
    return vectors;
}

/// Where Embedding Projector's metadata, or the ids of an array, would be.
QStringList labelFilesOf(const QString& path) {
    const QFileInfo file(path);
    const QString base = file.completeBaseName();
    if (isArrayFile(path))
        return {base + "-ids.csv"};
    static const QRegularExpression vectorWord("(tensors?|vectors|vecs)$");
    return {base + "_metadata.tsv",
            file.baseName() + "_metadata.tsv",
            file.baseName() + ".metadata.tsv",
            file.baseName().remove(vectorWord) + "metadata.tsv",
            file.baseName().remove(vectorWord) + "meta.tsv",
            "metadata.tsv",
            "meta.tsv"};
}

/// The file has a header if it has one row more than there are vectors.
void addIdsFrom(FileVectors& vectors, const QString& labelFile, const PeopleKeys& keys,
                const Progress& progress) {
    const bool projector = labelFile.endsWith(".tsv");
    TableReader reader(labelFile, {projector ? '\t' : ','}, progress);
    std::vector<Row> rows;
    for (Row row; reader.next(row);)
        rows.push_back(row);
    std::vector<std::string> names;
    if (std::ssize(rows) == vectors.rows() + 1) {
        names = rows[0].cells;
        rows.erase(rows.begin());
    }
    if (std::ssize(rows) != vectors.rows())
        throw InputError(labelFile, fill(Text::tr("there are %1 rows of labels for %2 vectors."), rows.size(),
                                         vectors.rows()));
    const IdSample sample{labelFile, names, rows};
    const IdColumns ids = IdColumns::of(sample, keys);
    if (!ids.found())
        return;
    // Projector's labels are often classes. Pseudonyms are kept, as a shuffled release must not be taken row
    // by row.
    static const QRegularExpression pseudonym("^p[0-9a-f]{12}$");
    if (const std::string first = ids.idIn(rows[0]); projector && !ids.certain() &&
                                                     !findPerson(ids.key().index, first) &&
                                                     !pseudonym.match(asText(first)).hasMatch())
        return;
    vectors.takeIds(sample, ids);
}

} // namespace

void FileVectors::takeIds(const IdSample& sample, const IdColumns& columns) {
    for (const Row& row : sample.rows) {
        ids.push_back(columns.idIn(row));
        idLines.push_back(row.line);
    }
    idSource = sample.source;
    key = &columns.key();
    certain = columns.certain();
}

FileVectors readVectorFile(const QString& path, const PeopleKeys& keys, const Progress& progress) {
    std::optional<FileVectors> vectors;
    if (isArrayFile(path))
        vectors = vectorsAmong(readArrayFile(path, progress), path, keys);
    else if (!isTypedTable(path) && !formatSuffix(path).startsWith("xls"))
        vectors = readWordVectors(path, keys, progress);
    if (!vectors)
        vectors = readTextVectors(path, keys, progress);
    if (vectors->rows() == 0)
        throw InputError(path, Text::tr("the file holds no vectors."));
    if (!vectors->ids.empty() || (!isArrayFile(path) && formatSuffix(path) != "tsv"))
        return *vectors;
    for (const QString& name : labelFilesOf(path)) {
        if (const QString labelFile = QFileInfo(path).dir().filePath(name); QFileInfo::exists(labelFile)) {
            addIdsFrom(*vectors, labelFile, keys, progress);
            break;
        }
    }
    return *vectors;
}

} // namespace gv
