#include "model/learn/equal_rows.h"

#include <bit>
#include <cstring>
#include <utility>

#include <QHashFunctions>

namespace gv {

Classes equalRows(const Matrix& values, const Rows& rows) {
    const std::size_t size = values.cols() * sizeof(float);
    RowVector own(values.cols());
    const auto isOwn = [&](int place) {
        return std::memcmp(&values(rows[place], 0), own.data(), size) == 0 || values.row(rows[place]) == own;
    };
    // Open addressing, as every fit comes through here and a map's nodes would take most of that time.
    struct Slot {
        std::uint32_t check = 0;
        int place = -1;
    };
    std::vector<Slot> table(std::bit_ceil(2 * rows.size()));
    Classes groups{std::vector(rows.size(), 0), size == 0 && !rows.empty() ? 1 : 0};
    for (std::size_t place = 0; place < rows.size() && size > 0; ++place) {
        // −0 and 0 are equal, but their bytes are not.
        own = values.row(rows[place]).array() + 0.0F;
        // With a seed, Qt hashes by the processor's AES instructions.
        const std::uint64_t hash = qHashBits(own.data(), size, 1);
        const auto check = static_cast<std::uint32_t>(hash >> 32);
        std::size_t at = hash & (table.size() - 1);
        while (table[at].place >= 0 && (table[at].check != check || !isOwn(table[at].place)))
            at = (at + 1) & (table.size() - 1);
        if (table[at].place < 0)
            table[at] = {check, static_cast<int>(place)};
        groups.of[place] =
            std::cmp_equal(table[at].place, place) ? groups.count++ : groups.of[table[at].place];
    }
    return groups;
}

Classes equalRows(const Matrix& matrix) {
    return equalRows(matrix, allRows(matrix.rows()));
}

Rows firstMembers(const Classes& classes) {
    Rows first(classes.count);
    for (int row = static_cast<int>(classes.of.size()) - 1; row >= 0; --row)
        first[classes.of[row]] = row;
    return first;
}

MergedRows::MergedRows(const Matrix& x, const Classes& classes, const Rows& people) {
    Classes groups = equalRows(x, people);
    rows = take(people, firstMembers(groups));
    counts = Matrix::Zero(groups.count, classes.count);
    for (std::size_t i = 0; i < people.size(); ++i)
        ++counts(groups.of[i], classes.of[people[i]]);
    places = std::move(groups.of);
}

} // namespace gv
