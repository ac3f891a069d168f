#include "model/data/later_people.h"

#include <QHash>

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

QStringList erasePeopleFrom(Dataset& dataset, const Rows& people, const QStringList& keptTexts) {
    const auto isErased = [&](int node) { return std::binary_search(people.begin(), people.end(), node); };
    QStringList gone;
    const auto unname = [&](QString& name, Index place) {
        gone << std::exchange(name, '#' + QString::number(place));
    };
    for (Column& column : dataset.columns) {
        for (const int person : people) {
            column.eraseSpelling(person);
            if (column.isNumeric()) {
                column.numbers[person] = notANumber;
            } else if (const int code = std::exchange(column.codes[person], -1);
                       code >= 0 && std::ranges::count(column.codes, code) == 0) {
                unname(column.levels[code], code);
                if (column.levelVectors.size() > 0)
                    column.levelVectors.row(code).setZero();
            }
        }
    }
    for (int text = 0; text < std::ssize(dataset.texts); ++text) {
        std::erase_if(dataset.texts[text].diagnosed, isErased);
        if (const auto holders = dataset.graph.neighbours(dataset.people() + text);
            holders.empty() || !std::ranges::all_of(holders, isErased) ||
            findName(keptTexts, dataset.texts[text].text))
            continue;
        unname(dataset.texts[text].text, text);
        if (dataset.textVectors.size() > 0)
            dataset.textVectors.row(text).setZero();
    }
    std::erase_if(dataset.outcomes, [&](const RecordText& outcome) {
        return !outcome.diagnosed.empty() && std::ranges::all_of(outcome.diagnosed, isErased);
    });
    for (RecordText& outcome : dataset.outcomes)
        std::erase_if(outcome.diagnosed, isErased);
    dataset.graph = dataset.graph.mapped(dataset.graph.nodeCount(), [&](Edge edge) {
        return isErased(edge.first) || isErased(edge.second) ? std::nullopt : std::optional(edge);
    });
    return gone;
}

} // namespace gv
