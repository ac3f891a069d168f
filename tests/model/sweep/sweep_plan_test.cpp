#include "model/sweep/pareto.h"
#include "model/sweep/sweep_plan.h"
#include "tests/support/samples.h"

namespace gv::test {

class SweepPlanTest : public QObject {
    Q_OBJECT

    static SweepPlan planOf(const QStringList& methods, std::vector<Axis> axes) {
        return {.study = {.task = "outcome", .sensitive = {"secret"}, .seed = 7},
                .methods = methods,
                .axes = std::move(axes)};
    }

    static QStringList namesOf(const SweepPlan& plan) {
        QStringList names;
        for (const SweepPoint& point : openPoints(plan, {}))
            names << QString(point.recipe.name() + ' ' + point.recipe.changes()).trimmed();
        return names;
    }

    /// Plays a sweep on a made-up method whose only good settings have little noise, and returns its noises.
    static std::vector<double> play(Strategy strategy, bool oneAtATime) {
        SweepPlan plan = planOf({"dp-gcn"}, {{"dropout", {}}, {"noise", {}}});
        plan.strategy = strategy;
        plan.budget = 60;
        FinishedPoints finished;
        for (std::vector<SweepPoint> open; !(open = openPoints(plan, finished)).empty();) {
            for (const SweepPoint& point : oneAtATime ? std::vector{open.back()} : open) {
                const Settings& settings = point.recipe.steps[0].settings;
                finished[point.index].metrics = {
                    {"steering_leakage", 1 - settings.number("dropout") / 2},
                    {"steering_utility", 1 - settings.number("dropout") / 5 - settings.number("noise") / 3},
                    {"noise", settings.number("noise")}};
            }
        }
        std::vector<double> noises;
        for (const auto& [index, record] : finished)
            noises.push_back(record.metrics["noise"]);
        return noises;
    }

    static RunRecord recordOf(int number, const QString& strength, int seed, Outcome decision,
                              double validation, double test) {
        return {.number = number,
                .plan = {.task = "t", .seed = static_cast<std::uint64_t>(seed)},
                .recipe = recipeOf("cohorts", {{"strength", strength}}),
                .depth = AuditDepth::Full,
                .decision = decision,
                .metrics = {{"leakage", 1 - strength.toDouble() / 2},
                            {"validation_auc", validation},
                            {"task_auc", test}}};
    }

private slots:
    void aMistypedMetricIsAnError() {
        QVERIFY(std::isnan(RunRecord().metric("task_auc")));
        QVERIFY_THROWS_EXCEPTION(std::logic_error, RunRecord().metric("task_acu"));
    }

    void aGridGivesEachMethodTheAxesThatItHas() {
        SweepPlan plan = planOf({"raw", "dp-gcn", "leace+cohorts"},
                                {{"beta", "0.1..10:3"}, {"alpha", "2, 3,2"}, {"then.strength", "0.25"}});
        QCOMPARE(namesOf(plan),
                 (QStringList{"raw", "dp-gcn alpha=2 beta=0.1", "dp-gcn alpha=3 beta=0.1",
                              "dp-gcn alpha=2 beta=1", "dp-gcn alpha=3 beta=1", "dp-gcn alpha=2 beta=10",
                              "dp-gcn alpha=3 beta=10", "leace+cohorts strength=0.25"}));
        plan.seeds = 3;
        QCOMPARE(sweepSize(plan), 24);
        QCOMPARE(openPoints(plan, {{0, {}}, {5, {}}}).size(), 22U);
        QCOMPARE(openPoints(plan, {}).back().study.seed, 9U);
        QCOMPARE(namesOf(planOf({"gcn"}, {{"hidden", "2..4"}})),
                 (QStringList{"gcn hidden=2", "gcn hidden=3", "gcn hidden=4"}));
        QCOMPARE(openPoints(planOf({"raw"}, {{"disclose", "0.2,0.7"}}), {})[1].study.disclose, 0.7);
    }

    void wrongPlansAreRefusedBeforeAnyRun() {
        GV_FAILS(sweepSize(planOf({"raw"}, {{"beta", "1"}})), "no parameter \"beta\"");
        GV_FAILS(sweepSize(planOf({"dp-gcn"}, {{"beta", "1,1000"}})), "from 0 to 100", "1000");
        GV_FAILS(sweepSize(planOf({"dp-gcn"}, {{"beta", "1,"}})), "beta must be a number");
        GV_FAILS(sweepSize(planOf({"dp-gcn"}, {{"preset", "paper,book"}})), "book");
        GV_FAILS(sweepSize(planOf({"dp-gcn"}, {{"beta", "1"}, {"beta", "2"}})), "more than once");
        GV_FAILS(
            sweepSize(planOf({"dp-gcn"}, {{"beta", "1..9:99"}, {"alpha", "1..9:99"}, {"gamma", "1..9:99"}})),
            "at most");
        GV_FAILS(sweepSize({.methods = {"gcn"}}), "needs a task");
    }

    void aRandomSweepCoversItsRangeEvenly() {
        SweepPlan plan = planOf({"cohorts", "raw"}, {{"strength", {}}});
        plan.strategy = Strategy::Random;
        plan.budget = 10;
        QSet<int> tenths;
        for (const SweepPoint& point : openPoints(plan, {}))
            tenths << (point.recipe.isUnprotected()
                           ? -1
                           : static_cast<int>(10 * point.recipe.steps[0].settings.number("strength")));
        QCOMPARE(sweepSize(plan), 11);
        QCOMPARE(tenths.size(), 11);
    }

    void anAdaptiveSweepSeeksTheFrontWhateverTheOrderOfItsRuns() {
        const std::vector<double> adaptive = play(Strategy::Adaptive, false);
        QCOMPARE(adaptive.size(), 60U);
        QCOMPARE(adaptive, play(Strategy::Adaptive, true));
        const auto good = [](const std::vector<double>& noises) {
            return std::count_if(noises.begin(), noises.end(), [](double noise) { return noise < 0.3; });
        };
        QVERIFY(good(adaptive) >= 3 * good(play(Strategy::Random, false)));
    }

    void theFrontHoldsExactlyThePointsThatNoOtherBeats() {
        Random random(0, "front");
        std::vector<QPointF> points(200);
        for (QPointF& point : points)
            point = {random.uniform(), random.below(40) / 40.0};
        points[3].setX(notANumber);
        Rows front = paretoFront(points);
        std::sort(front.begin(), front.end());
        QCOMPARE(front, rowsWhere(allRows(200), [&](int place) {
                     return place != 3 && std::none_of(points.begin(), points.end(), [&](QPointF other) {
                                return other.x() < points[place].x() && other.y() >= points[place].y();
                            });
                 }));
    }

    void theRunToReportIsChosenWithoutTestFiguresOrLuckySeeds() {
        RunRecords runs{recordOf(1, "0.2", 0, Outcome::WithinLimits, 0.9, 0.9),
                        recordOf(2, "0.2", 1, Outcome::OverLimits, 0.9, 0.7),
                        recordOf(3, "0.6", 0, Outcome::WithinLimits, 0.8, 0.6),
                        recordOf(4, "0.9", 0, Outcome::WithinLimits, 0.7, 0.99)};
        GV_NEAR(groupOverSeeds(runs)[0].spread("task_auc").deviation, std::sqrt(0.02), 1e-9);
        QCOMPARE(preferredRun(runs)->number, 3);
        runs[2].decision = runs[3].decision = Outcome::OverLimits;
        QCOMPARE(preferredRun(runs)->number, 4);
        runs[1].notes.starred = true;
        QCOMPARE(preferredRun(runs)->number, 2);
    }
};

GV_SUITE(SweepPlanTest);

} // namespace gv::test

#include "sweep_plan_test.moc"
