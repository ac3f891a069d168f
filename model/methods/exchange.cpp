#include "model/methods/exchange.h"

#include "model/numeric/assignment.h"

namespace gv {

void exchangeAmong(Matrix& vectors, const Classes& groups, const Rows& rows, Random& random,
                   const Progress& progress) {

    const Rows deck = random.shuffled(rows);
    std::vector<Rows> members(groups.count);
    std::vector<Rows> hands(groups.count);
    for (std::size_t i = 0; i < rows.size(); ++i) {
        members[groups.of[rows[i]]].push_back(rows[i]);
        hands[groups.of[rows[i]]].push_back(deck[i]);
    }
    const Matrix before = vectors;
    for (int group = 0; group < groups.count; ++group) {
        const Matrix offered = takeRows(before, hands[group]);
        // A larger group needs more passes before everyone has met their near neighbours.
        const auto rounds = static_cast<int>(std::clamp<Index>(offered.rows() / 150, 8, 24));
        const Rows chosen = matchPoints(takeRows(before, members[group]), offered, rounds, random, progress);
        putRows(vectors, members[group], takeRows(offered, chosen));
    }
}

} // namespace gv
