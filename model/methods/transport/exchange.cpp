#include "model/methods/transport/exchange.h"

#include "model/numeric/assignment.h"

namespace gv {
namespace {

constexpr int trialPasses = 3;
constexpr int mostPasses = 24;

/// Cuts `deck` into a hand for each group, in their order. Returns the offer that each row of `vectors` gets.
Rows shareOut(const Matrix& vectors, const Matrix& offers, const Classes& groups, const Rows& deck,
              int passLimit, Random& random, const Progress& progress) {
    std::vector<Rows> members(groups.count);
    for (const int row : deck)
        members[groups.of[row]].push_back(row);
    Rows taken = allRows(vectors.rows());
    auto top = deck.begin();
    for (const Rows& group : members) {
        const Rows hand(top, top + std::ssize(group));
        top += std::ssize(group);
        // A larger group needs more passes before everyone has met their near neighbours.
        const auto passes =
            static_cast<int>(std::min<Index>(std::max<Index>(std::ssize(group) / 150, 8), passLimit));
        const Rows chosen =
            matchPoints(takeRows(vectors, group), takeRows(offers, hand), passes, random, progress);
        for (std::size_t i = 0; i < group.size(); ++i)
            taken[group[i]] = hand[chosen[i]];
    }
    return taken;
}

} // namespace

void exchangeAmong(Matrix& vectors, const Matrix& offers, const Classes& groups, const Rows& rows,
                   Random& random, const Progress& progress) {
    const Rows taken = shareOut(vectors, offers, groups, random.shuffled(rows), mostPasses, random, progress);
    putRows(vectors, rows, takeRows(offers, take(taken, rows)));
}

Rehearsal rehearseExchange(const Matrix& vectors, const Classes& groups, int trials, Random& random,
                           const Progress& progress) {
    Rows deck = random.shuffled(groups.known());
    Rehearsal rehearsal(trials, Rows(vectors.rows()));
    for (Rows& takers : rehearsal) {
        const Rows taken = shareOut(vectors, vectors, groups, deck, trialPasses, random, progress);
        for (int row = 0; row < vectors.rows(); ++row)
            takers[taken[row]] = row;
        std::rotate(deck.begin(), deck.begin() + std::ssize(deck) / trials, deck.end());
    }
    return rehearsal;
}

Matrix barycentres(const Matrix& vectors, const Rehearsal& rehearsal, float share) {
    Matrix offers = vectors;
    const float weight = share / std::max(1.0F, static_cast<float>(rehearsal.size()));
    for (const Rows& takers : rehearsal)
        for (Index row = 0; row < vectors.rows(); ++row)
            offers.row(row) += weight * (vectors.row(takers[row]) - vectors.row(row));
    return offers;
}

} // namespace gv
