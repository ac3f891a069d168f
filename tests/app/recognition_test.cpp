#include "model/data/later_people.h"
#include "model/load/row_matching.h"
#include "model/workflow/workspace.h"
#include "tests/support/steward.h"

namespace gv::test {

/// Tables whose ids only count their rows.
class RecognitionTest : public QObject, Steward {
    Q_OBJECT

    const QString _study = " --task outcome --sensitive secret --known none";
    Scratch _files;
    QByteArray _header;
    /// Without their ids.
    QByteArrayList _rows;

    QString saved(const QString& name, const QByteArrayList& rows, bool withIndex = false) const {
        QByteArray text = (withIndex ? "," : "") + _header + '\n';
        for (qsizetype row = 0; row < rows.size(); ++row)
            text += (withIndex ? QByteArray::number(row) + ',' : QByteArray()) + rows[row] + '\n';
        QFile file(name);
        if (!file.open(QIODevice::WriteOnly) || file.write(text) < 0)
            qFatal("cannot write a table");
        return " --nodes " + name;
    }

    /// Answers on a scale of four, so that many strangers are equal.
    static Dataset survey(int people, int questions, int seed) {
        Random random(seed, "survey");
        Dataset dataset{.ids = QStringList(people)};
        for (int question = 0; question < questions; ++question) {
            Column& column = dataset.columns.emplace_back(Column{.name = asText(question)});
            for (int person = 0; person < people; ++person)
                column.numbers.push_back(std::min(random.below(4), random.below(4)));
        }
        return dataset;
    }

private slots:
    void initTestCase() {
        for (const QByteArray& line : contentOf(table("all.csv", 0, 2400)).trimmed().split('\n'))
            _rows << line.mid(line.indexOf(',') + 1);
        _header = _rows.takeFirst();
        GV_EXITS("share --out q1" + _study + saved("first.csv", _rows.first(1200)), 0);
        GV_EXITS("withdraw q1 --person 5,6,900", 0);
    }

    void strangersAreNeverTakenForTheEarlierPeople() {
        for (int seed = 0; seed < 60; ++seed) {
            const int questions = 2 + seed % 10;
            const Dataset before = survey(1000, questions, seed);
            for (const int people : {20, 1000, 4000})
                QVERIFY(matchByValues(before, survey(people, questions, 100 + seed), {}).earlier.empty());
        }
    }

    void aSortedAndRecodedTableIsMatched() {
        const Dataset before = survey(1000, 12, 0);
        const Rows order = Random(1, "order").shuffled(allRows(1000));
        Dataset later = subsetOf(before, order);
        for (double& answer : later.columns[0].numbers)
            answer = 10 - answer;
        const Rows found = matchByValues(before, later, {}).earlier;
        QCOMPARE(found.size(), order.size());
        GV_BETWEEN(std::ranges::count_if(allRows(1000), [&](int row) { return found[row] == order[row]; }),
                   980, 1000);
    }

    void anErasedRowIsFoundOrElseTheMatchSaysSo() {
        int unsure = 0;
        for (int seed = 0; seed < 200; ++seed) {
            Random random(seed, "edits");
            Dataset everyone = survey(700, 8, seed);
            Dataset before = subsetOf(everyone, allRows(500));
            const Rows erased = random.sample(allRows(500), 1 + seed % 40);
            erasePeopleFrom(before, erased, {});
            // No one else has their values.
            for (const int row : erased)
                everyone.columns[0].numbers[row] = 10 + row;
            const int added = seed % 2 == 0 ? 0 : 200;
            Rows rows = random.sample(allRows(500 + added), 500 + added - random.below(3) * 100);
            if (seed % 5 == 0)
                rows = random.shuffled(rows);
            const RowMatch match = matchByValues(before, subsetOf(everyone, rows), erased);
            QCOMPARE(match.earlier.size(), rows.size());
            QVERIFY(!match.mayHoldErased || added > 0);
            unsure += match.mayHoldErased ? 1 : 0;
            for (std::size_t place = 0; place < rows.size() && !match.mayHoldErased; ++place)
                QVERIFY2(!std::ranges::binary_search(erased, rows[place]) ||
                             std::ranges::binary_search(erased, match.earlier[place]),
                         qPrintable(asText(seed)));
        }
        // Those that were both shuffled and extended.
        GV_BETWEEN(unsure, 20, 25);
    }

    void rowNumbersCountOnlyIfTheValuesBearThemOut() {
        Dataset before = survey(500, 6, 0);
        Dataset later = survey(500, 6, 1);
        for (Dataset* table : {&before, &later}) {
            for (int row = 0; row < 500; ++row)
                table->ids[row] = asText(row);
            std::ranges::sort(table->columns[0].numbers);
            std::ranges::sort(table->columns[1].numbers);
        }
        QVERIFY(matchByNumbers(before, later).empty());
        std::copy_n(before.columns.begin() + 2, 2, later.columns.begin() + 2);
        QCOMPARE(matchByNumbers(before, later), allRows(500));
    }

    void theWithdrawnStayOutOfATableThatWasSavedAgain_data() {
        QTest::addColumn<QByteArrayList>("rows");
        QTest::addColumn<bool>("withIndex");
        QTest::addColumn<int>("left");
        QByteArrayList sorted = _rows.first(1200);
        std::ranges::sort(sorted);
        QByteArrayList cleaned = _rows.first(1300);
        cleaned.removeAt(900);
        QByteArrayList filtered = _rows.first(1300);
        for (const int row : {901, 899, 7, 4})
            filtered.removeAt(row);
        QTest::newRow("without their neighbours") << filtered << false << 1293;
        QTest::newRow("longer") << _rows.first(1250) << false << 1247;
        QTest::newRow("new rows on top") << _rows.mid(1400, 30) + _rows.first(1200) << false << 1227;
        QTest::newRow("sorted") << sorted << false << 1197;
        QTest::newRow("one taken out") << cleaned << false << 1297;
        QTest::newRow("with an index")
            << _rows.first(899) + _rows.mid(1500, 1) + _rows.mid(899, 301) << true << 1198;
    }

    void theWithdrawnStayOutOfATableThatWasSavedAgain() {
        QFETCH(const QByteArrayList, rows);
        QFETCH(const bool, withIndex);
        QFETCH(const int, left);
        const Command command =
            call("run --method raw --out q1" + _study + saved("again.csv", rows, withIndex));
        GV_MENTIONS(command.err, "are taken for those people");
        QVERIFY(!command.err.contains("cannot be told"));
        const QMap<QString, QString> kept = rowsOf("q1/embedding.csv");
        QCOMPARE(kept.size(), left);
        for (const int withdrawn : {5, 6, 900})
            QVERIFY(!kept.contains(asText(rows.indexOf(_rows[withdrawn]))));
    }

    void anIndexThatStayedWithItsRowsNamesThem() {
        QByteArray text = ',' + _header + '\n';
        for (int row = 1299; row > 0; --row)
            text += QByteArray::number(row) + ',' + _rows[row] + '\n';
        GV_EXITS("run --method raw --out q1 --nodes " + _files.write("kept.csv", text) + _study, 0);
        const QMap<QString, QString> kept = rowsOf("q1/embedding.csv");
        QVERIFY(kept.size() == 1296 && !kept.contains("5") && !kept.contains("900"));
    }

    void aSortedTableWithNewPeopleSaysThatItMayHoldTheWithdrawn() {
        QByteArrayList rows = _rows.first(1200) + _rows.mid(2300, 50);
        std::ranges::sort(rows);
        GV_MENTIONS(call("run --method raw --out q1" + _study + saved("mixed.csv", rows)).err,
                    "cannot be told");
        GV_MENTIONS(
            call("run --method raw --out q1" + _study + saved("strangers.csv", _rows.mid(2000, 200))).err,
            "cannot be told");
    }

    void whatWasSentIsAttackedBesideANewRelease() {
        QByteArrayList rows = _rows.first(1200);
        std::ranges::reverse(rows);
        GV_EXITS("share --project q1 --seed 1 --out q2" + _study + saved("reversed.csv", rows), 0);
        QVERIFY(contentOf("q2/private/result.json").contains("\"earlier\": true"));
        QCOMPARE(rowsOf("q2/private/key.csv").key("1199"), rowsOf("q1/private/key.csv").key("0"));
        GV_MENTIONS(call("share --project q1 --out q3 --nodes all.csv" + _study).err, "first.csv",
                    "--ignore \"id\"");
    }

    void aSecretThatIsNoLongerHiddenIsNamed() {
        GV_MENTIONS(call("share --project q1 --nodes first.csv --sensitive proxy --known none --limit "
                         "inference=1 --out q4")
                        .err,
                    "hid \"secret\"");
    }

    void aRowNumberIsOfThePackageThatIsNamed() {
        const QString pseudonym = rowsOf("q2/private/key.csv").key("20");
        GV_MENTIONS(call("withdraw q1/private/project.graphveil --person 20").err, "Several files",
                    pseudonym);
        GV_MENTIONS(call("withdraw q2 --person 20").out, pseudonym);
    }

    void aKeyIsNotKeptForRowsThatWereNumberedAnew() {
        QByteArrayList rows = _rows.mid(1500, 400);
        const QString run = "run --method raw --limit inference=1,reidentification=1 --out keyed" + _study;
        GV_EXITS(run + saved("unsorted.csv", rows), 0);
        GV_EXITS("export keyed --out first-release.csv", 0);
        GV_EXITS("export keyed --out first-release.csv", 0);
        std::ranges::reverse(rows);
        GV_EXITS(run + saved("turned.csv", rows), 0);
        GV_MENTIONS(call("export keyed --out first-release.csv").err, "first-release-key.csv",
                    "was someone else");
        GV_EXITS("export keyed --out second-release.csv", 0);
        QCOMPARE(rowsOf("second-release-key.csv").key("399"), rowsOf("first-release-key.csv").key("0"));
    }

    void aPatientIsKnownAcrossWavesOfOneRowEach() {
        const auto wave = [&](const QString& name, int first, double signal) {
            QByteArray text = "visit_id,patient_id," + _header + '\n';
            const QByteArrayList lines =
                contentOf(table(name + ".csv", 0, 1200, signal)).trimmed().split('\n');
            for (int row = 0; row < 1200; ++row)
                text += 'v' + QByteArray::number(first + row) + ',' + lines[row + 1] + '\n';
            return _study + " --id visit_id --out " + name + " --nodes " + _files.write(name + ".csv", text);
        };
        GV_EXITS("share" + wave("wave1", 0, 0), 0);
        GV_MENTIONS(call("withdraw wave1 --person v3").out, "patient_id=person3");
        GV_EXITS("share --project wave1" + wave("wave2", 5000, 0.01), 0);
        QCOMPARE(rowsOf("wave2/send/release.csv").size(), 1199);

        const auto workspace = Workspace::open("wave1", {});
        const Sending first = workspace->ledger().sendings[0];
        const Matrix beside = workspace->project().run(2).sentBefore;
        QVERIFY(beside.row(0) == first.sent.row(first.ids.indexOf("v0")));
        QVERIFY(beside.row(1198) == first.sent.row(first.ids.indexOf("v1199")));
    }

    void aPatientWhoHasNotChangedComesBackWithNearlyTheSameVector() {
        constexpr int patients = 600;
        const auto visits = [&](const QString& name, int first, int skipped) {
            QByteArray text = "visit_id,patient_id," + _header + '\n';
            for (int row = skipped; row < patients; ++row)
                text += QString("v%1,p%2,").arg(first + row).arg(row).toLatin1() + _rows[row] + '\n';
            return " --id visit_id --nodes " + _files.write(name, text);
        };
        GV_EXITS("run --method cohorts --set strength=0.92 --limit inference=1,reidentification=1 --out fit" +
                     _study + visits("visit1.csv", 0, 0),
                 0);
        GV_EXITS("share fit --out visit1", 0);
        GV_EXITS("withdraw visit1 --person v0", 0);
        GV_EXITS("apply visit1 --out visit2" + visits("visit2.csv", 5000, 1), 0);
        const Ledger ledger = Workspace::open("fit", {})->ledger();
        const Matrix first = centred(ledger.sendings[0].sent.bottomRows(patients - 1)).normalized();
        GV_BETWEEN(first.cwiseProduct(centred(ledger.sendings[1].sent).normalized()).sum(), 0.8, 1);
    }

    void idsThatASpreadsheetHasChangedStillNameTheirPeople() {
        const auto withIds = [&](const QString& name, int first, int count, int digits) {
            QByteArray text = "id," + _header + '\n';
            for (int row = 0; row < count; ++row)
                text +=
                    QByteArray::number(row + 1).rightJustified(digits, '0') + ',' + _rows[first + row] + '\n';
            return " --nodes " + _files.write(name, text);
        };
        GV_EXITS("share --out padded" + _study + withIds("padded.csv", 0, 1200, 6), 0);
        GV_EXITS("withdraw padded --person 000007", 0);
        GV_MENTIONS(call("apply padded --out stripped" + withIds("stripped.csv", 0, 1300, 1)).err, "1200 ids",
                    "1 withdrawn");
        QCOMPARE(rowsOf("stripped/send/release.csv").size(), 100);

        // Other people, counted from 1 again.
        const QString others = "apply padded --out others" + withIds("others.csv", 1300, 200, 6);
        GV_MENTIONS(call(others).err, "only counts the rows", "no one here is new");
        GV_EXITS(others + " --id ", 0);
        const QStringList sent = rowsOf("others/private/key.csv").values();
        QVERIFY(sent.size() == 200 && sent.contains("199"));
    }

    void aBatchSendsOnlyItsNewPeople_data() {
        QTest::addColumn<bool>("withIndex");
        QTest::newRow("bare") << false;
        QTest::newRow("indexed") << true;
    }

    void aBatchSendsOnlyItsNewPeople() {
        QFETCH(const bool, withIndex);
        const QString name = QTest::currentDataTag();
        GV_EXITS("share --out " + name + _study + saved("start.csv", _rows.first(1200), withIndex), 0);
        const auto sentOf = [&](const QByteArrayList& rows) {
            const QString out = name + asText(rows.size());
            call("apply " + name + " --out " + out + saved(out + ".csv", rows, withIndex));
            return rowsOf(out + "/private/key.csv").values();
        };
        const QStringList strangers = sentOf(_rows.mid(1200, 300));
        QVERIFY(strangers.size() == 300 && strangers.contains("0"));
        const QStringList added = sentOf(_rows.first(1700));
        QVERIFY(added.size() == 200 && added.contains("1500"));

        // The key of a second try has the rows of its own file.
        GV_EXITS("apply " + name + " --limit reconstruction=0.1 --out refused" +
                     saved("refused.csv", _rows.mid(1700, 400), withIndex),
                 3);
        const QStringList retried = sentOf(_rows.mid(1850, 250));
        QVERIFY(retried.size() == 250 && retried.contains("0") && !retried.contains("250"));
    }
};

GV_SUITE(RecognitionTest);

} // namespace gv::test

#include "recognition_test.moc"
