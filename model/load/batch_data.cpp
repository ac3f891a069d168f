#include "model/load/batch_data.h"

#include "model/base/error.h"
#include "model/data/conditions.h"
#include "model/data/later_people.h"
#include "model/load/row_matching.h"

#include <QRegularExpression>
#include <QSet>

namespace gv {
namespace {

constexpr QChar rowMark = u'#';

bool isMarkedRow(const QString& id) {
    static const QRegularExpression marked(R"(^([0-9a-f]{8})?#\d+$)");
    return id.contains(rowMark) && marked.match(id).hasMatch();
}

/// Whether a column that is taken for an id may be a mere count. It may as well be of people who have
/// changed.
bool seemsNumberedAnew(const Dataset& before, const Dataset& later) {
    constexpr Index fewestTelling = 50;
    const QSet<QString> known(before.ids.begin(), before.ids.end());
    return !idsCountRows(later) &&
           std::ranges::count_if(later.ids, [&](const QString& id) { return known.contains(id); }) >=
               fewestTelling &&
           matchByNumbers(before, later).empty();
}

/// The request, with the earlier kinds, unknown values and merged classes of those columns that it has.
DataRequest correctedLike(DataRequest request, const Dataset& found, const StoredData& earlier) {
    for (const Column& column : earlier.dataset->columns) {
        const Column* own = found.findColumn(column.name);
        if (own == nullptr)
            continue;
        if (own->kind != column.kind && !request.options.kinds.contains(own->name))
            request.options.kinds[own->name] = column.kind;
        if (column.levelVectors.size() > 0 && !request.encoded.contains(own->name))
            request.encoded << own->name;
    }
    for (const auto named : {&ImportOptions::unknown, &ImportOptions::notUnknown, &ImportOptions::merged})
        for (const auto& [name, values] : (earlier.request.options.*named).asKeyValueRange())
            if (found.findColumn(name) != nullptr)
                (request.options.*named)[name] << values;
    return request;
}

} // namespace

QStringList markedIds(const StoredData& data) {
    QStringList ids = data.dataset->ids;
    const QString mark = (data.files.empty() ? QString() : data.files[0].sha256.left(8)) + rowMark;
    for (QString& id : ids)
        if (!id.contains(rowMark))
            id.prepend(mark);
    return ids;
}

QStringList lastingIds(const StoredData& data) {
    const QStringList& own = data.dataset->ids;
    QStringList ids = data.dataset->idColumn.isEmpty() ? markedIds(data) : own;
    for (qsizetype row = 0; row < ids.size() && !data.knownAs.isEmpty(); ++row)
        ids[row] = data.knownAs.value(own[row], ids[row]);
    return ids;
}

QString idInFile(const Dataset& dataset, const QString& id) {
    return dataset.idColumn.isEmpty() || isMarkedRow(id) ? id.section(rowMark, -1) : id;
}

BatchData loadBatch(DataRequest request, const StoredData& earlier,
                    const std::function<StoredData(StoredData)>& recognise, const Progress& progress) {
    const Dataset& before = *earlier.dataset;
    if (earlier.request.records.isEmpty() != request.records.isEmpty())
        throw InputError(Text::tr(
            "Health records can only follow health records, and tables or graphs only tables or graphs."));
    const bool byRow = before.idColumn.isEmpty();
    if (!request.options.id && !request.nodes.isEmpty() && !earlier.request.nodes.isEmpty())
        request.options.id = before.idColumn;
    if (request.encoder.model.isEmpty())
        request.encoder.model = before.encoder;
    RecordOptions& cutting = request.recordOptions;
    if (!cutting.indexDate.isEmpty() && before.outcomes.empty())
        throw InputError(Text::tr("The earlier records had no index date, so these cannot have one."));
    cutting = {cutting.indexDate.isEmpty() ? earlier.request.recordOptions.indexDate : cutting.indexDate,
               earlier.request.recordOptions.window, before.conditionColumns};
    // Links must mean what they did.
    EdgeOptions& linking = request.options.edges;
    linking.things = !before.texts.empty() && request.records.isEmpty();
    linking.weighted = before.graph.isWeighted();
    // Links between people may lead to earlier ones, so they are read once everyone is there.
    QString edges = byRow || linking.things ? QString() : std::exchange(request.edges, {});
    StoredData later = loadWithChecksums(request, progress);
    if (const DataRequest corrected = correctedLike(request, *later.dataset, earlier); corrected != request)
        later = loadWithChecksums(corrected, progress);
    if (later.dataset->encoder != before.encoder && !later.dataset->encoder.isEmpty())
        throw InputError(
            fill(Text::tr("The earlier texts were encoded by %1, so these must be too."), before.encoder));

    later = recognise(std::move(later));
    Dataset first = before;
    Dataset second = *later.dataset;
    // Rows that were numbered anew cannot name earlier people.
    if (idsCountRows(second) && !later.knownAs.isEmpty() && !edges.isEmpty()) {
        later.request.edges = std::exchange(edges, {});
        readEdges(later.request.edges, second, request.options, progress);
    }
    // It may be that no one here has the secret.
    for (const QString& secret : before.conditionColumns)
        if (second.findColumn(secretName(secret)) == nullptr)
            second.columns.push_back(categoryColumn(secretName(secret), QStringList(second.people(), "no")));
    if (seemsNumberedAnew(before, second))
        progress.warn({fill(Text::tr("Many of these ids came before, but with other values. If %1 only "
                                     "counts the rows, pass --id \"\"."),
                            quoted(second.idColumn))});
    first.ids = lastingIds(earlier);
    second.ids = lastingIds(later);
    BatchData batch{later, second.ids};
    for (const Column& column : before.columns) {
        const Column* own = second.findColumn(column.name);
        if (own == nullptr)
            batch.missingColumns << column.name;
        else if (own->isNumeric() != column.isNumeric() && own->missing() == own->size())
            std::erase_if(second.columns, [&](const Column& each) { return each.name == column.name; });
        else if (own->isNumeric() != column.isNumeric())
            throw InputError(
                fill(Text::tr("The column %1 holds another kind of value than in the earlier data."),
                     quoted(column.name)));
    }
    Dataset all = withLaterPeople(first, second);
    if (!edges.isEmpty()) {
        const Graph linked = all.graph;
        request.options.id = all.idColumn;
        readEdges(edges, all, request.options, progress);
        all.graph = linked.unitedWith(all.graph);
        batch.all.request.edges = edges;
    }
    if (byRow)
        all.warnings << Text::tr(
            "There is no id column, so people who were sent before are recognised only if "
            "several come again with the same values.");
    // These ids are lasting ones already.
    batch.all.knownAs.clear();
    for (const QString& id : std::as_const(all.ids))
        if (byRow && !id.contains(rowMark))
            batch.all.knownAs[id] = id;
    batch.all.dataset = std::make_shared<const Dataset>(std::move(all));
    return batch;
}

} // namespace gv
