#include "model/audit/threat.h"
#include "model/learn/equal_rows.h"
#include "model/methods/cohorts/adversary_pool.h"
#include "model/methods/cohorts/brownian_noise.h"
#include "model/methods/cohorts/cohort_fit.h"
#include "model/methods/cohorts/label_conditioning.h"
#include "model/methods/cohorts/linear_watch.h"
#include "model/methods/registry.h"
#include "model/numeric/packing.h"
#include "model/run/auditing.h"
#include "model/study/example.h"
#include "model/study/known_columns.h"
#include "tests/support/first_cohort_view.h"
#include "tests/support/samples.h"

#include <set>

namespace gv::test {

class CohortsTest : public QObject {
    Q_OBJECT

    std::shared_ptr<const Study> _clinic = exampleStudy(2400);

    static int smallestGroup(const Matrix& vectors) {
        const std::vector<int> sizes = equalRows(vectors).sizes(allRows(vectors.rows()));
        return *std::min_element(sizes.begin(), sizes.end());
    }

    static Audit audit(const std::shared_ptr<const Study>& study,
                       const QMap<QString, QString>& settings = {}) {
        return audited(trainRun(study, recipeOf("cohorts", settings)), AuditDepth::Quick).audit;
    }

    static Finding inference(const Run& run, Assumption assumption) {
        return findingOf(screened(run), "inference", assumption);
    }

    static Matrix secretTosses(int people, Random& random) {
        Matrix secret(people, 1);
        for (float& value : secret.col(0))
            value = static_cast<float>(random.below(2));
        return secret;
    }

    static double keptOf(const Study& study, const Matrix& vectors, const QString& column) {
        const Matrix values = centred(encodeKnown(study, {column}));
        return fitRidge(vectors, values, 1e-3)(vectors).squaredNorm() / values.squaredNorm();
    }

    /// "sum" is "harmless" plus the secret, so whoever knows the one can read the secret off the other. The
    /// columns "other0" and on, like the task, have nothing to do with it.
    static Dataset plantedSum(int people, int others) {
        Dataset dataset = coinTossPeople(people);
        Random random(1, "planted");
        const Eigen::ArrayXf harmless = random.normal(people, 1);
        const Eigen::ArrayXf secret =
            Eigen::ArrayXd::Map(dataset.columns[0].numbers.data(), people).cast<float>();
        addNumbers(dataset, "harmless", harmless);
        addNumbers(dataset, "sum",
                   harmless + 1.2F * secret + 0.3F * Eigen::ArrayXf(random.normal(people, 1)));
        for (int other = 0; other < others; ++other)
            addNumbers(dataset, "other" + asText(other), random.normal(people, 1));
        return dataset;
    }

    /// "age" says nothing of the secret alone, but decides what a rare "habit" says of it. Three weak proxies
    /// say a little.
    static Dataset plantedInteraction(int people) {
        Dataset dataset = coinTossPeople(people);
        Random random(1, "interaction");
        const auto add = [&](const QString& name, const Eigen::ArrayXf& values) {
            addNumbers(dataset, name, values);
            return values;
        };
        const Eigen::ArrayXf age = add("age", random.normal(people, 1));
        Eigen::ArrayXf logits =
            add("habit", (random.normal(people, 1).array() > 1.2F).cast<float>()) * (0.6F - 1.6F * age);
        for (int proxy = 0; proxy < 3; ++proxy)
            logits += 0.2F * add("proxy" + asText(proxy), random.normal(people, 1));
        for (int row = 0; row < people; ++row)
            dataset.columns[0].numbers[row] = random.uniform() * (1 + std::exp(-logits[row])) < 1 ? 1 : 0;
        return dataset;
    }

    /// One in 25 gave no secret and none of six answers. The others each left out a third of the answers.
    static Dataset withEmptyProfiles() {
        Dataset dataset = coinTossPeople(3000);
        Random random(1, "answers");
        for (int answer = 0; answer < 6; ++answer) {
            Column& column = dataset.columns.emplace_back(Column{.name = "answer" + asText(answer)});
            for (int row = 0; row < dataset.people(); ++row)
                column.numbers.push_back(row % 25 == 0 || random.below(3) == 0 ? 0 : 1);
        }
        for (int row = 0; row < dataset.people(); row += 25)
            dataset.editColumn("secret").numbers[row] = notANumber;
        return dataset;
    }

private slots:
    void blindToRandomSecretsEvenWithEveryColumnKnown() {
        Dataset dataset = exampleDataset(2400);
        Random random(5, "secrets");
        for (int& code : dataset.editColumn("low_income").codes)
            code = random.below(2);
        StudyPlan plan = examplePlan();
        for (const Column* column : _clinic->featureColumns)
            plan.recipient.known = plan.recipient.known.value_or(QStringList()) << column->name;
        plan.madeFor = Recipient();
        const auto study = studyOf(dataset, plan);
        GV_BETWEEN(inference(trainRun(study, recipeOf("cohorts")), Assumption::Declared).attack, 0.5, 0.56);
    }

    void aPersonsOwnSecretDoesNotReachTheirPropensity() {
        const TrainingView& view = _clinic->view;
        std::vector<int> folds = allRows(view.people());
        for (int& fold : folds)
            fold %= teacherFolds;
        Classes flipped = view.sensitive[0];
        const Rows own = rowsWhere(allRows(view.people()), [&](int row) { return folds[row] == 0; });
        for (const int row : own)
            flipped.of[row] = 1 - flipped.of[row];
        const auto opinions = [&](const Classes& classes) {
            return fitTeacher(view.features, classes, folds, {.trees = {.rounds = 9}, .withPerceptron = true},
                              {})
                .opinions(view.features, folds, {});
        };
        const std::vector<Matrix> before = opinions(view.sensitive[0]);
        const std::vector<Matrix> after = opinions(flipped);
        for (std::size_t model = 0; model < before.size(); ++model)
            QVERIFY(takeRows(before[model], own) == takeRows(after[model], own) &&
                    before[model] != after[model]);
    }

    void everyVectorIsSharedWhateverTheSettings() {
        Random random(0, "settings");
        for (int trial = 0; trial < 12; ++trial) {
            Dataset dataset = coinTossPeople(60 + random.below(300), trial, 2 + trial % 4);
            // Many equal rows.
            for (double& value : dataset.columns[2].numbers)
                value = trial % 2 == 0 ? std::round(value) : value;
            const int size = 2 + random.below(29);
            const Run run = trainRun(
                studyOf(dataset),
                recipeOf("cohorts", {{"size", asText(size)}, {"strength", asText(random.below(3) / 2.0)}}));
            GV_BETWEEN(smallestGroup(run.release->vectors), size, 2 * size);
        }
    }

    void cohortsAreAsUnevenAsByChanceAtAnyStiffness() {
        constexpr int people = 24'000;
        Random random(2, "even");
        Placed placed{random.normal(people, 8), random.normal(people, 1), {}, std::vector(people, true)};
        for (int person = 0; person < people; ++person)
            placed.tieBreaks.push_back(random.uniform());
        for (const double stiffness : {0.5, 3.0, 150.0}) {
            const CohortTree tree = growCohorts(placed, {12, stiffness}, {});
            const Matrix means =
                meansBy(equalRows(tree.vectorsOf(tree.nodesOf(placed, allRows(people)))), placed.eta);
            // The mean of 12 unit normals has the variance 1/12.
            GV_BETWEEN(12 * means.cwiseAbs2().mean(), 0.85, 1.15);
        }
    }

    void manyPeopleMakeLargerCohortsAndNoMore() {
        constexpr int people = 3 * mostFinelyGrouped;
        Random random(3, "many");
        const Placed placed{random.normal(people, 2), Matrix(people, 0), std::vector(people, 0.0),
                            std::vector(people, true)};
        const CohortTree tree = growCohorts(placed, {1000}, {});
        GV_BETWEEN(smallestGroup(tree.vectorsOf(tree.nodesOf(placed, allRows(people)))), 2990, 3000);
    }

    void theStoredMapGivesEachPersonTheSameVector() {
        // The clinic needs a funnel, and the coin tosses do not.
        for (const auto& study : {_clinic, studyOf(coinTossPeople(400))}) {
            for (const char* strength : {"0.2", "0.7"}) {
                const Run run = trainRun(study, recipeOf("cohorts", {{"strength", strength}}));
                const Transform stored{QCborValue::fromCbor(run.release->transforms[0].map.toCbor())};
                QCOMPARE(stored.map[QLatin1String("funnel")].isMap(), study == _clinic);
                QCOMPARE(stored.map[QLatin1String("noise_key")].toByteArray().size(), 32);
                const auto applied = [&](int people) {
                    return applyTransforms(run.recipe, {stored}, study->view, allRows(people));
                };
                QVERIFY(applied(study->people()) == run.release->vectors);
                // A part of them stops higher in the tree.
                GV_BETWEEN(smallestGroup(applied(200)), 12, 48);
                QCOMPARE(smallestGroup(applied(12)), 12);
                GV_FAILS(applied(11), "fewer than one cohort");
            }
        }
    }

    void aMapOfTheFirstReleaseGivesTheVectorsThatItGaveThen() {
        const QCborValue stored =
            QCborValue::fromCbor(qUncompress(contentOf(fixture("first-cohort-map.cbor.z"))));
        for (const auto& [seed, name] : {std::pair(0, "fitted"), {1, "later"}})
            QVERIFY(methodNamed("cohorts").apply(stored[QLatin1String("map")], firstCohortView(seed),
                                                 allRows(96),
                                                 {}) == unpacked<Matrix>(stored[QLatin1String(name)]));
    }

    void aMapWithNoEvenStepHasTheNoiseThatItWasStoredWith() {
        const Run run = trainRun(_clinic, recipeOf("cohorts", {{"strength", "0.7"}}));
        QCborMap stored = run.release->transforms[0].map.toMap();
        QCOMPARE(unpacked<CohortMap>(stored).evenStep, 23);
        stored.remove(QLatin1String("even_step"));
        QCOMPARE(unpacked<CohortMap>(stored).evenStep, 40);
    }

    void moreNoiseIsTheSameNoisePlusFreshNoise() {
        const auto draw = [](const char* key, int step) { return brownianNoise(key, step, 0, 5000, 8); };
        const auto meanProduct = [](const Matrix& a, const Matrix& b) { return a.cwiseProduct(b).mean(); };
        QVERIFY(draw("key", 0).isZero());
        GV_NEAR(noiseLevelAt(noiseSteps / 2), 1, 1e-6);
        for (const auto& [step, higher] : {std::pair(7, 8), {33, 50}, {50, 61}, {80, noiseSteps}}) {
            const Matrix less = draw("key", step) / noiseLevelAt(step);
            GV_NEAR(meanProduct(less, less), 1, 0.03);
            const Matrix added = standardised(draw("key", higher) - draw("key", step));
            GV_NEAR(meanProduct(less, added), 0, 0.02);
            GV_NEAR(meanProduct(less, standardised(draw("another", step))), 0, 0.02);
        }
    }

    void theLinearRiskIsThatOfTwoGaussianClasses() {
        constexpr int people = 40'000;
        Random random(0, "gaussian");
        const Matrix secret = secretTosses(people, random);
        Knowable knowable{random.normal(people, 1), {{0, 1}}};
        const Questions questions{2 * secret, 2 - 2 * secret.array(), {{0.1F, 0.1F}}};
        const WeightedRows everyone{allRows(people), Eigen::ArrayXf::Ones(people)};
        const auto risksOf = [&](const Matrix& code) {
            return LinearRisks(knowable, questions, everyone.rows, code, everyone, code);
        };
        const LinearRisks risks = risksOf(secret + knowable.values + random.normal(people, 1));
        // The classes are 1/√2 apart, or 1 once the known column is taken off, and the risk is 2Φ(d/√2) − 1.
        GV_NEAR(risks.of({false})[0], 0.383, 0.015);
        GV_NEAR(risks.of({true})[0], 0.520, 0.015);
        QCOMPARE(risks.worstNear({false}, 1, {}).known, KnownSet{true});

        // A code that only bends a known proxy tells nothing new.
        knowable.values = 0.5F * knowable.values + secret;
        GV_NEAR(risksOf((3 * (knowable.values.array() - 0.5F)).tanh()).of({true})[0], 0, 0.01);
    }

    void theWatchFindsALeakAndChargesForWhatItExplainsUntilItIsGone() {
        constexpr int people = 4000;
        Random random(0, "watch");
        const Matrix secret = secretTosses(people, random);
        const Knowable knowable{random.normal(people, 2), {{0, 1}, {1, 1}}};
        const Questions questions{2 * secret, 2 - 2 * secret.array(), {{0.25F, 0.2F, 0.3F}}};
        const WeightedRows everyone{allRows(people), Eigen::ArrayXf::Ones(people)};
        // Only the second known column unlocks it.
        const Matrix harmless = 4 * knowable.values.col(1) + random.normal(people, 1, 3);
        const Matrix leaking = harmless + 1.6F * secret;
        const LinearRisks risks(knowable, questions, everyone.rows, leaking, everyone, leaking);
        LinearWatch watch(knowable, questions, 1);
        const auto slopeAfter = [&](const Matrix& decoded) {
            for (int round = 0; round < 60; ++round) {
                watch.play(everyone, decoded);
                watch.reprice(0.3F);
            }
            return watch.play(everyone, decoded);
        };
        watch.follow({{{false, false}}}, risks);
        QVERIFY(slopeAfter(leaking).isZero());

        watch.scout(risks, random);
        const Matrix slope = slopeAfter(leaking);
        const auto explained = [&](const Matrix& decoded) {
            const Matrix evidence = sideBySide({knowable.values.col(1), decoded});
            return centred(fitRidge(evidence, secret, 1e-6)(evidence)).cast<double>().squaredNorm();
        };
        // Its price is free, so two directions are compared.
        const auto difference = [&](const Matrix& step) {
            return explained(leaking + 0.05F * step) - explained(leaking - 0.05F * step);
        };
        const Matrix noise = harmless - 4 * knowable.values.col(1);
        QVERIFY(slope.cwiseProduct(secret).sum() > 0);
        GV_NEAR(slope.cwiseProduct(noise).sum() / slope.cwiseProduct(secret).sum(),
                difference(noise) / difference(secret), 0.15);
        QVERIFY(slopeAfter(harmless).isZero());
    }

    void theSurestOddsAreThoseOfTwoGaussianClasses() {
        const Eigen::ArrayXf scores = Eigen::ArrayXf::LinSpaced(20'001, -7, 7);
        ScoreTally tally;
        tally.add(scores, (-(scores - 0.25F).square() / 2).exp(), (-(scores + 0.25F).square() / 2).exp());
        // Beyond 2.117 lie 3.10% of one class and 0.90% of the other. Each gets 0.08% more.
        const double expected = std::log(3.18 / 0.98);
        GV_NEAR(tally.surestLogOdds()[0], -expected, 0.02);
        GV_NEAR(tally.surestLogOdds()[1], expected, 0.02);
    }

    void aFewSureGuessesAreChargedForThoughTheRiskIsWithinItsBudget() {
        constexpr int people = 3000;
        Random random(0, "sure");
        const Matrix secret = secretTosses(people, random);
        const Knowable knowable{Matrix(people, 0)};
        const Questions questions{2 * secret, 2 - 2 * secret.array(), {{0.15F, 0.15F, 0.18F}}};
        const WeightedRows everyone{allRows(people), Eigen::ArrayXf::Constant(people, 1.0F / people)};
        float riskPrices = 0;
        const auto slopeAfter = [&](const Matrix& release) {
            const LinearRisks risks(knowable, questions, everyone.rows, release, everyone, release);
            AdversaryPool pool(knowable, questions, risks, Opponents::Plainest, 1, 1, Random(0, "pool"));
            for (int round = 0; round < 120; ++round) {
                pool.play(everyone, release, 1, 0.02F);
                pool.reprice(0.3F);
            }
            riskPrices += pool.pressure();
            return pool.play(everyone, release, 1, 0.02F);
        };
        const Matrix harmless = random.normal(people, 1);
        QVERIFY(slopeAfter(harmless).isZero());

        // One in 16 of a class stands out, which is a risk of about 0.06.
        Matrix exposed = secret;
        exposed.bottomRows(people * 15 / 16).setZero();
        const Matrix slope = slopeAfter(harmless + 3 * exposed);
        GV_NEAR(riskPrices, 0, 1e-6);
        QVERIFY(slope.cwiseProduct(exposed).sum() > 0);
        // The other class is drawn in among them.
        QVERIFY(slope.cwiseProduct(Matrix(1 - secret.array())).sum() < 0);
    }

    void oneAttackerGuardsEveryQuestion() {
        constexpr int people = 3000;
        Random random(0, "questions");
        const Matrix secrets = sideBySide(
            {secretTosses(people, random), secretTosses(people, random), secretTosses(people, random)});
        const Knowable knowable{Matrix(people, 0)};
        const Questions questions{2 * secrets, 2 - 2 * secrets.array(),
                                  std::vector(3, Budget{0.15F, 0.15F, 0.15F})};
        const WeightedRows everyone{allRows(people), Eigen::ArrayXf::Constant(people, 1.0F / people)};
        // The first secret does not leak. The others' classes lie 1 apart, which is a risk of 0.52.
        Matrix release = random.normal(people, 3);
        release.rightCols(2) += secrets.rightCols(2);
        const LinearRisks risks(knowable, questions, everyone.rows, release, everyone, release);
        AdversaryPool pool(knowable, questions, risks, Opponents::Plainest, 1, 3, Random(0, "pool"));
        Matrix slope = Matrix::Zero(people, 3);
        for (int round = 0; round < 80; ++round) {
            slope += pool.play(everyone, release, 3, 0.02F);
            pool.reprice(0.1F);
        }
        const Excesses excesses = pool.worstExcesses(everyone.rows, release, risks, 0);
        const RowVector pulls = slope.cwiseProduct(centred(secrets)).colwise().sum();
        QVERIFY(excesses.risk[0] < 0 && excesses.sureness[0] < 0);
        for (const Index leaking : {1, 2}) {
            GV_NEAR(excesses.risk[leaking], 0.52 - 0.15, 0.05);
            QVERIFY(excesses.sureness[leaking] > 0);
            QVERIFY(pulls[leaking] > 10 * std::abs(pulls[0]));
        }
    }

    void aLabelMayChangeWhatAnInputSaysOfTheSecret() {
        constexpr int people = 8000;
        Random random(0, "interaction");
        const Matrix inputs = random.normal(people, 4);
        const auto worstMiss = [&](float slope) {
            Classes label{{}, 2};
            Classes secret{{}, 2};
            Eigen::VectorXf truth(people);
            for (int row = 0; row < people; ++row) {
                label.of.push_back(row % 2);
                const float sign = row % 2 == 0 ? -1 : 1;
                truth[row] = 1 / (1 + std::exp(-sign * (0.5F + slope * inputs(row, 0))));
                secret.of.push_back(random.uniform() < truth[row] ? 1 : 0);
            }
            return (givenLabel(Matrix::Constant(people, 2, 0.5F), secret, label, inputs, 0).col(1) - truth)
                .cwiseAbs()
                .maxCoeff();
        };
        // The label's main effect alone would miss by 0.5.
        GV_BETWEEN(worstMiss(0.7F), 0, 0.13);
        GV_BETWEEN(worstMiss(0), 0, 0.02);
    }

    // The outcome has two causes, so whoever has it with a low score must have the secret.
    void aSecretThatCausesTheLabelIsFoundAmongManyInputs() {
        constexpr int people = 2000;
        Random random(0, "two causes");
        const Matrix inputs = random.normal(people, 60);
        Classes label{{}, 2};
        Classes secret{{}, 2};
        for (int row = 0; row < people; ++row) {
            secret.of.push_back(random.uniform() < 0.1 ? 1 : 0);
            label.of.push_back(inputs(row, 0) > 1.2F || random.uniform() < 0.5 * secret.of[row] ? 1 : 0);
        }
        const Matrix chances =
            givenLabel(RowVector{{0.9F, 0.1F}}.replicate(people, 1), secret, label, inputs, 1);
        const auto meanAmongLabelled = [&](bool explained) {
            return takeRows(chances, rowsWhere(allRows(people),
                                               [&](int row) {
                                                   return label.of[row] == 1 &&
                                                          (inputs(row, 0) > 1.2F) == explained;
                                               }))
                .col(1)
                .mean();
        };
        // In truth they are 1 and 0.1.
        GV_BETWEEN(meanAmongLabelled(false), 0.8, 1);
        GV_BETWEEN(meanAmongLabelled(true), 0.05, 0.18);
    }

    void splinesFollowACurveOfANumberAndLeaveOtherPartsAlone() {
        constexpr int people = 2000;
        const Matrix normal = Random(0, "splines").normal(people, 3);
        const Matrix number = normal.col(0);
        const Matrix sign = normal.col(1).array().sign();
        const Matrix threeLevels = normal.col(2).array().round().max(-1).min(1);
        const Knowable plain{sideBySide({number, sign, threeLevels}), {{0, 1}, {1, 0}, {1, 1}, {2, 1}}};
        const Knowable splined = withSplines(plain, {});
        const auto missed = [](const Knowable& knowable, int part, const Matrix& curve) {
            const Matrix own =
                knowable.values.middleCols(knowable.spans[part].begin, knowable.spans[part].width);
            return (curve - fitRidge(own, curve, 1e-3)(own)).squaredNorm() / centred(curve).squaredNorm();
        };
        const Matrix wave = (2 * number.array().max(-1.5F).min(1.5F)).cos();
        GV_BETWEEN(missed(plain, 0, wave), 0.95, 1);
        GV_BETWEEN(missed(splined, 0, wave), 0, 0.1);
        GV_NEAR(missed(splined, 3, threeLevels.cwiseAbs()), 0, 1e-4);
        QVERIFY(splined.spans[1].width == 0 && splined.spans[2].width == 1 && splined.spans[3].width == 2);
        QVERIFY(splined.values.col(splined.spans[2].begin) == sign);
    }

    void hidesWhatTheTasksLabelWouldUnlock() {
        Dataset dataset = coinTossPeople(6000);
        Random random(0, "unlocked");
        Column tie{.name = "tie"};
        for (int row = 0; row < dataset.people(); ++row)
            tie.numbers.push_back(
                random.normal() +
                (dataset.column("secret").numbers[row] == dataset.column("outcome").numbers[row] ? 0.8 : 0));
        dataset.columns.push_back(tie);
        const auto study = studyOf(dataset);
        const auto riskAt = [&](const char* strength) {
            return inference(trainRun(study, recipeOf("cohorts", {{"strength", strength}})),
                             Assumption::TaskLabel)
                .risk.value;
        };
        GV_BETWEEN(riskAt("0"), 0.3, 1);
        GV_BETWEEN(riskAt("0.5"), 0, 0.2);
    }

    void hidesWhatAKnownColumnWouldUnlockAndKeepsTheRest() {
        const auto study = studyOf(plantedSum(5000, 2));
        const auto informed =
            withRecipientOf(*study, study->plan.assessedFor({.known = QStringList{"harmless"}}));
        const auto riskOf = [&](const Run& run) {
            return inference({informed, {}, run.recipe, run.release}, Assumption::Declared).risk.value;
        };
        GV_BETWEEN(riskOf(trainRun(study, recipeOf("cohorts", {{"strength", "0"}}))), 0.7, 1);
        const Run run = trainRun(study, recipeOf("cohorts"));
        GV_BETWEEN(riskOf(run), 0, 0.2);
        for (const char* column : {"feature", "other0", "other1"})
            GV_BETWEEN(keptOf(*study, run.release->vectors, column), 0.65, 1);
    }

    void hidesAProxyWhoseMeaningAKnownColumnDecides() {
        const auto study = studyOf(plantedInteraction(8000));
        const auto informed = withRecipientOf(*study, study->plan.assessedFor({.known = QStringList{"age"}}));
        const Run run = trainRun(study, recipeOf("cohorts"));
        const Run attacked = audited({informed, {}, run.recipe, run.release}, AuditDepth::Full);
        // Steering alone leaves about 12.
        GV_BETWEEN(findingOf(attacked.audit.assessment, "inference", Assumption::Declared).surest.oddsRatio(),
                   0, 6);
        GV_BETWEEN(keptOf(*study, run.release->vectors, "feature"), 0.8, 1);
    }

    void aLoneColumnThatPredictsTheTaskAndTheSecretIsHiddenOnlyAsFarAsNeeded() {
        Dataset dataset = coinTossPeople(10'000);
        Random random(0, "tied");
        for (int row = 0; row < dataset.people(); ++row)
            dataset.editColumn("secret").numbers[row] =
                0.4 * dataset.column("feature").numbers[row] + random.normal() > 0 ? 1 : 0;
        const auto study = studyOf(dataset);
        const Run run = trainRun(study, recipeOf("cohorts"));
        // The column has a risk of 0.34. With normal noise, a risk of 0.15 would keep a fifth of it.
        GV_BETWEEN(inference(run, Assumption::Nothing).risk.value, 0, 0.19);
        GV_BETWEEN(keptOf(*study, run.release->vectors, "feature"), 0.1, 1);
    }

    void aMarginTrainsAsALowerLimitWould() {
        StudyPlan plan{.task = "outcome", .sensitive = {"secret"}};
        const auto vectorsAt = [&](double limit, const char* margin) {
            plan.recipient.limits["inference"] = limit;
            return trainRun(studyOf(plantedSum(1500, 2), plan), recipeOf("cohorts", {{"margin", margin}}))
                .release->vectors;
        };
        const Matrix halved = vectorsAt(0.4, "0.5");
        QCOMPARE(digestOf(halved), digestOf(vectorsAt(0.2, "0")));
        QVERIFY(digestOf(halved) != digestOf(vectorsAt(0.4, "0")));
    }

    void aHigherLimitKeepsMore() {
        StudyPlan plan = examplePlan();
        plan.recipient.limits["inference"] = 0.8;
        const Audit loose = audit(withRecipientOf(*_clinic, plan));
        GV_BETWEEN(loose.utility.retainedR2 - audit(_clinic).utility.retainedR2, 0.03, 1);
        GV_BETWEEN(loose.leakage(), 0.5, 0.9);
    }

    void keepsNeededColumnsAndFurtherTasks() {
        Dataset dataset = plantedSum(1500, 24);
        dataset.columns.push_back({.name = "second", .numbers = dataset.column("other1").numbers});
        for (double& value : dataset.columns.back().numbers)
            value = value > 0 ? 1 : 0;
        StudyPlan plan{.task = "outcome", .sensitive = {"secret"}, .ignored = {"sum", "second"}};
        const auto plain = studyOf(dataset, plan);
        const Matrix without = trainRun(plain, recipeOf("cohorts")).release->vectors;
        plan.ignored = QStringList{"sum"};
        plan.furtherTasks = QStringList{"second"};
        plan.needed = QStringList{"other0"};
        const auto study = studyOf(dataset, plan);
        const Run run = trainRun(study, recipeOf("cohorts"));
        for (const char* column : {"other0", "other1"})
            GV_BETWEEN(keptOf(*plain, run.release->vectors, column) - keptOf(*plain, without, column), 0.25,
                       1);
        GV_MENTIONS(run.release->notes.join(' '), "of the needed columns");
        QVERIFY(applyTransforms(run.recipe, run.release->transforms, study->view, allRows(1500)) ==
                run.release->vectors);
    }

    void anEmbeddingIsHiddenFromThoseWhoKnowTheStudysColumns() {
        const auto study = studyOf(plantedSum(4000, 0));
        // It is the sum alone, so only the study's columns show what it can give away.
        const TrainingView view = study->view.on(encodeKnown(*study, {"sum", "feature"}));
        const Method& cohorts = methodNamed("cohorts");
        const Release release = runMethod(cohorts, view, resolveSettings(cohorts));
        const auto informed =
            withRecipientOf(*study, study->plan.assessedFor({.known = QStringList{"harmless"}}));
        const Assessment found = assess({.study = *informed,
                                         .vectors = release.vectors,
                                         .screening = true,
                                         .coverage = Coverage::Judged});
        GV_BETWEEN(findingOf(found, "inference", Assumption::Declared).risk.value, 0, 0.2);
        GV_BETWEEN(keptOf(*study, release.vectors, "feature"), 0.85, 1);
    }

    void strengthHidesTheSecretAndKeepsTheTask() {
        const Audit grouped = audit(_clinic, {{"strength", "0"}});
        const Audit hidden = audit(_clinic);
        GV_BETWEEN(grouped.leakage(), 0.9, 1);
        GV_BETWEEN(hidden.leakage(), 0.5, 0.6);
        GV_BETWEEN(grouped.utility.auc - hidden.utility.auc, -0.02, 0.02);
    }

    void knownColumnsAreUsedToKeepMore() {
        StudyPlan plan = examplePlan();
        plan.recipient.known = QStringList{"missed_visits", "travel_minutes", "dental_visits"};
        const auto declared = withRecipientOf(*_clinic, plan);
        GV_BETWEEN(audit(declared).utility.retainedR2 - audit(_clinic).utility.retainedR2, 0.05, 1);
        GV_BETWEEN(inference(trainRun(declared, recipeOf("cohorts")), Assumption::Declared).risk.value, 0,
                   0.2);
    }

    void hidesANumberASecondColumnAndWhoHasNoValue() {
        Dataset dataset = exampleDataset(2400);
        for (int person = 0; person < dataset.people(); ++person)
            if (dataset.column("missed_visits").numbers[person] > 5)
                dataset.editColumn("insurance").codes[person] = -1;
        const auto worstRisk = [&](const char* strength, std::uint64_t seed) {
            const auto study = studyOf(
                dataset,
                {.sensitive = {"insurance", "age"}, .seed = seed, .recipient = {.known = QStringList()}});
            return judged(trainRun(study, recipeOf("cohorts", {{"strength", strength}})), false)
                .run.audit.assessment.riskOf("inference");
        };
        GV_BETWEEN(worstRisk("0", 0), 0.7, 1);
        // The median, as one of so many classes and groups can stand out by chance.
        std::array risks{worstRisk("0.5", 0), worstRisk("0.5", 1), worstRisk("0.5", 2)};
        std::ranges::sort(risks);
        GV_BETWEEN(risks[1], 0, 0.2);
    }

    void anEmptyProfileDoesNotShowWhoHasNoValue() {
        const auto study = studyOf(withEmptyProfiles(), {.sensitive = {"secret"}});
        const Run run = trainRun(study, recipeOf("cohorts"));
        const Matrix& vectors = run.release->vectors;
        const Transform stored{QCborValue::fromCbor(run.release->transforms[0].map.toCbor())};
        QVERIFY(applyTransforms(run.recipe, {stored}, study->view, allRows(study->people())) == vectors);
        // Of those who left "answer0" blank, the attacker picks the ones whose vector says so least.
        const Matrix blank = encodeKnown(*study, {"answer0"});
        const Matrix misfit = (fitRidge(vectors, blank, 1e-3)(vectors) - blank).rowwise().norm();
        const Rows order = rowsWhere(risingOrder(columnOf(misfit, 0)), [&](int row) {
            return study->dataset->column("answer0").numbers[row] == 0;
        });
        const auto found =
            std::count_if(order.end() - 60, order.end(), [](int row) { return row % 25 == 0; });
        GV_BETWEEN(static_cast<double>(found) / 60, 0, 0.45);
        GV_BETWEEN(keptOf(*study, vectors, "answer0"), 0.2, 1);
    }

    void mostOfTheSwappedKeepTheAnswersThatTheyGave() {
        const auto study = studyOf(withEmptyProfiles(), {.sensitive = {"secret"}, .needed = {"answer1"}});
        const Described people = fitCohorts(study->view, 0, {}).people;
        const Matrix answer = encodeKnown(*study, {"answer0"});
        const LinearMap reading = fitRidge(people.unswapped().inputs, answer, 1e-3);
        QVERIFY((reading(people.unswapped().inputs) - answer).cwiseAbs().maxCoeff() < 0.01F);
        const Matrix change = reading(people.inputs) - answer;
        const auto meanChange = [&](double given) {
            return takeRows(change, rowsWhere(people.replaced.at(0).rows,
                                              [&](int row) {
                                                  return study->dataset->column("answer0").numbers[row] ==
                                                         given;
                                              }))
                .mean();
        };
        // Two donors in three answered, and an answer lies 2.1 deviations above a blank.
        GV_BETWEEN(meanChange(0), 1.2, 1.6);
        // Two in five are swapped wholly, and a third of those get a blank.
        GV_BETWEEN(meanChange(1), -0.4, -0.16);
    }

    void aPersonsRowsNeitherFillACohortNorAverageTheirNoiseAway() {
        constexpr int persons = 300;
        Rows who;
        for (int row = 0; row < 8 * persons; ++row)
            who.push_back(row % persons);
        Dataset visits = subsetOf(coinTossPeople(persons), who);
        for (int row = 0; row < visits.people(); ++row)
            visits.ids[row] = asText(row);
        const auto study = studyOf(visits, {.sensitive = {"secret"}, .groupIdentical = true});
        const Run run = trainRun(study, recipeOf("cohorts"));
        QCOMPARE(methodNamed("cohorts").smallestBatch(run.release->transforms[0].map), 8 * defaultCohortSize);
        const Classes cohorts = equalRows(run.release->vectors);
        std::vector<std::set<int>> members(cohorts.count);
        for (int row = 0; row < visits.people(); ++row)
            members[cohorts.of[row]].insert(who[row]);
        for (const std::set<int>& cohort : members)
            GV_BETWEEN(std::ssize(cohort), 12, 30);

        const Matrix noisy = trainRun(study, recipeOf("cohorts", {{"strength", "0.92"}})).release->vectors;
        const double single = keptOf(*study, noisy, "feature");
        GV_BETWEEN(single, 0.02, 0.6);
        GV_NEAR(keptOf(*study, takeRows(meansBy({who, persons}, noisy), who), "feature"), single, 0.05);
    }

    void thoseWhoReturnInABatchGetTheNoiseThatTheyHad() {
        constexpr int persons = 1500;
        const auto study =
            studyOf(coinTossPeople(persons), {.sensitive = {"secret"}, .ignored = {"outcome"}});
        const Run run = trainRun(study, recipeOf("cohorts", {{"strength", "0.92"}}));
        TrainingView later = study->view;
        const Rows order = Random(0, "order").shuffled(allRows(persons));
        later.features = takeRows(later.features, order);
        const auto likeness = [&] {
            const Matrix again =
                applyTransforms(run.recipe, run.release->transforms, later, allRows(persons), {});
            const Matrix first = centred(takeRows(run.release->vectors, order));
            return centred(again).normalized().cwiseProduct(first.normalized()).sum();
        };
        GV_BETWEEN(likeness(), 0, 0.6);
        later.fittedRows = order;
        GV_BETWEEN(likeness(), 0.95, 1);
    }

    void saysWhenTheTaskNearlyEqualsTheSecret() {
        Dataset dataset = coinTossPeople(600);
        dataset.columns[0].numbers = dataset.columns[1].numbers;
        GV_MENTIONS(trainRun(studyOf(dataset), recipeOf("cohorts")).release->notes.join(' '), "closely tied",
                    "lower strength");
        QVERIFY(trainRun(_clinic, recipeOf("cohorts")).release->notes.isEmpty());
    }
};

GV_SUITE(CohortsTest);

} // namespace gv::test

#include "cohorts_test.moc"
