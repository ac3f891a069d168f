#include "tests/support/steward.h"

#include <QRegularExpression>

namespace gv::test {

/// Later people, after a first package of cohorts in "q1".
class BatchesTest : public QObject, Steward {
    Q_OBJECT

    int _people = 1500;

    /// The command that sends so many new people, after each line of their table is edited.
    QString next(int size, double signal = 0, const std::function<void(QStringList&)>& edit = {}) {
        const QString name = "batch" + asText(_people += size);
        QStringList lines =
            QString(contentOf(table(name + ".csv", _people - size, _people, signal))).trimmed().split('\n');
        for (qsizetype row = 1; edit && row < lines.size(); ++row) {
            QStringList cells = lines[row].split(',');
            edit(cells);
            lines[row] = cells.join(',');
        }
        QFile file(name + ".csv");
        if (!file.open(QIODevice::WriteOnly) || file.write(lines.join('\n').toUtf8()) < 0)
            qFatal("cannot write a batch");
        return "apply q1 --nodes " + name + ".csv --out " + name;
    }

    QString latest() const { return "batch" + asText(_people); }

private slots:
    void initTestCase() {
        table("first.csv", 0, _people);
        GV_EXITS("run --nodes first.csv --task outcome --sensitive secret --known none --send-task --set "
                 "strength=0 --out q1",
                 0);
        GV_EXITS("share q1 --out q1", 0);
    }

    void tooFewForACohortWaitAndGoWithTheNext() {
        GV_MENTIONS(call(next(5)).out, "5 new people", "wait");
        QVERIFY(!QFileInfo::exists(latest()));
        GV_EXITS(next(4), 0);
        GV_MENTIONS(call("sent q1").out, "9 people are waiting");
        const Command command = call(next(41));
        GV_MENTIONS(command.out, "Within your limits", "pooled", "50 new people");
        QVERIFY(rowsOf(latest() + "/private/key.csv").values().contains("person1500"));
        QCOMPARE(rowsOf(latest() + "/send/synthetic.csv").size(), 50);
        QVERIFY(!call("sent q1").out.contains("waiting"));
    }

    void aBatchThatLeaksByItselfIsRefused() {
        const Command command = call(next(300, 0, [](QStringList& cells) {
            cells[4] = asText(0.6 * cells[4].toDouble() + (cells[1] == "1" ? 0.8 : -0.8));
        }));
        QCOMPARE(command.code, 3);
        GV_MENTIONS(command.out, "(this batch)");
        QVERIFY(!QDir(latest()).exists("send"));
    }

    void blankSecretsPassOnlyWithoutDrift() {
        const auto blank = [](QStringList& cells) { cells[1].clear(); };
        const Command drifted = call(next(200, 3, blank) + " --accept-untested");
        QCOMPARE(drifted.code, 3);
        GV_MENTIONS(drifted.out, "no sensitive value", "drifted");
        GV_EXITS(next(200, 0, blank), 0);
    }

    void driftReachesTheDataSheet() {
        GV_EXITS(next(200, 0, [](QStringList& cells) { cells[3] = asText(cells[3].toDouble() + 4); }), 0);
        GV_MENTIONS(contentOf(latest() + "/send/data-sheet.md"), "drift from the earlier ones in `feature`,");
    }

    void aChangeOfMeaningStopsIt() {
        const auto errorAfter = [&](const std::function<void(QStringList&)>& edit) {
            const Command command = call(next(120, 0, edit));
            return command.code == 1 && !QFileInfo::exists(latest()) ? command.err : command.out;
        };
        GV_MENTIONS(errorAfter([](QStringList& cells) { cells[3].clear(); }), "\"feature\" is empty");
        GV_MENTIONS(errorAfter([](QStringList& cells) { cells[3] = asText(2.2 * cells[3].toDouble()); }),
                    "\"feature\" seems to be in other units");
        GV_MENTIONS(errorAfter([](QStringList& cells) { cells[2].clear(); }),
                    "none of the new people has one");
        GV_MENTIONS(errorAfter([](QStringList& cells) { cells[2] = asText(cells[2].toInt() + 1); }),
                    "\"outcome\" seems to have been recoded");
        GV_MENTIONS(errorAfter([](QStringList& cells) { cells[2] = asText(1 - cells[2].toInt()); }),
                    "\"outcome\" seems to have been recoded");
    }

    void inspectSaysWhatThePeopleCanShow() {
        const auto showable = [&](int people) {
            table("few.csv", 0, people);
            return QRegularExpression(R"(limit of about (0\.\d+))")
                .match(call("inspect --nodes few.csv --sensitive secret").out)
                .captured(1)
                .toDouble();
        };
        // An AUC's error falls with the root of the number of people.
        GV_NEAR(showable(250) / showable(1000), 2, 0.15);
    }
};

GV_SUITE(BatchesTest);

} // namespace gv::test

#include "batches_test.moc"
