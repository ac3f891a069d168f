#include "model/audit/threat.h"
#include "model/learn/equal_rows.h"
#include "model/methods/cohorts/secret_propensity.h"
#include "model/numeric/packing.h"
#include "model/run/auditing.h"
#include "model/study/example.h"
#include "tests/support/samples.h"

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

private slots:
    void blindToRandomSecretsEvenWithEveryColumnKnown() {
        Dataset dataset = exampleDataset(2400);
        Random random(5, "secrets");
        for (int& code : dataset.editColumn("low_income").codes)
            code = random.below(2);
        StudyPlan plan = examplePlan();
        for (const Column* column : _clinic->featureColumns)
            plan.recipient.known = plan.recipient.known.value_or(QStringList()) << column->name;
        plan.fittedFor = QStringList();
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
            const Run run =
                trainRun(studyOf(dataset), recipeOf("cohorts", {{"size", asText(size)},
                                                                {"strength", asText(random.below(3) / 2.0)},
                                                                {"bystanders", asText(trial % 3 / 4.0)}}));
            GV_BETWEEN(smallestGroup(run.release->vectors), size, 2 * size);
        }
    }

    void theStoredMapGivesEachPersonTheSameVector() {
        const Run run = trainRun(_clinic, recipeOf("cohorts", {{"blur", "0.2"}, {"bystanders", "0.3"}}));
        const Transform stored{QCborValue::fromCbor(run.release->transforms[0].map.toCbor())};
        QVERIFY(applyTransforms(run.recipe, {stored}, _clinic->view, allRows(2400)) == run.release->vectors);
        // A part of them stops higher in the tree.
        GV_BETWEEN(smallestGroup(applyTransforms(run.recipe, {stored}, _clinic->view, allRows(200))), 12, 48);
        GV_FAILS(applyTransforms(run.recipe, {stored}, _clinic->view, allRows(11)), "fewer than one cohort");
    }

    void strengthHidesTheSecretAndKeepsTheTask() {
        const Audit grouped = audit(_clinic, {{"strength", "0"}});
        const Audit hidden = audit(_clinic);
        GV_BETWEEN(grouped.leakage(), 0.9, 1);
        GV_BETWEEN(hidden.leakage(), 0.5, 0.57);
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
        const auto study =
            studyOf(dataset, {.sensitive = {"insurance", "age"}, .recipient = {.known = QStringList()}});
        const auto worstRisk = [&](const char* strength) {
            return screened(trainRun(study, recipeOf("cohorts", {{"strength", strength}})))
                .riskOf("inference");
        };
        GV_BETWEEN(worstRisk("0"), 0.7, 1);
        GV_BETWEEN(worstRisk("0.9"), 0, 0.2);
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
