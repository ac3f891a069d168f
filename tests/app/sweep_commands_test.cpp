#include "model/io/bytes/json_file.h"
#include "model/project/project.h"
#include "model/project/stored_runs.h"
#include "model/report/command_text.h"
#include "tests/support/samples.h"

#include <QProcess>

namespace gv::test {

class SweepCommandsTest : public QObject {
    Q_OBJECT

    Scratch _scratch;

    QStringList words(const QString& command, const QString& out, const QString& more) const {
        return QStringList{command,    "--nodes", _scratch.path("it's <b>.csv"),
                           "--task",   "outcome", "--sensitive",
                           "<script>", "--out",   _scratch.path(out)} +
               more.split(' ', Qt::SkipEmptyParts);
    }
    Command sweep(const QString& out, const QString& more = {}) const {
        return runCli(words(
            "sweep", out,
            "--method raw,cohorts --vary strength=0.1,0.7 --seeds 2 --seed 86420 --disclose 0.8 " + more));
    }
    QByteArray table(const QString& out) const { return contentOf(_scratch.path(out + "/runs.csv")); }
    QString cell(const QString& out, int row, const QByteArray& column) const {
        const QByteArrayList lines = table(out).split('\n');
        return lines[row].split(',').value(lines[0].split(',').indexOf(column));
    }
    QString report(const QString& name, const QStringList& more) const {
        runCli(QStringList{"report", _scratch.path("whole"), "--out", _scratch.path(name)} + more);
        return QString::fromUtf8(contentOf(_scratch.path(name)));
    }
    static QString textOf(QString html) {
        return html.replace("&lt;", "<").replace("&gt;", ">").replace("&quot;", "\"").replace("&amp;", "&");
    }

private slots:
    void initTestCase() {
        const Dataset people = coinTossPeople(300);
        QByteArray rows = "id,<script>,outcome,feature,proxy\n";
        for (int row = 0; row < people.people(); ++row)
            rows +=
                fill(QStringLiteral("person%1,%2,%3,%4,%5\n"), row,
                     people.columns[0].numbers[row] > 0 ? "=1+1" : "<img src=x>", people.columns[1].cell(row),
                     people.columns[2].cell(row), people.columns[0].numbers[row] + row / 300.0)
                    .toUtf8();
        _scratch.write("it's <b>.csv", rows);
        const Command command = sweep("whole");
        QVERIFY2(command.code == 0, qPrintable(command.err));
    }

    void aSweepsRowIsWhatRunGives() {
        QCOMPARE(table("whole").count('\n'), 7);
        QCOMPARE(runCli(words("run", "one", "--set strength=0.7 --seed 86421 --disclose 0.8")).code, 0);
        const QJsonValue result = readJsonFile(_scratch.path("one/result.json")).object();
        QCOMPARE(cell("whole", 6, "strength") + ' ' + cell("whole", 6, "seed"), "0.7 86421");
        QCOMPARE(cell("whole", 6, "leakage").toDouble(),
                 result["privacy"]["<script>"]["release"]["auc"].toDouble());
        QCOMPARE(cell("whole", 6, "decision"), result["assessment"]["decision"].toString());
        QCOMPARE(cell("whole", 6, "task_auc").toDouble(), result["utility"]["auc"].toDouble());
    }

    void mergedShardsEqualTheWholeSweep() {
        for (const char* shard : {"1", "2", "0"})
            QCOMPARE(sweep(QString("shard") + shard, QString("--threads 1 --shard ") + shard + "/3").code, 0);
        QStringList merge{"merge", "--out", _scratch.path("merged"), _scratch.path("shard2"),
                          _scratch.path("shard1/project.graphveil")};
        GV_MENTIONS(runCli(merge).err, "2 of the sweep's 6 runs are in no shard");
        QCOMPARE(runCli(words("sweep", "other", "--method raw")).code, 0);
        GV_MENTIONS(runCli(merge + QStringList{_scratch.path("other")}).err, "differs");
        QVERIFY(!QFileInfo::exists(_scratch.path("merged")));
        QCOMPARE(runCli(merge << _scratch.path("shard0")).code, 0);
        QCOMPARE(table("merged"), table("whole"));
        Project merged(_scratch.path("merged/project.graphveil"));
        Project whole(_scratch.path("whole/project.graphveil"));
        QVERIFY(whole.run(5).vectors && merged.run(5).vectors == whole.run(5).vectors);
        QCOMPARE(sweep("none", "--shard 4/3").code, 2);
        QCOMPARE(sweep("none", "--shard 1/3 --strategy adaptive").code, 2);
    }

    void aKilledSweepKeepsItsRunsAndResumes() {
        QProcess process;
        process.start(
            QCoreApplication::applicationDirPath() + "/graphveil-cli",
            words("sweep", "killed",
                  "--method raw,cohorts --vary strength=0.1,0.7 --seeds 2 --seed 86420 --disclose 0.8"));
        for (QByteArray said; !said.contains("2 of 6 runs") && process.state() != QProcess::NotRunning;
             process.waitForFinished(5))
            said += process.readAllStandardError();
        process.kill();
        process.waitForFinished();
        const std::size_t kept = Project::open(_scratch.path("killed/project.graphveil"))->records().size();
        GV_BETWEEN(static_cast<double>(kept), 2, 5);
        const Command resumed = sweep("killed");
        QCOMPARE(resumed.err.count(" of 6 runs"), static_cast<qsizetype>(6 - kept));
        QCOMPARE(table("killed"), table("whole"));
    }

    void aSweepRunsAgainWhenItsEmbeddingChanges() {
        const Classes secret = studyOf(coinTossPeople(300))->sensitive[0].classes;
        const auto leakageWith = [&](float signal) {
            Random random(1, "vectors");
            QByteArray rows = "id,z\n";
            for (int row = 0; row < 300; ++row)
                rows += fill(QStringLiteral("person%1,%2\n"), row,
                             random.normal() + signal * static_cast<float>(secret.of[row]))
                            .toUtf8();
            runCli(words("sweep", "changing", "--method raw --embedding " + _scratch.write("z.csv", rows)));
            return cell("changing", 1, "leakage").toDouble();
        };
        GV_BETWEEN(leakageWith(0), 0.5, 0.62);
        GV_BETWEEN(leakageWith(9), 0.99, 1);
    }

    void aFailedRunDoesNotStopTheOthers() {
        const Command command = runCli(words("sweep", "partly", "--method leace --vary disclose=0.005,0.5"));
        GV_MENTIONS(command.err, "Run 1 failed");
        QVERIFY(command.code == 0 && !cell("partly", 1, "error").isEmpty() &&
                cell("partly", 2, "audit") == "full");
    }

    void anAdaptiveSweepsWinnerIsAuditedBeforeItLeaves() {
        QCOMPARE(runCli(words("sweep", "adaptive", "--vary strength --strategy adaptive --budget 6")).code,
                 0);
        QCOMPARE(cell("adaptive", 6, "audit"), "selection");
        const Command command = runCli({"export", _scratch.path("adaptive"), "--run", "6", "--out",
                                        _scratch.path("six.npy"), "--private"});
        QVERIFY2(command.code == 0 && !command.out.contains("Provisional"), qPrintable(command.err));
        QVERIFY(!Project(_scratch.path("adaptive/project.graphveil")).records()[5].provisional());
        QCOMPARE(contentOf(_scratch.path("six-ids.csv")).count("person"), 300);
    }

    void theReportKeepsTextAsTextAndItsCommandsWork() {
        const QString html = report("owner.html", {"--run", "3"});
        QVERIFY(!html.contains("<script") && !html.contains("<img src=x") && !html.contains("<b>") &&
                !html.contains("http:") && !html.contains("https:"));
        GV_MENTIONS(
            html, "&lt;script&gt;",
            QCryptographicHash::hash(contentOf(_scratch.path("it's <b>.csv")), QCryptographicHash::Sha256)
                .toHex());
        QCOMPARE(html.count("src='data:image/png"), 12);
        const QString again =
            textOf(QRegularExpression("'code'>(graphveil-cli [^<]*)</p>").match(html).captured(1));
        const QRegularExpressionMatch check = QRegularExpression("'code'>(tail .*)\n(\\w+)</p>").match(html);
        QProcess shell;
        shell.setWorkingDirectory(_scratch.path());
        shell.start("sh",
                    {"-c", shellLine({QCoreApplication::applicationDirPath()}) + '/' + again +
                               " && cd out && mv embedding.csv release.csv && " + textOf(check.captured(1))});
        QVERIFY(shell.waitForFinished(120'000) && !check.captured(2).isEmpty());
        const QString said = shell.readAllStandardOutput();
        GV_MENTIONS(said, check.captured(2));
        QVERIFY(textOf(html).indexOf(said.section('\n', 0, 0)) > 0 &&
                textOf(html).indexOf(said.section('\n', 0, 0)) < html.indexOf("<h2>"));
        QVERIFY(report("owner.pdf", {}).startsWith("%PDF"));
        QCOMPARE(runCli({"report", _scratch.path("whole"), "--out", _scratch.path("owner.docx")}).code, 2);
    }

    void theSharedReportHoldsNothingPrivate() {
        const QString html =
            report("shared.html", {"--run", "3", "--share", "--limit", "inference=1,reidentification=1"})
                .remove(QRegularExpression("base64,[^']*"));
        GV_MENTIONS(html, "&lt;script&gt;", "strength=0.7");
        for (const QString& secret :
             QStringList{"86420", "person1", "&lt;b&gt;", _scratch.path(),
                         QCryptographicHash::hash(contentOf(_scratch.path("it's <b>.csv")),
                                                  QCryptographicHash::Sha256)
                             .toHex()})
            QVERIFY2(!html.contains(secret), qPrintable(secret));
    }

    void reproducesDpGcnOnFilesInPokecsLayout() {
        const Dataset people = coinTossPeople(200);
        QByteArray nodes = "user_id,region,I_am_working_in_field,a,b\n";
        QByteArray edges;
        for (int row = 0; row < 200; ++row) {
            nodes += fill(QStringLiteral("%1,%2,%3,%4,%5\n"), 7 * row, people.columns[0].cell(row),
                          row % 9 == 0 ? -1 : (people.columns[2].numbers[row] > 0 ? 1 + row % 4 : 0),
                          people.columns[2].cell(row), people.columns[0].numbers[row] + row / 900.0)
                         .toUtf8();
            edges += row % 20 == 1 ? fill(QStringLiteral("%1\t%2\n"), 7 * row, 7 * row - 7).toUtf8() : "";
        }
        _scratch.write("data/pokec/region_job.csv", nodes);
        _scratch.write("data/pokec/region_job_relationship.txt", edges);
        const QStringList command{
            "reproduce",           "dp-gcn", "--quick", "--data", _scratch.path("data"), "--out",
            _scratch.path("paper")};
        const Command first = runCli(command);
        QVERIFY2(first.code == 0, qPrintable(first.err));
        const QString tables = contentOf(_scratch.path("paper/tables.csv"));
        QVERIFY(tables.startsWith("table,data,method,metric,published,mean,sd\n"));
        const auto mean = [&](const QString& start) {
            return tables.section('\n' + start, 1).section(',', 0, 0).toDouble();
        };
        // Both the task and the secret are plain from one feature.
        GV_BETWEEN(mean("1,pokec-z,sgcn,accuracy,84.05,"), 85, 100);
        GV_BETWEEN(mean("2,pokec-z,sgcn,accuracy,79.31,"), 85, 100);

        GV_MENTIONS(tables, "\n3,", "\nfigure4,", "\nfigure5-beta,", "\nfigure6,");
        QVERIFY(!runCli(command).err.contains(" runs, about"));
        QCOMPARE(QString(contentOf(_scratch.path("paper/tables.csv"))), tables);
        GV_MENTIONS(
            runCli({"reproduce", "dp-gcn", "--data", _scratch.path(), "--out", _scratch.path("no")}).err,
            "german.csv");
    }

    void reproducesPhineWithTheTasksNodeKeptAndRemoved() {
        const QString folder = writeRecords(_scratch, 70);
        _scratch.write("records/conditions.csv", contentOf(folder + "/conditions.csv")
                                                     .replace("Asthma (disorder)", "Prediabetes")
                                                     .replace("Viral sinusitis", "Otitis media"));
        const Command command =
            runCli({"reproduce", "phine", "--quick", "--data", folder, "--out", _scratch.path("phine")});
        QVERIFY2(command.code == 0, qPrintable(command.err));
        const QString tables = contentOf(_scratch.path("phine/tables.csv"));
        const auto mean = [&](const QString& data) {
            return tables.section("\n2," + data + ",knn-hn,audit_task_auc,,", 1)
                .section(',', 0, 0)
                .toDouble();
        };
        // That condition is a coin toss, so only its own node can tell it.
        GV_BETWEEN(mean("synthea-kept"), 0.95, 1);
        // On so few people an AUC cannot show that the node is gone, so the networks are looked at.
        const auto project = Project::open(_scratch.path("phine/project.graphveil"));
        StudyCache studies;
        QSet<bool> kinds;
        for (const RunRecord& record : project->records()) {
            const auto study = reopenRun(*project, studies, record, {}).study;
            QCOMPARE(!study->texts.filter(study->task->name).isEmpty(), record.plan.keepTaskTexts);
            kinds << record.plan.keepTaskTexts;
        }
        QCOMPARE(kinds.size(), 2);
        GV_MENTIONS(contentOf(_scratch.path("phine/report.html")), "Figure 2", "Figure 3");
    }
};

GV_SUITE(SweepCommandsTest);

} // namespace gv::test

#include "sweep_commands_test.moc"
