#include "tests/support/steward.h"

namespace gv::test {

/// A sensitive column with classes that are too small to be judged.
class MergedClassesTest : public QObject, Steward {
    Q_OBJECT

    Scratch _files;
    const QString _merge = " --merge status=widowed --merge status=parted --merge status=single";

    static QString statusOf(int person) {
        return person % 100 == 1  ? "widowed"
               : person % 20 == 3 ? "parted"
               : person % 2       ? "single"
                                  : "married";
    }

    /// Nothing in it tells the status.
    QString people(int begin, int end) const {
        Random random(begin, "people");
        QByteArray text = "id,status,age\n";
        for (int person = begin; person < end; ++person)
            text += fill(QStringLiteral("p%1,%2,%3\n"), person, statusOf(person), random.normal()).toUtf8();
        return " --nodes " + _files.write(asText(begin) + ".csv", text);
    }

private slots:
    void theSmallClassesAreNamed() {
        const QString inspect = "inspect --sensitive status" + people(0, 2000);
        GV_MENTIONS(call(inspect).out, R"(: "parted" (100), "widowed" (20). Merge)");
        QVERIFY(!call(inspect + _merge).out.contains("too small"));
    }

    void noFurtherReleaseIsTriedWhenNoneCouldPass() {
        const Command command = call("share --sensitive status --out hopeless" + people(0, 2000));
        QCOMPARE(command.code, 3);
        GV_MENTIONS(command.out, "None of the releases tried (1)", "Merge them");
    }

    void mergedTheyGetAPackageAndLaterPeopleFollow() {
        const QString run = "run --sensitive status --known none --set strength=0" + people(0, 2000);
        GV_MENTIONS(call(run + " --out apart").out, "Cannot tell");
        GV_EXITS(run + _merge + " --out q1", 0);
        GV_EXITS("share q1 --out q1", 0);
        GV_MENTIONS(contentOf("q1/private/report.html"), "not for each of them");
        const Command batch = call("apply q1 --out q2" + people(2000, 2400));
        QVERIFY2(batch.code == 0, qPrintable(batch.out + batch.err));
        GV_MENTIONS(contentOf("q2/private/result.json"), "parted / single / widowed");
    }

    void aReleaseThatTellsThemApartDoesNotPass() {
        const auto audit = [&](double signal) {
            Random random(1, "vectors");
            QByteArray text = "id,z0\n";
            // As many of the married are singled out, so the merged class itself is hidden.
            for (int person = 0; person < 2000; ++person)
                text += fill(QStringLiteral("p%1,%2\n"), person,
                             random.normal() + (person % 20 / 2 == 1 ? signal : 0))
                            .toUtf8();
            return call("audit --sensitive status --known none --out audit" + asText(signal) +
                        " --embedding " + _files.write("vectors.csv", text) + people(0, 2000) + _merge)
                .out;
        };
        GV_MENTIONS(audit(0), "Within your limits");
        GV_MENTIONS(audit(4), "Over your limits");
    }
};

GV_SUITE(MergedClassesTest);

} // namespace gv::test

#include "merged_classes_test.moc"
