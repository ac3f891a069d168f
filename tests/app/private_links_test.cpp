#include "model/export/data_sheet.h"
#include "model/report/run_report.h"
#include "model/run/auditing.h"
#include "model/study/example.h"
#include "model/workflow/workspace.h"
#include "tests/support/steward.h"

#include <QJsonDocument>

namespace gv::test {

/// After a first package with private links in "q1".
class PrivateLinksTest : public QObject, Steward {
    Q_OBJECT

    const QString _roles = " --task outcome --sensitive secret --known none --limit inference=1";
    const QString _study = "--nodes first.csv --edges first-links.csv" + _roles;

    /// Each of these people is linked to three who came before.
    static void writeLinks(const QString& name, int begin, int end) {
        QFile file(name);
        QVERIFY(file.open(QIODevice::WriteOnly));
        Random random(begin, "links");
        file.write("from,to\n");
        for (int link = 3 * std::max(1, begin); link < 3 * end; ++link)
            file.write(
                fill(QStringLiteral("person%1,person%2\n"), link / 3, random.below(link / 3)).toUtf8());
    }

    static QJsonValue linkPrivacyIn(const QString& folder) {
        return QJsonDocument::fromJson(contentOf(folder + "/result.json")).object().value("link_privacy");
    }

    static SharedDraw drawOf(const QString& folder, int run) {
        return Workspace::open(folder, {})->project().run(run).linkDraw;
    }

    /// The report and the data sheet for a recipient who has every reason to be told of the graph.
    static QString sentTexts(const std::shared_ptr<const Study>& study, const QString& path) {
        const auto project = Project::create(path);
        const Run run = audited(trainRun(study, recipeOf("raw")), AuditDepth::Full);
        const int data = project->addData({.dataset = study->dataset});
        const RunRecord record = project->putRun({.data = data}, &run);
        project->putRun({.data = data}, &run);
        const Ledger ledger{{{.ids = study->dataset->ids, .sent = study->network().logDegrees()}}};
        const auto cleared = std::get<ClearedRelease>(
            clear(run, study->dataset->ids, ledger, {study->plan.recipient, Contents::Package, true}, {}));
        QString texts = sharedReport(cleared, reportContent(*project, record, cleared.run(), {}, {})).html() +
                        dataSheet(cleared, {}, false);
        for (const DrawnColumn& column : cleared.table())
            for (const int pick : column.picks)
                texts += column.values.cell(pick);
        return texts;
    }

private slots:
    void initTestCase() {
        table("first.csv", 0, 500);
        writeLinks("first-links.csv", 0, 500);
        GV_EXITS("run " + _study + " --limit reidentification=1 --link-epsilon 1 --out q1", 0);
        GV_EXITS("share q1 --out q1", 0);
    }

    void thePackageStatesItsGuarantee() {
        const QJsonValue privacy = linkPrivacyIn("q1/private");
        QCOMPARE(privacy["epsilon"].toDouble(), 1);
        QCOMPARE(privacy["delta"].toDouble(), 1e-5);
        GV_NEAR(privacy["total"]["epsilon"].toDouble(), 1, 1e-6);
        for (const char* name : {"q1/send/report.html", "q1/send/data-sheet.md"}) {
            GV_MENTIONS(contentOf(name), "any one link", "factor of 2.72", "own columns",
                        "links that those columns predict", "choice among releases");
            QVERIFY(!contentOf(name).contains(drawOf("q1", 1)->id.toLatin1()));
            QVERIFY(!contentOf(name).contains(" edges."));
        }
        GV_MENTIONS(contentOf("q1/private/report.html"), " edges.", "Link AUC", "--link-epsilon 1");
    }

    void givenTheSumsNothingSentDependsOnTheLinks() {
        StudyPlan plan = examplePlan();
        plan.linkEpsilon = 2;
        plan.recipient = {
            .knowsGraph = true,
            .limits = {{"inference", 1}, {"reidentification", 1}, {"membership", 1}, {"links", 1}},
            .linkTotal = HUGE_VAL};
        Dataset other = exampleDataset(400);
        const auto study = studyOf(other, plan);
        std::vector<Edge> ring;
        ring.reserve(400);
        for (int person = 0; person < 400; ++person)
            ring.emplace_back(person, (person + 1) % 400);
        other.graph = Graph(400, ring);
        const auto twin =
            makeStudy(std::make_shared<const Dataset>(other), plan, {}, nullptr, {}, {study->linkDraw});
        const QStringList lines = sentTexts(study, "one.graphveil").split('\n');
        QCOMPARE(sentTexts(twin, "other.graphveil").split('\n'), lines);
    }

    void aProjectRepeatsARunAndAnotherDoesNot() {
        const QString command = "run " + _study + " --method raw --link-epsilon 1 --out ";
        GV_EXITS(command + "once", 0);
        const QByteArray vectors = contentOf("once/embedding.csv");
        GV_EXITS(command + "once", 0);
        QCOMPARE(contentOf("once/embedding.csv"), vectors);
        GV_EXITS(command + "twice", 0);
        QVERIFY(contentOf("twice/embedding.csv") != vectors);
    }

    void batchesSpendNothingMoreOnEarlierLinks() {
        for (const int begin : {500, 600}) {
            const QString name = "batch" + asText(begin);
            table(name + ".csv", begin, begin + 100);
            writeLinks(name + "-links.csv", begin, begin + 100);
            const QString command =
                fill(QStringLiteral("apply q1 --nodes %1.csv --edges %1-links.csv --out %1"), name);
            GV_MENTIONS(call(command + " --link-epsilon 0.5").err, "not made at ε = 0.5");
            GV_EXITS(command, 0);
            GV_NEAR(linkPrivacyIn(name + "/private")["total"]["epsilon"].toDouble(), 1, 1e-6);
        }
        const SharedDraw last = drawOf("q1", 3);
        QVERIFY(last->sums.topRows(500) == drawOf("q1", 1)->sums);
        QVERIFY(last->sums.topRows(600) == drawOf("q1", 2)->sums);
        QCOMPARE(last->later.size(), 100U);
        GV_NEAR(std::sqrt(centred(last->sums.bottomRows(100)).cwiseAbs2().mean()) / last->sigma, 1, 0.35);
    }

    void aBatchCanFollowAWithdrawalAndASending() {
        GV_EXITS("run " + _study + " --limit reidentification=1 --link-epsilon 1 --out fewer", 0);
        GV_EXITS("withdraw fewer --person person9", 0);
        GV_EXITS("export fewer --out fewer.csv", 0);
        GV_EXITS("apply fewer --nodes batch500.csv --edges batch500-links.csv --out fewer2", 0);
        QCOMPARE(drawOf("fewer", 2)->sums.rows(), 599);
        QVERIFY(drawOf("fewer", 2)->sums.row(9) == drawOf("fewer", 1)->sums.row(10));
    }

    void theLedgerRefusesWhatWouldPassTheTotal() {
        const QString command = "run " + _study + " --limit reidentification=1 --method raw --out q1";
        GV_EXITS("export q1 --run 1 --out again.csv", 0);
        GV_EXITS(command + " --link-epsilon 1 --seed 1", 0);
        for (const char* send :
             {"export q1 --run 4 --out more.csv", "report q1 --run 4 --share --out more.html"}) {
            const Command refused = call(send);
            QCOMPARE(refused.code, 3);
            GV_MENTIONS(refused.out, "ε = 1.47", "your total is 1.");
        }
        QVERIFY(!QFileInfo::exists("more.csv"));
        GV_EXITS("export q1 --run 4 --link-total 1.5 --out more.csv", 0);
        GV_EXITS("export q1 --run 1 --out again.csv", 0);
        GV_MENTIONS(call("sent q1").out, "private at ε = 1");

        GV_EXITS(command, 0);
        QVERIFY(linkPrivacyIn("q1").isNull());
        GV_MENTIONS(call("export q1 --run 5 --out bare.csv").out, "refused", "no noise", "1.5");
        GV_EXITS("export q1 --run 5 --link-total none --out bare.csv", 0);
        GV_MENTIONS(call("export q1 --run 1 --out again.csv").out, "does not hold for someone who has both");
    }

    void aWithdrawalClearsTheirSumsAndEndsTheDraw() {
        const SharedDraw before = drawOf("once", 1);
        GV_EXITS("withdraw once --person person7", 0);
        Matrix expected = before->sums;
        expected.row(7).setZero();
        QVERIFY(drawOf("once", 1)->sums == expected);
        const QByteArray own(reinterpret_cast<const char*>(before->sums.row(7).data()), 8);
        const QByteArray file = contentOf("once/private/project.graphveil");
        QVERIFY(!file.isEmpty() && !file.contains(own) && !file.contains("link_fingerprint"));

        const auto workspace = Workspace::open("once", {});
        const RunRecord record = workspace->project().records().at(0);
        const auto old = reopenRun(workspace->project(), workspace->studies, record).study;
        QCOMPARE(old->linkDraw->id, before->id);
        QVERIFY(workspace->studies.get(old->dataset, record.plan, {})->linkDraw->id != before->id);
    }

    void epsilonIsSweptAndShardsKeepTheirNoise() {
        for (const char* shard : {"1", "2"})
            GV_EXITS("sweep " + _study + " --method raw --vary link-epsilon=0.5,8 --shard " + shard +
                         "/2 --out shard" + shard,
                     0);
        GV_EXITS("merge shard1 shard2 --out merged", 0);
        GV_MENTIONS(contentOf("merged/runs.csv"), "seed,link_epsilon,", "raw,,0,0.5,", "raw,,0,8,");
        QCOMPARE(Workspace::open("merged", {})->project().records().at(1).metric("link_epsilon"), 8);
        QVERIFY(drawOf("merged", 2)->sums == drawOf("shard2", 2)->sums);
    }

    void whatTheProofDoesNotCoverIsRefused() {
        const auto errorWith = [](const QString& words) {
            return call(words + " --link-epsilon 1 --out refused").err;
        };
        GV_MENTIONS(errorWith("run --nodes first.csv --similarity 0.9" + _roles), "similarity",
                    "own columns");
        GV_MENTIONS(errorWith("run --nodes first.csv" + _roles), "no links");
        GV_MENTIONS(errorWith("audit --embedding twice/embedding.csv " + _study), "made elsewhere");
        const Scratch records;
        GV_MENTIONS(errorWith("run --task Asthma --sensitive GENDER --records " + writeRecords(records)),
                    "clinical texts");
        Dataset weighted = coinTossPeople(100);
        weighted.graph = Graph(100, {{0, 1}}, {5});
        GV_FAILS(studyOf(weighted, {.sensitive = {"secret"}, .linkEpsilon = 1}), "Weighted");
        for (const char* words : {"--link-epsilon 0", "--link-epsilon nan", "--link-delta 1e-6",
                                  "--link-epsilon 1 --link-total 0"})
            GV_EXITS("run " + _study + " --out refused " + words, 2);
        QVERIFY(!QFileInfo::exists("refused"));
    }
};

GV_SUITE(PrivateLinksTest);

} // namespace gv::test

#include "private_links_test.moc"
