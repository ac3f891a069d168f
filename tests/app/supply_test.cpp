#include "model/export/package.h"
#include "model/workflow/sharing.h"
#include "tests/support/steward.h"

#include <QDirIterator>

namespace gv::test {

/// What follows the first package, "site/q1".
class SupplyTest : public QObject, Steward {
    Q_OBJECT

    const QString _study = "--nodes first.csv --task outcome --sensitive secret --known none ";
    int _people = 1500;

    QString nextBatch(const QString& name, int size, double signal = 0) {
        _people += size;
        table(name, _people - size, _people, signal);
        return name;
    }

private slots:
    void initTestCase() {
        table("first.csv", 0, _people);
        GV_EXITS("run " + _study + "--method raw --send-task --out site/q1", 0);
        GV_EXITS("share site/q1 --legal-basis Consent --to Registry --out site/q1", 0);
    }

    void theBoardsPageSaysWhatWasConcededAndBelongsToTheFiles() {
        GV_EXITS("share site/q1 --limit inference=0.01,reidentification=0.5 --accept-untested --retention "
                 "Two-years --out conceded",
                 3);
        GV_EXITS("share site/q1 --limit inference=0.5 --out raised", 0);
        QProcess shell;
        shell.start("sh", {"-c", "cd raised/send && cat *.csv | sha256sum"});
        QVERIFY(shell.waitForFinished());
        const QString fingerprint = shell.readAllStandardOutput().left(64);
        GV_MENTIONS(call("verify raised").out, fingerprint);
        GV_MENTIONS(textOfPdf("raised/send/report.pdf").section(" 1 / ", 0, 0), fingerprint, "Consent",
                    "Two-years", "Registry", "raised from 0.2 to 0.5",
                    "Sent in the clear: each person's true \"outcome\"", "largely recovered", "\"feature\"",
                    "Signature");
        QCOMPARE(rowsOf("raised/send/synthetic.csv"), rowsOf("site/q1/send/synthetic.csv"));
    }

    void twoAtOnceSendEachPersonOnce() {
        const QString command = "apply site/q1 --nodes " + nextBatch("second.csv", 600) + " --out site/race";
        const auto first = start(command + 'A');
        const auto second = start(command + 'B');
        first->waitForFinished(120'000);
        second->waitForFinished(120'000);
        QCOMPARE((QSet{first->exitCode(), second->exitCode()}), (QSet{0, 1}));
        QVERIFY(QDir("site/raceA/send").exists() != QDir("site/raceB/send").exists());
        QVERIFY(QDir().rename(QDir("site/raceA/send").exists() ? "site/raceA" : "site/raceB", "site/q2"));
    }

    void aFlagChangesOnlyWhatItNames() {
        GV_EXITS("apply site/q2 --limit inference=0.3 --out site/q3 --nodes " + nextBatch("third.csv", 600),
                 0);
        QCOMPARE(rowsOf("site/q3/send/labels.csv").size(), 600);
    }

    void theSameCommandFinishesOneThatWasKilledBeforeItsRename() {
        const QString key = Workspace::open("site/q1", {})->ledger().sendings.back().key;
        QVERIFY(QDir().rename("site/q3/send", "site/q3/private/outgoing-" + key));
        GV_EXITS("apply site/q2 --limit inference=0.3 --out site/q3 --nodes third.csv", 0);
        const Ledger ledger = Workspace::open("site/q3", {})->ledger();
        QCOMPARE(ledger.sendings.size(), 4U);
        QStringList recorded = ledger.sendings.back().pseudonyms;
        recorded.sort();
        QCOMPARE(rowsOf("site/q3/send/release.csv").keys(), recorded);
    }

    void aWithdrawalDuringSharingIsHonoured() {
        const auto workspace = Workspace::open("site/q1", {});
        std::atomic<bool> withdrawn = false;
        const Progress progress{.onWarnings = [&](const QStringList&) {
            if (!withdrawn.exchange(true))
                call("withdraw site/q1 --person person5");
        }};
        QVERIFY(!shareRun(*workspace, {.place = "site/again", .run = 1}, progress).refused);
        const QStringList sent = rowsOf("site/again/private/key.csv").values();
        QVERIFY(sent.size() == 1499 && !sent.contains("person5"));
    }

    void aPersonsRowsAreWithdrawnTogether() {
        // Patient p has the rows 3p to 3p + 2.
        const auto visitsFrom = [&](int first) {
            const QByteArrayList lines =
                contentOf(table("rows.csv", first, first + 300)).trimmed().split('\n');
            QByteArray text = "patient_id,secret,outcome,feature,proxy,ward\n";
            for (int row = 0; row < 300; ++row)
                text += QByteArray::number(row / 3) + lines[row + 1].mid(lines[row + 1].indexOf(',')) + '\n';
            return text;
        };
        const QByteArray text = visitsFrom(0);
        const Scratch scratch;
        const QString study = "--nodes " + scratch.write("visits.csv", text) + " --sensitive secret";
        GV_MENTIONS(call("inspect " + study).err, "line 3", R"(--id "" --group "patient_id")");
        GV_MENTIONS(call("inspect --id  " + study).out, "These 100 people");
        GV_EXITS("run --id  " + study + " --method raw --out visits", 0);
        QVERIFY(!contentOf("visits/result.json").contains(R"("target": "patient_id")"));
        GV_EXITS("report visits --out visits.html", 0);
        GV_MENTIONS(QString(contentOf("visits.html")), "Each of 100 people", "300 in all");

        GV_MENTIONS(call("withdraw visits --person 7").err, "write patient_id=7");
        QCOMPARE(rowsOf("visits/embedding.csv").size(), 300);
        GV_MENTIONS(call("withdraw visits --person patient_id=7,200").out, "patient_id=7 (3)",
                    "patient_id=66 (3)");
        const QMap<QString, QString> left = rowsOf("visits/embedding.csv");
        QCOMPARE(left.size(), 294);
        for (const char* row : {"21", "22", "23", "198", "199", "200"})
            QVERIFY2(!left.contains(row), row);
        GV_EXITS("withdraw visits --person patient_id=7", 0);

        // Their later visits have other ids and other values.
        const QString later = " --nodes " + scratch.write("later.csv", visitsFrom(300));
        GV_MENTIONS(call("apply visits --out more" + later).err, "6 withdrawn");
        GV_MENTIONS(call("run --id  --sensitive secret --out visits" + later).err, "6 withdrawn");
        QCOMPARE(rowsOf("visits/embedding.csv").size(), 294);
    }

    void aWithdrawalErasesNoOneElse() {
        QByteArray text = contentOf(table("marks.csv", 0, 200));
        text.replace("person11,", "ward#12,").replace("person12,", "12,");
        const Scratch scratch;
        GV_EXITS(
            "run --sensitive secret --method raw --out marks --nodes " + scratch.write("marks.csv", text), 0);
        GV_EXITS("export marks --private --out mine.csv", 0);
        GV_EXITS("withdraw marks --person ward#12", 0);
        for (const char* file : {"marks/embedding.csv", "mine.csv"})
            QVERIFY2(rowsOf(file).contains("12") && !rowsOf(file).contains("ward#12"), file);

        // A later batch numbers its rows from 0 again.
        const QString study = "--id  --ignore id --sensitive secret --known none --limit inference=1 ";
        GV_EXITS("run " + study + "--out rows --nodes " + table("early.csv", 0, 600), 0);
        GV_EXITS("share rows --out rows", 0);
        GV_EXITS("apply rows --out late --nodes " + table("late.csv", 600, 700), 0);
        GV_EXITS("withdraw rows --person " + rowsOf("late/private/key.csv").firstKey(), 0);
        QCOMPARE(rowsOf("rows/embedding.csv").size(), 600);
    }

    void aWithdrawalLeavesNoByteOfThePerson() {
        Project project("site/q1/private/project.graphveil");
        const Matrix vectors = project.run(1).vectors.value_or(Matrix());
        const double feature = project.data(1).dataset->column("feature").numbers[7];
        const QByteArrayList traces{"Lighthouse",
                                    QByteArray(reinterpret_cast<const char*>(vectors.row(7).data()), 8),
                                    QByteArray(reinterpret_cast<const char*>(&feature), 8)};
        for (const QByteArray& trace : traces)
            QVERIFY(contentOf(project.path()).contains(trace));
        GV_EXITS("withdraw site/q3 --person person7", 0);
        for (QDirIterator files("site", QDir::Files, QDirIterator::Subdirectories); files.hasNext();)
            for (const QString path = files.next(); const QByteArray& trace : traces)
                QVERIFY2(!contentOf(path).contains(trace), qPrintable(path));
        QVERIFY(rowsOf("site/q1/embedding.csv").contains("person8") &&
                !rowsOf("site/q1/embedding.csv").contains("person7"));
        // An exact mean, less the others' values, would give theirs.

        const ColumnEncoder encoder = Project(project.path()).run(1).maps.encoder.columns[0];
        const double grid = encoder.mean * encoder.largest * 128;
        QCOMPARE(grid, std::round(grid));
    }

    void aWithdrawalCleansTheOwnersCopiesOrNamesThemAndFails() {
        for (const QString name : {"mine.csv", "mine.npy", "moved.csv"})
            GV_EXITS("export site/q1 --run 1 --private --out " + name, 0);
        GV_EXITS("run " + _study + "--method raw --out site/q2", 0);
        QVERIFY(QFile::rename("moved.csv", "elsewhere.csv"));
        const Command command = call("withdraw site/q1 --person person9");
        QCOMPARE(command.code, 1);
        GV_MENTIONS(command.err, "first.csv", "mine.npy", "moved.csv");
        QVERIFY(!command.err.contains("mine.csv") && !command.err.contains(R"("")"));
        for (const char* path : {"mine.csv", "site/q2/embedding.csv"})
            QVERIFY2(rowsOf(path).size() == 1497 && !rowsOf(path).contains("person9"), path);
        GV_EXITS("withdraw site/q1 --person person9", 1);
        GV_EXITS("export site/q1 --run 1 --private --out mine.npy", 0);
        GV_EXITS("withdraw site/q1 --person person9", 0);
    }

    void movingAndRenamingFoldersChangesNothing() {
        QVERIFY(QDir().rename("site", "moved") && QDir().rename("moved/q1", "moved/first"));
        GV_MENTIONS(call("apply moved/q3 --nodes third.csv --out never").err, "no one here is new");
        GV_EXITS("export moved/q2 --run 1 --out later.csv", 0);
        QVERIFY(!rowsOf("later-key.csv").values().contains("person7"));
        QVERIFY(QDir().rename("moved/q3", "alone"));
        GV_MENTIONS(call("sent alone").err, "project-link.json", "no longer at");
    }

    void aRunIsMadeFitToSend() {
        table("leaky.csv", 0, 1500, 2);
        GV_EXITS("run --nodes leaky.csv --task outcome --sensitive secret --method leace --out leaky", 0);
        GV_EXITS("share leaky --out refused", 3);
        const auto workspace = Workspace::open("leaky", {});
        const Delivery made = makeFitToSend(*workspace, {.run = 1}, {});
        QVERIFY2(!made.refused, qPrintable(made.message));
        QCOMPARE(made.result.record.recipe.name(), "leace+cohorts");
        QVERIFY(workspace->ledger().sendings.empty());
        GV_EXITS("share leaky --run 2 --out fit", 0);
    }
};

GV_SUITE(SupplyTest);

} // namespace gv::test

#include "supply_test.moc"
