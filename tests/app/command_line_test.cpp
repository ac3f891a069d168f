#include "model/io/bytes/json_file.h"
#include "model/io/writers/output_files.h"
#include "tests/support/samples.h"

namespace gv::test {

class CommandLineTest : public QObject {
    Q_OBJECT

    Scratch _scratch;

    Command run(const QString& command, const QString& out, const QString& more = {}) const {
        return runCli(QStringList{command, "--nodes", _scratch.path("nodes.csv"), "--task", "outcome",
                                  "--sensitive", "secret", "--out", _scratch.path(out)} +
                      more.split(' ', Qt::SkipEmptyParts));
    }
    QByteArrayList linesOf(const QString& name) const {
        return contentOf(_scratch.path(name)).trimmed().split('\n');
    }
    QJsonValue resultIn(const QString& folder) const {
        return readJsonFile(_scratch.path(folder + "/result.json")).object();
    }

private slots:
    void initTestCase() {
        const Dataset people = coinTossPeople(160);
        QByteArray table = "id,secret,outcome,feature,proxy,same\n";
        for (int row = 0; row < people.people(); ++row)
            table += fill(QStringLiteral("%1,%2,%3,%4,%5,1\n"), row == 0 ? "=1+1" : "p" + asText(row),
                          people.columns[0].cell(row), people.columns[1].cell(row),
                          people.columns[2].cell(row), people.columns[0].numbers[row] + row / 300.0)
                         .toUtf8();
        _scratch.write("nodes.csv", table);
    }

    void runWritesTheFilesAndAuditAgreesWithIt() {
        const Command command =
            run("run", "first",
                "--method dp-gcn --set alpha=2 --set epochs=20 --disclose 0.5 --seed 3 --similarity 0.9");
        QVERIFY2(command.code == 0, qPrintable(command.err));
        QCOMPARE(linesOf("first/embedding.csv")[0], "id,z0,z1");
        QVERIFY(linesOf("first/embedding.csv")[1].startsWith("'=1+1,"));
        QCOMPARE(linesOf("first/split.csv")[0], "id,split,disclosed");
        QCOMPARE(contentOf(_scratch.path("first/split.csv")).count(",train,1"), 40);
        const QJsonValue result = resultIn("first");
        QCOMPARE(result["method"].toString() + asText(result["settings"]["alpha"].toInt()) +
                     asText(result["seed"].toInt()) + asText(result["nodes"].toInt()),
                 "dp-gcn23160");
        for (const char* key : {"accuracy", "macro_f1", "auc", "majority", "retained_r2"})
            QVERIFY2(result["utility"][key].isDouble(), key);
        for (const char* threat : {"release", "release_and_graph", "graph_only"}) {
            const QJsonValue found = result["privacy"]["secret"][threat];
            GV_BETWEEN(found["auc"].toDouble(), found["low"].toDouble(1), found["high"].toDouble());
            QVERIFY(found["attacker"].isString());
        }

        QCOMPARE(run("audit", "second",
                     "--disclose 0.5 --seed 3 --similarity 0.9 --embedding " +
                         _scratch.path("first/embedding.csv"))
                     .code,
                 0);
        QCOMPARE(QDir(_scratch.path("second")).entryList(QDir::Files),
                 (QStringList{"result.json", "split.csv"}));
        QCOMPARE(resultIn("second")["privacy"], result["privacy"]);
    }

    void protectsAnEmbeddingMadeElsewhere() {
        QCOMPARE(run("run", "raw", "--method raw").code, 0);
        QCOMPARE(resultIn("raw")["assessment"]["decision"], "over_limits");
        QCOMPARE(run("run", "protected", "--embedding " + _scratch.path("raw/embedding.csv")).code, 0);
        QCOMPARE(resultIn("protected")["method"], "external+cohorts");
        GV_MENTIONS(run("run", "raw", "--embedding " + _scratch.path("raw/embedding.csv")).err,
                    "would replace this input");
        GV_MENTIONS(run("audit", "raw", "--embedding " + _scratch.path("protected/embedding.csv")).err,
                    "embedding.csv is from an earlier run");
        GV_BETWEEN(resultIn("protected")["privacy"]["secret"]["release"]["auc"].toDouble(), 0.5, 0.8);
    }

    void theDecisionHeadsTheOutputAndTheResult() {
        const Command command = run("run", "decided", "--method raw --known proxy,outcome --limit links=0.5");
        const QJsonValue assessment = resultIn("decided")["assessment"];
        QCOMPARE(assessment["decision"], "over_limits");
        QVERIFY(command.out.startsWith("Over your limits. ") &&
                assessment["summary"].toString().startsWith(command.out.section('\n', 0, 0)));
        for (const QJsonValue finding : assessment["findings"].toArray())
            QCOMPARE(finding["limit"].isDouble(),
                     finding["assumption"] == "declared" && finding["threat"] != "membership");
    }

    void anEarlierReleaseIsFoundByItsKeyAndMustBeOfThesePeople() {
        QCOMPARE(run("run", "before", "--method leace --limit inference=1,reidentification=1").code, 0);
        QCOMPARE(
            runCli({"export", _scratch.path("before"), "--out", _scratch.path("before/release.csv")}).code,
            0);
        QCOMPARE(
            run("run", "after", "--method cohorts --earlier " + _scratch.path("before/release.csv")).code, 0);
        QVERIFY(contentOf(_scratch.path("after/result.json")).contains("\"earlier\": true"));
        const Command command =
            run("run", "never", "--earlier " + _scratch.write("others.csv", "id,z\nq1,1\nq2,2\n"));
        QCOMPARE(command.code, 1);
        GV_MENTIONS(command.err, "others.csv", "other people");
    }

    void onlyThePeopleWithAVectorCanBeAssessed() {
        QByteArray some = "id,z\n";
        for (int person = 1; person <= 100; ++person)
            some += fill(QStringLiteral("p%1,%2\n"), person, person % 7).toUtf8();
        const QString embedding = "--embedding " + _scratch.write("some.csv", some);
        GV_MENTIONS(run("audit", "some", embedding).err, "100 rows for 160 people", "--only-embedded");
        GV_MENTIONS(run("audit", "some", embedding + " --only-embedded").err, "60 people have no vector");
        QCOMPARE(resultIn("some")["nodes"], 100);
    }

    void aSearchThatFindsNothingWritesNoEmbedding() {
        const Command command = run("search", "search", "--method raw");
        QCOMPARE(command.code, 3);
        QCOMPARE(QDir(_scratch.path("search")).entryList(QDir::Files), QStringList{"trials.csv"});
    }

    void errors_data() {
        QTest::addColumn<QString>("words");
        QTest::addColumn<int>("code");
        QTest::addColumn<QString>("mention");
        const auto add = [](const char* words, int code, const char* mention) {
            QTest::newRow(words) << words << code << mention;
        };
        add("--task outcome --sensitive secret --edges absent.txt", 1, "absent.txt: there is no such file");
        add("--task outcome --sensitive Secrets", 1, "no column \"Secrets\"");
        add("--task same --sensitive secret", 1, "only one class");
        add("--sensitive secret --disclose 0", 1, "Disclose more");
        add("--sensitive secret --method dp-gcn --set alpha=-1", 2, "alpha must be a number from 0 to 100");
        add("--sensitive secret --method dp-gcn --set epochs=2.5", 2, "whole number");
        add("--sensitive secret --set strength=nan", 2, "strength must");
        add("--sensitive secret --set alpha=1", 2, "no parameter \"alpha\"");
        add("--sensitive secret --method magic", 2, "no method \"magic\"");
        add("--sensitive secret --disclose 30", 2, "--disclose");
        add("--sensitive secret --example", 2, "exactly one");
        add("--sensitive secret --colour", 2, "colour");
        add("--sensitive secret --known age", 1, "no column \"age\"");
        add("--sensitive secret --known feature,Secret", 1, "\"secret\" is sensitive");
        add("--sensitive secret --limit inference=20", 2, "from 0 to 1");
        add("--sensitive secret --limit inference", 2, "THREAT=RISK");
        add("--sensitive secret --limit gossip=0.1", 2, "no threat \"gossip\"");
        add("--sensitive secret --send-task", 2, "no task");
        add("--sensitive secret --method cohorts --set size=161", 1, "fewer than one cohort");
        add("--sensitive secret --method transport", 2, "no method \"transport\"");
        add("--sensitive secret --share", 2, "share");
        add("--task outcome", 2, "--sensitive");
    }

    void errors() {
        QFETCH(const QString, words);
        QFETCH(const QString, mention);
        const Command command = runCli(
            QStringList{"run", "--nodes", _scratch.path("nodes.csv"), "--out", _scratch.path("never/made")} +
            words.split(' '));
        QTEST(command.code, "code");
        GV_MENTIONS(command.err, mention);
        QCOMPARE(command.out, "");
        QVERIFY(!QFileInfo::exists(_scratch.path("never")));
    }

    void filesAppearTogetherOrNotAtAll() {
        const QString old = _scratch.write("kept/a.csv", "old");
        _scratch.write("kept/b.csv/in-the-way", "");
        GV_FAILS(
            {
                OutputFiles files;
                files.add(old).write("new");
                files.add(_scratch.path("fresh/deep/c.csv")).write("new");
                files.add(_scratch.path("kept/b.csv"));
            },
            "b.csv", "could not be written");
        QCOMPARE(contentOf(old), "old");
        QVERIFY(!QFileInfo::exists(_scratch.path("fresh")));
    }
};

GV_SUITE(CommandLineTest);

} // namespace gv::test

#include "command_line_test.moc"
#include <QJsonArray>
