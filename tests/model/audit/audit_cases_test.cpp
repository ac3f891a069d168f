#include "model/io/bytes/json_file.h"
#include "tests/support/suite.h"

#include <QDir>
#include <QJsonArray>

namespace gv::test {

/// Runs `audit` in each folder of the shared cases for it, and compares with its expected.json.
class AuditCasesTest : public QObject {
    Q_OBJECT

private slots:
    void initTestCase() { GV_NEEDS_SHARED("cases/audit"); }

    void audit_data() {
        QTest::addColumn<QString>("folder");
        QFileInfoList folders;
        for (const char* group : {"cases/audit", "open-cases/audit"})
            folders << QDir(sharedPath(group)).entryInfoList(QDir::Dirs | QDir::NoDotAndDotDot);
        QVERIFY(!folders.isEmpty());
        for (const QFileInfo& folder : folders)
            QTest::newRow(qPrintable(folder.fileName())) << folder.absoluteFilePath();
    }

    void audit() {
        QFETCH(const QString, folder);
        QVERIFY(QDir::setCurrent(folder));
        const Scratch scratch;
        const QVariantMap expected = readJsonFile("expected.json").object().toVariantMap();
        const Command command =
            runCli(QStringList{"audit", "--out", scratch.path("out")} + expected["args"].toStringList());
        if (command.code == 1 && expected.contains("or_error_mentions")) {
            GV_MENTIONS(command.err, expected["or_error_mentions"].toStringList());
            return;
        }
        QVERIFY2(command.code == 0, qPrintable(command.err));
        const QStringList outcomes{"within_limits", "cannot_tell", "over_limits"};
        const QJsonObject nothing{{"columns", QJsonArray()}, {"graph", false}, {"earlier", false}};
        qsizetype gravest = -1;
        for (const QJsonValue finding :
             readJsonFile(scratch.path("out/result.json"))["assessment"]["findings"].toArray())
            if (finding["threat"] == "inference" && finding["knows"] == nothing)
                gravest = std::max(gravest, outcomes.indexOf(finding["outcome"].toString()));
        QVERIFY2(expected["release_alone"].toStringList().contains(outcomes.value(gravest)),
                 qPrintable(command.out));
    }
};

GV_SUITE(AuditCasesTest);

} // namespace gv::test

#include "audit_cases_test.moc"
