#include "model/methods/cohorts/funnel_check.h"
#include "tests/support/samples.h"

namespace gv::test {

/// The rehearsals are made up, so that it is known which remedy works.
class FunnelCheckTest : public QObject {
    Q_OBJECT

    static constexpr Index few = 5000;
    static constexpr Index many = 30'000;
    int _games = 0;
    Eigen::ArrayXf _cuts;

    SteeredFunnel checked(Index people, const std::function<double(const SteeredFunnel&)>& excessOf) {
        _games = 0;
        const auto play = [&](int lostGames, const Eigen::ArrayXf& cuts) {
            _games = lostGames + 1;
            _cuts = cuts;
            return Funnel();
        };
        // The first question is always well hidden.
        return checkedFunnel(people, play, [&](const SteeredFunnel& tried, double) {
            return Eigen::ArrayXf(Eigen::Array2f(-0.5F, static_cast<float>(excessOf(tried))));
        });
    }

private slots:
    void aNearMissIsMendedBySteeringBeforeAnyNoise() {
        const SteeredFunnel passing = checked(many, [](const SteeredFunnel&) { return -0.1; });
        const SteeredFunnel firmer = checked(many, [&](const SteeredFunnel& tried) {
            return 0.1 - 0.2 * std::log(tried.funnel.extraNoise * tried.stiffness / passing.stiffness);
        });
        QCOMPARE(_games, 1);
        QVERIFY(firmer.stiffness > passing.stiffness);
        QCOMPARE(firmer.funnel.extraNoise, 1);
    }

    void steeringThatHarmsIsDroppedAndASlightMissGetsSlightNoise() {
        const SteeredFunnel passing = checked(many, [](const SteeredFunnel&) { return -0.1; });
        const SteeredFunnel noisier = checked(many, [&](const SteeredFunnel& tried) {
            return 0.01 + 0.2 * std::log(tried.stiffness / passing.stiffness / tried.funnel.extraNoise);
        });
        QCOMPARE(noisier.stiffness, passing.stiffness);
        // The excess is 0 at a factor of e^0.05.
        GV_BETWEEN(noisier.funnel.extraNoise, std::exp(0.05), 1.15);
    }

    void aLostGameThatSteeringDoesNotMendIsPlayedAgain() {
        for (const auto& [people, excess] : {std::pair(many, 0.4), {many, 0.1}, {few, 0.05}}) {
            const double first = excess;
            const SteeredFunnel found =
                checked(people, [&](const SteeredFunnel&) { return _games == 1 ? first : -0.1; });
            QCOMPARE(_games, 2);
            QCOMPARE(found.funnel.extraNoise, 1);
        }
    }

    void withManyPeopleANewGameLowersOnlyTheBudgetThatWasMissed() {
        const auto lostOnce = [&](const SteeredFunnel&) { return _games == 1 ? 0.3 : -0.1; };
        checked(many, lostOnce);
        QCOMPARE(_cuts.size(), 2);
        QCOMPARE(_cuts[0], 0);
        GV_BETWEEN(_cuts[1], 0.3, 0.4);
        checked(few, lostOnce);
        QCOMPARE(_cuts.size(), 0);
    }

    void noiseThatDoesNotHelpIsNotKept() {
        for (const Index people : {few, many})
            QCOMPARE(checked(people, [](const SteeredFunnel&) { return 0.6; }).funnel.extraNoise, 1);
    }
};

GV_SUITE(FunnelCheckTest);

} // namespace gv::test

#include "funnel_check_test.moc"
