#include "model/export/data_sheet.h"
#include "model/export/package.h"
#include "model/export/release_files.h"
#include "model/methods/registry.h"
#include "model/report/run_report.h"
#include "model/workflow/sharing.h"
#include "tests/support/steward.h"

#include <QRegularExpression>

#include <csignal>

namespace gv::test {

template <typename Given>
constexpr int writersTaking =
    std::is_invocable_v<decltype(writeVectors), QIODevice&, Given, Progress> +
    std::is_invocable_v<decltype(writeLabels), QIODevice&, Given> +
    std::is_invocable_v<decltype(writeTable), QIODevice&, Given, Progress> +
    std::is_invocable_v<decltype(addRelease), OutputFiles&, Given, QString, Progress> +
    std::is_invocable_v<decltype(writePackage), Project&, Given, ReportContent, QString, Progress> +
    std::is_invocable_v<decltype(dataSheet), Given, Cover, bool> +
    std::is_invocable_v<decltype(sharedReport), Given, ReportContent>;
static_assert(writersTaking<ClearedRelease> == 7 &&
              writersTaking<Run> + writersTaking<Release> + writersTaking<Matrix> + writersTaking<Refusal> ==
                  0);
static_assert(!std::is_default_constructible_v<ClearedRelease> && !std::is_aggregate_v<ClearedRelease>);

/// Run 1 of the project "r", an outside embedding, is within the limits, and run 2 is over them.
class DoorTest : public QObject, Steward {
    Q_OBJECT

    const QString _study = "--nodes people.csv --task outcome --sensitive secret --known none --seed 86420 ";

    static QStringList filesHere() { return QDir().entryList(QDir::AllEntries | QDir::Hidden); }
    static qsizetype sendings() { return call("sent r").out.count(", to "); }

private slots:
    void initTestCase() {
        table("people.csv", 0, 1500, 1.2);
        GV_EXITS("run " + _study + "--method raw --ignore proxy --out harmless", 0);
        GV_EXITS("audit " + _study + "--embedding harmless/embedding.csv --out r", 0);
        GV_EXITS("run " + _study + "--method raw --out r", 0);
    }

    void aLeakThatOnlyTheSyntheticTableShowsIsRefusedAndTheSearchGoesOn() {
        // The secret is the parity of eight signs, which no attacker learns. The columns spell it out step by
        // step, and the generator learns each step.
        constexpr int people = 4000;
        const Matrix vectors = Random(1, "parity").normal(people, 8);
        QByteArray text = "id,a,b,c,d,e,f,g,h,secret\n";
        for (int row = 0; row < people; ++row) {
            text += "person" + QByteArray::number(row);
            bool odd = false;
            for (const float value : vectors.row(row)) {
                odd = odd != (value > 0);
                text += odd ? ",odd" : ",even";
            }
            text += odd ? ",yes\n" : ",no\n";
        }
        const Scratch scratch;
        const StudyRequest study{{.nodes = scratch.write("parity.csv", text)},
                                 {.sensitive = {"secret"}, .recipient = {.known = QStringList()}}};
        Method planted = recommendedMethod();
        planted.train = [&](const TrainingView&, const Settings& settings, const Progress&) {
            return Release{vectors.leftCols(settings.number("strength") > 0.5F ? 4 : 8)};
        };
        Workspace workspace(scratch.path("parity.graphveil"));
        const Delivery delivery =
            shareBest(workspace, readStudyData(study, {}), study.plan, {&planted}, {scratch.path("q")}, {});

        QVERIFY2(!delivery.refused, qPrintable(delivery.message));
        QVERIFY(contentOf(scratch.path("q/send/release.csv")).startsWith("id,z0,z1,z2,z3\n"));
        const RunRecords records = workspace.project().records();
        QCOMPARE(records.front().decision, Outcome::OverLimits);
        QCOMPARE(records.front().deciding.value_or(Finding()).scope, Scope::SyntheticTable);
        QCOMPARE(workspace.ledger().sendings.size(), 1);
    }

    void everyWayOutLeadsThroughTheDoor_data() {
        QTest::addColumn<QString>("command");
        QTest::addColumn<QString>("pdf");
        QTest::newRow("share") << "share r --out q"
                               << "q/send/report.pdf";
        QTest::newRow("export") << "export r --out sent.npy"
                                << "";
        QTest::newRow("report") << "report r --share --out shared.pdf"
                                << "shared.pdf";
    }

    void everyWayOutLeadsThroughTheDoor() {
        QFETCH(const QString, command);
        QFETCH(const QString, pdf);
        const QStringList before = filesHere();
        const qsizetype entries = sendings();
        const Command refused = call(command + " --run 2 --accept-untested");
        QCOMPARE(refused.code, 3);
        GV_MENTIONS(refused.out, "Run 2 was refused", "can guess their \"secret\"");
        QVERIFY(filesHere() == before && sendings() == entries);
        // The later, starred run leaks, so the one that passed is taken.
        GV_EXITS(command, 0);
        QCOMPARE(sendings(), entries + 1);
        if (!pdf.isEmpty()) {
            GV_MENTIONS(textOfPdf(pdf), "Within your limits", "made elsewhere");
            QVERIFY(!textOfPdf(pdf).contains(QRegularExpression(R"(person\d|86420|people\.csv|/tmp/)")));
        }
    }

    void whatIsSentIsThatVeryRunUnderPseudonyms() {
        GV_EXITS("export r --run 1 --private --out own.csv", 0);
        const auto own = rowsOf("own.csv");
        const auto key = rowsOf("q/private/key.csv");
        const auto sent = rowsOf("q/send/release.csv");
        QCOMPARE(sent.size(), 1500);
        for (const auto& [pseudonym, vector] : sent.asKeyValueRange())
            QCOMPARE(vector, own[key[pseudonym]]);
        QVERIFY(!contentOf("sent-ids.csv").contains("person") && rowsOf("sent-key.csv") == key);
    }

    void severalTasksAreSentAndAssessed() {
        GV_EXITS("run --nodes people.csv --task outcome,ward --ignore proxy --sensitive secret --known none "
                 "--method raw --send-task --out two",
                 0);
        GV_EXITS("share two --out two", 0);
        QVERIFY(contentOf("two/send/labels.csv").startsWith("id,outcome,ward\n") &&
                contentOf("two/send/synthetic.csv").startsWith("id,feature\n"));
        GV_EXITS("verify two", 0);
        // The second label alone gives the secret away.
        GV_EXITS("run --nodes people.csv --task outcome,proxy --sensitive secret --known none --method raw "
                 "--out three",
                 0);
        GV_EXITS("export three --out unlabelled.csv", 0);
        GV_EXITS("export three --send-task --out labelled.csv", 3);
    }

    void idsAreAssessedBeforeTheyLeave() {
        QByteArrayList lines = contentOf("people.csv").trimmed().split('\n');
        // The ids now tell the secret.
        for (qsizetype row = 1; row < lines.size(); ++row)
            lines[row].prepend(lines[row].split(',')[1] == "1" ? "a" : "b");
        QFile sorted("sorted.csv");
        QVERIFY(sorted.open(QIODevice::WriteOnly) && sorted.write(lines.join('\n')) > 0 && sorted.flush());
        GV_EXITS("run " + QString(_study).replace("people.csv", "sorted.csv") +
                     "--method raw --ignore proxy --out s",
                 0);
        GV_EXITS("export s --keep-ids --out named.csv", 3);
        GV_EXITS("export s --out unnamed.csv", 0);
    }

    void theLimitThatARefusalNamesPassesAndOneLessDoesNot() {
        GV_EXITS("run " + _study + "--method raw --out leaky", 0);
        const double limit = QRegularExpression(R"(limits: inference=(\d\.\d+))")
                                 .match(call("export leaky --out never.csv").out)
                                 .captured(1)
                                 .toDouble();
        GV_EXITS("export leaky --out never.csv --limit inference=" + asText(limit - 0.01), 3);
        GV_EXITS("share leaky --out raised --limit inference=" + asText(limit), 0);
        // It was raised for that package alone.
        GV_EXITS("export leaky --out never.csv", 3);
    }

    void theOwnersFilesArePrivateAndLeaveNoEntry() {
        const qsizetype entries = sendings();
        GV_EXITS("export r --run 2 --private --out leaky.csv", 0);
        QVERIFY(rowsOf("leaky.csv").contains("person7") && sendings() == entries);
        for (const char* path : {"leaky.csv", "r/embedding.csv", "r/split.csv", "r/result.json",
                                 "q/private/report.pdf", "sent-key.csv"})
            QVERIFY2(QFileInfo::exists(path) &&
                         !QFile::permissions(path).testAnyFlags(QFile::ReadGroup | QFile::ReadOther),
                     path);
    }

    void nothingReplacesAKeyOrJoinsSend() {
        const QByteArray key = contentOf("q/private/key.csv");
        GV_MENTIONS(call("export r --private --out q/private/key.csv").err, "never replaced");
        QCOMPARE(contentOf("q/private/key.csv"), key);
        QVERIFY(QFile::copy("r/private/project.graphveil", "project.csv") && QFile::link("q/send", "outbox"));
        GV_MENTIONS(call("export r --private --out project.csv").err, "never replaced");
        for (const QString& command :
             QStringList{"export r --out q/send/more.csv", "report r --out outbox/mine.pdf",
                         "run " + _study + "--out q/send", "export r --out send/first.csv"})
            GV_MENTIONS(call(command).err, "handed over");
        GV_EXITS("verify q", 0);
    }

    void ctrlCLeavesNothingBehind() {
        QVERIFY(QDir().mkdir("temporary"));
        qputenv("TMPDIR", QDir("temporary").absolutePath().toUtf8());
        const auto process = start("share " + _study + "--out stopped");
        qunsetenv("TMPDIR");
        process->setReadChannel(QProcess::StandardError);
        QVERIFY(process->waitForReadyRead());
        kill(static_cast<pid_t>(process->processId()), SIGINT);
        QVERIFY(process->waitForFinished());
        QCOMPARE(process->exitCode(), 130);
        QVERIFY(QDir("temporary").isEmpty() && !QDir("stopped/send").exists());
    }
};

GV_SUITE(DoorTest);

} // namespace gv::test

#include "door_test.moc"
