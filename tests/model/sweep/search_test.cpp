#include "model/methods/registry.h"
#include "model/study/example.h"
#include "model/sweep/search.h"
#include "tests/support/samples.h"

namespace gv::test {

class SearchTest : public QObject {
    Q_OBJECT

private slots:
    void saysSoWhenNothingIsWithinTheLimits() {
        const SearchResult result =
            findBestRelease(exampleStudy(600), {{&methodNamed("raw"), &methodNamed("leace")}});
        QVERIFY(!result.met && result.trials.size() == 2);
        GV_MENTIONS(result.message, "None of 2 releases");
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
