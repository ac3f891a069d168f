#include "model/project/project.h"
#include "tests/support/samples.h"

#include <QProcess>

namespace gv::test {

class SafeWritesTest : public QObject {
    Q_OBJECT

    Scratch _scratch;

    QStringList runWords(const QString& more = {}) const {
        return QStringList{"run", "--nodes", _scratch.path("people.csv"), "--out", _scratch.path("out")} +
               ("--task outcome --sensitive secret --method raw --known none " + more)
                   .split(' ', Qt::SkipEmptyParts);
    }

#ifdef __clang__
    /// Its OpenMP runtime cannot start without a file of a kilobyte.
    static constexpr qint64 fewestBlocks = 2;
#else
    static constexpr qint64 fewestBlocks = 0;
#endif

    /// Runs the real program, under a limit on the size of files in blocks of 512 bytes.
    static Command runLimited(qint64 blocks, const QStringList& words, const QString& redirection = {}) {
        QProcess shell;
        shell.start("sh",
                    QStringList{"-c", "ulimit -f " + asText(blocks) + "; exec \"$0\" \"$@\" " + redirection,
                                QCoreApplication::applicationDirPath() + "/graphveil-cli"} +
                        words);
        shell.waitForFinished(120'000);
        return {shell.exitCode(), shell.readAllStandardOutput(), shell.readAllStandardError()};
    }

private slots:
    void initTestCase() {
        Dataset people = coinTossPeople(120);
        std::sort(people.columns[0].numbers.begin(), people.columns[0].numbers.end());
        QByteArray table = "id,secret,outcome,feature\n";
        for (int row = 0; row < people.people(); ++row)
            table += fill(QStringLiteral("n%1,%2,%3,%4\n"), row, people.columns[0].cell(row),
                          people.columns[1].cell(row), people.columns[2].cell(row))
                         .toUtf8();
        _scratch.write("people.csv", table);
        QCOMPARE(runCli(runWords("--limit inference=1")).code, 0);
    }

    void aCutWriteFailsAndKeepsTheOlderFile_data() {
        QTest::addColumn<QStringList>("words");
        QTest::addColumn<QString>("name");
        QTest::newRow("result") << runWords("--limit inference=1") << "out/result.json";
        QTest::newRow("release") << QStringList{"export", _scratch.path("out"), "--out",
                                                _scratch.path("sent.csv")}
                                 << "sent.csv";
        for (const QString name : {"report.pdf", "report.html"})
            QTest::newRow(qPrintable(name))
                << QStringList{"report", _scratch.path("out"), "--out", _scratch.path(name)} << name;
    }

    void aCutWriteFailsAndKeepsTheOlderFile() {
        QFETCH(const QStringList, words);
        QFETCH(const QString, name);
        QCOMPARE(runCli(words).code, 0);
        const QByteArray good = contentOf(_scratch.path(name));
        for (const double share : {0.0, 0.5, 0.95}) {
            const auto blocks = static_cast<qint64>(share * static_cast<double>(good.size()) / 512);
            const Command command = runLimited(std::max(fewestBlocks, blocks), words);
            QCOMPARE(command.code, 1);
            QVERIFY2(command.err.contains("error: ") && contentOf(_scratch.path(name)) == good,
                     qPrintable(command.err));
        }
    }

    void aCutOutputIsAnError() {
        const Command command = runLimited(1, {"methods"}, "> '" + _scratch.path("listing") + "'");
        QCOMPARE(command.code, 1);
        GV_MENTIONS(command.err, "could not be written");
    }

    void aSecondReleaseKeepsTheKey() {
        const QStringList words{"export", _scratch.path("out"), "--pseudonyms", "--out",
                                _scratch.path("twice.csv")};
        QCOMPARE(runCli(words).code, 0);
        const QByteArray first = contentOf(_scratch.path("twice-key.csv"));
        QCOMPARE(runCli(words).code, 0);
        QCOMPARE(contentOf(_scratch.path("twice-key.csv")), first);
    }

    void theSourceIsNeverReplacedAndSortedIdsAreWarnedOf() {
        const QByteArray source = contentOf(_scratch.path("people.csv"));
        GV_MENTIONS(runCli({"export", _scratch.path("out"), "--out", _scratch.path("people.csv")}).err,
                    "would replace this input");
        QCOMPARE(contentOf(_scratch.path("people.csv")), source);
        GV_MENTIONS(
            runCli({"export", _scratch.path("out"), "--keep-ids", "--out", _scratch.path("named.csv")}).err,
            "The ids alone predict \"secret\"");
    }

    void aRunOfEarlierRolesIsNotPicked() {
        Project project(_scratch.path("out/private/project.graphveil"));
        Focus focus = project.focus();
        focus.plan.ignored << "feature";
        project.setFocus(focus);
        GV_MENTIONS(runCli({"export", _scratch.path("out"), "--out", _scratch.path("old.csv")}).err,
                    "roles were changed");
    }

    void aFailedSearchWarnsOfAnOldRelease() {
        QStringList words = runWords("--limit inference=0");
        words[0] = "search";
        const Command command = runCli(words);
        QCOMPARE(command.code, 3);
        GV_MENTIONS(command.err, "embedding.csv is from an earlier run");
    }
};

GV_SUITE(SafeWritesTest);

} // namespace gv::test

#include "safe_writes_test.moc"
