#include "model/audit/attacks/surest_columns.h"
#include "model/audit/risk.h"
#include "model/audit/summary.h"
#include "model/audit/threat.h"
#include "model/methods/registry.h"
#include "model/study/known_columns.h"
#include "model/sweep/pareto.h"
#include "model/sweep/search.h"
#include "tests/support/samples.h"

namespace gv::test {

class AssessmentTest : public QObject {
    Q_OBJECT

    static constexpr int people = 2000;
    Random _random{1, "planted"};

    static std::shared_ptr<const Study> studyFor(const Recipient& recipient,
                                                 const Dataset& dataset = withIdleColumns(people)) {
        return studyOf(dataset, {.task = "outcome", .sensitive = {"secret"}, .recipient = recipient});
    }

    static Dataset withIdleColumns(int count) {
        Dataset dataset = coinTossPeople(count);
        for (const char* name : {"a", "b", "c", "d"})
            addNumbers(dataset, name, Random(0, name).normal(count, 1).col(0));
        return dataset;
    }

    /// Alone it is a coin toss. With the column "c" it is the secret.
    static Matrix keyedByColumn(const Study& study) {
        return (secretSigns(study) * study.view.features.col(3).array().sign()).matrix();
    }

private slots:
    void theScaleAndItsBoundsMatchAHandCalculation() {
        // 80 of 100 right against the same 60, so the gain is 1 for 20 people and the risk 0.2 / 0.4.
        Eigen::VectorXd attack = Eigen::VectorXd::Zero(100);
        Eigen::VectorXd control = attack;
        attack.head(80).setOnes();
        control.head(60).setOnes();
        Finding finding;
        compare(finding, {measuredMean("a", attack)}, {measuredMean("c", control)}, {.z = 2});
        GV_NEAR(finding.risk.value, 0.5, 1e-9);
        // That is 20 of the 40 whom the control missed: a binomial share.
        GV_NEAR(finding.risk.high, 0.5 + 2 * std::sqrt(0.25 / 40), 1e-6);
        GV_NEAR(riskOf(1, 0.99), 0.2, 1e-9);
        QCOMPARE(finding.outcomeAt(0.49), Outcome::OverLimits);
        QCOMPARE(finding.outcomeAt(0.6), Outcome::CannotTell);
        QCOMPARE(finding.outcomeAt(0.66), Outcome::WithinLimits);
        QCOMPARE(riskText(0.2004, 0.2) + ' ' + riskText(0.1996, 0.2), "0.2004 0.20");
        setDecimalPoint(',');
        const QString withComma = riskText(0.816, 0.2);
        setDecimalPoint('.');
        QCOMPARE(withComma, "0,82");
    }

    void aBatchThatLeaksInOneValueOfManyIsRefused() {
        const auto study = studyFor({.known = QStringList()});
        const Rows batch = rowsBetween(people - 160, people);
        Matrix vectors = Random(2, "batch").normal(people, 100);
        const auto refusals = [&] {
            std::vector<Finding> findings =
                assess({.study = *study, .vectors = vectors, .batch = batch, .coverage = Coverage::Judged})
                    .findings;
            std::erase_if(findings, [](const Finding& each) {
                return each.scope != Scope::Batch || each.outcome() != Outcome::OverLimits;
            });
            return findings;
        };
        QVERIFY(refusals().empty());
        vectors.col(7).tail(std::ssize(batch)) += 0.5F * secretSigns(*study).tail(std::ssize(batch)).matrix();
        const std::vector<Finding> found = refusals();
        QCOMPARE(found.size(), 1U);
        // It finds as much as someone who is told where the leak is.
        const Classes truth = study->sensitive[0].classes.subset(batch);
        GV_NEAR(found[0].attack, measuredAuc({}, columnOf(takeRows(vectors, batch), 7), truth, 1).value,
                0.015);
    }

    void aLeakOfEveryoneIsNotBlamedOnTheBatchAlone() {
        const auto study = studyFor({.known = QStringList()});
        const Rows batch = rowsBetween(people - 300, people);
        Matrix vectors = _random.normal(people, 2);
        const auto reason = [&] {
            return summarise(assess({.study = *study, .vectors = vectors, .batch = batch}),
                             study->plan.recipient)
                .reason;
        };
        vectors.col(0).tail(std::ssize(batch)) += 0.8F * secretSigns(*study).tail(std::ssize(batch)).matrix();
        GV_MENTIONS(reason(), "In this batch alone");
        vectors.col(0) += 0.6F * secretSigns(*study).matrix();
        QVERIFY2(reason().startsWith("Anyone who has"), qPrintable(reason()));
    }

    void eachColumnThatExposesAFewIsFound() {
        constexpr int many = 9000;
        Dataset dataset = coinTossPeople(many);
        for (const char* name : {"a", "b", "c", "d", "e", "f"})
            addNumbers(dataset, name, Random(0, name).normal(many, 1).col(0));
        const auto study = studyOf(dataset, {.sensitive = {"secret"}});
        const Eigen::ArrayXf signs = secretSigns(*study);
        // It is wide, so that the search must reduce it.
        Matrix vectors = _random.normal(many, 40).array().sign();
        // Three columns help most on average. Two others each say for whom one value is the secret itself.
        vectors.col(0) = encodeKnown(*study, {"a", "b", "c"}).rowwise().sum() + 0.3F * signs.matrix() +
                         0.5F * _random.normal(many, 1);
        for (const auto& [place, name] : {std::pair(1, "e"), {2, "f"}})
            for (int person = 0; person < many; ++person)
                if (dataset.column(name).numbers[person] > 1.5)
                    vectors(person, place) = signs[person];
        const Assessment found = assess({.study = *study, .vectors = vectors, .coverage = Coverage::Judged});
        for (const auto& names : {std::pair("e", "f"), {"f", "e"}})
            QVERIFY2(std::ranges::any_of(found.findings,
                                         [&](const Finding& each) {
                                             return each.knows.columns.contains(names.first) &&
                                                    !each.knows.columns.contains(names.second) &&
                                                    each.exposesSome(0.2);
                                         }),
                     names.first);
    }

    void eachPairThatExposesAFewIsAttackedThoughTheyShareAColumn() {
        constexpr int many = 9000;
        const Dataset dataset = withIdleColumns(many);
        const auto study = studyOf(dataset, {.sensitive = {"secret"}});
        const Eigen::ArrayXf signs = secretSigns(*study);
        // Where "a" is high, the secret hides under "b" in one value and under "c" in another.
        Matrix shifts = _random.normal(many, 2).array().sign();
        for (int person = 0; person < many; ++person)
            if (dataset.column("a").numbers[person] > 1)
                shifts.row(person).setConstant(signs[person]);
        const SearchSample sample{allRows(many), study->sensitive[0].classes,
                                  encodeKnown(*study, {"b", "c"}) + 0.3F * shifts};
        const std::vector<QStringList> found =
            surestColumns(*study, sample, {{2, {"a"}}}, {"a", "b", "c", "d"}, {});
        QCOMPARE(std::ranges::count(found, QStringList{"a", "b"}), 1);
        QCOMPARE(std::ranges::count(found, QStringList{"a", "c"}), 1);
    }

    void aColumnThatExposesAFewIsFoundInASmallStudyToo() {
        constexpr int few = 4000;
        const Dataset dataset = withIdleColumns(few);
        const auto study = studyFor({}, dataset);
        // For one person in 20 the release is the secret, keyed by "c".
        Matrix vectors = keyedByColumn(*study);
        for (int person = 0; person < few; ++person)
            vectors(person, 0) *= person % 20 == 0 ? 1 : 0;
        const std::vector<QStringList> found = surestColumns(
            *study, {allRows(few), study->sensitive[0].classes, vectors}, {}, {"a", "b", "c", "d"}, {});
        QCOMPARE(found, std::vector{QStringList{"c"}});
    }

    void theWorstColumnsAreFoundAndNamedOnlyToTheOwner() {
        const auto study = studyFor({});
        const Matrix vectors = keyedByColumn(*study);
        const Assessment found = assess({*study, vectors});
        QCOMPARE(findingOf(found, "inference", Assumption::Nothing).outcome(), Outcome::WithinLimits);
        const Finding& worst = findingOf(found, "inference", Assumption::WorstColumns);
        QVERIFY(worst.knows.columns.contains("c") && worst.risk.value > 0.95 && worst.detail.scored < people);
        GV_MENTIONS(summarise(found, {}).headline(), "Over your limits. Someone who knows a person's",
                    "\"c\"", "\"secret\" almost surely");
        QVERIFY(!summarise(found, {}, Audience::Recipient).text().contains("\"c\""));
    }

    void aLeakThatTakesManyColumnsIsFoundThoughAllOfThemHideIt() {
        Dataset dataset = coinTossPeople(people);
        const Eigen::VectorXf signs = secretSigns(*studyFor({}, dataset)).matrix();
        const Matrix idle = _random.normal(people, 10);
        const Matrix columns = sideBySide({idle, Matrix(signs)});
        for (Index column = 0; column < columns.cols(); ++column) {
            const std::vector<float> values = columnOf(columns, column);
            dataset.columns.push_back({.name = column < idle.cols() ? "idle" + asText(column) : "proxy",
                                       .numbers = {values.begin(), values.end()}});
        }
        const auto study = studyFor({}, dataset);
        // Less the ten idle columns it is the secret. Whoever knows the proxy has nothing to gain.
        const Matrix vectors = idle.rowwise().sum() + 0.15F * signs;
        const Assessment found = assess({*study, vectors});
        for (const Assumption other : {Assumption::Nothing, Assumption::WorstColumns, Assumption::AllColumns})
            QVERIFY(findingOf(found, "inference", other).outcome() != Outcome::OverLimits);
        const Finding& worst = findingOf(found, "inference", Assumption::WorstSet);
        QVERIFY(worst.risk.value > 0.9 && !worst.knows.columns.contains("proxy") &&
                worst.detail.scored < people);
        QCOMPARE(found.decision(), Outcome::OverLimits);
        QVERIFY(!summarise(found, {}, Audience::Recipient).text().contains("idle"));
    }

    // The strongest proxy helps to read the release. Two weaker ones together leave it nothing to tell.
    void aSetThatHasAStrongProxyAndLacksAWeakerOneIsFound() {
        constexpr int many = 6600;
        Dataset dataset = coinTossPeople(many);
        const Eigen::VectorXf signs = secretSigns(*studyFor({}, dataset)).matrix();
        const Matrix noise = _random.normal(many, 10);
        for (Index column = 0; column < 8; ++column)
            addNumbers(dataset, "idle" + asText(column), noise.col(column));
        const Eigen::VectorXf agrees = (noise.col(8).array() + 0.3F).sign();
        addNumbers(dataset, "agrees", agrees);
        addNumbers(dataset, "weaker", agrees.cwiseProduct(signs));
        addNumbers(dataset, "stronger", noise.col(9) + 0.4F * signs);
        const Matrix vectors = noise.leftCols(8).rowwise().sum() + 0.5F * noise.col(9) + 0.35F * signs;
        const Assessment found = assess({*studyFor({}, dataset), vectors});
        const Finding& worst = findingOf(found, "inference", Assumption::WorstSet);
        QVERIFY(worst.knows.columns.contains("stronger"));
        GV_BETWEEN(worst.risk.value, 0.95, 1);
    }

    // Two columns that tell nothing alone stand in for the proxy, and so must be unknown too.
    void aSetThatLacksTheStandInsOfAProxyIsFound() {
        constexpr int many = 3000;
        Dataset dataset = coinTossPeople(many);
        const Eigen::VectorXf signs = secretSigns(*studyFor({}, dataset)).matrix();
        const Matrix noise = _random.normal(many, 20);
        const Matrix faint = noise.leftCols(18) + 0.08F * signs.replicate(1, 18);
        for (Index column = 0; column < faint.cols(); ++column)
            addNumbers(dataset, "faint" + asText(column), faint.col(column));
        const Eigen::VectorXf height = signs + 0.2F * noise.col(18);
        addNumbers(dataset, "height", height);
        addNumbers(dataset, "weight", noise.col(19) + 0.03F * height);
        addNumbers(dataset, "index", noise.col(19) - 0.03F * height);
        const Matrix vectors = faint.rowwise().sum() - 1.2F * signs;
        const Assessment found = assess({*studyFor({}, dataset), vectors});
        const Finding& worst = findingOf(found, "inference", Assumption::WorstSet);
        QVERIFY(!worst.knows.columns.contains("height"));
        GV_BETWEEN(worst.risk.value, 0.95, 1);
    }

    void aLeakThatTakesAColumnAndTheTasksLabelIsFound() {
        Dataset dataset = withIdleColumns(people);
        for (double& outcome : dataset.editColumn("outcome").numbers)
            outcome = _random.below(2);
        const auto study = studyFor({}, dataset);
        // The column gives the secret of a third of the people, and the label as well that of the rest.
        Matrix vectors = keyedByColumn(*study);
        for (int person = 0; person < people; ++person)
            if (person % 3 != 0 && dataset.column("outcome").numbers[person] == 1)
                vectors(person, 0) *= -1;
        const Assessment found = assess({*study, vectors});
        GV_BETWEEN(findingOf(found, "inference", Assumption::WorstColumns).risk.value, 0.2, 0.5);
        QVERIFY(std::ranges::any_of(found.findings, [](const Finding& each) {
            return each.knows.columns.contains("outcome") && each.risk.value > 0.55;
        }));
    }

    void theColumnsThatTellWhoHasNoValueAreSearchedForToo() {
        Dataset dataset = withIdleColumns(people);
        Matrix vectors(people, 1);
        for (int person = 0; person < people; ++person) {
            const bool absent = _random.below(3) == 0;
            if (absent)
                dataset.editColumn("secret").numbers[person] = notANumber;
            vectors(person, 0) = absent == (dataset.column("d").numbers[person] > 0) ? 1 : -1;
        }
        const Assessment found = assess({*studyFor({}, dataset), vectors});
        QVERIFY(std::ranges::any_of(found.findings, [](const Finding& each) {
            return each.assumption != Assumption::AllColumns && each.knows.columns.contains("d") &&
                   each.risk.value > 0.9;
        }));
    }

    // The column turns one way for those whose secret the method saw, and the other way for the rest.
    void theWorstColumnsAreSearchedForInEachGroupOfPeople() {
        Dataset dataset = withIdleColumns(people);
        for (int column = 0; column < 60; ++column) {
            const std::vector<float> values = columnOf(_random.normal(people, 1), 0);
            dataset.columns.push_back(
                {.name = "idle" + asText(column), .numbers = {values.begin(), values.end()}});
        }
        const auto study = studyOf(dataset, {.task = "outcome", .sensitive = {"secret"}, .disclose = 1});
        Matrix vectors = keyedByColumn(*study);
        for (int person = 0; person < people; ++person)
            vectors(person, 0) *= study->disclosed[person] ? 1 : -1;
        vectors += 0.5F * _random.normal(people, 1);
        const Assessment found = assess({*study, vectors});
        QVERIFY(std::ranges::any_of(found.findings, [](const Finding& each) {
            return each.assumption != Assumption::AllColumns && each.knows.columns.contains("c") &&
                   each.risk.value > 0.85;
        }));
    }

    // The vectors only say who is with whom. The secret is that of those above their cohort's mean.
    void whatTheOthersInACohortAreLikeCountsAsEvidence() {
        constexpr int size = 4;
        Dataset dataset = withIdleColumns(people);
        const Matrix places = _random.normal(people / size, 2);
        const Matrix levels = 5 * _random.normal(people / size, 1);
        Matrix vectors(people, 2);
        for (int person = 0; person < people; ++person) {
            vectors.row(person) = places.row(person / size);
            dataset.editColumn("a").numbers[person] =
                levels(person / size, 0) + dataset.column("secret").numbers[person];
        }
        const Assessment found = assess({*studyFor({.known = QStringList{"a"}}, dataset), vectors});
        GV_BETWEEN(findingOf(found, "inference", Assumption::Declared).risk.value, 0.8, 1);
    }

    // A broken method, to prove the assessment: it moves each person by their own class, until the classes
    // look alike.
    void aMethodThatReadsEachPersonsSecretIsCaught() {
        Dataset dataset = withIdleColumns(people);
        for (int person = 0; person < people; ++person)
            dataset.editColumn("a").numbers[person] += 1.5 * dataset.column("secret").numbers[person];
        const auto study = studyFor({}, dataset);
        const Matrix vectors = study->view.features.col(1) - (0.6F * secretSigns(*study)).matrix();
        const Assessment found = assess({*study, vectors});
        QCOMPARE(findingOf(found, "inference", Assumption::Nothing).outcome(), Outcome::WithinLimits);
        GV_BETWEEN(findingOf(found, "inference", Assumption::WorstColumns).risk.value, 0.95, 1);
        QCOMPARE(found.decision(), Outcome::OverLimits);
    }

    void aDeclaredRecipientReplacesTheAssumptions() {
        const auto study = studyFor({.known = QStringList{"A"}});
        const Matrix vectors = keyedByColumn(*study);
        const Assessment found = assess({*study, vectors});
        QCOMPARE(found.decision(), Outcome::WithinLimits);
        QCOMPARE(findingOf(found, "inference", Assumption::Declared).knows.columns, QStringList{"a"});
        QVERIFY(!findingOf(found, "inference", Assumption::AllColumns).limit);
        GV_MENTIONS(summarise(found, study->plan.recipient).text(), "would be over", "almost surely");
    }

    void twoBlankReleasesCanLeakTogether() {
        const auto study = studyFor({.known = QStringList()});
        const Matrix earlier = _random.normal(people, 2);
        const Matrix vectors = (earlier.col(0).array().sign() * secretSigns(*study)).matrix();
        QCOMPARE(
            assess({.study = *study, .vectors = vectors, .screening = true, .coverage = Coverage::Judged})
                .decision(),
            Outcome::WithinLimits);
        QCOMPARE(assess({.study = *study,
                         .vectors = vectors,
                         .earlier = earlier,
                         .screening = true,
                         .coverage = Coverage::Judged})
                     .decision(),
                 Outcome::OverLimits);
    }

    void aHundredIdleColumnsAreTakenOutOfARelease_data() {
        QTest::addColumn<float>("noise");
        QTest::addColumn<double>("leastRisk");
        QTest::newRow("which bares the secret") << 0.0F << 0.95;
        QTest::newRow("though one column seems to tell more") << 3.0F << 0.25;
    }

    // The search's attackers read only 64 components of them.
    void aHundredIdleColumnsAreTakenOutOfARelease() {
        QFETCH(float, noise);
        QFETCH(double, leastRisk);
        Dataset dataset = coinTossPeople(people);
        const Eigen::VectorXf signs = secretSigns(*studyOf(dataset));
        Random random(0, "idle");
        const Matrix idle = random.normal(people, 100);
        for (int column = 0; column < idle.cols(); ++column)
            addNumbers(dataset, 'x' + asText(column), idle.col(column));
        addNumbers(dataset, "proxy", signs + random.normal(people, 1, 0.1F).col(0));
        Matrix vectors(people, 2);
        vectors.col(0) = signs + 0.5F * idle.rowwise().sum() + noise * random.normal(people, 1).col(0);
        vectors.col(1) = signs.array() * idle.col(0).array().sign();
        vectors.col(1).head(people / 5) *= -1;
        const auto study = studyFor({}, dataset);
        const Assessment found = assess({.study = *study, .vectors = vectors, .coverage = Coverage::Judged});
        QVERIFY(findingOf(found, "inference", Assumption::WorstColumns).knows.columns.contains("x0"));
        QVERIFY(std::ranges::any_of(found.findings, [&](const Finding& each) {
            return each.assumption == Assumption::WorstSet && each.knows.columns.size() > 64 &&
                   each.risk.value > leastRisk;
        }));
    }

    // A tenth of the people at certainty is an AUC of 0.595, which is under the limit.
    void aFewSurelyExposedPeopleAreOverTheLimit() {
        const auto study = studyFor({.known = QStringList(), .limits = {{"inference", 0.3}}});
        Matrix vectors = Matrix::Zero(people, 1);
        vectors.topRows(people / 10) = secretSigns(*study).head(people / 10).matrix();
        const Finding finding = findingOf(
            assess({.study = *study, .vectors = vectors, .screening = true, .coverage = Coverage::Judged}),
            "inference", Assumption::Nothing);
        GV_NEAR(finding.attack, 0.595, 0.03);
        QCOMPARE(finding.outcome(), Outcome::OverLimits);
        QVERIFY(finding.detail.exposed.at(0) < people / 10);
    }

    void sentLabelsArePartOfTheRelease() {
        Dataset dataset = coinTossPeople(people);
        std::copy_n(dataset.columns[0].numbers.begin(), people / 2, dataset.columns[1].numbers.begin());
        const auto study = studyFor({.getsTask = true}, dataset);
        const Matrix blank = Matrix::Zero(people, 1);
        const Assessment found = assess({*study, blank});
        GV_NEAR(findingOf(found, "inference", Assumption::Nothing).attack, 0.75, 0.03);
        GV_MENTIONS(summarise(found, study->plan.recipient).text(), "Over your limits",
                    "labels alone are over");
    }

    void withIdsReidentificationIsNotJudged() {
        const auto study = studyFor({.limits = {{"inference", 0.4}}});
        const Assessment found = assess({*study, study->view.features});
        QCOMPARE(found.decision(), Outcome::OverLimits);
        const Assessment named =
            assess({*studyFor({.getsIds = true, .limits = {{"inference", 0.4}}}), study->view.features});
        QCOMPARE(named.decision(), Outcome::WithinLimits);
        GV_MENTIONS(summarise(named, {.getsIds = true}).text(), "gives away", "\"feature\"");
    }

    void aClassOfFourIsUndecidedAndNeverWins() {
        Dataset dataset = coinTossPeople(600);
        for (int person = 0; person < 4; ++person)
            dataset.columns[0].numbers[person] = 2;
        const auto study = studyFor({.known = QStringList()}, dataset);
        SearchRequest request{.methods = {&methodNamed("raw")}};
        const SearchResult result = findBestRelease(study, request);
        QVERIFY(!result.met);
        GV_MENTIONS(result.message, "too few people", "--accept-untested");
        request.acceptsUntested = true;
        QVERIFY(findBestRelease(study, request).met);
    }

    void nothingOverOrUndecidedBeatsARunThatIsWithin() {
        RunRecords records;
        for (const Outcome decision : {Outcome::OverLimits, Outcome::WithinLimits, Outcome::CannotTell}) {
            const double merit = decision == Outcome::WithinLimits ? 0.6 : 0.9;
            const int number = static_cast<int>(records.size()) + 1;
            records.push_back({.number = number,
                               .plan = {.task = "t"},
                               .recipe = recipeOf("cohorts", {{"size", asText(10 + number)}}),
                               .depth = AuditDepth::Full,

                               .decision = decision,
                               .metrics = {{"leakage", 1.1 - merit / 2},
                                           {"share_of_limit", 1 - merit},
                                           {"task_auc", merit},
                                           {"validation_auc", merit}}});
        }
        QCOMPARE(preferredRun(records)->number, 2);
        records[0].notes.starred = true;
        QCOMPARE(preferredRun(records)->number, 1);
        QCOMPARE(runToSend(records)->number, 2);
        const std::vector<SeedGroup> groups = groupOverSeeds(records);
        QCOMPARE(paretoFront(groups, metricNamed("leakage"), metricNamed("task_auc")), (Rows{0, 1}));
    }

    void ofEachSecretsFurtherSetsOnlyTheGravestIsListed() {
        Assessment assessment;
        for (const auto& [target, high] : {std::pair("a", 0.1),
                                           {"a", 0.15},
                                           {"a", 0.12},
                                           {"a", 0.3},
                                           {"a", 0.25},
                                           {"b", 0.05},
                                           {"b", 0.08}})
            assessment.findings.push_back({.threat = "inference",
                                           .target = target,
                                           .assumption = Assumption::WorstSet,
                                           .risk = {0, 0, high},
                                           .limit = 0.2});
        QList<double> listed;
        for (const Finding* finding : mainFindings(assessment))
            listed << finding->risk.high;
        QCOMPARE(listed, (QList{0.3, 0.08}));
    }

    void everyFailedReconstructionIsListedOrElseTheNearest() {
        const auto listedOf = [](const QList<double>& highs) {
            Assessment assessment;
            for (const double high : highs)
                assessment.findings.push_back(
                    {.threat = "reconstruction", .risk = {0, 0, high}, .limit = 0.2});
            QList<double> listed;
            for (const Finding* finding : mainFindings(assessment))
                listed << finding->risk.high;
            return listed;
        };
        QCOMPARE(listedOf({0.1, 0.15, 0.05}), QList{0.15});
        QCOMPARE(listedOf({0.1, 0.3, 0.15, 0.25}), (QList{0.3, 0.25}));
    }

    void whereNoUpperBoundDecidesTheHighestEstimateIsListed() {
        for (const Finding& kind :
             {Finding{.threat = "reconstruction"},
              Finding{.threat = "inference", .limit = 0.2, .scope = Scope::SyntheticTable}}) {
            Assessment assessment;
            for (const Estimate& risk : {Estimate{0, 0, 1}, {0.15, 0.1, 0.2}, {0.05, 0, 0.3}})
                assessment.findings.emplace_back(kind).risk = risk;
            QCOMPARE(mainFindings(assessment), (std::vector<const Finding*>{&assessment.findings[1]}));
        }
    }

    void theWinnerOfManyHasWiderBounds() {
        const auto study = studyFor({.known = QStringList()});
        const Matrix noise = _random.normal(people, 2);
        const auto highAmong = [&](int candidates) {
            return assess({.study = *study,
                           .vectors = noise,
                           .screening = true,
                           .candidates = candidates,
                           .coverage = Coverage::Judged})
                .findings.at(0)
                .risk.high;
        };
        // The quantiles differ by 1.445, and on 1,600 people a risk has an error of 0.029.
        GV_NEAR(highAmong(50) - highAmong(1), 0.042, 0.006);
    }
};

GV_SUITE(AssessmentTest);

} // namespace gv::test

#include "assessment_test.moc"
