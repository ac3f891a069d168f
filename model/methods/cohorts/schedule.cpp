#include "model/methods/cohorts/schedule.h"

#include <numeric>

namespace gv {

Effort effortFor(Index people, int lostGames) {
    constexpr double few = 1000;
    constexpr double many = 25'000;
    const double along =
        std::clamp(std::log(static_cast<double>(people) / few) / std::log(many / few), 0.0, 1.0);
    const auto between = [&](double least, double most) {
        return std::lround(least * std::pow(most / least, along));
    };
    const double tiny = std::clamp(static_cast<double>(people) / few, 0.3, 1.0);
    const bool quick = people < manyPeople;
    const float caution = people < fewestForSureRehearsal ? 1 : std::ldexp(1.0F, -lostGames);
    return {.steps = static_cast<int>(tiny * 900),
            .batch = 24 * between(5, 12),
            .adversaries = between(8, 17),
            .codeWidth = between(15, 40),
            .units = 16 * between(2, 4),
            .capacityPrice = static_cast<float>(0.00032 * std::pow(5, std::pow(1 - along, 2))),
            .encoderRate = caution * (quick ? 0.004F : 0.0016F),
            .decoderRate = quick ? 0.004F : 0.008F,
            .attackersRate = quick ? 0.012F : 0.009F};
}

ImportanceSampler::ImportanceSampler(const Matrix& x, const Questions& questions, Rows rows)
    : _rows(std::move(rows)) {
    const Eigen::ArrayXf lengths = takeRows(x, _rows).rowwise().squaredNorm().array() + 1e-9F;
    const Eigen::ArrayXf rarities =
        (takeRows(questions.yes, _rows) + takeRows(questions.no, _rows)).rowwise().mean();
    constexpr float byLength = 0.3F;
    _often = (1 - byLength) * rarities / rarities.mean() + byLength * lengths / lengths.mean();
    _running.assign(_often.begin(), _often.end());
    std::partial_sum(_running.begin(), _running.end(), _running.begin());
}

WeightedRows ImportanceSampler::draw(Index count, Random& random) const {
    WeightedRows batch{Rows(count), Eigen::ArrayXf(count)};
    for (Index place = 0; place < count; ++place) {
        const Index drawn =
            std::ranges::lower_bound(_running, random.uniform() * _running.back()) - _running.begin();
        batch.rows[place] = _rows[drawn];
        batch.weights[place] = 1 / (static_cast<float>(count) * _often[drawn]);
    }
    return batch;
}

} // namespace gv
