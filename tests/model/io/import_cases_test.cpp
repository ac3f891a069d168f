#include "model/io/bytes/json_file.h"
#include "tests/support/suite.h"

namespace gv::test {

/// Runs `inspect` in each folder of the shared cases for files and records, and compares with its
/// expected.json.
class ImportCasesTest : public QObject {
    Q_OBJECT

    static QVariant withLowerKeys(const QVariant& fact) {
        QVariantMap lower;
        for (const QString& key : fact.toMap().keys())
            lower[key.toLower()] = fact.toMap()[key];
        return lower.isEmpty() ? fact : lower;
    }

private slots:
    void initTestCase() { GV_NEEDS_SHARED("cases"); }

    void inspect_data() {
        QTest::addColumn<QString>("folder");
        QFileInfoList folders;
        for (const char* group :
             {"import-cases", "cases/files", "cases/records", "open-cases/files", "open-cases/records"})
            folders << QDir(sharedPath(group)).entryInfoList(QDir::Dirs | QDir::NoDotAndDotDot);
        QVERIFY(!folders.isEmpty());
        for (const QFileInfo& folder : folders)
            QTest::newRow(qPrintable(folder.fileName())) << folder.absoluteFilePath();
    }

    void inspect() {
        QFETCH(const QString, folder);
        QVERIFY(QDir::setCurrent(folder));
        const QVariantMap expected = readJsonFile("expected.json").object().toVariantMap();
        const Command command = runCli(QStringList{"inspect", "--json"} + expected["args"].toStringList());
        if (const QString key = command.code != 0 && expected.contains("or_error_mentions")
                                    ? "or_error_mentions"
                                    : "error_mentions";
            expected.contains(key)) {
            QCOMPARE(command.code, 1);
            GV_MENTIONS(command.err, expected[key].toStringList());
            return;
        }
        QVERIFY2(command.code == 0, qPrintable(command.err));
        const QVariantMap found = parseJson(command.out.toUtf8(), "output").object().toVariantMap();
        for (const char* key : {"nodes", "edges", "conditions"})
            if (expected.contains(key))
                QCOMPARE(found[key], expected[key]);
        const QVariantMap columns = expected["columns"].toMap();
        for (const QString& name : columns.keys())
            for (const QString& key : columns[name].toMap().keys())
                QCOMPARE(withLowerKeys(found["columns"].toMap()[name].toMap()[key]),
                         withLowerKeys(columns[name].toMap()[key]));
        GV_MENTIONS(found["warnings"].toStringList().join('\n'), expected["warning_mentions"].toStringList());
    }
};

GV_SUITE(ImportCasesTest);

} // namespace gv::test

#include "import_cases_test.moc"
