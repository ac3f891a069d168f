#include "model/io/bytes/json_file.h"
#include "model/io/writers/csv_writer.h"
#include "model/load/data_request.h"
#include "model/numeric/random.h"
#include "tests/support/suite.h"

#include <QBuffer>
#include <QStringEncoder>

namespace gv::test {

/// A random table and graph, written in a random dialect or format, must read back the same.
class RoundTripTest : public QObject {
    Q_OBJECT

    struct Sample {
        QStringList ids;
        /// The columns "amount", "group" and "day", as Column::cell() gives them.
        std::array<QStringList, 3> cells;
        std::vector<Edge> edges;
    };

    const QStringList _names{"amount", "group", "day"};
    Random _random{0, "round trip"};
    Scratch _scratch;

    QString anyOf(const QStringList& options) { return options[_random.below(options.size())]; }
    bool coin() { return _random.below(2) == 0; }

    Sample drawSample() {
        Sample sample;
        const int people = 8 + _random.below(25);
        for (int row = 0; row < people; ++row) {
            sample.ids << anyOf({"", "00", "Zoë ", "900719925474099", "a,b", "x;y", "q\"", "<&>"}) +
                              QString::number(100 + row);
            const bool known = row == 0 || _random.below(6) > 0;
            // The first row settles the decimal mark and the order of day and month.
            sample.cells[0] << (known ? QString::number(
                                            row == 0 ? 0.25 : (_random.below(80'000) - 20'000) / 4.0, 'g', 15)
                                      : QString());
            sample.cells[1] << anyOf({"café", "a, b; c", "say \"hi\" twice", row > 0 ? "" : "café"});
            sample.cells[2]
                << QDate(2001, 3, 25).addDays(row == 0 ? 0 : _random.below(5000)).toString(Qt::ISODate);
            sample.edges.emplace_back(row, (row + 1 + _random.below(people - 1)) % people);
        }
        return sample;
    }

    QString writeDialect(const QString& name, QList<QStringList> rows, const QString& separator) {
        const QString ending = anyOf({"\n", "\r\n", "\r"});
        const bool quoteAll = coin();
        const QString padding = separator != " " && separator != "\t" && coin() ? " " : "";
        QString text =
            anyOf({"", "# exported; by \"a tool, v2" + ending, ending + ending, "Report" + ending + ending});
        for (QStringList& row : rows) {
            for (QString& cell : row)
                if (quoteAll || cell.contains(separator) || cell.contains('"') || cell.contains('\n') ||
                    (cell.isEmpty() && separator == " "))
                    cell = '"' + cell.replace('"', "\"\"") + '"';
            text += row.join(separator + padding) + ending + (_random.below(10) == 0 ? ending : "");
        }
        if (coin())
            text.chop(ending.size());
        const std::array encodings{QStringConverter::Utf8, QStringConverter::Utf16LE,
                                   QStringConverter::Utf16BE, QStringConverter::Latin1};
        const QByteArray bytes =
            QStringEncoder(encodings[_random.below(4)],
                           coin() ? QStringConverter::Flag::WriteBom : QStringConverter::Flag::Default)(text);
        return _scratch.write(name, coin() ? gzipped(bytes) : bytes);
    }

    DataRequest writeTables(const Sample& sample) {
        const QString mark = anyOf({".", ","});
        const QString dateFormat =
            anyOf({"yyyy-MM-dd", "d/M/yyyy", "M/d/yyyy", "dd.MM.yyyy", "d MMM yyyy", "MMMM d, yyyy"});
        const QString unknown = anyOf({"", "NA", "NULL", "?", "n/a"});
        QList<QStringList> nodes{QStringList{anyOf({"id", "ID", "", "node_id"})} + _names};
        for (int row = 0; row < sample.ids.size(); ++row) {
            nodes << QStringList{
                sample.ids[row], QString(sample.cells[0][row]).replace('.', mark),
                QString(sample.cells[1][row]).replace(" twice", coin() ? "\ntwice" : " twice"),
                QLocale::c().toString(QDate::fromString(sample.cells[2][row], Qt::ISODate), dateFormat)};
            std::replace(nodes.last().begin(), nodes.last().end(), QString(), unknown);
        }
        QList<QStringList> edges;
        if (coin())
            edges << anyOf({"source target", "From To", "node1 node2"}).split(' ');
        for (const auto& [a, b] : sample.edges)
            edges << QStringList{sample.ids[a], sample.ids[b]};
        const QStringList separators{",", ";", "\t", "|", " "};
        return {.nodes = writeDialect("nodes.csv", nodes, anyOf(separators)),
                .edges = writeDialect("edges.csv", edges, anyOf(separators))};
    }

    /// Each format as patterns for the file, a node, a value and an edge.
    DataRequest writeGraph(const Sample& sample) {
        const QList<QStringList> formats{
            {"<graphml><key id='amount' attr.name='amount'/><graph>%1%2</graph></graphml>",
             "<node id=\"%1\">%2</node>\n", "<data key='%1'>%2</data>",
             "<edge source=\"%1\" target=\"%2\"/>"},
            {"<gexf><graph><edges>%2</edges><nodes>%1</nodes></graph></gexf>",
             "<node id=\"%1\"><attvalues>%2</attvalues></node>", "<attvalue for='%1' value=\"%2\"/>",
             "<edge source=\"%1\" target=\"%2\"/>"},
            {"# note\ngraph [ %1 %2 ]", "node [ id \"%1\" %2 ]\n", "%1 \"%2\" ",
             "edge[source \"%1\" target \"%2\"]"},
            {"{\"nodes\": [%1], \"links\": [%2]}", ",{\"id\": \"%1\"%2}", ", \"%1\": \"%2\"",
             ",{\"source\": \"%1\", \"target\": \"%2\"}"}};
        const QStringList& format = formats[_random.below(formats.size())];
        const auto escaped = [&](QString text) {
            return format[0].startsWith('{') ? text.replace('"', "\\\"") : text.toHtmlEscaped();
        };
        QString nodes;
        QString edges;
        for (int row = 0; row < sample.ids.size(); ++row) {
            QString values;
            for (int column = 0; column < 3; ++column)
                if (!sample.cells[column][row].isEmpty())
                    values += fill(format[2], _names[column], escaped(sample.cells[column][row]));
            nodes += fill(format[1], escaped(sample.ids[row]), values);
            edges += fill(format[3], escaped(sample.ids[sample.edges[row].first]),
                          escaped(sample.ids[sample.edges[row].second]));
        }
        const QByteArray bytes = fill(format[0], nodes, edges).replace("[,", "[").toUtf8();
        return {.graph = _scratch.write("graph", coin() ? gzipped(bytes) : bytes)};
    }

private slots:
    void aNumberIsWrittenAsQtWritesIt() {
        std::vector numbers{
            0.0, -0.0, 1e15, 1e-5, 0.0001, 0.1 + 0.2, 999'999'999'999'999.0, -1.2345678901234567e-308};
        for (int trial = 0; trial < 500; ++trial)
            numbers.push_back(_random.normal() * std::pow(10.0, _random.below(50) - 25));
        for (const double number : numbers)
            QCOMPARE(Column().format(number), QString::number(number, 'g', 15));
    }

    void manyLinesKeepTheirOrder() {
        const Rows order = _random.shuffled(allRows(70'001));
        const auto linesOf = [](const Rows& rows) {
            QByteArray lines;
            for (const int row : rows)
                lines += QByteArray::number(row) + '\n';
            return lines;
        };
        QBuffer file;
        file.open(QIODevice::WriteOnly);
        writeLines(file, order, linesOf, {});
        QVERIFY(file.data() == linesOf(order));
    }

    void readsBackTheSame_data() {
        QTest::addColumn<int>("seed");
        for (int seed = 0; seed < 400; ++seed)
            QTest::addRow("%d", seed) << seed;
    }

    void readsBackTheSame() {
        QFETCH(const int, seed);
        _random = Random(seed, "round trip");
        const Sample sample = drawSample();
        const DataRequest request = seed % 4 == 0 ? writeGraph(sample) : writeTables(sample);
        std::shared_ptr<const Dataset> dataset;
        QCOMPARE(errorOf([&] { dataset = loadDataset(request); }), "");
        QCOMPARE(dataset->ids, sample.ids);
        QCOMPARE(dataset->graph.edges(), Graph(dataset->people(), sample.edges).edges());
        QCOMPARE(dataset->columns.size(), 3U);
        for (int column = 0; column < 3; ++column)
            for (int row = 0; row < dataset->people(); ++row)
                QCOMPARE(dataset->column(_names[column]).cell(row), sample.cells[column][row]);
    }
};

GV_SUITE(RoundTripTest);

} // namespace gv::test

#include "round_trip_test.moc"
