#include "model/methods/cohorts/funnel_training.h"

#include "model/methods/cohorts/adversary_pool.h"
#include "model/methods/cohorts/linear_watch.h"

namespace gv {
namespace {

/// How far the logarithm of a price can move over the whole training.
constexpr float priceTravel = 16;
/// A game circles round its balance, so the funnel is the mean of its weights from this share of training on.
constexpr float averagedFrom = 0.6F;

/// It passes the first columns straight through, with a little noise.
Funnel openFunnel(Index inputs, const Effort& effort, Random& random) {
    Funnel funnel{SkipNetwork(inputs, effort.units, effort.codeWidth, random),
                  SkipNetwork(effort.codeWidth, effort.units * 3 / 2, inputs, random),
                  Weights(Matrix::Constant(1, effort.codeWidth, -1))};
    funnel.encoder.direct.value.setIdentity();
    funnel.decoder.direct.value.setIdentity();
    return funnel;
}

void descend(Funnel& funnel, const Effort& effort, float settling) {
    // Momentum makes a game circle.
    const Momentum brief{0.5F, 0.99F};
    for (Weights* weights : funnel.encoder.weights())
        weights->step(effort.encoderRate * settling, 0, brief);
    for (Weights* weights : funnel.decoder.weights())
        weights->step(effort.decoderRate * settling, 0, brief);
    funnel.logNoise.step(3 * effort.decoderRate * settling, 0, brief);
}

/// Moves `mean` this share of the way to `funnel`.
void approach(Funnel& mean, Funnel& funnel, float share) {
    const auto move = [&](Weights& from, const Weights& to) {
        from.value += share * (to.value - from.value);
    };
    for (SkipNetwork Funnel::*network : {&Funnel::encoder, &Funnel::decoder}) {
        const auto own = (mean.*network).weights();
        const auto other = (funnel.*network).weights();
        for (std::size_t place = 0; place < own.size(); ++place)
            move(*own[place], *other[place]);
    }
    move(mean.logNoise, funnel.logNoise);
}

} // namespace

Funnel trainFunnel(const Matrix& x, const RowVector& importance, Index leading, const Questions& questions,
                   const Knowable& knowable, int lostGames, Random random, const Progress& progress) {
    Effort effort = effortFor(x.rows(), lostGames);
    effort.codeWidth = std::min(x.cols(), leading + effort.codeWidth);
    Funnel funnel = openFunnel(x.cols(), effort, random);
    const ImportanceSampler sampler(x * importance.cwiseSqrt().asDiagonal(), questions, allRows(x.rows()));
    // Drawing normal numbers anew for every batch would take a tenth of the time.
    const Matrix draws = random.normal(std::max(32 * effort.batch, mostLinearlyJudged), effort.codeWidth);
    const auto linearRisks = [&] {
        const Rows rows = random.sample(allRows(x.rows()), std::min<Index>(6000, draws.rows()));
        const WeightedRows judged = sampler.draw(mostLinearlyJudged, random);
        const auto codeOf = [&](const Rows& people, const Matrix& noise) -> Matrix {
            // The search is for sets that the watch lacks, so it reads what the watch does.
            return FunnelPass(funnel, takeRows(x, people), {}, noise).release().rightCols(x.cols());
        };
        return LinearRisks(knowable, questions, rows, codeOf(rows, draws.topRows(std::ssize(rows))), judged,
                           codeOf(judged.rows, draws.bottomRows(mostLinearlyJudged)));
    };
    const LinearRisks firstRisks = linearRisks();
    AdversaryPool pool(knowable, questions, firstRisks, Opponents::All, effort.adversaries,
                       effort.codeWidth + x.cols(), Random(random.next(), "adversaries"));
    LinearWatch watch(knowable, questions, x.cols());
    watch.follow(pool.leadingAttempts(firstRisks), firstRisks);
    const int pricing = std::max(10, effort.steps / 80);
    const float pace = priceTravel * static_cast<float>(pricing) / static_cast<float>(effort.steps);
    Funnel mean = funnel;
    int averaged = 0;
    for (int step = 1; step <= effort.steps; ++step) {
        const float done = static_cast<float>(step) / static_cast<float>(effort.steps);
        const float settling = std::min(1.0F, 2.5F * (1 - done) + 0.05F);
        const WeightedRows batch = sampler.draw(effort.batch, random);
        FunnelPass pass(funnel, takeRows(x, batch.rows), batch.weights,
                        draws.middleRows(random.below(draws.rows() - effort.batch), effort.batch));
        const Matrix release = pass.release();
        Matrix slope = pool.play(batch, release, effort.codeWidth, effort.attackersRate);
        slope.rightCols(x.cols()) += watch.play(batch, release.rightCols(x.cols()));
        // Capacity costs more while there is something to hide in it.
        pass.backward(importance, effort.capacityPrice * (1 + 2 * pool.pressure()), slope);
        descend(funnel, effort, settling);
        if (done > averagedFrom)
            approach(mean, funnel, 1 / static_cast<float>(++averaged));
        if (step % pricing != 0)
            continue;
        progress.report(Text::tr("Learning what can be kept"), done);
        pool.reprice(pace * settling);
        watch.reprice(pace * settling);
        if (step % (5 * pricing) != 0 || done >= 0.85F)
            continue;
        const LinearRisks risks = linearRisks();
        pool.recruit(risks);
        watch.follow(pool.leadingAttempts(risks), risks);
        watch.scout(risks, random);
    }
    funnel = std::move(mean);
    const Matrix code = funnel.encoder.forward(x).out;
    funnel.codeMean = code.colwise().mean();
    funnel.codeVariance = centred(code).cwiseAbs2().colwise().mean();
    return funnel;
}

} // namespace gv
