#include "model/learn/logistic.h"
#include "model/learn/metrics.h"
#include "model/project/project.h"
#include "model/study/example.h"
#include "tests/support/samples.h"

#include <QDir>
#include <QProcess>
#include <QRegularExpression>

namespace gv::test {

class PackageCommandsTest : public QObject {
    Q_OBJECT

    static constexpr int firstPeople = 900;
    Scratch _scratch;
    Dataset _clinic = exampleDataset(1500);

    QString table(const QString& name, int begin, int end, const QString& without = {}) const {
        QByteArray text;
        for (int row = begin - 1; row < end; ++row) {
            QStringList cells{row < begin ? "patient" : _clinic.ids[row]};
            for (const Column& column : _clinic.columns)
                if (column.name != without)
                    cells << (row < begin ? column.name : column.cell(row));
            text += cells.join(',').toUtf8() + '\n';
        }
        return _scratch.write(name, text);
    }

    /// Those that touch the people from `begin`, and no one from `end`.
    QString links(const QString& name, int begin, int end) const {
        QByteArray text = "source,target\n";
        for (const auto& [a, b] : _clinic.graph.edges())
            if (b >= begin && b < end)
                text += (_clinic.ids[a] + ',' + _clinic.ids[b] + '\n').toUtf8();
        return _scratch.write(name, text);
    }

    QStringList shareWords(const QString& out) const {
        return QStringList{"share",
                           "--nodes",
                           _scratch.path("first.csv"),
                           "--edges",
                           _scratch.path("first-links.csv"),
                           "--out",
                           _scratch.path(out)} +
               QString("--task readmitted --sensitive low_income --send-task --known none --seed 86420")
                   .split(' ');
    }

    Command apply(const QString& from, const QString& nodes, const QString& out,
                  const QStringList& more = {}) const {
        return runCli(
            QStringList{"apply", _scratch.path(from), "--nodes", nodes, "--out", _scratch.path(out)} + more);
    }

    /// The rows under their first cell.
    QMap<QString, QStringList> rowsOf(const QString& name) const {
        QMap<QString, QStringList> rows;
        for (const QString& line : QString(contentOf(_scratch.path(name))).trimmed().split('\n').mid(1))
            rows[line.section(',', 0, 0)] = line.split(',').mid(1);
        return rows;
    }

    /// A package's vectors with each person's true label.
    std::pair<Matrix, Classes> received(const QString& package) const {
        const auto vectors = rowsOf(package + "/send/release.csv");
        const auto key = rowsOf(package + "/private/key.csv");
        std::pair<Matrix, Classes> data{Matrix(vectors.size(), vectors.first().size()), {{}, 2}};
        for (const auto& [pseudonym, cells] : vectors.asKeyValueRange()) {
            for (Index column = 0; column < cells.size(); ++column)
                data.first(std::ssize(data.second.of), column) = cells[column].toFloat();
            data.second.of.push_back(
                _clinic.column("readmitted").codes[_clinic.ids.indexOf(key[pseudonym][0])]);
        }
        return data;
    }

private slots:
    void initTestCase() {
        table("first.csv", 0, firstPeople);
        links("first-links.csv", 0, firstPeople);
        const Command command = runCli(shareWords("q1") << "--limit"
                                                        << "inference=0.4"
                                                        << "--to"
                                                        << "<b>Registry");
        QVERIFY2(command.code == 0, qPrintable(command.out + command.err));
    }

    void nothingPrivateIsSent() {
        const QDir send(_scratch.path("q1/send"));
        QCOMPARE(send.entryList(QDir::Files | QDir::Hidden),
                 (QStringList{"data-sheet.md", "labels.csv", "release.csv", "report.html", "report.pdf",
                              "SHA256SUMS", "synthetic.csv"}));
        for (const QString& name : send.entryList(QDir::Files)) {
            // The PDF has the text of the HTML, but compressed.
            const QString text =
                QString(contentOf(send.filePath(name))).remove(QRegularExpression("base64,[^']*"));
            QVERIFY2(name.endsWith("pdf") ||
                         !text.contains(QRegularExpression(R"(\bP\d{4}\b|\b86420\b|first\.csv|[^`]<b>)")),
                     qPrintable(name));
            QVERIFY2(!text.contains(_scratch.path()), qPrintable(name));
        }
        const auto key = rowsOf("q1/private/key.csv");
        const auto labels = rowsOf("q1/send/labels.csv");
        for (const auto& [pseudonym, cells] : labels.asKeyValueRange())
            QCOMPARE(cells, QStringList{_clinic.column("readmitted")
                                            .cell(static_cast<int>(_clinic.ids.indexOf(key[pseudonym][0])))});
        QCOMPARE(labels.keys(), rowsOf("q1/send/release.csv").keys());
        GV_MENTIONS(contentOf(send.filePath("report.html")), "Within your limits", "&lt;b&gt;Registry",
                    "Signature", "What was not tested");
        QVERIFY(!QFileInfo(_scratch.path("q1/private/key.csv")).permission(QFile::ReadOther));
        GV_MENTIONS(runCli(shareWords("q1")).err, "may have been sent");
    }

    void verifyRefusesAnAddedColumnOrFile() {
        QCOMPARE(runCli({"verify", _scratch.path("q1")}).code, 0);
        const auto verifyEdited = [&](const QString& edit) {
            QProcess::execute("sh",
                              {"-c", "cd \"$0\" && rm -rf copy && cp -r q1/send copy && cd copy && " + edit,
                               _scratch.path()});
            return runCli({"verify", _scratch.path("copy")}).err;
        };
        const QString resum = " && sha256sum *.csv *.md report.* > SHA256SUMS";
        QCOMPARE(verifyEdited("true" + resum), "");
        GV_MENTIONS(verifyEdited("sed -i '1s/$/,gender/;2,$s/$/,1/' release.csv" + resum),
                    "\"gender\" was added");
        GV_MENTIONS(verifyEdited("sed -i '1s/$/,gender/;2,$s/$/,F/' labels.csv" + resum),
                    "\"gender\" was added");
        GV_MENTIONS(verifyEdited("sed -i '1s/$/,low_income/;2,$s/$/,no/' synthetic.csv" + resum),
                    "\"low_income\" was added");
        GV_MENTIONS(verifyEdited("touch .key"), ".key", "added");
        GV_MENTIONS(verifyEdited("cp labels.csv key.csv" + resum), "key.csv", "added");
        GV_MENTIONS(verifyEdited("sed -i 2d release.csv"), "release.csv", "changed");
    }

    void aBatchMustHaveEveryColumnAndSomeoneNew() {
        GV_MENTIONS(apply("q1", table("short.csv", firstPeople, 1200, "age"), "never").err, "missing",
                    "\"age\"");
        GV_MENTIONS(apply("q1", _scratch.path("first.csv"), "never").err, "no one here is new");
        QVERIFY(!QFileInfo::exists(_scratch.path("never")));
    }

    void aModelOfTheFirstPackageServesTheSecond() {
        QCOMPARE(runCli({"withdraw", _scratch.path("q1"), "--person", "nobody"}).code, 1);
        const Command command =
            apply("q1", table("second.csv", firstPeople - 50, 1300, "readmitted"), "q2",
                  {"--edges", links("second-links.csv", firstPeople, 1300), "--no-labels"});
        QVERIFY2(command.code == 0, qPrintable(command.out + command.err));
        GV_MENTIONS(command.err, "50 people are not new");
        const auto [earlier, earlierLabels] = received("q1");
        const auto [later, laterLabels] = received("q2");
        QCOMPARE(later.rows(), 400);
        const LinearMap model = fitLogistic(earlier, earlierLabels, 1, {});
        GV_NEAR(estimateAuc(model(later), laterLabels).mean, estimateAuc(model(earlier), earlierLabels).mean,
                0.06);
        const QList<QStringList> vectors = rowsOf("q2/send/release.csv").values();
        for (const QStringList& vector : vectors)
            QVERIFY(vectors.count(vector) >= 12);
        QCOMPARE(runCli({"sent", _scratch.path("q1")}).out.count("Registry"), 2);
        GV_MENTIONS(apply("q1", _scratch.path("second.csv"), "never").err, "no one here is new");
    }

    void aWithdrawnPersonIsErasedAndNeverSentAgain() {
        const QString pseudonym = rowsOf("q1/private/key.csv").key({"P0007"});
        GV_MENTIONS(runCli({"withdraw", _scratch.path("q2"), "--person", pseudonym}).out, "already sent as",
                    pseudonym, "Nothing was fitted again");
        QVERIFY(!QFileInfo::exists(_scratch.path("q2/private/project.graphveil")));
        QVERIFY(Project(_scratch.path("q1/private/project.graphveil"))
                    .data(1)
                    .dataset->column("age")
                    .cell(6)
                    .isEmpty());
        const Command again = runCli(shareWords("q3") << "--project" << _scratch.path("q1") << "--limit"
                                                      << "inference=1,reidentification=1");
        QVERIFY2(again.code == 0, qPrintable(again.out + again.err));
        auto expected = rowsOf("q1/private/key.csv");
        expected.remove(pseudonym);
        QCOMPARE(rowsOf("q3/private/key.csv"), expected);
        QVERIFY(contentOf(_scratch.path("q3/private/result.json")).contains("\"earlier\": true"));
        GV_MENTIONS(contentOf(_scratch.path("q3/send/report.html")),
                    "low_income&quot;: all the releases together");
    }

    void nothingIsSentOverTheLimits() {
        const Command command = runCli(shareWords("over") << "--method"
                                                          << "raw"
                                                          << "--accept-untested");
        QCOMPARE(command.code, 3);
        GV_MENTIONS(command.out, "None of the releases tried (1)", "would pass with these limits");
        QVERIFY(!QFileInfo::exists(_scratch.path("over/send")) &&
                QFileInfo::exists(_scratch.path("over/private/report.pdf")));
    }
};

GV_SUITE(PackageCommandsTest);

} // namespace gv::test

#include "package_commands_test.moc"
