#include "model/methods/registry.h"
#include "model/run/auditing.h"
#include "model/study/example.h"
#include "model/sweep/ordered_search.h"
#include "tests/support/samples.h"

namespace gv::test {

class SearchTest : public QObject {
    Q_OBJECT

    static QStringList figuresOf(const Audit& audit) {
        QStringList figures{asText(audit.utility.auc), asText(audit.leakage()),
                            asText(audit.columns[0].releaseAndGraph.groups[0].attacks.back().accuracy)};
        for (const Finding& finding : audit.assessment.findings)
            figures << finding.threat + finding.knows.columns.join(',') + asText(finding.risk.high);
        return figures;
    }

private slots:
    void saysSoWhenNothingIsWithinTheLimits() {
        const SearchResult result =
            findBestRelease(exampleStudy(600), {{&methodNamed("raw"), &methodNamed("leace")}});
        QVERIFY(!result.met && result.trials.size() == 2);
        GV_MENTIONS(result.message, "None of the releases tried (2)");
    }

    void aVerySmallStudyIsTestedFromNarrowToWideUpToTheFirstFailure() {
        StudyPlan plan = examplePlan();
        plan.recipient.limits["inference"] = 0.3;
        const SearchResult result =
            findBestRelease(studyOf(exampleDataset(750), plan), {{&methodNamed("cohorts")}});
        QVERIFY2(result.met && result.trials.size() > 1, qPrintable(result.message));
        const Run winner = result.winner.value_or(Run());
        QCOMPARE(winner.audit.assessment.candidates, 1);
        const auto strengthOf = [](const Recipe& recipe) {
            return recipe.steps[0].settings.number("strength");
        };
        for (std::size_t place = 0; place < result.trials.size(); ++place) {
            const Trial& trial = result.trials[place];
            QVERIFY(place == 0 || strengthOf(trial.recipe) < strengthOf(result.trials[place - 1].recipe));
            QCOMPARE(trial.decision == Outcome::WithinLimits,
                     strengthOf(trial.recipe) >= strengthOf(winner.recipe));
            QVERIFY(trial.decision == Outcome::WithinLimits || place + 1 == result.trials.size());
        }
    }

    void aSmallStudyWidensWhereTheDefaultLeavesRoom() {
        const SearchResult result = findBestRelease(exampleStudy(2000), {{&methodNamed("cohorts")}});
        QVERIFY2(result.met && result.trials.size() == 2, qPrintable(result.message));
        QVERIFY(result.trials[0].recipe == recipeOf("cohorts") &&
                result.trials[0].decision == Outcome::WithinLimits);
        const Run winner = result.winner.value_or(Run());
        GV_BETWEEN(winner.recipe.steps[0].settings.number("strength"), 0.39, 0.46);
        // The two wider candidates share the default's half of the chance of error.
        QCOMPARE(winner.audit.assessment.candidates, 4);
    }

    void aSmallStudyNarrowsAsFarAsItMustAndWidensItsBoundsForThat() {
        Dataset dataset = coinTossPeople(1200);
        dataset.columns.push_back({.name = "second", .numbers = coinTossPeople(1200, 1).columns[2].numbers});
        const StudyPlan plan{.sensitive = {"secret"},
                             .recipient = {.limits = {{"inference", 0.3}, {"reconstruction", 0.2}}}};
        const SearchResult result = findBestRelease(studyOf(dataset, plan), {{&methodNamed("cohorts")}});
        QVERIFY2(result.met && result.trials[2].decision == Outcome::OverLimits, qPrintable(result.message));
        QCOMPARE(result.winner.value_or(Run()).audit.assessment.candidates, 20);
    }

    void anUntestedWinnerIsNarrow() {
        // Among so few, chance puts an estimate over the limit about every second time.
        SearchResult result;
        for (std::uint64_t seed = 0; seed < 8 && !result.met; ++seed)
            result = findBestRelease(
                studyOf(coinTossPeople(150, seed),
                        {.task = "outcome", .sensitive = {"secret"}, .recipient = {.known = QStringList()}}),
                {.methods = {&methodNamed("cohorts")}, .acceptsUntested = true});
        QVERIFY2(result.met, qPrintable(result.message));
        GV_MENTIONS(result.message, "too few people");
        GV_BETWEEN(result.winner.value_or(Run()).recipe.steps[0].settings.number("strength"), 0.79, 0.93);
    }

    void aLargeStudyNarrowsForALimitThatTrainingDoesNotKnow() {
        Dataset dataset = coinTossPeople(3200);
        dataset.columns.push_back({.name = "second", .numbers = coinTossPeople(3200, 1).columns[2].numbers});
        const auto search = [&](double limit) {
            const StudyPlan plan{.sensitive = {"secret"},
                                 .recipient = {.limits = {{"reidentification", limit}}}};
            return findBestRelease(studyOf(dataset, plan), {{&methodNamed("cohorts")}});
        };
        for (const double limit : {0.025, 0.012}) {
            const SearchResult result = search(limit);
            QVERIFY2(result.met && result.trials[0].decision == Outcome::OverLimits,
                     qPrintable(result.message));
            const Run winner = result.winner.value_or(Run());
            GV_BETWEEN(winner.audit.assessment.candidates, 8, 72);
            const double strength = winner.recipe.steps[0].settings.number("strength");
            GV_BETWEEN(strength, 0.55, 0.85);
            // However long the steps were, the next wider candidate was tried too.
            QVERIFY(std::ranges::any_of(result.trials, [&](const Trial& trial) {
                return std::abs(trial.recipe.steps[0].settings.number("strength") - (strength - 0.05)) <
                           1e-6 &&
                       trial.decision != Outcome::WithinLimits;
            }));
        }
    }

    void aRefitIsTakenOnlyWhereItIsOfMoreUse_data() {
        QTest::addColumn<double>("safeFrom");
        QTest::addColumn<QString>("margin");
        QTest::addColumn<QString>("refit");
        QTest::addColumn<QString>("taken");
        QTest::newRow("cheap narrowing") << 0.6 << "0"
                                         << "is sound"
                                         << "strength=0.6";
        QTest::newRow("costly narrowing") << 0.8 << "0"
                                          << "is sound"
                                          << "margin=0.3";
        QTest::newRow("no narrower one passes") << 2.0 << "0"
                                                << "loses the task"
                                                << "margin=0.3";
        QTest::newRow("the refit leaks") << 0.8 << "0"
                                         << "leaks"
                                         << "strength=0.8";
        QTest::newRow("the refit loses the task") << 0.8 << "0"
                                                  << "loses the task"
                                                  << "strength=0.8";
        QTest::newRow("the owner's margin") << 0.8 << "0.1"
                                            << "is sound"
                                            << "strength=0.8 margin=0.1";
    }

    void aRefitIsTakenOnlyWhereItIsOfMoreUse() {
        QFETCH(const double, safeFrom);
        QFETCH(const QString, margin);
        QFETCH(const QString, refit);
        QFETCH(const QString, taken);
        constexpr int people = 3200;
        Dataset dataset = coinTossPeople(people);
        const Matrix others = Random(0, "others").normal(people, 9);
        for (Index column = 0; column < others.cols(); ++column)
            addNumbers(dataset, QString::number(column), others.col(column));
        const auto study =
            studyOf(dataset, {.task = "outcome",
                              .sensitive = {"secret"},
                              .recipient = {.known = QStringList(), .limits = {{"inference", 0.2}}}});
        Method planted = recommendedMethod();
        planted.train = [&](const TrainingView& view, const Settings& settings, const Progress&) {
            const float strength = settings.number("strength");
            const bool isRefit = settings.number("margin") > 0.2F;
            Matrix kept = view.features;
            // The first feature alone tells the task.
            kept.rightCols(9) += 12 * (strength - 0.5F) * Random(0, "narrowing").normal(people, 9);
            if (isRefit && refit == "loses the task")
                kept.col(0) = Random(0, "lost").normal(people, 1);
            const bool leaks = isRefit ? refit == "leaks" : strength < safeFrom - 0.01;
            return Release{leaks ? sideBySide({kept, Matrix(secretSigns(*study).matrix())}) : kept};
        };
        const SearchResult result =
            findBestRelease(study, {.methods = {&planted}, .settings = {{"margin", margin}}});
        QVERIFY2(result.met, qPrintable(result.message));
        const Run winner = result.winner.value_or(Run());
        QCOMPARE(winner.recipe.changes(), taken);
        if (taken == "margin=0.3")
            QCOMPARE(winner.audit.assessment.candidates, errorDivisor(0, 9, 12));
    }

    void theChancesOfErrorAddUpWhetherOrNotTheDefaultIsWithin() {
        for (const auto& [usual, candidates] : {std::pair(9, 12), {7, 8}, {12, 17}}) {
            // The refit's share.
            double narrower = 1.0 / errorDivisor(0, usual, candidates);
            double wider = 0;
            for (int place = 0; place < candidates; ++place)
                if (place != usual)
                    (place < usual ? narrower : wider) += 1.0 / errorDivisor(place, usual, candidates);
            // If the default is not within, a wider one is reached only through the default's own error.
            GV_NEAR(narrower + std::max(wider, 1.0 / errorDivisor(usual, usual, candidates)), 1, 1e-9);
        }
    }

    void aWinnerThatAFurtherCheckRefusedGivesWayToAnother() {
        for (const int people : {700, 1500, 3200}) {
            const auto study = studyOf(coinTossPeople(people), {.sensitive = {"secret"}});
            SearchRequest request{{&methodNamed("cohorts")}};
            Run first = findBestRelease(study, request).winner.value_or(Run());
            QCOMPARE(first.audit.assessment.decision(), Outcome::WithinLimits);
            first.audit.assessment.findings.push_back({.threat = "inference",
                                                       .risk = {0.25, 0.21, 0.29},
                                                       .beyondChance = true,
                                                       .limit = 0.2,
                                                       .scope = Scope::SyntheticTable});
            request.refused = {first};
            const SearchResult again = findBestRelease(study, request);
            QVERIFY2(again.met, qPrintable(again.message));
            QVERIFY(again.winner.value_or(first).recipe.steps[0].settings.number("strength") >
                    first.recipe.steps[0].settings.number("strength"));
        }
    }

    // Neither of the two columns helps by itself, so no search leads to them.
    void anAttackThatOneCandidateFailedIsMadeOnTheOthers() {
        constexpr int people = 2000;
        Dataset dataset = coinTossPeople(people);
        const Matrix idle = Random(0, "idle").normal(people, 30);
        for (int column = 0; column < idle.cols(); ++column) {
            const std::vector<float> values = columnOf(idle, column);
            dataset.columns.push_back(
                {.name = 'x' + asText(column), .numbers = {values.begin(), values.end()}});
        }
        const auto study = studyOf(dataset);
        Run run = trainRun(study, recipeOf("raw"));
        run.release = std::make_shared<const Release>(
            Release{(secretSigns(*study) * (idle.col(11).array() * idle.col(23).array()).sign()).matrix()});
        JudgedRun winner = judged(run, true);
        QVERIFY(isWithinLimits(winner.run));

        const QStringList pair{"x11", "x23"};
        SearchRequest request;
        request.refused.emplace_back().audit.assessment.findings = {{.threat = "inference",
                                                                     .target = "secret",
                                                                     .knows = {pair},
                                                                     .assumption = Assumption::WorstSet,
                                                                     .risk = {1, 1, 1},
                                                                     .beyondChance = true,
                                                                     .limit = 0.2}};
        const Progress progress;
        Trials trials(study, request, progress);
        Run later = trials.judge(run, 1, true).run;
        GV_BETWEEN(later.audit.assessment.deciding()->risk.value, 0.7, 1);
        QVERIFY(!trials.upholds(winner));
        // A stored run has only its findings to go by.
        later.failedBefore.clear();
        QCOMPARE(audited(later, AuditDepth::Full).audit.assessment.deciding()->knows.columns, pair);
    }

    void aRefusalForASmallClassNamesItAndShowsTheDefault() {
        Dataset dataset = coinTossPeople(3200);
        QStringList cells;
        for (const double secret : dataset.column("secret").numbers)
            cells << (cells.size() % 40 == 0 ? "rare" : secret > 0 ? "north" : "south");
        dataset.columns.push_back(categoryColumn("origin", cells));
        const StudyPlan plan{.sensitive = {"origin"}, .ignored = {"secret"}};
        const SearchResult result = findBestRelease(studyOf(dataset, plan), {{&methodNamed("cohorts")}});
        QVERIFY(!result.met && result.trials.size() > 1);
        QVERIFY(result.winner.value_or(Run()).recipe == recipeOf("cohorts"));
        GV_MENTIONS(result.message, "above all of \"rare\"");
    }

    void aDefaultRunThatMissesALimitIsNarrowedAndAnotherIsLeftAlone() {
        Dataset dataset = coinTossPeople(3200);
        dataset.columns.push_back({.name = "second", .numbers = coinTossPeople(3200, 1).columns[2].numbers});
        const auto study = studyOf(
            dataset, {.sensitive = {"secret"}, .recipient = {.limits = {{"reidentification", 0.025}}}});
        Run run = audited(trainRun(study, recipeOf("cohorts", {{"size", "10"}})), AuditDepth::Full);
        QCOMPARE(run.audit.assessment.decision(), Outcome::OverLimits);
        const Run narrower = narrowedToLimits(run).value_or(run);
        QCOMPARE(narrower.audit.assessment.decision(), Outcome::WithinLimits);
        QCOMPARE(narrower.recipe.steps[0].settings.whole("size"), 10);
        GV_BETWEEN(narrower.audit.assessment.candidates, 8, 60);
        GV_MENTIONS(narrower.warnings().join(' '), narrower.recipe.changes());

        run.recipe.steps[0].settings.values["strength"] = 0.45;
        QVERIFY(!narrowedToLimits(run));
        QVERIFY(leavesWidthOpen(methodNamed("cohorts"), {{"size", "10"}}));
        QVERIFY(!leavesWidthOpen(methodNamed("cohorts"), {{"strength", "0.5"}}));
        QVERIFY(!leavesWidthOpen(methodNamed("cohorts"), {{"margin", "0"}}));
    }

    void aRunJudgedFirstAndCompletedLaterHasTheAuditOfARunAuditedAtOnce() {
        for (const Recipient& recipient :
             {Recipient(), Recipient{.known = QStringList{"age"}, .knowsGraph = true}}) {
            StudyPlan plan = examplePlan();
            plan.recipient = recipient;
            const Run run = trainRun(studyOf(exampleDataset(400), plan), recipeOf("raw"));
            const QStringList atOnce = figuresOf(audited(run, AuditDepth::Full, {}, 2).audit);
            for (const bool stops : {false, true}) {
                const JudgedRun first = judged(run, stops, {}, 2);
                QCOMPARE(first.stopped, stops);
                QVERIFY(std::ranges::all_of(first.run.audit.assessment.findings, [](const Finding& finding) {
                    return finding.limit.has_value();
                }));
                QCOMPARE(figuresOf(completed(first).audit), atOnce);
            }
        }
    }

    void aLeakAmongTestPeopleAloneStillStopsTheWinner() {
        Dataset dataset = coinTossPeople(1500);
        const StudyPlan plan{.sensitive = {"secret"}, .recipient = {.known = QStringList()}};
        QVERIFY(findBestRelease(studyOf(dataset, plan), {{&methodNamed("raw")}}).met);
        for (const int row : studyOf(dataset)->rowsIn(Part::Test))
            dataset.editColumn("feature").numbers[row] = 20 * dataset.column("secret").numbers[row] - 10;
        QVERIFY(!findBestRelease(studyOf(dataset, plan), {{&methodNamed("raw")}}).met);
    }
};

GV_SUITE(SearchTest);

} // namespace gv::test

#include "search_test.moc"
