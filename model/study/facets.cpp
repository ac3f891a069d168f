#include "model/study/facets.h"

#include "model/base/text.h"
#include "model/learn/communities.h"

namespace gv {

std::vector<Facet> facetsOf(const Dataset& dataset, const Graph& graph) {
    std::vector<Facet> facets;
    facets.reserve(dataset.columns.size() + 2 + dataset.texts.size());
    for (int place = 0; place < std::ssize(dataset.columns); ++place)
        facets.push_back({Facet::Kind::Column, place, dataset.columns[place].name});
    if (graph.edgeCount() > 0) {
        facets.push_back({Facet::Kind::Links, 0, Text::tr("number of links")});
        facets.push_back({Facet::Kind::Community, 0, Text::tr("community")});
    }
    Rows texts = allRows(std::ssize(dataset.texts));
    const auto holders = [&](int text) { return dataset.graph.degree(dataset.people() + text); };
    std::stable_sort(texts.begin(), texts.end(), [&](int a, int b) { return holders(a) > holders(b); });
    for (const int text : texts)
        facets.push_back({Facet::Kind::Text, text, dataset.texts[text].text});
    return facets;
}

Column valuesOf(const Facet& facet, const Dataset& dataset, const Graph& graph) {
    if (facet.kind == Facet::Kind::Column) {
        Column own = dataset.columns[facet.place];
        // Whoever asks for it by name may see it.
        own.startsIgnored = false;
        return own;
    }
    Column column{.name = facet.name, .kind = ColumnKind::Category};
    if (facet.kind == Facet::Kind::Links) {
        column.kind = ColumnKind::Number;
        for (int person = 0; person < dataset.people(); ++person)
            column.numbers.push_back(graph.degree(person));
    } else if (facet.kind == Facet::Kind::Community) {
        constexpr int mostNumbered = 100;
        const Classes communities = communitiesOf(graph);
        for (int number = 1; number <= std::min(mostNumbered, communities.count); ++number)
            column.levels << asText(number);
        for (int person = 0; person < dataset.people(); ++person)
            column.codes.push_back(communities.of[person] < mostNumbered && graph.degree(person) > 0
                                       ? communities.of[person]
                                       : unknownClass);
    } else {
        column.levels = QStringList{Text::tr("no"), Text::tr("yes")};
        column.codes.assign(dataset.people(), 0);
        for (const int person : dataset.graph.neighbours(dataset.people() + facet.place))
            column.codes[person] = 1;
    }
    return column;
}

} // namespace gv
