#include "model/load/row_matching.h"

#include <QHash>

#include <map>

namespace gv {
namespace {

/// A hash for each row.
using Keys = std::vector<std::size_t>;

Keys keysOf(const Column& column) {
    Keys keys(column.size(), 0);
    for (int row = 0; row < column.size(); ++row)
        if (column.isKnown(row))
            // A spreadsheet may change a number's last digits.
            keys[row] = column.isNumeric() ? qHash(static_cast<float>(column.numbers[row]), 1)
                                           : qHash(column.levels[column.codes[row]], 1);
    return keys;
}

QHash<std::size_t, int> countsOf(const Keys& keys) {
    QHash<std::size_t, int> counts;
    for (const std::size_t key : keys)
        ++counts[key];
    return counts;
}

/// The keys of both tables, from the same columns.
struct KeyPair {
    Keys before;
    Keys later;

    void add(const KeyPair& column) {
        for (Keys KeyPair::*table : {&KeyPair::before, &KeyPair::later})
            std::ranges::transform(
                this->*table, column.*table, (this->*table).begin(),
                [](std::size_t key, std::size_t more) { return qHashMulti(0, key, more); });
    }

    /// The share of the smaller table's keys that the other has too.
    double overlap() const {
        QHash<std::size_t, int> left = countsOf(before);
        const auto shared = std::ranges::count_if(later, [&](std::size_t key) { return left[key]-- > 0; });
        return static_cast<double>(shared) / static_cast<double>(std::min(before.size(), later.size()));
    }

    /// By how many the unique earlier rows that come again are clearly more than chance. A stranger equals
    /// one of them about as often as an earlier row has exactly one twin (Good 1953).
    double surplus() const {
        const QHash<std::size_t, int> counts = countsOf(before);
        const auto twins = static_cast<double>(
            std::ranges::count_if(before, [&](std::size_t key) { return counts[key] == 2; }));
        // The twins are counted roughly, so their upper bound is taken.
        const double chance = (twins + 4 * std::sqrt(twins) + 8) * static_cast<double>(later.size()) /
                              static_cast<double>(before.size());
        const auto again =
            std::ranges::count_if(countsOf(later).keys(), [&](std::size_t key) { return counts[key] == 1; });
        return static_cast<double>(again) - (1.5 * chance + 4 * std::sqrt(chance) + 2);
    }
};

void forEachSharedColumn(const Dataset& before, const Dataset& later,
                         const std::function<void(const KeyPair&)>& receive) {
    for (const Column& column : before.columns)
        if (const Column* own = later.findColumn(column.name))
            receive({keysOf(column), keysOf(*own)});
}

/// Of all the shared columns, or of those that have not been recoded if that finds more.
KeyPair bestKeys(const Dataset& before, const Dataset& later) {
    KeyPair all{Keys(before.people()), Keys(later.people())};
    KeyPair unchanged = all;
    forEachSharedColumn(before, later, [&](const KeyPair& column) {
        all.add(column);
        if (constexpr double nearlyAll = 0.95; column.overlap() >= nearlyAll)
            unchanged.add(column);
    });
    return unchanged.surplus() > all.surplus() ? unchanged : all;
}

/// From each earlier row that is unique in both tables, to its later one.
std::map<int, int> anchorsOf(const KeyPair& keys) {
    const QHash<std::size_t, int> before = countsOf(keys.before);
    QHash<std::size_t, int> places;
    for (int row = 0; row < std::ssize(keys.later); ++row)
        places[keys.later[row]] = places.contains(keys.later[row]) ? noRow : row;
    std::map<int, int> anchors;
    for (int row = 0; row < std::ssize(keys.before); ++row)
        if (const int place = places.value(keys.before[row], noRow);
            place != noRow && before[keys.before[row]] == 1)
            anchors[row] = place;
    return anchors;
}

/// The longest run of anchors that keep their order, as in a patience diff. The others are strangers who
/// happen to be equal. Empty if there are too many for that.
std::map<int, int> inOrder(const std::map<int, int>& anchors) {
    // For each length, the anchor that ends such a run earliest.
    Rows ends;
    QHash<int, int> previous;
    for (const auto& [row, place] : anchors) {
        const auto end =
            std::ranges::lower_bound(ends, place, {}, [&](int each) { return anchors.at(each); });
        previous[row] = end == ends.begin() ? noRow : *std::prev(end);
        (end == ends.end() ? ends.emplace_back() : *end) = row;
    }
    std::map<int, int> run;
    if (constexpr double most = 0.8;
        !ends.empty() && static_cast<double>(ends.size()) >= most * static_cast<double>(anchors.size()))
        for (int row = ends.back(); row != noRow; row = previous[row])
            run[row] = anchors.at(row);
    return run;
}

/// The rows of each table that lie between two anchors.
struct Gap {
    Gap(const std::map<int, int>& anchors, const KeyPair& keys, int row) {
        const auto next = anchors.upper_bound(row);
        const auto last = anchors.lower_bound(row);
        const bool isFirst = last == anchors.begin();
        isLast = next == anchors.end();
        before = rowsBetween(isFirst ? 0 : std::prev(last)->first + 1,
                             isLast ? std::ssize(keys.before) : next->first);
        later = rowsBetween(isFirst ? 0 : std::prev(last)->second + 1,
                            isLast ? std::ssize(keys.later) : next->second);
    }

    Rows before;
    Rows later;
    bool isLast = false;
};

/// Gives each erased row the unknown one that stands between the same neighbours. Returns those for which the
/// neighbours do not show where they are, or that they are gone.
Rows placeErased(Rows& earlier, const KeyPair& keys, const Rows& erased) {
    const std::map<int, int> anchors = inOrder(anchorsOf(keys));
    if (anchors.empty())
        return erased;
    Rows lost;
    for (const int row : erased) {
        const Gap gap(anchors, keys, row);
        const auto isErased = [&](int each) { return std::ranges::binary_search(erased, each); };
        QHash<std::size_t, int> expected =
            countsOf(take(keys.before, rowsWhere(gap.before, std::not_fn(isErased))));
        const Rows unknown = rowsWhere(
            gap.later, [&](int each) { return earlier[each] == noRow && expected[keys.later[each]]-- <= 0; });
        const auto sought =
            std::ranges::count_if(gap.before, [&](int each) { return each >= row && isErased(each); });
        // New people are added at the end.
        if (std::ssize(unknown) > sought && !gap.isLast)
            lost.push_back(row);
        else if (!unknown.empty())
            earlier[unknown[0]] = row;
    }
    return lost;
}

} // namespace

RowMatch matchByValues(const Dataset& before, const Dataset& later, const Rows& erased) {
    const KeyPair keys = bestKeys(before, later);
    if (!(keys.surplus() > 0))
        return {};
    Rows earlier(later.people(), noRow);
    const Rows lost = erased.empty() ? Rows() : placeErased(earlier, keys, erased);
    // Equal rows are paired in their order.
    QHash<std::size_t, Rows> waiting;
    for (int row = before.people() - 1; row >= 0; --row)
        if (!std::ranges::binary_search(erased, row))
            waiting[keys.before[row]].push_back(row);
    Rows unmatched;
    for (const int row :
         rowsWhere(allRows(later.people()), [&](int each) { return earlier[each] == noRow; })) {
        if (Rows& equal = waiting[keys.later[row]]; !equal.empty()) {
            earlier[row] = equal.back();
            equal.pop_back();
        } else {
            unmatched.push_back(row);
        }
    }
    // In a table that was only sorted, they are the ones left over.
    const bool areLeftOver = unmatched.size() <= lost.size();
    for (std::size_t place = 0; areLeftOver && place < unmatched.size(); ++place)
        earlier[unmatched[place]] = lost[place];
    return {earlier, !lost.empty() && !areLeftOver};
}

Rows matchByNumbers(const Dataset& before, const Dataset& later) {
    QHash<QString, int> places;
    for (int row = 0; row < before.people(); ++row)
        places[before.ids[row]] = row;
    Rows earlier;
    for (const QString& id : later.ids)
        earlier.push_back(places.value(id, noRow));
    const Rows rows = rowsWhere(allRows(later.people()), [&](int row) { return earlier[row] != noRow; });
    int shared = 0;
    int telling = 0;
    forEachSharedColumn(before, later, [&](const KeyPair& column) {
        const auto agreeing = [&](int shift) {
            return std::ranges::count_if(rows, [&](int row) {
                return column.later[row] == column.before[(earlier[row] + shift) % before.people()];
            });
        };
        // The next row is the yardstick, as a column by which both tables are sorted agrees with that too.
        constexpr Index fewest = 10;
        const Index chance = agreeing(1);
        ++shared;
        telling += agreeing(0) - chance >= std::max(fewest, (std::ssize(rows) - chance) * 9 / 10) ? 1 : 0;
    });
    return telling >= std::min(2, shared) ? earlier : Rows();
}

} // namespace gv
