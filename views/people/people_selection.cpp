#include "views/people/people_selection.h"

namespace gv {

void PeopleSelection::choose(const SharedDataset& dataset, Rows people) {
    if (!isOf(dataset))
        filter(dataset, {}, {});
    if (const std::optional<Rows> filtered = filteredIn(dataset); filtered && people.size() > 1)
        std::erase_if(people, [&](int person) { return !std::ranges::binary_search(*filtered, person); });
    _chosen = std::move(people);
    emit changed();
}

void PeopleSelection::filter(const SharedDataset& dataset, const QString& facet, Filter filter) {
    if (!isOf(dataset))
        _filters.clear();
    _dataset = dataset;
    if (filter.bars.anchor < 0)
        _filters.remove(facet);
    else
        _filters[facet] = std::move(filter);
    _chosen.clear();
    emit filterChanged();
    emit changed();
}

void PeopleSelection::clear() {
    filter(nullptr, {}, {});
}

std::optional<Rows> PeopleSelection::filteredIn(const SharedDataset& dataset, const QString& except) const {
    std::optional<Rows> passing;
    for (const auto& [facet, filter] : _filters.asKeyValueRange()) {
        if (facet == except || !isOf(dataset))
            continue;
        Rows both;
        std::ranges::set_intersection(passing ? *passing : filter.people, filter.people,
                                      std::back_inserter(both));
        passing = std::move(both);
    }
    return passing;
}

std::optional<Rows> PeopleSelection::focusIn(const SharedDataset& dataset) const {
    return isOf(dataset) && hasChosen() ? _chosen : filteredIn(dataset);
}

} // namespace gv
