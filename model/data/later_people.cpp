#include "model/data/later_people.h"

#include <QHash>

#include <set>

namespace gv {
namespace {

Column joinedColumn(Column column, const Column* later, const Rows& added) {
    if (later != nullptr)
        column.appendSpellings(*later, added);
    if (column.isNumeric()) {
        for (const int row : added)
            column.numbers.push_back(later != nullptr ? later->numbers[row] : notANumber);
        return column;
    }
    // New levels come last, so that the earlier ones keep their codes.
    QHash<QString, int> codes;
    for (int level = 0; level < column.levels.size(); ++level)
        codes[column.levels[level]] = level;
    Rows newLevels;
    for (const int row : added) {
        const QString cell = later != nullptr ? later->cell(row) : QString();
        if (!cell.isEmpty() && !codes.contains(cell)) {
            codes[cell] = static_cast<int>(column.levels.size());
            column.levels << cell;
            newLevels.push_back(later->codes[row]);
        }
        column.codes.push_back(codes.value(cell, -1));
    }
    if (column.levelVectors.size() > 0 && !newLevels.empty()) {
        column.levelVectors.conservativeResize(column.levels.size(), Eigen::NoChange);
        column.levelVectors.bottomRows(std::ssize(newLevels)) = takeRows(later->levelVectors, newLevels);
    }
    return column;
}

/// `places` has each later person's place in `all`, where the new ones start at `firstNew`.
void addOutcomes(Dataset& all, const Dataset& later, const Rows& places, int firstNew) {
    for (const RecordText& outcome : later.outcomes) {
        auto same = std::find_if(all.outcomes.begin(), all.outcomes.end(),
                                 [&](const RecordText& each) { return each.text == outcome.text; });
        if (same == all.outcomes.end())
            same = all.outcomes.insert(same, {outcome.text, {}});
        for (const int person : outcome.diagnosed)
            if (places[person] >= firstNew)
                same->diagnosed.push_back(places[person]);
    }
}

/// Whether erasing this cell would take a class from a column that is read by its few values.
bool holdsUpAClass(const Column& column, int person) {
    constexpr std::size_t fewValues = 13;
    std::set<double> values;
    for (int row = 0; row < column.size() && values.size() <= fewValues; ++row)
        if (row != person && column.isKnown(row))
            values.insert(column.numbers[row]);
    return values.size() < fewValues && column.isKnown(person) && !values.contains(column.numbers[person]);
}

} // namespace

Dataset withLaterPeople(const Dataset& earlier, const Dataset& later) {
    Dataset all = earlier;
    std::tie(all.title, all.warnings, all.dropped) = std::tie(later.title, later.warnings, later.dropped);
    QHash<QString, int> known;
    for (int person = 0; person < earlier.people(); ++person)
        known[earlier.ids[person]] = person;
    Rows added;
    // For each node of `later`, its place in all.
    Rows places;
    for (int person = 0; person < later.people(); ++person) {
        places.push_back(known.value(later.ids[person], all.people()));
        if (places.back() == all.people()) {
            added.push_back(person);
            all.ids << later.ids[person];
        }
    }
    for (Column& column : all.columns)
        column = joinedColumn(column, later.findColumn(column.name), added);

    QHash<QString, int> texts;
    for (int text = 0; text < std::ssize(earlier.texts); ++text)
        texts[earlier.texts[text].text] = text;
    Rows newTexts;
    for (int text = 0; text < std::ssize(later.texts); ++text) {
        const int place = texts.value(later.texts[text].text, static_cast<int>(all.texts.size()));
        if (place == std::ssize(all.texts)) {
            all.texts.push_back({later.texts[text].text, {}});
            newTexts.push_back(text);
        }
        for (const int person : later.texts[text].diagnosed)
            if (places[person] >= earlier.people())
                all.texts[place].diagnosed.push_back(places[person]);
        places.push_back(all.people() + place);
    }
    if (all.textVectors.size() > 0 && !newTexts.empty()) {
        all.textVectors.conservativeResize(std::ssize(all.texts), Eigen::NoChange);
        all.textVectors.bottomRows(std::ssize(newTexts)) = takeRows(later.textVectors, newTexts);
    }
    addOutcomes(all, later, places, earlier.people());
    const int nodes = all.people() + static_cast<int>(all.texts.size());
    const Graph before = earlier.graph.mapped(nodes, [&](Edge edge) {
        return Edge{edge.first,
                    edge.second + (edge.second >= earlier.people() ? static_cast<int>(added.size()) : 0)};
    });
    all.graph = before.unitedWith(later.graph.mapped(nodes, [&](Edge edge) {
        const bool counts = edge.second < later.people() || places[edge.first] >= earlier.people();
        return counts ? std::optional(Edge{places[edge.first], places[edge.second]}) : std::nullopt;
    }));
    return all;
}

Dataset withPeopleErased(Dataset dataset, const Rows& people) {
    const auto isErased = [&](int node) {
        return std::find(people.begin(), people.end(), node) != people.end();
    };
    for (Column& column : dataset.columns) {
        for (const int person : people) {
            column.eraseSpelling(person);
            if (column.isNumeric()) {
                column.numbers[person] = holdsUpAClass(column, person) ? column.numbers[person] : notANumber;
                continue;
            }
            // A name, or any other value that no one else has, is in the levels too.
            const int code = std::exchange(column.codes[person], -1);
            if (code >= 0 && std::count(column.codes.begin(), column.codes.end(), code) == 0 &&
                (column.startsIgnored || column.kind != ColumnKind::Category))
                column.levels[code] = '#' + QString::number(code);
        }
    }
    for (RecordText& text : dataset.texts)
        std::erase_if(text.diagnosed, isErased);
    for (RecordText& outcome : dataset.outcomes)
        std::erase_if(outcome.diagnosed, isErased);
    dataset.graph = dataset.graph.mapped(dataset.graph.nodeCount(), [&](Edge edge) {
        return isErased(edge.first) || isErased(edge.second) ? std::nullopt : std::optional(edge);
    });
    return dataset;
}

} // namespace gv
