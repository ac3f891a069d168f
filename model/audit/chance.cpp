#include "model/audit/chance.h"

#include <numeric>

namespace gv {
namespace {

// The false-alarm rate of 5%, shared among the three ways that a leak can show.
constexpr double overallAlarmRate = 0.035;
constexpr double oneClassAlarmRate = 0.005;
constexpr double fewPeopleAlarmRate = 0.01;
constexpr std::array surestShares{0.01, 0.025, 0.05};

bool canJudge(int members, int total) {
    return std::min(members, total - members) >= smallestJudgedClass;
}

double logFactorial(int n) {
    int sign = 0;
    return lgamma_r(n + 1.0, &sign);
}

double logChoose(int n, int k) {
    return logFactorial(n) - logFactorial(k) - logFactorial(n - k);
}

double logSumExp(const std::vector<double>& terms) {
    const double top = std::ranges::max(terms);
    double sum = 0;
    for (const double term : terms)
        sum += std::exp(term - top);
    return top + std::log(sum);
}

bool isBeyondChance(const GroupAudit& group, double comparisons) {
    const auto classCount = static_cast<double>(group.classSizes.size());
    const double classZ =
        crossValidationSpread * normalQuantileAbove(oneClassAlarmRate / (2 * comparisons * classCount));
    // Binary tests come in mirrored pairs. Guesses about neighbours are not independent, so more evidence is
    // asked.
    const double tailTests = comparisons * surestShares.size() * (classCount > 2 ? 2 * classCount : 2);
    for (const Attack& attack : group.attacks) {
        if (attack.surest.logChance < 1.5 * std::log(fewPeopleAlarmRate / tailTests))
            return true;
        for (int label = 0; label < std::ssize(group.classSizes) && classCount > 2; ++label)
            if (const int members = group.classSizes[label];
                std::abs(attack.measured.perClass[label] - 0.5) >
                classZ * chanceDeviation(members, group.victims - members))
                return true;
    }
    return group.worst().leakage() > group.chanceHigh;
}

/// A count k has the chance exp(logWeights[k]) · ratio^k, up to a factor. Finds the ratio at which `hits` or
/// more have a chance of 5%.
double leastTilt(const Eigen::ArrayXd& logWeights, int hits) {
    const Eigen::ArrayXd counts =
        Eigen::ArrayXd::LinSpaced(logWeights.size(), 0, static_cast<double>(logWeights.size() - 1));
    double low = 0;
    double high = 20;
    for (int step = 0; step < 16; ++step) {
        const double middle = (low + high) / 2;
        Eigen::ArrayXd chances = logWeights + middle * counts;
        chances = (chances - chances.maxCoeff()).max(-50).exp();
        (chances.tail(chances.size() - hits).sum() < 0.05 * chances.sum() ? low : high) = middle;
    }
    return std::exp(low);
}

} // namespace

double normalTailAbove(double z) {
    return std::erfc(z / std::numbers::sqrt2) / 2;
}

double normalQuantileAbove(double probability) {
    double low = -10;
    double high = 10;
    for (int step = 0; step < 60; ++step) {
        const double middle = (low + high) / 2;
        (normalTailAbove(middle) > probability ? low : high) = middle;
    }
    return low;
}

double chanceDeviation(int members, int others) {
    return std::sqrt((members + others + 1.0) / (12.0 * members * others));
}

double chanceDeviation(const std::vector<int>& classSizes) {
    const int total = std::accumulate(classSizes.begin(), classSizes.end(), 0);
    std::vector<int> judged = classSizes;
    std::erase_if(judged, [&](int members) { return !canJudge(members, total); });
    double variance = 0;
    for (std::size_t a = 0; a < judged.size(); ++a) {
        for (std::size_t b = 0; b < judged.size(); ++b) {
            // Two classes' AUCs go together as the squared correlation of their indicators: fully, if there
            // are just two.
            const double together =
                a == b ? 1 : 1.0 * judged[a] * judged[b] / (total - judged[a]) / (total - judged[b]);
            variance += together * chanceDeviation(judged[a], total - judged[a]) *
                        chanceDeviation(judged[b], total - judged[b]);
        }
    }
    return std::sqrt(variance) / static_cast<double>(judged.size());
}

double logChanceOfHits(int hits, int drawn, int members, int total) {
    std::vector<double> terms;
    for (int count = std::max(hits, drawn - (total - members)); count <= std::min(drawn, members); ++count)
        terms.push_back(logChoose(members, count) + logChoose(total - members, drawn - count));
    return logSumExp(terms) - logChoose(total, drawn);
}

double logChanceAtRate(int hits, int drawn, double rate) {
    rate = std::clamp(rate, 1e-6, 1 - 1e-6);
    std::vector<double> terms;
    for (int count = hits; count <= drawn; ++count)
        terms.push_back(logChoose(drawn, count) + count * std::log(rate) +
                        (drawn - count) * std::log1p(-rate));
    return logSumExp(terms);
}

double leastOddsRatio(int hits, int count, double share) {
    Eigen::ArrayXd logWeights(count + 1);
    for (int k = 0; k <= count; ++k)
        logWeights[k] = logChoose(count, k) + k * std::log(share / (1 - share));
    return leastTilt(logWeights, hits);
}

double leastOddsRatioOverControl(int hits, int count, int controlHits) {
    const int both = hits + controlHits;
    Eigen::ArrayXd logWeights = Eigen::ArrayXd::Constant(count + 1, -HUGE_VAL);
    for (int k = std::max(0, both - count); k <= std::min(count, both); ++k)
        logWeights[k] = logChoose(count, k) + logChoose(count, both - k);
    return leastTilt(logWeights, hits);
}

SurestGuesses surestGuesses(const Matrix& scores, const Classes& classes) {
    const auto total = static_cast<int>(scores.rows());
    const std::vector<int> sizes = classes.sizes(allRows(total));
    SurestGuesses surest;
    for (int label = 0; label < classes.count; ++label) {
        if (!canJudge(sizes[label], total))
            continue;
        Rows order = risingOrder(columnOf(scores, label));
        // Both ends, as an attacker can be reliably wrong.
        for (int end = 0; end < 2; ++end, std::reverse(order.begin(), order.end())) {
            for (const double share : surestShares) {
                const int count = std::max(smallestJudgedClass, static_cast<int>(share * total));
                const auto hits = static_cast<int>(std::count_if(
                    order.begin(), order.begin() + count, [&](int row) { return classes.of[row] == label; }));
                if (const double chance = logChanceOfHits(hits, count, sizes[label], total);
                    chance < surest.logChance)
                    surest = {label, count, hits, 1.0 * count * sizes[label] / total, chance};
            }
        }
    }
    return surest;
}

void judgeAgainstChance(PanelAudit& threat) {
    double comparisons = 0;
    for (const GroupAudit& group : threat.groups)
        comparisons += static_cast<double>(group.attacks.size());
    for (GroupAudit& group : threat.groups) {
        if (group.attacks.empty())
            continue;
        const double z = normalQuantileAbove(overallAlarmRate / (2 * comparisons));
        group.chanceHigh = 0.5 + z * crossValidationSpread * chanceDeviation(group.classSizes);
        group.beyondChance = isBeyondChance(group, comparisons);
    }
}

} // namespace gv
