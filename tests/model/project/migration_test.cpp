#include "model/export/exports.h"
#include "model/export/result_json.h"
#include "model/workflow/stored_runs.h"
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
        addRunFiles(files, run, out.path());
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
        QVERIFY(settledRun(*project, _studies, records[0], {}).first.decision);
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
