#include "model/io/nodes/feature_file.h"

#include "model/data/item_lists.h"
#include "model/io/bytes/byte_source.h"
#include "model/io/bytes/json_file.h"
#include "model/io/bytes/npy.h"
#include "model/io/bytes/text_source.h"
#include "model/io/edges/edge_collector.h"
#include "model/io/graphs/formats.h"

#include <QFileInfo>
#include <QRegularExpression>
#include <QSet>

namespace gv {
namespace {

QString featureName(const QString& path) {
    const QString name = QFileInfo(path).baseName().simplified();
    return name.isEmpty() || name == "id" ? QStringLiteral("features") : name;
}

/// Lists of one length that hold fractions or repeats are vectors, and not sets of items.
bool holdsVectors(const QJsonObject& people) {
    const qsizetype length = people.begin()->toArray().size();
    bool unlikeSets = false;
    for (const QJsonValue person : people) {
        const QJsonArray list = person.toArray();
        if (list.size() != length)
            return false;
        QSet<double> seen;
        for (const QJsonValue item : list) {
            if (!item.isDouble() && !item.isNull())
                return false;
            unlikeSets = unlikeSets || item.toDouble() != std::floor(item.toDouble()) ||
                         seen.contains(item.toDouble());
            seen << item.toDouble();
        }
    }
    return unlikeSets;
}

void addJsonValue(GraphBuilder& table, int node, const QString& name, const QJsonValue& value) {
    if (!value.isArray())
        return table.set(node, name, jsonCell(value));
    table.kinds[name] = ColumnKind::List;
    table.set(node, name, {});
    for (const QJsonValue item : value.toArray())
        table.set(node, name, jsonCell(item));
}

void readJsonFeatures(GraphBuilder& table, const Progress& progress) {
    const QJsonObject people = readJsonFile(table.path(), progress).object();
    if (people.isEmpty())
        throw InputError(table.path(),
                         Text::tr("JSON features must be an object from ids to lists, objects or values."));
    // JSON objects have no order, so numbers are put in theirs.
    QStringList ids = people.keys();
    std::stable_sort(ids.begin(), ids.end(),
                     [](const QString& a, const QString& b) { return a.toLongLong() < b.toLongLong(); });
    const QString name = featureName(table.path());
    const bool vectors = holdsVectors(people);
    for (const QString& id : std::as_const(ids)) {
        progress.throwIfStopped();
        const int node = table.addNode(id.toStdString(), 0);
        const QJsonValue person = people[id];
        const QJsonObject facts = person.toObject();
        for (auto fact = facts.begin(); fact != facts.end(); ++fact)
            addJsonValue(table, node, fact.key(), fact.value());
        for (qsizetype place = 0; vectors && place < person.toArray().size(); ++place)
            table.set(node, name + '_' + asText(place), jsonCell(person[place]));
        if (!vectors && !person.isObject())
            addJsonValue(table, node, name, person);
    }
}

RawTable readDenseFeatures(const QString& path, const Progress& progress) {
    const NpyArray array(readWholeFile(path, progress), path);
    requireTableSize(path, array.rows(), array.columns());
    if (array.rows() * array.columns() == 0)
        throw InputError(path, Text::tr("the file holds no table."));
    RawTable table{.path = path,
                   .columns = {RawColumn("id")},
                   .lines = std::vector<std::int64_t>(array.rows()),
                   .likelyDecimalMark = '.'};
    for (Index row = 0; row < array.rows(); ++row)
        table.columns[0].add(std::to_string(row));
    for (Index column = 0; column < array.columns(); ++column) {
        progress.throwIfStopped();
        RawColumn& values = table.columns.emplace_back(
            featureName(path) + (array.columns() > 1 ? '_' + asText(column) : QString()));
        for (Index row = 0; row < array.rows(); ++row)
            values.add(array.text(row, column));
    }
    return table;
}

} // namespace

bool isFeatureJson(const QString& path) {
    static const QRegularExpression start(R"(^\x{FEFF}?\s*\{\s*")");
    static const QRegularExpression graphKey(
        R"re("(nodes|links|edges|elements|resourceType)"\s*:\s*[\[{"])re");
    if (formatSuffix(path) != "json")
        return false;
    const QString text = QString::fromUtf8(openText(path, {}, {})->read());
    return text.contains(start) && !text.contains(graphKey) && !isApocJson(text);
}

bool isFeatureMatrix(const QString& path) {
    return QStringList{"mtx", "mm", "npz", "npy"}.contains(formatSuffix(path));
}

RawTable readFeatureFile(const QString& path, const Progress& progress) {
    const QString suffix = formatSuffix(path);
    if (suffix == "npy")
        return readDenseFeatures(path, progress);
    GraphBuilder table(path);
    table.listName = featureName(path);
    (suffix == "json" ? readJsonFeatures : (suffix == "npz" ? readNpz : readMatrixMarket))(table, progress);
    return table.table();
}

void takeEdgesFromLists(const QString& path, Dataset& dataset, const ImportOptions& options,
                        const Progress& progress) {
    const RawTable table = readFeatureFile(path, progress);
    const bool byRow = isFeatureMatrix(path);
    if (table.columns.size() != 2 || table.kinds.isEmpty())
        throw InputError(
            path,
            Text::tr(
                "as edges, this file must give each person one list. To add columns, join it (--join)."));
    if (byRow && table.rows() != dataset.people())
        throw InputError(path, fill(Text::tr("the matrix has %1 rows, but the node table has %2."),
                                    table.rows(), dataset.people()));
    EdgeCollector edges(dataset, path, options);
    for (int row = 0; row < table.rows(); ++row)
        for (const auto& [item, weight] : itemsIn(asText(table.columns[1][row])))
            edges.add(byRow ? dataset.ids[row].toStdString() : std::string(table.columns[0][row]),
                      item.toStdString(), 0, weight);
    edges.finish();
}

} // namespace gv
