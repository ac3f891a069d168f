#include "model/audit/audit.h"
#include "model/load/data_request.h"
#include "model/run/auditing.h"
#include "tests/support/samples.h"

namespace gv::test {

/// Figures that the literature, or the data's own description, gives.
class ReferenceDataTest : public QObject {
    Q_OBJECT

    static std::shared_ptr<const Dataset> load(const QString& nodes, const QString& edges = {}) {
        return loadDataset({.nodes = sharedPath("data/" + nodes),
                            .edges = edges.isEmpty() ? edges : sharedPath("data/" + edges)});
    }

    static StudyPlan germanPlan() {
        return {.task = "GoodCustomer",
                .sensitive = {"Gender"},
                .ignored = {"OtherLoansAtStore", "PurposeOfLoan"},
                .disclose = 0.3};
    }

private slots:
    void initTestCase() { GV_NEEDS_SHARED("data"); }

    void edgeCounts() {
        QCOMPARE(load("german/german.csv", "german/german_edges.txt")->graph.edgeCount(), 21'742);
        QCOMPARE(load("nba/nba.csv", "nba/nba_relationship.txt")->graph.edgeCount(), 10'621);
        QCOMPARE(load("rochester/nodes.csv", "rochester/edges.csv")->graph.edgeCount(), 153'334);
        QCOMPARE(plannedGraph(*load("bail/bail.csv"), {.task = "RECID", .similarity = 0.6}).edgeCount(),
                 311'870);
        QCOMPARE(plannedGraph(*load("credit/credit.csv"),
                              {.task = "NoDefaultNextMonth", .ignored = {"Single"}, .similarity = 0.7})
                     .edgeCount(),
                 137'377);
    }

    void similarityRebuildsThePublishedGermanGraph() {
        StudyPlan plan = germanPlan();
        plan.similarity = 0.8;
        plan.similarityUsesSensitive = true;
        plan.rescaled = QStringList{"LoanAmount", "Age", "LoanDuration"};
        QVERIFY(plannedGraph(*load("german/german.csv"), plan).edges() ==
                load("german/german.csv", "german/german_edges.txt")->graph.edges());
        // By default the graph is the same whatever the sensitive values.
        plan.similarityUsesSensitive = false;
        Dataset other = *load("german/german.csv");
        std::ranges::reverse(other.editColumn("Gender").codes);
        QVERIFY(plannedGraph(other, plan).edges() == plannedGraph(*load("german/german.csv"), plan).edges());
    }

    void timeGivesAwayTheTaskInBail() {
        GV_MENTIONS(preflightOf(*makeStudy(load("bail/bail.csv"), {.task = "RECID", .sensitive = {"WHITE"}}))
                        ->warnings.join(' '),
                    "\"TIME\" alone gives away the task");
    }

    void dpGcnHindersALogisticAttackerOnGerman() {
        const auto dataset = load("german/german.csv", "german/german_edges.txt");
        double leakageDrop = 0;
        double accuracyDrop = 0;
        for (StudyPlan plan = germanPlan(); plan.seed < 5; ++plan.seed) {
            const auto study = makeStudy(dataset, plan);
            for (const auto& [method, sign] : {std::pair{"raw", 1}, {"dp-gcn", -1}}) {
                const Audit audit = auditRelease(*study, trainRun(study, recipeOf(method)).release->vectors,
                                                 AuditDepth::Full);
                const GroupAudit& undisclosed = audit.columns[0].release.groups[1];
                leakageDrop += sign *
                               std::max(leakageBy(undisclosed, "logistic"),
                                        leakageBy(undisclosed, "whitened-logistic")) /
                               5;
                accuracyDrop += sign * audit.utility.quality.accuracy / 5;
            }
        }
        qInfo("logistic AUC falls by %.3f, and accuracy by %.3f", leakageDrop, accuracyDrop);
        GV_BETWEEN(leakageDrop, 0.12, 0.5);
        GV_NEAR(accuracyDrop, 0, 0.04);
    }

    void syntheaLosesTheTasksTextsAndShowsPregnancyAsAProxy() {
        const auto study = makeStudy(loadDataset({.records = sharedPath("data/synthea")}),
                                     {.task = "Prediabetes", .sensitive = {"GENDER"}});
        QCOMPARE(study->people(), 1171);
        QCOMPARE(study->task.value_or(Labels()).classes.sizes(allRows(1171)), (std::vector{854, 317}));
        QCOMPARE(study->removedTexts, (QStringList{"Diabetes self management plan", "Prediabetes"}));
        const std::vector<Proxy>& proxies = preflightOf(*study)->columns[0].proxies;
        GV_MENTIONS(proxies[0].name + proxies[1].name + proxies[2].name, "pregnancy");
    }
};

GV_SUITE(ReferenceDataTest);

} // namespace gv::test

#include "reference_data_test.moc"
