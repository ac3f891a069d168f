#include "model/methods/exchange.h"

#include "model/numeric/assignment.h"
#include "model/numeric/dense.h"
#include "model/numeric/linear.h"
#include "model/numeric/threads.h"

namespace gv {
namespace {

/// A group's members, and the rows whose vectors it was dealt.
struct Hand {
    Rows members;
    Rows dealt;
};

std::vector<Hand> deal(const Classes& groups, const Rows& rows, Random& random) {
    const Rows deck = random.shuffled(rows);
    std::vector<Hand> hands(groups.count);
    for (std::size_t i = 0; i < rows.size(); ++i) {
        hands[groups.of[rows[i]]].members.push_back(rows[i]);
        hands[groups.of[rows[i]]].dealt.push_back(deck[i]);
    }
    return hands;
}

} // namespace

void exchangeAmong(Matrix& vectors, const Classes& groups, const Rows& rows, Random& random,
                   const Progress& progress) {
    const Matrix before = vectors;
    for (const Hand& hand : deal(groups, rows, random)) {
        const Matrix offered = takeRows(before, hand.dealt);
        putRows(vectors, hand.members,
                takeRows(offered, matchPoints(takeRows(before, hand.members), offered, 6, random, progress)));
    }
}

void transportGroups(Matrix& vectors, const std::vector<Classes>& groupings, int rounds, float share,
                     Random& random, const Progress& progress) {
    const Matrix before = vectors;
    std::vector<std::vector<Hand>> deals;
    deals.reserve(groupings.size());
    for (const Classes& groups : groupings)
        deals.push_back(deal(groups, allRows(vectors.rows()), random));
    for (int round = 0; round < rounds; ++round) {
        progress.throwIfStopped();
        const Matrix rotation = randomRotation(vectors.cols(), random);
        Matrix turned = productWithTransposed(rotation, vectors);
        const Matrix goal = productWithTransposed(rotation, before);
        parallelFor(turned.rows(), [&](Index axis) {
            for (const Hand& hand : deals[round % deals.size()]) {
                std::vector<float> values(hand.members.size());
                std::vector<float> wanted(hand.members.size());
                for (std::size_t i = 0; i < values.size(); ++i) {
                    values[i] = turned(axis, hand.members[i]);
                    wanted[i] = goal(axis, hand.dealt[i]);
                }
                const Rows order = risingOrder(values);
                const Rows wantedOrder = risingOrder(wanted);
                for (std::size_t i = 0; i < order.size(); ++i)
                    turned(axis, hand.members[order[i]]) = wanted[wantedOrder[i]];
            }
        });
        vectors = transposedProduct(turned, rotation);
    }
    vectors = before + share * (vectors - before);
}

} // namespace gv
