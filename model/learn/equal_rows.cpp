#include "model/learn/equal_rows.h"

#include <string_view>
#include <unordered_map>

namespace gv {

Classes equalRows(const Matrix& matrix) {
    // −0 and 0 are equal, but their bytes are not.
    const Matrix values = matrix.array() + 0.0F;
    std::unordered_map<std::string_view, int> places;
    Classes groups;
    for (Index row = 0; row < values.rows(); ++row) {
        const std::string_view bytes(reinterpret_cast<const char*>(values.data() + row * values.cols()),
                                     values.cols() * sizeof(float));
        groups.of.push_back(places.emplace(bytes, static_cast<int>(places.size())).first->second);
    }
    groups.count = static_cast<int>(places.size());
    return groups;
}

Rows firstMembers(const Classes& classes) {
    Rows first(classes.count);
    for (int row = static_cast<int>(classes.of.size()) - 1; row >= 0; --row)
        first[classes.of[row]] = row;
    return first;
}

} // namespace gv
