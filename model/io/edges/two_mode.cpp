#include "model/io/edges/two_mode.h"

#include "model/base/error.h"
#include "model/io/nodes/node_table.h"
#include "model/io/tables/cell_values.h"
#include "model/numeric/random.h"

namespace gv {

QString thingName(const Dataset& dataset, std::string_view id) {
    const QString name = asText(wholeNumberOfFloat(id).value_or(canonicalId(id)));
    const auto isColumn = [&](const Column& column) {
        return column.name.compare(name, Qt::CaseInsensitive) == 0;
    };
    return parsePlainNumber(id) || std::any_of(dataset.columns.begin(), dataset.columns.end(), isColumn)
               ? "item " + name
               : name;
}

Dataset withThings(const Dataset& dataset, const std::vector<bool>& isThing) {
    const Rows people = rowsWhere(allRows(dataset.people()), [&](int node) { return !isThing[node]; });
    if (people.empty())
        throw InputError(dataset.title, Text::tr("the file describes no one: it has no rows or nodes."));
    Dataset split = subsetOf(dataset, people);
    Rows places;
    int person = 0;
    for (int node = 0; node < dataset.people(); ++node) {
        places.push_back(isThing[node] ? split.people() + static_cast<int>(split.texts.size()) : person++);
        if (isThing[node])
            split.texts.push_back({thingName(dataset, dataset.ids[node].toStdString()), {}});
    }
    split.graph = dataset.graph.mapped(dataset.people(), [&](Edge edge) {
        return isThing[edge.first] != isThing[edge.second]
                   ? std::optional(Edge{places[edge.first], places[edge.second]})
                   : std::nullopt;
    });
    if (const std::int64_t lost = dataset.graph.edgeCount() - split.graph.edgeCount(); lost > 0)
        split.warnings << fill(Text::tr("%1: links between two people or two things were dropped (%2)."),
                               dataset.title, lost);
    return split;
}

Matrix thingVectors(const std::vector<RecordText>& things) {
    constexpr Index width = 128;
    Matrix vectors(std::ssize(things), width);
    for (Index thing = 0; thing < vectors.rows(); ++thing)
        vectors.row(thing) = Random(0, things[thing].text.toStdString()).normal(1, width).normalized();
    return vectors;
}

} // namespace gv
