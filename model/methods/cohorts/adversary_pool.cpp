#include "model/methods/cohorts/adversary_pool.h"

#include "model/numeric/threads.h"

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

/// The sets that are always watched, as a leak returns once no one does: nothing, the strongest proxies and
/// the labels. And all columns but the strongest proxy and one of the next two, where a leak is seldom
/// linear, so that no search by the closed form would find it.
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
    for (Index place = 0; place < size; ++place) {
        const std::vector<Attempt> taken = attempts();
        const bool searched = !oneSet && place >= std::ssize(sets);
        // The searches start in turn from nothing, and from each of the first sets.
        const Index start =
            searched ? (place % 2 == 0 ? 0 : _random.below(std::ssize(sets))) : (oneSet ? 0 : place);
        const Attempt attempt = risks.worstNear(sets[start], searched ? 3 : 0, taken);
        if (std::ranges::count(taken, attempt) == 0)
            _seats.push_back(seatOf(Adversary(knowable, releaseWidth, attempt, _random), risks));
    }
}

AdversaryPool::Seat AdversaryPool::seatOf(Adversary adversary, const LinearRisks& risks) const {
    const float budget = risks.budgetOf(adversary.attempt());
    // At the default limit, the odds of the surest guesses may be multiplied by 1.75, of which the
    // assessment's attackers make about 3. Whoever must be allowed a higher risk is allowed surer guesses
    // too.
    const auto limit = static_cast<float>(_knowable.recipient.inferenceLimit);
    const float sureness = std::max(2.8F * limit, 3.2F * budget);
    // Attackers overfit few people, and measure a rare derived class too roughly to give it a ceiling.
    const float leastAlarm = (_knowable.values.rows() < fewestForSureRehearsal ? 0.78F : 0.4F) * limit;
    const float alarm = _questions.ceilings[adversary.attempt().question] < 1
                            ? std::max(leastAlarm, 1.1F * budget)
                            : HUGE_VALF;
    return {std::move(adversary), {budget, firstPrice, alarm}, {sureness, firstPrice}};
}

std::vector<Attempt> AdversaryPool::attempts() const {
    std::vector<Attempt> all;
    all.reserve(_seats.size());
    for (const Seat& seat : _seats)
        all.push_back(seat.adversary.attempt());
    return all;
}

void AdversaryPool::meetAll(const WeightedRows& batch, const Matrix& release, Index codeWidth,
                            const std::function<void(Index, const Encounter&)>& meet) const {
    const Matrix evidence = sideBySide({takeRows(_knowable.values, batch.rows), release});
    // A small batch is over before another thread has woken.
    constexpr Index fewestForThreads = 256;
    const Index together = evidence.rows() < fewestForThreads ? std::ssize(_seats) : 1;
    parallelBlocks(std::ssize(_seats), together, [&](Index begin, Index end) {
        for (Index place = begin; place < end; ++place) {
            const Index question = _seats[place].adversary.attempt().question;
            meet(place,
                 {evidence, codeWidth, batch.weights / 2 * _questions.yes(batch.rows, question).array(),
                  batch.weights / 2 * _questions.no(batch.rows, question).array()});
        }
    });
}

void AdversaryPool::learn(const WeightedRows& batch, const Matrix& release, float rate) {
    meetAll(batch, release, 0,
            [&](Index place, const Encounter& people) { _seats[place].adversary.play(people, {}, rate); });
}

float AdversaryPool::worstExcess(const Rows& rows, const Matrix& release, const LinearRisks& risks,
                                 float slack) {
    Eigen::ArrayXf excesses(std::ssize(_seats));
    meetAll({rows, Eigen::ArrayXf::Ones(std::ssize(rows))}, release, 0,
            [&](Index place, const Encounter& people) {
                Seat& seat = _seats[place];
                const Attempt& attempt = seat.adversary.attempt();
                float risk = seat.adversary.riskAmong(people);
                if (std::ranges::count(attempt.known, true) > 0)
                    risk = std::max(risk, static_cast<float>(risks.of(attempt.known)[attempt.question]));
                const float room = _questions.ceilings[attempt.question] - seat.price.budget;
                excesses[place] = risk - seat.price.budget - std::max(0.0F, std::min(slack, room));
            });
    return excesses.maxCoeff();
}

Matrix AdversaryPool::play(const WeightedRows& batch, const Matrix& release, Index codeWidth, float rate) {
    // At the default limit, a person's odds may be about doubled for free.
    const auto freeShift = static_cast<float>(4 * _knowable.recipient.inferenceLimit);
    std::vector<Matrix> slopes(_seats.size());
    meetAll(batch, release, codeWidth, [&](Index place, const Encounter& people) {
        Seat& seat = _seats[place];
        const float price = seat.price.charged();
        // A few people make up this cost, so a higher price mostly adds noise to the encoder's steps.
        const float exposure = seat.price.isSettled() ? 0.2F * std::min(price, 1.5F) : 0;
        const float sureness = seat.sureness.isSettled() ? seat.sureness.charged() : 0;
        // To charge only the very surest costs the others less.
        const float freeSureness = 1.5F * seat.sureness.budget;
        slopes[place] =
            seat.adversary.play(people, {price, exposure, freeShift, sureness, freeSureness}, rate);
    });
    Matrix slope = Matrix::Zero(release.rows(), release.cols());
    for (const Matrix& own : slopes)
        if (own.size() > 0)
            slope += own;
    return slope;
}

void AdversaryPool::reprice(float pace) {
    for (Seat& seat : _seats) {
        const Leak leak = seat.adversary.takeLeak();
        seat.price.update(leak.risk, pace);
        // Log-odds exceed their budget by a smaller share than a risk does.
        seat.sureness.update(leak.sureness, 2 * pace);
    }
}

/// The newcomer starts from the attacker that is most like it.
void AdversaryPool::replace(Seat& idle, const Attempt& attempt, const LinearRisks& risks) {
    if (std::ranges::count(attempts(), attempt) > 0)
        return;
    const auto distance = [&](const Seat& seat) {
        const Attempt& other = seat.adversary.attempt();
        Index differing = other.question == attempt.question ? 0 : _knowable.parts();
        for (Index part = 0; part < _knowable.parts(); ++part)
            differing += other.known[part] == attempt.known[part] ? 0 : 1;
        return differing;
    };
    Seat nearest = *std::ranges::min_element(_seats, {}, distance);
    nearest.adversary.turnTo(_knowable, attempt);
    idle = seatOf(std::move(nearest.adversary), risks);
    idle.price.risk = nearest.price.risk;
}

void AdversaryPool::recruit(const LinearRisks& risks) {
    const bool declared = _knowable.recipient.isDeclared;
    const Index staying = std::ssize(stayingSets(_knowable));
    const Index recruits =
        std::min({Index{declared ? 1 : 3}, std::ssize(_seats) / 4, std::ssize(_seats) - staying});
    std::vector<float> pressures;
    for (const Seat& seat : _seats)
        pressures.push_back(&seat - _seats.data() < staying ? HUGE_VALF
                                                            : seat.price.risk / seat.price.budget +
                                                                  seat.price.value + seat.sureness.value);
    const Rows order = risingOrder(pressures);
    const KnownSet nothing = _seats[0].adversary.attempt().known;
    for (Index place = 0; place < recruits; ++place) {
        const int parent = order[order.size() - 1 - _random.below(std::min<Index>(5, std::ssize(order)))];
        Attempt attempt = _seats[parent].adversary.attempt();
        if (declared)
            attempt = risks.worstNear(nothing, 0, attempts());
        else if (place == 0)
            attempt = risks.worstNear(attempt.known, 3, attempts());
        else if (place == 1)
            attempt = risks.worstNear(nothing, _random.below(5), attempts());
        else if (_knowable.parts() > 0) // A step at random may find what a linear attacker misses.
            attempt.known[_random.below(_knowable.parts())].flip();
        replace(_seats[order[place]], attempt, risks);
    }
}

float AdversaryPool::pressure() const {
    float usual = 0;
    float alarmed = 0;
    for (const Seat& seat : _seats) {
        usual += seat.price.value - Price::idle;
        alarmed += std::max(0.0F, seat.price.value - Price::usualHighest);
    }
    return std::min(usual, 4.0F) + std::min(alarmed, 20.0F);
}

} // namespace gv
