#include "model/load/data_request.h"
#include "tests/support/cells.h"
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
            "category Male|Male|Male|Male|F",
            R"(line 3: in the column "v", different spellings were read as one value: "Male" = "male")");
        add("a full stop and wide letters", "id,v\na,yes\nb,yes.\nc,ｙｅｓ\nd,yes\ne,no\n",
            "category yes|yes|yes|yes|no", "\"yes.\"");
        add("case alone", "id,v\na,A\nb,a\nc,A\n", "category A|a|A", "two classes");
        add("signs are no slips", "id,v\na,A+\nb,A-\nc,<5\nd,>5\ne,A+\n", "category A+|A-|<5|>5|A+");
        add("lookalikes", "id,v\na,São Paulo\nb,Sao-Paulo\n", "category São Paulo|Sao-Paulo", "two classes");
        add("codes as numbers", "id,v\na,250.1\nb,250.10\nc,042.0\nd,42\n", "number 250.1|250.1|42|42",
            R"("250.1" = "250.10", "042.0" = "42")");
        add("a negative zero", "id,v\na,0.0\nb,-0.0\n", "number 0|0");
        add("serial dates", "id,v\na,2024-03-01\nb,45353\n", "date 2024-03-01|2024-03-02", "Excel");
        add("units", "id,w,v\n,years,kg\na,30,70\nb,40,80\n", "number 70|80", "line 2: this row describes");
        add("units with a label", "id,v\nunit,mg/dL\na,70\nb,80\n", "number 70|80",
            "line 2: this row describes");
        add("questions", "Q1,v\nHow old?,How tall?\n30,170\n40,180\n", "number 170|180",
            "line 2: this row describes");
        add("questions above words", "ResponseId,v\nResponse ID,Do you smoke?\nR_a,yes\nR_b,no\n",
            "category yes|no", "line 2: this row describes");
        add("a refusal is a person's", "id,v\na,refused\nb,1\nc,2\n", "category refused|1|2", "line 2");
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
        QTEST(typedCells(dataset, "v"), "cells");
        QCOMPARE(dataset.warnings.isEmpty(), warning.isEmpty());
        GV_MENTIONS(dataset.warnings.join('\n'), warning);
    }

    void spellingsAreKeptOrKeptApart() {
        const QByteArray table =
            "id,v,icd9\na,250.1,250.1\nb,7,250.10\nc,250.10,401.9\nd,NA,401.9\ne,,401.9\n";
        const Dataset dataset = read(table);
        QCOMPARE(dataset.column("v").spellings, (QStringList{"250.1", "250.10", "NA", ""}));
        QCOMPARE(dataset.column("v").spelt, (std::vector{0, -1, 1, 2, 3}));
        QCOMPARE(subsetOf(dataset, {2, 1}).column("v").spellings, QStringList{"250.10"});
        QCOMPARE(dataset.column("icd9").levels.size(), 3);
        QCOMPARE(typedCells(read("id,v\na,C\nb,c\nc,E\n", {}, {.kinds = {{"v", ColumnKind::Category}}}), "v"),
                 "category C|c|E");
    }

    void aLetterAmongNumbersShowsCodes() {
        QByteArray table = "id,v\n";
        for (int row = 0; row < 60; ++row)
            table += fill(QStringLiteral("p%1,%2.1\n"), row, 400 + row % 15).toUtf8();
        QCOMPARE(read(table + "q,V58.61\n").column("v").missing(), 0);
        QCOMPARE(read(table + "q,about 400\n").column("v").missing(), 1);
    }

    void redcapRowsBecomePeople() {
        const QByteArray table =
            "study_no,redcap_event_name,redcap_repeat_instrument,redcap_repeat_instance,sex,weight,drug\n"
            "1,start,,,F,70,\n1,start,meds,1,,,x\n1,start,meds,2,,,y\n1,end,,,,68,\n2,start,,,M,80,\n";
        const Dataset dataset = read(table);
        QCOMPARE(dataset.ids, (QStringList{"1", "2"}));
        QCOMPARE(typedCells(dataset, "sex") + typedCells(dataset, "weight.end") +
                     typedCells(dataset, "drug.start.meds.2"),
                 "category F|Mnumber 68|category y|");
        QCOMPARE(read(table, {}, {.id = ""}).people(), 5);
        GV_FAILS(read(table + "2,start,,,M,81,\n"), "\"study_no\"", "\"weight\"");
    }

    void eachOfManyGraphsNumbersItsOwnNodes() {
        const Scratch scratch;
        const DataRequest request{.nodes = scratch.write("node-feat.csv", "0.5\n0.25\n0.5\n0.75\n0.5\n"),
                                  .edges = scratch.write("edge.csv", "0,1\n0,1\n")};
        scratch.write("num-node-list.csv.gz", gzipped("2\n1\n2\n"));
        GV_FAILS(loadDataset(request), "num-edge-list");
        scratch.write("num-edge-list.csv", "1\n0\n1\n");
        QCOMPARE(loadDataset(request)->graph.edges(), (std::vector<Edge>{{0, 1}, {3, 4}}));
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
        QCOMPARE(typedCells(dataset, "pay") + typedCells(dataset, "grade") + typedCells(dataset, "day"),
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
        QCOMPARE(typedCells(dataset, "v_2"), "number 2|4");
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
        QCOMPARE(typedCells(read("5,3.5\n1,2.5\n", {}, {.header = true}), "3.5"), "number 2.5");
        const Dataset named =
            read("ann,x\nbo,y\n", {}, {.id = "who", .header = false, .names = {"who", "v"}});
        QCOMPARE(named.ids, (QStringList{"ann", "bo"}));
        QCOMPARE(typedCells(named, "v"), "category x|y");
        GV_FAILS(read("1,2\n", {}, {.names = {"a", "b", "c"}}), "3 names", "2 columns");
    }

    void aWordForUnknownCanBeAClass() {
        const QByteArray table = "id,v\na,NA\nb,EU\nc,\n";
        QCOMPARE(read(table).unknownWords["v"], QStringList{"NA"});
        QCOMPARE(typedCells(read(table, {}, {.notUnknown = {{"v", {"NA"}}}}), "v"), "category NA|EU|");
    }

    void smallClassesCanBeMerged() {
        const ImportOptions options{.merged = {{"V", {"Widowed", " divorced", "Parted", " "}}}};
        const Dataset all = read("id,v\na,Single\nb,Widowed\nc,\nd,Divorced\ne,widowed\n", {}, options);
        const QString merged = "divorced / Parted / Widowed";
        QCOMPARE(typedCells(all, "v"), fill("category Single|%1||%1|%1", merged));
        // The assessment attacks each of them by these.
        QCOMPARE(all.column("v").spellings, (QStringList{"Widowed", "Divorced", "widowed"}));
        QCOMPARE(all.warnings.filter("no one has").size(), 1);
        GV_MENTIONS(all.warnings.filter("no one has")[0], "Parted");
        QCOMPARE(typedCells(read("id,v\na,Single\nb,Parted\n", {}, options), "v"),
                 "category Single|" + merged);

        const QByteArray codes = "id,v\na,1\nb,4\nc,5\n";
        QCOMPARE(typedCells(read(codes, {}, {.merged = {{"v", {"5", "4"}}}}), "v"), "category 1|4 / 5|4 / 5");
        GV_FAILS(read(codes, {}, {.kinds = {{"v", ColumnKind::Number}}, .merged = {{"v", {"5", "4"}}}}),
                 "not read as categories");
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
        GV_FAILS(read("id,v\na,\xC5\xAE\nb,\xC4\xD0\n"), "line 3", "--encoding");
        GV_FAILS(read("id,v\na,caf\xC3\xA9\nb,it\x92s\n"), "line 3", "UTF-8", "--encoding");
        GV_FAILS(read("id,v\nb,it\x92s\n" + plain.mid(5) + "\xC3\xA9\n"), "line 2", "UTF-8", "--encoding");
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
