#include "model/io/vectors/embedding_file.h"

#include "model/base/error.h"
#include "model/io/nodes/id_columns.h"
#include "model/io/vectors/row_order.h"
#include "model/io/vectors/vector_file.h"

#include <QRegularExpression>

namespace gv {
namespace {

[[noreturn]] void throwStranger(const FileVectors& vectors, int row, const QStringList& ids) {
    static const QRegularExpression pseudonym("^p[0-9a-f]{12}$");
    const QString id = asText(vectors.ids[row]);
    QString cause =
        fill(Text::tr("the id %1 is not in the data, whose ids look like %2."), quoted(id), listSome(ids, 3));
    if (pseudonym.match(id).hasMatch())
        cause += ' ' + Text::tr("If these are pseudonyms, put the real ids back with the key first.");
    throw InputError(vectors.idSource, vectors.idLines[row],
                     id.isEmpty() ? Text::tr("the id is missing.") : cause);
}

/// For each person, their row in the file, or -1.
Rows matchIds(const FileVectors& vectors, const QStringList& ids, const IdIndex& index, Strangers strangers) {
    Rows rows(ids.size(), -1);
    for (int row = 0; row < std::ssize(vectors.ids); ++row) {
        const std::string& id = vectors.ids[row];
        const std::optional<int> person = findPerson(index, id);
        // The word2vec tool adds a row for the end of a sentence.
        if (!person && (id == "</s>" || strangers == Strangers::Skip))
            continue;
        if (!person)
            throwStranger(vectors, row, ids);
        if (rows[*person] >= 0)
            throw InputError(vectors.idSource, vectors.idLines[row],
                             fill(Text::tr("the id %1 is repeated from line %2."), quoted(asText(id)),
                                  vectors.idLines[rows[*person]]));
        rows[*person] = row;
    }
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

PeopleKeys keysOfPeople(const Dataset& dataset) {
    PeopleKeys keys{{dataset.idColumn, dataset.ids, idsCountRows(dataset)}};
    for (const Column* column : keyColumns(dataset))
        keys.emplace_back(column->name, cellsOf(*column));
    return keys;
}

/// For each person, the file's row that has their value of the key as its id or, failing ids, as its number
/// from `first`. Empty unless everyone has one.
Rows rowsByKey(const FileVectors& vectors, const PeopleKey& key, int first) {
    Rows rows(key.ids.size(), -1);
    for (int row = 0; row < vectors.rows(); ++row)
        if (const auto person =
                key.index.find(vectors.ids.empty() ? std::to_string(first + row) : vectors.ids[row]))
            rows[*person] = row;
    return std::count(rows.begin(), rows.end(), -1) == 0 ? rows : Rows();
}

/// The key that the file's doubtful numbers stand for, if `rows` is plainly the wrong reading; they are then
/// corrected.
const PeopleKey* correctOrder(Rows& rows, const FileVectors& vectors, const PeopleKeys& keys,
                              const Dataset& dataset) {
    std::vector<Rows> orders{rows};
    std::vector<const PeopleKey*> meanings{nullptr};
    for (const PeopleKey& key : keys) {
        for (const int first : {0, 1}) {
            if (Rows other = rowsByKey(vectors, key, first);
                !other.empty() && std::find(orders.begin(), orders.end(), other) == orders.end()) {
                orders.push_back(std::move(other));
                meanings.push_back(&key);
            }
        }
    }
    if (orders.size() == 1 || std::count(rows.begin(), rows.end(), -1) > 0)
        return nullptr;
    const std::size_t best = likeliestOrder(dataset, toFloats(vectors, allRows(vectors.rows())), orders);
    rows = orders[best];
    return meanings[best];
}

Embedded embeddedBy(const Dataset* dataset, const PeopleKeys& keys, const QString& path, Strangers strangers,
                    const Progress& progress) {
    const FileVectors vectors = readVectorFile(path, keys, progress);
    const QStringList& ids = keys[0].ids;
    if (vectors.ids.empty() && vectors.rows() != ids.size())
        throw InputError(path, fill(Text::tr("there are %1 rows for %2 people. A file with no ids needs one "
                                             "row for each, in the node table's order."),
                                    vectors.rows(), ids.size()));
    Rows rows = vectors.ids.empty() ? allRows(ids.size())
                                    : matchIds(vectors, vectors.key->ids, vectors.key->index, strangers);
    const Rows people = rowsWhere(allRows(ids.size()), [&](int person) { return rows[person] >= 0; });
    QStringList notes = vectors.notes;
    const bool certain = !vectors.ids.empty() && vectors.certain;
    const PeopleKey* corrected =
        dataset != nullptr && !certain ? correctOrder(rows, vectors, keys, *dataset) : nullptr;
    if (corrected != nullptr)
        notes << fill(
            Text::tr(
                "%1 only numbers its rows. They fit the people far better as values of the column %2 than "
                "as rows of the table, so they were joined on it."),
            path, quoted(corrected->name));
    else if (!vectors.ids.empty() && vectors.key != keys.data())
        notes << fill(Text::tr("%1 names people by the column %2, and was joined on it."), path,
                      quoted(vectors.key->name));
    return {people,         people.empty() ? Matrix() : toFloats(vectors, take(rows, people)),
            vectors.rows(), !vectors.ids.empty() || corrected != nullptr,
            certain,        notes};
}

Release releaseOfEveryone(Embedded embedded, const QString& path, const QStringList& ids) {
    QStringList missing;
    for (int person = 0; person < ids.size(); ++person)
        if (!std::binary_search(embedded.people.begin(), embedded.people.end(), person))
            missing << ids[person];
    if (!missing.isEmpty())
        throw InputError(path,
                         fill(Text::tr("there are %1 rows for %2 people. These ids are missing: %3. You can "
                                       "leave out the people who have no vector (--only-embedded)."),
                              embedded.fileRows, ids.size(), listSome(missing)));
    Release release{
        .vectors = std::move(embedded.vectors), .notes = embedded.notes, .unmatched = !embedded.certain};
    if (!embedded.hasIds)
        release.notes << fill(
            Text::tr("%1 has no ids, so its rows were matched to the node table in order. If their "
                     "order differs, this audit is void."),
            path);
    return release;
}

} // namespace

Embedded readEmbedded(const QString& path, const QStringList& ids, Strangers strangers,
                      const Progress& progress) {
    return embeddedBy(nullptr, {PeopleKey({}, ids)}, path, strangers, progress);
}

Embedded readEmbedded(const Dataset& dataset, const QString& path, Strangers strangers,
                      const Progress& progress) {
    return embeddedBy(&dataset, keysOfPeople(dataset), path, strangers, progress);
}

Release readEmbedding(const Dataset& dataset, const QString& path, const Progress& progress) {
    return releaseOfEveryone(readEmbedded(dataset, path, Strangers::Refuse, progress), path, dataset.ids);
}

Release readEmbedding(const QString& path, const QStringList& ids, const Progress& progress) {
    return releaseOfEveryone(readEmbedded(path, ids, Strangers::Refuse, progress), path, ids);
}

} // namespace gv
