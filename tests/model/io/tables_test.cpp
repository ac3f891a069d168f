#include "model/load/data_request.h"
#include "tests/support/suite.h"

namespace gv::test {

class TablesTest : public QObject {
    Q_OBJECT

    Scratch _scratch;

    Dataset read(const QByteArray& nodes, const QByteArray& edges = {},
                 const ImportOptions& options = {}) const {
        return *loadDataset({.nodes = _scratch.write("nodes.csv", nodes),
                             .edges = edges.isNull() ? QString() : _scratch.write("edges.txt", edges),
                             .options = options});
    }

    static QString cellsOf(const Column& column) {
        QStringList cells;
        for (int row = 0; row < column.size(); ++row)
            cells << column.cell(row);
        return kindKey(column.kind) + ' ' + cells.join('|');
    }

private slots:
    void anIndentedCommentAboveTabs() {
        QCOMPARE(read("\t# note\nid\tv\na\t1\nb\t2\n").ids, (QStringList{"a", "b"}));
    }

    void numberedAndNamedIdsMix() {
        const Dataset dataset =
            read("id,v\n0,1\n00,1\n1,2\n900,2\n+1,1\nx,2\n1,2\n", "0,00\n1.0,900\n+1,x\n2,x\n");
        QCOMPARE(dataset.ids, (QStringList{"0", "00", "1", "900", "+1", "x"}));
        QCOMPARE(dataset.graph.edges(), (std::vector<Edge>{{0, 1}, {2, 3}, {4, 5}}));
    }

    void values_data() {
        QTest::addColumn<QByteArray>("table");
        QTest::addColumn<QString>("cells");
        QTest::addColumn<QString>("warning");
        const auto add = [](const char* name, const char* table, const char* cells,
                            const char* warning = "") {
            QTest::newRow(name) << QByteArray(table) << cells << warning;
        };
        add("thousands", "id,v\na,\"1,234.5\"\nb,\"2,000\"\n", "number 1234.5|2000");
        add("European", "id;v\na;1.234,5\nb;2.000\n", "number 1234.5|2000");
        add("another column settles the mark", "id;w;v\na;0,5;1.234\nb;1,25;2.000\n", "number 1234|2000");
        add("unclear mark", "id,v\na,\"1,234\"\nb,\"2,500\"\n", "number 1234|2500",
            "line 2: in the column \"v\", \"1,234\" could");
        add("money", "id\tv\na\t$1,200.50\nb\t(3.5)\nc\t−2 €\nd\t12%\n", "number 1200.5|-3.5|-2|12");
        add("unknown numbers", "id,v\na,NULL\nb,-\nc,#N/A\nd,None\ne,4\n", "number ||||4");
        add("None is a category", "id,v\na,None\nb,Some\nc,NA\n", "category None|Some|");
        add("infinity", "id,v\na,1\nb,-Inf\nc,1e999\n", "number 1||", "line 3");
        add("case and padding", "id,v\na,Male\nb, male \nc,MALE\nd,Male\ne,F\n",
            "category Male|Male|Male|Male|F");
        add("postcodes", "id,v\na,01013\nb,1013\n", "category 01013|1013");
        add("an open-ended count", "id,v\na,1\nb,2\nc,4+\n", "category 1|2|4+", "line 4");
        add("dates", "id;v\na;2024-03-01T10:00:00Z\nb;2.3.2024\nc;Mar 3, 2024\nd;04-Mar-24\n",
            "date 2024-03-01|2024-03-02|2024-03-03|2024-03-04");
        add("month first", "id,v\na,1/2/2024\nb,1/13/2024 1:05 PM\n", "date 2024-01-02|2024-01-13");
        add("unclear dates", "id,v\na,1/2/2024\nb,3/4/2024\n", "date 2024-02-01|2024-04-03", "--dates");
        add("R", "\"w\" \"v\"\n\"a\" 1 \"say \\\"hi\\\"\"\n\"b\" 2 NA\n", "category say \"hi\"|");
        add("NumPy", "# w v\n1.0e+00 2.5e+00\n3.0e+00 4.5e+00\n", "number 2.5|4.5");
        add("Excel's hint", "sep=|\nid|v\na|1,5\nb|2,25\n", "number 1.5|2.25");
        add("a hash in an id", "id,v\n#1,5\n# a note\n#2,6\n", "number 5|6");
        add("totals", "id,v\ntotal,1\nb,2\nTotal,3\n", "number 1|2", "line 4: a closing row of totals");
        add("two header rows", "Who,Values,\nid,w,v\na,1,２．５\n", "number 2.5");
        add("two files joined", "id,v\na,1\n\xEF\xBB\xBFid,v\nb,2\n", "number 1|2");
    }

    void values() {
        QFETCH(const QByteArray, table);
        QFETCH(const QString, warning);
        const Dataset dataset = read(table);
        QTEST(cellsOf(dataset.column("v")), "cells");
        QCOMPARE(dataset.warnings.isEmpty(), warning.isEmpty());
        GV_MENTIONS(dataset.warnings.join('\n'), warning);
    }

    void correctionsOverrideGuesses() {
        const ImportOptions options{.decimalMark = ',',
                                    .dateOrder = DateOrder::MonthFirst,
                                    .id = "code",
                                    .kinds = {{"GRADE", ColumnKind::Category}},
                                    .unknown = {{"pay", {"-1"}}}};
        const Dataset dataset =
            read("pay,code,grade,day\n\"1,234\",x,1,1/2/2024\n\"-1,0\",y,2,3/4/2024\n", {}, options);
        QCOMPARE(dataset.ids, (QStringList{"x", "y"}));
        QCOMPARE(cellsOf(dataset.columns[0]) + cellsOf(dataset.columns[1]) + cellsOf(dataset.columns[2]),
                 "number 1.234|category 1|2date 2024-01-02|2024-03-04");
    }

    void identifyingColumnsStartIgnored() {
        QByteArray table = "id,Last Name,note,ssn,member_no,age\n";
        for (int row = 0; row < 40; ++row)
            table += fill(QStringLiteral("p%1,n%2,words %1,%3,%4,%5\n"), row, row % 6,
                          100'000'000 + 7919 * row, 3 * row, 20 + row * 7 % 50)
                         .toUtf8();
        const Dataset dataset = read(table);
        for (const Column& column : dataset.columns)
            QCOMPARE(column.startsIgnored, column.name != "age");
        GV_MENTIONS(dataset.warnings.join(' '), "start as ignored", "Last Name");
    }

    void edgeLists_data() {
        QTest::addColumn<QByteArray>("edges");
        for (const char* edges :
             {"1 2 {'weight': 2.0}\n2 3 {}\n", ",u,v\n0,1,2\n1,2,3\n",
              "\"from\" \"to\"\n\"1\" 1 2\n\"2\" 2 3\n", "Weight;Target;Source\n0,5;2;1\n1;3;2\n",
              "% sym\n%  2 3\n1\t2\t1\t99\n 2   3\n", "id,friend,since\n1,2,2019\n2,3,2020\n",
              "who,whom\r1.0,2.0\r2,3\r3,3\r"})
            QTest::newRow(edges) << QByteArray(edges);
    }

    void edgeLists() {
        QFETCH(const QByteArray, edges);
        QCOMPARE(read("id,v\n1,5\n2,5\n3,6\n", edges).graph.edges(), (std::vector<Edge>{{0, 1}, {1, 2}}));
    }

    void aRepeatedNameIsNumbered() {
        const Dataset dataset = read("id,v,v,w,w\na,1,2,5,5\nb,3,4,6,6\n");
        QCOMPARE(dataset.columns.size(), 3U);
        QCOMPARE(cellsOf(dataset.column("v_2")), "number 2|4");
        GV_MENTIONS(dataset.warnings.join('\n'), "\"v_2\"", "\"w\" stands twice");
    }

    void findsWhetherThereIsAHeader_data() {
        QTest::addColumn<QByteArray>("table");
        QTest::addColumn<int>("people");
        for (const auto& [table, people] :
             {std::pair{"5,3.5,8\n1,2.5,9\n", 2},
              {"F,low\nM,low\nF,high\nM,high\n", 4},
              {"1::F::25\n2::M::56\n3::M::25\n", 3},
              {"0,1,2\n5,3.5,8\n1,2.5,9\n", 2},
              {"who,2019,2020\nann,5,7\nbo,6,9\n", 2},
              {"sex,smoker\nF,smoker\nM,never\nF,never\nM,smoker\nF,never\n", 5},
              {"Who,,Values,\nkey,sex,w,v\na,F,1,2\nb,M,3,4\n", 2},
              {"id,Values,\n,w,v\na,1,2\nb,3,4\n", 2}})
            QTest::newRow(table) << QByteArray(table) << people;
    }

    void findsWhetherThereIsAHeader() {
        QFETCH(const QByteArray, table);
        QTEST(read(table).people(), "people");
    }

    void theUserSaysWhetherThereIsAHeader() {
        QCOMPARE(cellsOf(read("5,3.5\n1,2.5\n", {}, {.header = true}).column("3.5")), "number 2.5");
        const Dataset named =
            read("ann,x\nbo,y\n", {}, {.id = "who", .header = false, .names = {"who", "v"}});
        QCOMPARE(named.ids, (QStringList{"ann", "bo"}));
        QCOMPARE(cellsOf(named.column("v")), "category x|y");
        GV_FAILS(read("1,2\n", {}, {.names = {"a", "b", "c"}}), "3 names", "2 columns");
    }

    void aWordForUnknownCanBeAClass() {
        const QByteArray table = "id,v\na,NA\nb,EU\nc,\n";
        QCOMPARE(read(table).unknownWords["v"], QStringList{"NA"});
        QCOMPARE(cellsOf(read(table, {}, {.notUnknown = {{"v", {"NA"}}}}).column("v")), "category NA|EU|");
    }

    void decodesWhereverTheFirstAccentComes() {
        QByteArray plain = "id,v\n";
        // The two bytes of the last é lie on both sides of a block's end.
        for (int row = 0; plain.size() < 65'500; ++row)
            plain += 'p' + QByteArray::number(row) + ",tea\n";
        plain += "q," + QByteArray(65'535 - plain.size() - 8, 'x') + "\nz,caf";
        for (const char* ending : {"\xC3\xA9\n", "\xE9\n"}) {
            const Dataset dataset = read(plain + ending);
            QCOMPARE(dataset.column("v").cell(dataset.people() - 1), "café");
            QCOMPARE(dataset.warnings.join(' ').contains("Windows-1252"), ending[1] == '\n');
        }
        QCOMPARE(read("id,v\na,\xC5\xAE\n", {}, {.encoding = "GBK"}).column("v").cell(0), "女");
        GV_FAILS(read("id,v\na,1\nb,caf\xE9\n", {}, {.encoding = "UTF-8"}), "line 3", "--encoding");
        GV_FAILS(read("id,v\na,1\n", {}, {.encoding = "Klingon"}), "no encoding");
    }

    void listsEverythingItDrops() {
        const Dataset dataset = read("id,v\na,1\nb,2\na,1\n", "a,b\nb,b\nb,ghost\n");
        GV_MENTIONS(dataset.dropped.join('\n'), "nodes.csv, line 4", "edges.txt, line 2",
                    "edges.txt, line 3");
        GV_MENTIONS(dataset.warnings.join('\n'), "repeated rows", "self-loops", "\"ghost\"");
    }

    void errorsNameTheFileTheLineAndTheCause() {
        GV_FAILS(read(""), "nodes.csv", "no table");
        GV_FAILS(read("id,v\n"), "nodes.csv", "no rows");
        GV_FAILS(read("id,v,w\na,1,2\nb,1\nc,1,2\n"), "nodes.csv, line 3", "2 cells");
        GV_FAILS(read("id,v\na,1\nb,1,2\nc,3\n"), "nodes.csv, line 3", "3 cells");
        GV_FAILS(read("id,v\na,1\n,2\n"), "line 3", "empty");

        GV_FAILS(read("id,v\na,\"1\nb,2\nc,\"3\"\n"), "line 2", "quote");
        GV_FAILS(read(QByteArray("id,v\na,\0\1", 9)), "line 2", "not a text file");
        GV_FAILS(read(gzipped("id,v\na,1\nb,2\n").chopped(6)), "gzip");
        GV_FAILS(read("id,v\na,1\nb,2\n", "0 1\n"), "edges.txt, line 1", "no edge joins");
        GV_FAILS(read("id,v\na,1\nb,2\n", "a,b\nb\n"), "edges.txt, line 2", "two node ids");
        GV_FAILS(read("v,w\n5,1\n7,1\n9,2\n", "1 2\n2 3\n"), "count rows from 1");
        GV_FAILS(read(",v\n1,5\n2,7\n3,9\n", "0 1\n1 2\n"), "count rows from 0");
        GV_FAILS(loadDataset({.nodes = _scratch.path()}), "folder");
    }

    void refusesWhatIsPastTheLimits() {
        GV_FAILS(read(QByteArray("a,").repeated(20'001) + "\n"), "line 1", "20000 columns");
        GV_FAILS(read(QByteArray(17 << 20, 'a')), "line 1", "16 MiB");
        GV_FAILS(read(gzipped("id,v\n" + QByteArray(1 << 20, ' ').append('\n').repeated(40))), "unpacks");
    }
};

GV_SUITE(TablesTest);

} // namespace gv::test

#include "tables_test.moc"
