#include "model/learn/equal_rows.h"

#include <string_view>
#include <unordered_map>

namespace gv {
namespace {

Classes equalBytes(const Matrix& values, const Rows& rows) {
    std::unordered_map<std::string_view, int> places(rows.size());
    Classes groups;
    for (const Index row : rows) {
        const std::string_view bytes(reinterpret_cast<const char*>(values.data() + row * values.cols()),
                                     values.cols() * sizeof(float));
        groups.of.push_back(places.emplace(bytes, static_cast<int>(places.size())).first->second);
    }
    groups.count = static_cast<int>(places.size());
    return groups;
}

} // namespace

Classes equalRows(const Matrix& matrix) {
    // −0 and 0 are equal, but their bytes are not.
    return equalBytes(matrix.array() + 0.0F, allRows(matrix.rows()));
}

Rows firstMembers(const Classes& classes) {
    Rows first(classes.count);
    for (int row = static_cast<int>(classes.of.size()) - 1; row >= 0; --row)
        first[classes.of[row]] = row;
    return first;
}

MergedRows::MergedRows(const Matrix& x, const Classes& classes, const Rows& people) {
    Classes groups = equalBytes(x, people);
    rows = take(people, firstMembers(groups));
    counts = Matrix::Zero(groups.count, classes.count);
    for (std::size_t i = 0; i < people.size(); ++i)
        ++counts(groups.of[i], classes.of[people[i]]);
    places = std::move(groups.of);
}

} // namespace gv
