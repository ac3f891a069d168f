#pragma once

#include "model/io/bytes/json_file.h"
#include "tests/support/samples.h"

#include <QDir>
#include <QProcess>

namespace gv::test {

/// Works the command line in a folder of its own, as a data steward would.
class Steward {
public:
    Steward() { QDir::setCurrent(_scratch.path()); }

    /// People "person0", "person1"... whose column "proxy" tells the secret as well as `signal` deviations
    /// do.
    QString table(const QString& name, int begin, int end, double signal = 0) const {
        const Dataset people = coinTossPeople(end);
        Random random(begin, "proxy");
        QByteArray text = "id,secret,outcome,feature,proxy,ward\n";
        for (int row = begin; row < end; ++row)
            text += fill(QStringLiteral("person%1,%2,%3,%4,%5,%6\n"), row, people.columns[0].cell(row),
                         people.columns[1].cell(row), 50 + 5 * people.columns[2].numbers[row],
                         signal * people.columns[0].numbers[row] + random.normal(),
                         row == 7 ? QString("Lighthouse") : QString(QChar('A' + row % 3)))
                        .toUtf8();
        return _scratch.write(name, text);
    }

    static Command call(const QString& line) { return runCli(line.split(' ')); }
    /// The real program, started and left running.
    static std::unique_ptr<QProcess> start(const QString& line) {
        auto process = std::make_unique<QProcess>();
        process->start(QCoreApplication::applicationDirPath() + "/graphveil-cli", line.split(' '));
        return process;
    }

    /// The rows under their first cell.
    static QMap<QString, QString> rowsOf(const QString& path) {
        QMap<QString, QString> rows;
        for (const QString& line : QString(contentOf(path)).trimmed().split('\n').mid(1))
            rows[line.section(',', 0, 0)] = line.section(',', 1);
        return rows;
    }

private:
    Scratch _scratch;
};

} // namespace gv::test

#define GV_EXITS(line, expected)                                                                             \
    do {                                                                                                     \
        const gv::test::Command checkedCommand = gv::test::Steward::call(line);                              \
        QVERIFY2(checkedCommand.code == (expected), qPrintable(checkedCommand.out + checkedCommand.err));    \
    } while (false)
