#include "model/methods/registry.h"
#include "model/study/example.h"
#include "model/sweep/search.h"
#include "tests/support/samples.h"

namespace gv::test {

class SearchTest : public QObject {
    Q_OBJECT

private slots:
    void findsTheUsefulReleaseWithinTheLimitWithoutReadingTestNodes() {
        Dataset dataset = exampleDataset(800);
        StudyPlan plan = examplePlan();
        plan.disclose = 1;
        const SearchRequest request{0.68, {&methodNamed("raw"), &methodNamed("transport")}};
        const auto study = studyOf(dataset, plan);
        const SearchResult result = findBestRelease(study, request);
        QVERIFY2(result.met, qPrintable(result.message));
        const Run winner = result.winner.value_or(Run());
        QCOMPARE(winner.recipe.name(), "transport");
        QVERIFY(!winner.audit.provisional());
        GV_BETWEEN(winner.audit.leakage(), 0.5, 0.68);

        for (const int row : study->rowsIn(Part::Test))
            dataset.editColumn("readmitted").codes[row] = dataset.editColumn("low_income").codes[row] =
                row % 2;
        const SearchResult again = findBestRelease(studyOf(dataset, plan), request);
        for (std::size_t trial = 0; trial < result.trials.size(); ++trial) {
            QCOMPARE(again.trials[trial].leakage, result.trials[trial].leakage);
            QCOMPARE(again.trials[trial].taskAuc, result.trials[trial].taskAuc);
        }
    }

    void saysSoWhenNothingMeetsTheLimit() {
        const SearchResult result =
            findBestRelease(exampleStudy(600), {0.55, {&methodNamed("raw"), &methodNamed("leace")}});
        QVERIFY(!result.met && !result.winner);
        GV_MENTIONS(result.message, "No release meets the limit of 0.55", "2 tried");
    }

    void aWinnerThatFailsItsFreshAuditDoesNotMeetTheLimit() {
        Dataset dataset = coinTossPeople(1500);
        for (const int row : studyOf(dataset)->rowsIn(Part::Test))
            dataset.editColumn("feature").numbers[row] = 20 * dataset.column("secret").numbers[row] - 10;
        const SearchResult result = findBestRelease(studyOf(dataset), {0.6, {&methodNamed("raw")}});
        QVERIFY(result.winner && !result.met);
        GV_MENTIONS(result.message, "No release meets", "audited afresh");
    }
};

GV_SUITE(SearchTest);

} // namespace gv::test

#include "search_test.moc"
