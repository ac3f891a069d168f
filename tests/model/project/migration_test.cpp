#include "model/export/result_json.h"
#include "model/export/run_files.h"
#include "model/io/vectors/embedding_file.h"
#include "model/project/stored_runs.h"
#include "model/workflow/sharing.h"
#include "tests/support/samples.h"

#include <QJsonDocument>

namespace gv::test {

class MigrationTest : public QObject {
    Q_OBJECT

    Scratch _scratch;
    StudyCache _studies;

    QString copyOf(const QString& name, const QString& folder) const {
        return _scratch.write(folder + '/' + name, contentOf(fixture("projects/" + name)));
    }

    QByteArray written(const Run& run, const QString& name) const {
        const Scratch out;
        OutputFiles files;
        addRunFiles(
            files, run, [] { return 1; }, out.path());
        files.commit();
        return contentOf(out.path(name));
    }

private slots:
    void aProjectOfTheFirstReleaseOpensWhole() {
        const auto project = Project::open(copyOf("version-1.graphveil", "first"));
        const RunRecords records = project->records();
        QCOMPARE(records.size(), 2U);
        QVERIFY(project->sweeps().at(0).size == 4 && project->sweeps()[0].cancelled);
        const Run run = reopenRun(*project, _studies, records[0]);
        QCOMPARE(records[0].title(), "Run 1: transport strength=0.2");
        // The files that `run` wrote for the same settings when the project was made.
        for (const char* name : {"embedding.csv", "split.csv"})
            QCOMPARE(written(run, name), contentOf(fixture("projects/") + name));
        const QJsonValue then = QJsonDocument::fromJson(contentOf(fixture("projects/result.json"))).object();
        const QJsonValue now = resultJson(run);
        for (const char* threat : {"release", "release_and_graph", "graph_only"})
            QCOMPARE(now["privacy"]["secret"][threat], then["privacy"]["secret"][threat]);
        for (const QString& key : then["utility"].toObject().keys())
            QCOMPARE(now["utility"][key], then["utility"][key]);
        QVERIFY(assessRun(*Workspace::open(project->path(), {}), records[0], {}).record.decision);
    }

    void aProjectOfFormat2Opens() {
        const auto workspace = Workspace::open(copyOf("version-2.graphveil", "second"), {});
        const Sending sending = workspace->ledger().sendings.at(0);
        const Run run = assessRun(*workspace, workspace->project().records().at(0), {}).run;
        QVERIFY(readEmbedding(fixture("projects/version-2.csv"), sending.pseudonyms).vectors ==
                run.release->vectors);
    }

    void aChainWithTransportKeepsItsVectorsAndItsGraph() {
        const auto project = Project::open(copyOf("89cd55a/transport.graphveil", "chain"));
        const RunRecord record = project->records().at(0);
        const Run run = reopenRun(*project, _studies, record);
        QVERIFY(record.recipe.name() == "leace+transport" && record.plan.similarityUsesSensitive &&
                run.audit.assessment.outdated);
        QCOMPARE(written(run, "embedding.csv"), contentOf(fixture("projects/89cd55a/transport.csv")));
        const StoredData data = project->data(1);
        QCOMPARE(Project::open(project->path())->addData(data), 1);
    }

    void movedPackagesKeepTheirLedgerKeysAndMaps() {
        for (const char* name : {"q1/private/project.graphveil", "q1/private/key.csv",
                                 "q2/private/project.graphveil", "q2/private/key.csv"})
            copyOf(QString("89cd55a/") + name, "moved");
        const QString q1 = _scratch.path("moved/89cd55a/q1");
        const QString q2 = _scratch.path("moved/89cd55a/q2");
        const Ledger ledger = Workspace::open(q1, {})->ledger();
        QCOMPARE(ledger.withdrawn, QStringList{"p3"});
        const Recipe recipe = Workspace::open(q1, {})->project().records().back().recipe;
        QVERIFY(recipe.formerName == "cohorts" && recipe.changes() == "strength=0.5");

        QVERIFY(ledger.sendings.size() == 2 && ledger.sendings[1].recipient.getsTask &&
                isSameFile(ledger.sendings[1].place, q2));
        QVERIFY(contentOf(q1 + "/private/key.csv").contains((pseudonymsIn(ledger)["p7"] + ",p7\n").toUtf8()));

        // The vectors are those that the old release gave the same people.
        const QStringList later{"--nodes", fixture("projects/89cd55a/later.csv"), "--accept-untested",
                                "--keep-ids", "--out"};
        const Command command = runCli(QStringList{"apply", q2} + later << _scratch.path("q3"));
        QVERIFY2(command.code == 0, qPrintable(command.out + command.err));
        QStringList ids;
        for (int person = 200; person < 300; ++person)
            ids << 'p' + asText(person);
        GV_NEAR((readEmbedding(_scratch.path("q3/send/release.csv"), ids).vectors -
                 readEmbedding(fixture("projects/89cd55a/later-vectors.csv"), ids).vectors)
                    .norm(),
                0, 1e-4);
        GV_MENTIONS(runCli(QStringList{"apply", q1} + later << _scratch.path("q4")).err,
                    "no one here is new");

        QVERIFY(QDir(q1).removeRecursively());
        const Command withdrawal = runCli({"withdraw", q2, "--person", "p9"});
        QCOMPARE(withdrawal.code, 1);
        GV_MENTIONS(withdrawal.err, "could not be cleaned", "q1/private/project.graphveil");
    }

    void aFailedMigrationLeavesTheFileAsItWas() {
        const QString path = copyOf("version-1.graphveil", "failing");
        {
            Database database(path, Database::Writing);
            database.writePart("run/3/findings", "no CBOR");
            database.commit();
        }
        const QByteArray before = contentOf(path);
        GV_FAILS(Project::open(path), "version-1.graphveil", "damaged (run/3/findings)");
        QCOMPARE(contentOf(path), before);
    }
};

GV_SUITE(MigrationTest);

} // namespace gv::test

#include "migration_test.moc"
