#include "model/audit/audit.h"
#include "model/export/run_files.h"
#include "model/run/auditing.h"
#include "tests/support/samples.h"

namespace gv::test {

class AuditTest : public QObject {
    Q_OBJECT

    Random _random{1, "audit"};

private slots:
    void headlinesALeakInEitherGroupAlone() {
        const auto study =
            studyOf(coinTossPeople(1500), {.task = "outcome", .sensitive = {"secret"}, .disclose = 0.3});
        for (const Victims exposed : {Victims::Disclosed, Victims::Undisclosed}) {
            Matrix vectors = _random.normal(1500, 4);
            for (int row = 0; row < 1500; ++row)
                if (study->disclosed[row] == (exposed == Victims::Disclosed))
                    vectors(row, 0) += 2 * static_cast<float>(study->sensitive[0].classes.of[row]);
            const ColumnAudit audit = auditRelease(*study, vectors, AuditDepth::Full).columns[0];
            QCOMPARE(audit.release.headline()->group, exposed);
            GV_NEAR(audit.release.leakage(), 0.92, 0.05);
            QVERIFY(!audit.release.groups[exposed == Victims::Disclosed ? 1 : 0].beyondChance);
        }
    }

    void theGraphAloneIsAFloorWhicheverWayPeopleLink() {
        for (const bool likeToLike : {true, false}) {
            Dataset dataset = coinTossPeople(800);
            const std::vector<double>& secret = dataset.column("secret").numbers;
            std::vector<Edge> edges;
            while (edges.size() < 3000)
                if (const Edge edge{_random.below(800), _random.below(800)};
                    (secret[edge.first] == secret[edge.second]) == likeToLike)
                    edges.push_back(edge);
            dataset.graph = Graph(800, edges);
            const ColumnAudit audit =
                auditRelease(*studyOf(dataset), _random.normal(800, 4), AuditDepth::Full).columns[0];
            QVERIFY(!audit.beyondChance());
            GV_BETWEEN(audit.graphOnly.leakage(), 0.98, 1);
            QVERIFY(audit.releaseAndGraph.leakage() >= audit.graphOnly.leakage());
        }
    }

    void findsALeakThatNeedsBothTheReleaseAndTheGraph() {
        // People are linked in pairs, and each one's vector shows the other's secret.
        Dataset dataset = coinTossPeople(1200);
        std::vector<Edge> pairs;
        Matrix vectors = _random.normal(1200, 1, 0.1F);
        for (int row = 0; row < 1200; ++row) {
            pairs.emplace_back(row, row ^ 1);
            vectors(row, 0) += static_cast<float>(dataset.column("secret").numbers[row ^ 1]);
        }
        dataset.graph = Graph(1200, pairs);
        const ColumnAudit audit = auditRelease(*studyOf(dataset), vectors, AuditDepth::Full).columns[0];
        GV_BETWEEN(audit.release.leakage(), 0.5, 0.58);
        GV_BETWEEN(audit.graphOnly.leakage(), 0.5, 0.58);
        for (const char* attacker : {"logistic-with-graph", "trees-with-graph"})
            GV_BETWEEN(leakageBy(audit.releaseAndGraph.groups[0], attacker), 0.98, 1);
    }

    void judgesSeveralColumnsApart() {
        Dataset dataset = coinTossPeople(600);
        dataset.columns.push_back({.name = "other", .numbers = coinTossPeople(600, 9, 3).columns[0].numbers});
        const auto study = studyOf(dataset, {.sensitive = {"secret", "other"}});
        const Audit audit = auditRelease(
            *study, _random.normal(600, 3) + 2 * study->sensitive[1].classes.oneHot(), AuditDepth::Full);
        QVERIFY(!audit.columns[0].beyondChance() && audit.columns[1].beyondChance());
        QCOMPARE(audit.worstColumn().name, "other");
    }

    void tooFewVictimsGiveCannotTell() {
        for (const int people : {8, 60}) {
            const auto study = studyOf(coinTossPeople(people), {.sensitive = {"secret"}});
            QCOMPARE(assess({*study, _random.normal(people, 2)}).decision(), Outcome::CannotTell);
        }
    }

    void utilityMatchesWhatWasPlanted() {
        Dataset dataset = coinTossPeople(3000);
        const Rows order =
            risingOrder({dataset.column("feature").numbers.begin(), dataset.column("feature").numbers.end()});
        std::vector<Edge> chain;
        for (std::size_t place = 1; place < order.size(); ++place)
            chain.emplace_back(order[place - 1], order[place]);
        dataset.graph = Graph(3000, chain);
        const auto study = studyOf(dataset);
        const Utility whole = auditRelease(*study, study->view.features, AuditDepth::Full).utility;
        // A unit normal decides the sign of itself plus another three times in four, with an AUC of 5/6.
        GV_NEAR(whole.quality.accuracy, 0.75, 0.04);
        GV_NEAR(whole.auc, 5.0 / 6, 0.035);
        GV_NEAR(whole.retainedR2, 1, 0.001);
        GV_BETWEEN(whole.linkAuc, 0.98, 1);
        GV_NEAR(auditRelease(*study, study->view.features + _random.normal(3000, 1), AuditDepth::Quick)
                    .utility.retainedR2,
                0.5, 0.06);
        const Utility none = auditRelease(*study, _random.normal(3000, 1), AuditDepth::Full).utility;
        GV_NEAR(none.auc, 0.5, 0.07);
        GV_NEAR(none.linkAuc, 0.5, 0.05);
    }

    void namesTheExposedSubgroup() {
        Dataset dataset = coinTossPeople(1200);
        QStringList sites(1200, "north");
        std::fill_n(sites.begin(), 200, "south");
        dataset.columns.push_back(categoryColumn("site", sites));
        const auto study = studyOf(dataset);
        Matrix vectors = _random.normal(1200, 2);
        vectors.topRows(200) += 6 * study->sensitive[0].classes.oneHot().topRows(200);
        const ColumnAudit audit = auditRelease(*study, vectors, AuditDepth::Full).columns[0];
        QCOMPARE(audit.subgroups[0].name, "site = south");
        GV_BETWEEN(audit.subgroups[0].exposure, 0.5, 1);
    }

    void aProvisionalAuditSaysSoAndCannotBeExported() {
        const Run run = audited(trainRun(exampleStudy(200), recipeOf("raw")), AuditDepth::Quick);
        QVERIFY(!run.audit.assessment.decision());
        const Scratch scratch;
        OutputFiles files;
        GV_FAILS(addRunFiles(
                     files, run, [] { return 1; }, scratch.path()),
                 "provisional");
    }

    void stopsWhenAsked() {
        const std::stop_source stop;
        const auto study = exampleStudy(300);
        const Progress progress{stop.get_token(), [&](const QString&, double share) {
                                    if (share > 0.1)
                                        stop.request_stop();
                                }};
        QVERIFY_THROWS_EXCEPTION(Cancelled,
                                 auditRelease(*study, study->view.features, AuditDepth::Full, progress));
    }
};

GV_SUITE(AuditTest);

} // namespace gv::test

#include "audit_test.moc"
