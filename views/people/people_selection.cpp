#include "views/people/people_selection.h"

namespace gv {

void PeopleSelection::choose(const SharedDataset& dataset, Rows people) {
    if (!isOf(dataset))
        filter(dataset, {}, {});
    if (!_filtered.empty() && people.size() > 1)
        people = rowsWhere(people, [&](int person) {
            return std::binary_search(_filtered.begin(), _filtered.end(), person);
        });
    _chosen = std::move(people);
    emit changed();
}

void PeopleSelection::filter(const SharedDataset& dataset, Rows people, const QString& description) {
    _dataset = dataset;
    _filterText = people.empty() ? QString() : description;
    _filtered = std::move(people);
    _chosen.clear();
    emit filterChanged();
    emit changed();
}

} // namespace gv
