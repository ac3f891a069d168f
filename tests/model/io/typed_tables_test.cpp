#include "model/io/tables/parquet.h"
#include "model/io/vectors/embedding_file.h"
#include "model/load/opened_files.h"
#include "tests/support/cells.h"
#include "tests/support/suite.h"

namespace gv::test {

/// Formats that declare their columns. The fixtures come from make_typed_fixtures.py.
class TypedTablesTest : public QObject {
    Q_OBJECT

    Scratch _scratch;

    static Dataset open(const QString& name) { return *loadDataset({.nodes = fixture("formats/" + name)}); }
    Dataset read(const QString& name, const QByteArray& bytes) const {
        return *loadDataset({.nodes = _scratch.write(name, bytes)});
    }
    static QStringList ids() { return {"31", "7", "19", "4", "50", "12"}; }

private slots:
    void statisticsFilesKeepTheirTypes() {
        for (const QString suffix : {"sav", "zsav", "dta", "xpt", "por"}) {
            const Dataset dataset = open("people." + suffix);
            QCOMPARE(dataset.ids, ids());
            QCOMPARE(typedCells(dataset, "age"), "number 31|45|27|80|38|61");
            QCOMPARE(typedCells(dataset, "code"), "category 250.1|250.10|250.1|042|42|42");
            QCOMPARE(typedCells(dataset, "seen"),
                     "date 2024-02-24|2024-02-25|2024-02-26|2024-02-27|2024-02-28|2024-02-29");
            const QByteArray bytes = contentOf(fixture("formats/people." + suffix));
            GV_FAILS(read("cut." + suffix, bytes.left(bytes.size() * 3 / 4 + 1)), "cut." + suffix,
                     "not a sound");
        }
    }

    void labelsAndDeclaredMissingValues() {
        for (const QString name : {"people.sav", "people.dta"}) {
            const Dataset dataset = open(name);
            QCOMPARE(typedCells(dataset, "sex"), "category male|female|female|male|female|female");
            QCOMPARE(typedCells(dataset, "smoker"), "category yes|no|||no|yes");
            QCOMPARE(dataset.column("smoker").spellings,
                     name == "people.sav" ? (QStringList{"8", "9"}) : (QStringList{".a", ".b"}));
            GV_MENTIONS(dataset.warnings.join('\n'), "80 = 80 and over");
        }
        const DataRequest kept{.nodes = fixture("formats/people.dta"),
                               .options = {.notUnknown = {{"smoker", {".a"}}}}};
        QCOMPARE(typedCells(*loadDataset(kept), "smoker"), "category yes|no|.a||no|yes");
    }

    void aTransportFileHoldsOneTable() {
        const QByteArray one = contentOf(fixture("formats/people.xpt"));
        GV_FAILS(read("two.xpt", one + one.mid(240)), "2 tables");
    }

    void aPandasIndexIsTheId() {
        if (!canUseParquet())
            QSKIP("This build has no Apache Arrow.");
        QCOMPARE(open("named_index.parquet").ids, ids());
        QCOMPARE(open("unnamed_index.parquet").ids, ids());
        const Release release =
            readEmbedding(open("unnamed_index.parquet"), fixture("formats/two_levels.parquet"));
        QCOMPARE(columnOf(release.vectors, 0), (std::vector<float>{31, 7, 19, 4, 50, 12}));
        const Dataset reversed = open("range_index.parquet");
        QCOMPARE(reversed.ids, (QStringList{"5", "4", "3", "2", "1", "0"}));
        QCOMPARE(typedCells(reversed, "code"), "category 2E3|20E2|2E3|1E5|10E4|1E5");
    }

    void parquetTypesPartsAndChecksums() {
        if (!canUseParquet())
            QSKIP("This build has no Apache Arrow.");
        const Dataset typed = open("types.parquet");
        QCOMPARE(typed.ids[0], "00000000-0000-0000-0000-00000000001f");
        QCOMPARE(typedCells(typed, "amount"), "number 0|-0.125|1.375|-0.5|100|0.5");
        QCOMPARE(typedCells(typed, "antibody"), "category C|c|NA|C|c|NA");
        QCOMPARE(typed.column("seen").cell(0), "2024-02-29");

        const Dataset parts = *loadDataset(requestForFiles({fixture("formats/parts")}));
        QCOMPARE(parts.ids, (QStringList{"50", "31", "7", "19", "4", "12"}));
        QCOMPARE(typedCells(parts, "site"), "category |a b|a b|c/d|c/d|c/d");

        const QByteArray sound = contentOf(fixture("formats/checksums.parquet"));
        QCOMPARE(read("folder/a.parquet", sound).ids, ids());
        GV_FAILS(read("flipped.parquet", QByteArray(sound).replace("sound 19", "round 19")), "checksum");
        _scratch.write("folder/more.csv", "id\n1\n");
        GV_MENTIONS(loadDataset({.nodes = _scratch.path("folder")})->warnings.join('\n'),
                    "not read (1): more.csv");
        _scratch.write("folder/b.parquet", contentOf(fixture("formats/named_index.parquet")));
        GV_FAILS(loadDataset({.nodes = _scratch.path("folder")}), "b.parquet", "not one table");
        _scratch.write("folder/_delta_log/0.json", "{}");
        GV_FAILS(loadDataset({.nodes = _scratch.path("folder")}), "Delta Lake");
    }

    void arff() {
        const QByteArray header =
            "% note\n@RELATION r\n@attribute n numeric\n@attribute 'a b' { 1, 'it\\'s', NA }\n"
            "@attribute s string\n@attribute d date \"dd.MM.yyyy\"\n@data\n";
        const Dataset dataset =
            read("t.arff", header + "1.5, NA, 007, 02.03.2024, {2}\n?,\"it's\",7,? % late\n{2 7}\n2 1 7 ?\n");
        QCOMPARE(typedCells(dataset, "n"), "number 1.5||0|2");
        QCOMPARE(typedCells(dataset, "a b"), "category NA|it's|1|1");
        QCOMPARE(typedCells(dataset, "s"), "category 007|7|7|7");
        QCOMPARE(typedCells(dataset, "d"), "date 2024-03-02|||");
        GV_FAILS(read("t.arff", header + "1,2,x,?\n"), "line 8", "declared values");
        GV_FAILS(read("t.arff", header + "1,1\n"), "line 8", "4 attributes");
        GV_FAILS(read("t.arff", header + "{4 1}\n"), "line 8", "0 to 3");
        GV_FAILS(read("t.arff", "@attribute bag relational\n"), "line 1", "relational");
    }

    void mergedCells() {
        const Dataset dataset = open("merged.xlsx");
        QCOMPARE(dataset.ids, (QStringList{"a", "b", "c"}));
        QCOMPARE(typedCells(dataset, "ward"), "category East|East|West");
        QCOMPARE(typedCells(dataset, "last"), "number 125|130|115");
    }

    void neo4jInEveryLayout() {
        const QByteArray a = R"({"type":"node","id":"4","labels":["Person"],"properties":{"age":30}})";
        const QByteArray b = R"({"type":"node","id":"9","labels":["Person"],"properties":{"age":40}})";
        const QByteArray link =
            R"({"id":"0","type":"relationship","label":"KNOWS","start":{"id":"4"},"end":{"id":"9"}})";
        for (const QByteArray& json : std::initializer_list<QByteArray>{
                 a + '\n' + b + '\n' + link, '[' + a + ",\n" + b + ',' + link + ']',
                 R"({"nodes":[)" + a + ',' + b + R"(],"rels":[)" + link + "]}",
                 R"({"nodes":{"4":)" + a + R"(,"9":)" + b + R"(},"rels":{"0":)" + link + "}}"}) {
            const Dataset dataset = *loadDataset(requestForFiles({_scratch.write("export.json", json)}));
            QCOMPARE(typedCells(dataset, "age"), "number 30|40");
            QCOMPARE(dataset.graph.edgeCount(), 1);
        }
        const QString mixed =
            _scratch.write("films.jsonl", a + '\n' + QByteArray(b).replace("Person", "Movie") + '\n' + link);
        GV_MENTIONS(loadDataset({.graph = mixed})->warnings.join('\n'), "--things");
        QCOMPARE(loadDataset({.graph = mixed, .options = {.edges = {.things = true}}})->ids,
                 QStringList{"4"});
    }

    void anUnreadFormatIsRefusedByItsName() {
        GV_FAILS(read("t.xls", "x"), "Excel 97-2003", "CSV");
        GV_FAILS(read("t.data", gzipped(QByteArray("X\n\0\0\0\3", 6))), "RDS", "write.csv");
        GV_FAILS(read("t.csv", QByteArray("ARROW1\0\0", 8)), "Feather", "to_parquet");
        GV_FAILS(read("t.pkl", "x"), "pickle", "never opened");
        GV_FAILS(read("t.csv", contentOf(fixture("formats/people.sav"))), "SPSS", ".sav");
    }
};

GV_SUITE(TypedTablesTest);

} // namespace gv::test

#include "typed_tables_test.moc"
