#include "model/io/json_file.h"
#include "tests/support/suite.h"

namespace gv::test {

/// Runs `inspect` in each folder of ../shared/import-cases, and compares with its expected.json.
class ImportCasesTest : public QObject {
    Q_OBJECT

private slots:
    void initTestCase() { GV_NEEDS_SHARED("import-cases"); }

    void inspect_data() {
        QTest::addColumn<QString>("folder");
        const QFileInfoList folders =
            QDir(sharedPath("import-cases")).entryInfoList(QDir::Dirs | QDir::NoDotAndDotDot);
        QVERIFY(!folders.isEmpty());
        for (const QFileInfo& folder : folders)
            QTest::newRow(qPrintable(folder.fileName())) << folder.absoluteFilePath();
    }

    void inspect() {
        QFETCH(const QString, folder);
        QVERIFY(QDir::setCurrent(folder));
        const QVariantMap expected = readJsonFile("expected.json").object().toVariantMap();
        const Command command = runCli(QStringList{"inspect", "--json"} + expected["args"].toStringList());
        if (expected.contains("error_mentions")) {
            QCOMPARE(command.code, 1);
            GV_MENTIONS(command.err, expected["error_mentions"].toStringList());
            return;
        }
        QVERIFY2(command.code == 0, qPrintable(command.err));
        const QVariantMap found = parseJson(command.out.toUtf8(), "output").object().toVariantMap();
        QCOMPARE(found["nodes"], expected["nodes"]);
        QCOMPARE(found["edges"], expected["edges"]);
        const QVariantMap columns = expected["columns"].toMap();
        for (const QString& name : columns.keys())
            for (const QString& key : columns[name].toMap().keys())
                QCOMPARE(found["columns"].toMap()[name].toMap()[key], columns[name].toMap()[key]);
        GV_MENTIONS(found["warnings"].toStringList().join('\n'), expected["warning_mentions"].toStringList());
    }
};

GV_SUITE(ImportCasesTest);

} // namespace gv::test

#include "import_cases_test.moc"
