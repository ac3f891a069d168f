#include "model/methods/cohorts/rehearsal.h"

namespace gv {

Excesses rehearse(const Matrix& vectors, const std::vector<int>& groups, const Questions& questions,
                  const Knowable& knowable, Opponents opponents, float slack, Random random,
                  const Progress& progress) {
    constexpr float reach = 5;
    const Matrix release = standardised(vectors).cwiseMax(-reach).cwiseMin(reach);
    const Effort effort = effortFor(release.rows());
    const Rows order = gatheredByGroup(random.shuffled(allRows(release.rows())), groups);
    const auto cut = order.begin() + std::ssize(order) * 2 / 3;
    const Rows met(order.begin(), cut);
    const Rows others(cut, order.end());
    const WeightedRows judged =
        ImportanceSampler(release, questions, others).draw(2 * mostLinearlyJudged, random);
    const LinearRisks risks(knowable, questions, met, takeRows(release, met), judged,
                            takeRows(release, judged.rows));
    const bool reinforced = opponents == Opponents::Reinforced;
    AdversaryPool pool(knowable, questions, risks, opponents, effort.adversaries + (reinforced ? 4 : 0),
                       release.cols(), Random(random.next(), "adversaries"));
    const ImportanceSampler sampler(release, questions, met);
    const int steps = effort.steps / (reinforced ? 2 : 4);
    for (int step = 0; step < steps; ++step) {
        progress.throwIfStopped();
        const WeightedRows batch = sampler.draw(effort.batch, random);
        pool.learn(batch, takeRows(release, batch.rows), 0.02F * settlingFactor(step, steps));
    }
    return pool.worstExcesses(others, takeRows(release, others), risks, slack);
}

} // namespace gv
