#include "model/methods/cohorts/adversary_pool.h"

#include "model/numeric/threads.h"

#include <numbers>
#include <numeric>

namespace gv {
namespace {

constexpr float firstPrice = 0.4F;

/// The three proxies after the strongest, each alone and with the two weaker columns that explain most of the
/// release, which takes the noise out of what it shows. Such a set can make a few guesses very sure and add
/// little on average, so no search would find it.
std::vector<KnownSet> proxySets(const Knowable& knowable) {
    const Index weaker = std::max<Index>(0, knowable.columns() - 4);
    const Rows order = risingOrder({knowable.explained.begin(), knowable.explained.begin() + weaker});
    std::vector<KnownSet> sets;
    for (Index proxy = weaker; proxy + 1 < knowable.columns(); ++proxy) {
        KnownSet known(knowable.parts(), false);
        known[proxy] = true;
        sets.push_back(known);
        for (Index place = std::max<Index>(0, weaker - 2); place < weaker; ++place)
            known[order[place]] = true;
        if (weaker > 0)
            sets.push_back(known);
    }
    return sets;
}

/// The sets that are always watched, as a leak returns once no one does: nothing, the strongest proxies, the
/// moderators and the labels. And all columns but the strongest proxy and one of the next two, where a leak
/// is seldom linear, so that no search by the closed form would find it.
std::vector<KnownSet> stayingSets(const Knowable& knowable) {
    KnownSet known(knowable.parts(), knowable.recipient.isDeclared);
    if (knowable.recipient.isDeclared) {
        if (knowable.hasLabels)
            known.back() = knowable.recipient.knowsLabels;
        return {known};
    }
    std::vector<KnownSet> sets{known};
    const Index columns = knowable.columns();
    if (columns > 1)
        sets.emplace_back(known)[columns - 1] = true;
    if (knowable.values.rows() >= manyPeople)
        std::ranges::move(proxySets(knowable), std::back_inserter(sets));
    for (const int moderator : knowable.moderators) {
        KnownSet set = known;
        set[moderator] = true;
        if (std::ranges::count(sets, set) == 0)
            sets.push_back(set);
    }
    if (knowable.hasLabels && !knowable.recipient.getsLabels)
        sets.emplace_back(known).back() = true;
    for (Index rank = 2; rank <= 3 && columns > 4; ++rank) {
        KnownSet& set = sets.emplace_back(known);
        std::fill_n(set.begin(), columns - 1, true);
        set[columns - rank] = false;
    }
    return sets;
}

/// Those, and then all columns but the strongest proxies, as the assessment tries them.
std::vector<KnownSet> firstSets(const Knowable& knowable, Index count) {
    std::vector<KnownSet> sets = stayingSets(knowable);
    const Index columns = knowable.recipient.isDeclared ? 0 : knowable.columns();
    for (Index left = 0; left < columns && std::ssize(sets) < count; left += 1 + left / 2)
        std::fill_n(sets.emplace_back(knowable.parts(), false).begin(), columns - left, true);
    return sets;
}

} // namespace

AdversaryPool::AdversaryPool(const Knowable& knowable, const Questions& questions, const LinearRisks& risks,
                             Opponents opponents, Index size, Index releaseWidth, Random random)
    : _knowable(knowable), _questions(questions), _random(random) {
    const bool oneSet = opponents == Opponents::Plainest || knowable.recipient.isDeclared;
    const std::vector<KnownSet> sets =
        firstSets(knowable, std::max(size * 2 / 3 + 1, std::ssize(stayingSets(knowable)) + 1));
    for (Index place = 0; place < (oneSet ? 1 : size); ++place) {
        const bool searched = place >= std::ssize(sets);
        // The searches start in turn from nothing, and from each of the first sets.
        const Index start = searched ? (place % 2 == 0 ? 0 : _random.below(std::ssize(sets))) : place;
        const KnownSet known = searched ? risks.worstNear(sets[start], 3, attempts()).known : sets[start];
        if (!isSeated(known))
            _seats.push_back(
                seatOf(Adversary(knowable, releaseWidth, questions.count(), known, _random), risks));
    }
}

AdversaryPool::Seat AdversaryPool::seatOf(Adversary adversary, const LinearRisks& risks) const {
    const auto limit = static_cast<float>(_knowable.recipient.inferenceLimit);
    // Attackers overfit few people.
    const float leastAlarm = (_knowable.values.rows() < fewestForSureRehearsal ? 0.78F : 0.4F) * limit;
    const float first = firstPrice / static_cast<float>(_questions.count());
    std::vector<Prices> prices;
    for (const float budget : risks.budgetsOf(adversary.known())) {
        // At the default limit, the odds of the surest guesses may be multiplied by 1.75, of which the
        // assessment's attackers make about 3. Whoever must be allowed a higher risk is allowed surer guesses
        // too.
        const float sureness = std::max(2.8F * limit, 3.2F * budget);
        Prices own{{budget, first}, {sureness, first}};
        if (_questions.budgets[prices.size()].ceiling) {
            own.risk.alarm = std::max(leastAlarm, 1.1F * budget);
            own.sureness.alarm = 1.7F * sureness;
        }
        prices.push_back(own);
    }
    return {std::move(adversary), std::move(prices)};
}

std::vector<Attempt> AdversaryPool::attempts() const {
    std::vector<Attempt> all;
    for (const Seat& seat : _seats)
        for (Index question = 0; question < _questions.count(); ++question)
            all.push_back({seat.adversary.known(), question});
    return all;
}

std::vector<Attempt> AdversaryPool::leadingAttempts(const LinearRisks& risks) const {
    std::vector<Attempt> leading(_seats.size());
    parallelFor(std::ssize(_seats), [&](Index place) {
        leading[place] = risks.worstNear(_seats[place].adversary.known(), 0, {});
    });
    return leading;
}

bool AdversaryPool::isSeated(const KnownSet& known) const {
    return std::ranges::any_of(_seats, [&](const Seat& seat) { return seat.adversary.known() == known; });
}

void AdversaryPool::meetAll(const WeightedRows& batch, const Matrix& release, Index codeWidth,
                            const std::function<void(Index, const Encounter&)>& meet) const {
    Encounter people{sideBySide({takeRows(_knowable.values, batch.rows), release}), codeWidth};
    for (Index question = 0; question < _questions.count(); ++question)
        people.answers.push_back({batch.weights / 2 * _questions.yes(batch.rows, question).array(),
                                  batch.weights / 2 * _questions.no(batch.rows, question).array()});
    // A small batch is over before another thread has woken.
    constexpr Index fewestForThreads = 256;
    const Index together = release.rows() < fewestForThreads ? std::ssize(_seats) : 1;
    parallelBlocks(std::ssize(_seats), together, [&](Index begin, Index end) {
        for (Index place = begin; place < end; ++place)
            meet(place, people);
    });
}

void AdversaryPool::learn(const WeightedRows& batch, const Matrix& release, float rate) {
    meetAll(batch, release, 0,
            [&](Index place, const Encounter& people) { _seats[place].adversary.play(people, 0, {}, rate); });
}

Excesses AdversaryPool::worstExcesses(const Rows& rows, const Matrix& release, const LinearRisks& risks,
                                      float slack) {
    Eigen::ArrayXXf ofRisk(_questions.count(), std::ssize(_seats));
    Eigen::ArrayXXf ofSureness = ofRisk;
    meetAll({rows, Eigen::ArrayXf::Ones(std::ssize(rows))}, release, 0,
            [&](Index place, const Encounter& people) {
                auto& [adversary, prices] = _seats[place];
                const std::vector<Leak> leaks = adversary.leaksAmong(people);
                const Eigen::ArrayXf linear = risks.of(adversary.known()).cast<float>();
                const bool informed = std::ranges::count(adversary.known(), true) > 0;
                for (Index question = 0; question < linear.size(); ++question) {
                    const auto [risk, sureness] = leaks[question];
                    const float budget = prices[question].risk.budget;
                    const float room = _questions.budgets[question].ceiling.value_or(1) - budget;
                    ofRisk(question, place) = (informed ? std::max(risk, linear[question]) : risk) - budget -
                                              std::max(0.0F, std::min(slack, room));
                    // Fresh attackers get a little more out of a funnel than those that it was trained
                    // against.
                    ofSureness(question, place) = sureness - 1.2F * prices[question].sureness.alarm;
                }
            });
    return {ofRisk.rowwise().maxCoeff(), ofSureness.rowwise().maxCoeff()};
}

LeakPrices AdversaryPool::chargedBy(const Prices& prices) const {
    const auto& [risk, sureness] = prices;
    return {.gain = risk.charged(),
            // A few people make up this cost, so a higher price mostly adds noise to the encoder's steps.
            .exposure = risk.isSettled() ? 0.2F * std::min(risk.charged(), 1.5F) : 0,
            // At the default limit, a person's odds may be about doubled for free.
            .freeShift = static_cast<float>(4 * _knowable.recipient.inferenceLimit),
            .sureness = sureness.isSettled() ? sureness.charged() : 0,
            // To charge only the very surest costs the others less.
            .freeSureness = 1.5F * sureness.budget};
}

Matrix AdversaryPool::play(const WeightedRows& batch, const Matrix& release, Index codeWidth, float rate) {
    // A best reply is costly, so each attacker makes one, to a question that is drawn by its prices. The
    // draws step by the golden ratio, which spreads them evenly.
    _turn = std::fmod(_turn + std::numbers::phi, 1);
    std::vector<Matrix> slopes(_seats.size());
    meetAll(batch, release, codeWidth, [&](Index place, const Encounter& people) {
        auto& [adversary, prices] = _seats[place];
        Eigen::ArrayXf shares(_questions.count());
        for (Index question = 0; question < shares.size(); ++question) {
            const LeakPrices charged = chargedBy(prices[question]);
            shares[question] = charged.gain + charged.sureness;
        }
        shares /= std::max(shares.sum(), Price::idle);
        Index question = 0;
        for (double left = _turn; question + 1 < shares.size() && left >= shares[question]; ++question)
            left -= shares[question];
        slopes[place] =
            adversary.play(people, question, chargedBy(prices[question]), rate) / shares[question];
    });
    Matrix slope = Matrix::Zero(release.rows(), release.cols());
    for (const Matrix& own : slopes)
        if (own.size() > 0)
            slope += own;
    return slope;
}

void AdversaryPool::reprice(float pace) {
    for (auto& [adversary, prices] : _seats)
        for (Index question = 0; const Leak& leak : adversary.takeLeaks()) {
            auto& [risk, sureness] = prices[question++];
            risk.update(leak.risk, pace);
            // Log-odds exceed their budget by a smaller share than a risk does.
            sureness.update(leak.sureness, 2 * pace);
        }
}

/// The newcomer starts from the attacker that is most like it.
void AdversaryPool::replace(Seat& idle, const KnownSet& known, const LinearRisks& risks) {
    if (isSeated(known))
        return;
    Seat nearest = *std::ranges::min_element(_seats, {}, [&](const Seat& seat) {
        return std::inner_product(known.begin(), known.end(), seat.adversary.known().begin(), 0, std::plus(),
                                  std::not_equal_to());
    });
    nearest.adversary.turnTo(_knowable, known);
    idle = seatOf(std::move(nearest.adversary), risks);
    for (Index question = 0; question < _questions.count(); ++question)
        idle.prices[question].risk.risk = nearest.prices[question].risk.risk;
}

void AdversaryPool::recruit(const LinearRisks& risks) {
    const Index staying = std::ssize(stayingSets(_knowable));
    const Index recruits = std::min({Index{3}, std::ssize(_seats) / 4, std::ssize(_seats) - staying});
    std::vector<float> pressures(_seats.size(), -HUGE_VALF);
    for (Index place = 0; place < std::ssize(_seats); ++place)
        for (const auto& [price, sureness] : _seats[place].prices)
            pressures[place] =
                place < staying
                    ? HUGE_VALF
                    : std::max(pressures[place], price.risk / price.budget + price.value + sureness.value);
    const Rows order = risingOrder(pressures);
    const KnownSet nothing = _seats[0].adversary.known();
    for (Index place = 0; place < recruits; ++place) {
        const int parent = order[order.size() - 1 - _random.below(std::min<Index>(5, std::ssize(order)))];
        KnownSet known = _seats[parent].adversary.known();
        if (place == 0)
            known = risks.worstNear(known, 3, attempts()).known;
        else if (place == 1)
            known = risks.worstNear(nothing, _random.below(5), attempts()).known;
        else if (_knowable.parts() > 0) // A step at random may find what a linear attacker misses.
            known[_random.below(_knowable.parts())].flip();
        replace(_seats[order[place]], known, risks);
    }
}

float AdversaryPool::pressure() const {
    float usual = 0;
    float alarmed = 0;
    for (const Seat& seat : _seats)
        for (const Prices& prices : seat.prices) {
            usual += prices.risk.value - Price::idle;
            alarmed += std::max(0.0F, prices.risk.value - Price::usualHighest);
        }
    return std::min(usual, 4.0F) + std::min(alarmed, 20.0F);
}

} // namespace gv
