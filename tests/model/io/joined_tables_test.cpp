#include "model/data/features.h"
#include "model/io/tables/parquet.h"
#include "model/io/vectors/embedding_file.h"
#include "model/load/opened_files.h"
#include "tests/support/suite.h"

#include <QBuffer>

namespace gv::test {

class JoinedTablesTest : public QObject {
    Q_OBJECT

    Scratch _scratch;

    Dataset join(const QString& name, const QByteArray& bytes) const {
        return *loadDataset({.nodes = _scratch.write("nodes.csv", "id,v\na,1\nb,2\nc,3\n"),
                             .joined = {_scratch.write(name, bytes)}});
    }

    static QString cellsIn(const Column& column) {
        QStringList cells;
        for (int row = 0; row < column.size(); ++row)
            cells << column.cell(row);
        return cells.join('|');
    }

private slots:
    void addsColumnsById() {
        const Dataset dataset = join("more.csv", "label;v;ID\nx;7;c\ny;8;a\nz;9;ghost\n");
        QCOMPARE(cellsIn(dataset.column("label")), "y||x");
        QCOMPARE(dataset.column("label").levels, (QStringList{"x", "y"}));
        QCOMPARE(cellsIn(dataset.column("v_2")), "8||7");
        GV_MENTIONS(dataset.warnings.join('\n'), "\"ghost\"", "no row for 1 people");
        GV_FAILS(join("more.csv", "id,w\nq,1\n"), "more.csv", "no row is of a known person");
        GV_FAILS(join("more.csv", "w,u\n5,1\n7,1\n"), "more.csv", "no id column");
    }

    void readsListsAndMatrices() {
        QCOMPARE(cellsIn(join("tags.json", R"({"c": [4, "x"], "a": [], "b": [4]})").column("tags")),
                 "|4|4; x");
        QCOMPARE(cellsIn(join("z.json", R"({"a": [0.5, 1], "b": [2, 3], "c": [4, 5]})").column("z_1")),
                 "1|3|5");
        QCOMPARE(cellsIn(join("f.json", R"({"a": {"age": 30}, "c": {"age": 50}})").column("age")), "30||50");
        QCOMPARE(
            cellsIn(join("x.mtx",
                         "%%MatrixMarket matrix coordinate real general\n3 90000 2\n1 90000 2.5\n3 1 1\n")
                        .column("x")),
            "89999=2.5||0");
    }

    /// Each of two hidden groups draws from its own thousand rare items, none of them among the 500
    /// commonest.
    void rareItemsAreReducedAndNotCut() {
        constexpr int people = 600;
        Random random(0, "items");
        QStringList cells;
        for (int row = 0; row < people; ++row) {
            QStringList items;
            for (int item = 0; item < 600; ++item)
                if (random.below(10) > 0)
                    items << "common" + asText(item);
            for (int item = 0; item < 60; ++item)
                items << asText(1000 * (row % 2) + random.below(1000));
            cells << items.join("; ");
        }
        Column column = categoryColumn("items", cells);
        column.kind = ColumnKind::List;
        const Matrix features = fitColumnEncoder(column).encode(column);
        QCOMPARE(features.cols(), mostItemFeatures);
        int agreeing = 0;
        for (int row = 0; row < people; ++row)
            agreeing += (features(row, 0) > 0) == (row % 2 == 0) ? 1 : 0;
        GV_BETWEEN(std::max(agreeing, people - agreeing), 0.99 * people, people);
    }

    void tellsTheFilesOfTwitchApart() {
        GV_NEEDS_SHARED("data/twitch");
        QStringList paths;
        for (const char* name : {"PTBR.json", "PTBR_edges.csv", "PTBR_target.csv"})
            paths << sharedPath("data/twitch/") + name;
        const DataRequest wanted{.nodes = paths[2], .edges = paths[1], .joined = {paths[0]}};
        do
            QVERIFY(requestForFiles(paths) == wanted);
        while (std::next_permutation(paths.begin(), paths.end()));
        const auto dataset = loadDataset(wanted);
        QCOMPARE(std::pair(dataset->people(), dataset->graph.edgeCount()),
                 std::pair(1912, std::int64_t{31'299}));
        QCOMPARE(dataset->column("PTBR").missing(), 0);
    }

    void parquetReadsAsItsCsvTwin() {
        GV_NEEDS_SHARED("data/omop");
        const DataRequest request{.nodes = sharedPath("data/omop/parquet/person.parquet")};
        if (!canUseParquet()) {
            GV_FAILS(loadDataset(request), "person.parquet", "Apache Arrow");
            QSKIP("This build has no Apache Arrow.");
        }
        const auto parquet = loadDataset(request);
        const auto csv = loadDataset({.nodes = sharedPath("data/omop/csv/PERSON.csv")});
        QCOMPARE(parquet->ids, csv->ids);
        QCOMPARE(parquet->columns.size(), csv->columns.size());
        for (const Column& column : csv->columns) {
            QCOMPARE(parquet->column(column.name).kind, column.kind);
            QCOMPARE(cellsIn(parquet->column(column.name)), cellsIn(column));
        }
    }

    void aParquetReleaseReadsBack() {
        if (!canUseParquet())
            QSKIP("This build has no Apache Arrow.");
        const Matrix vectors = Random(0, "parquet").normal(3, 4);
        const QStringList ids{"007", "=1+1", "Zoë"};
        QBuffer file;
        file.open(QIODevice::WriteOnly);
        writeParquetEmbedding(file, vectors, ids, {2, 0, 1});
        const Embedded found =
            readEmbedded(_scratch.write("z.parquet", file.data()), ids, Strangers::Refuse, {});
        QVERIFY(found.vectors.isApprox(takeRows(vectors, found.people), 1e-6F));
        GV_FAILS(loadDataset({.nodes = _scratch.write("cut.parquet", file.data().chopped(20))}),
                 "cut.parquet", "not sound Parquet");
    }
};

GV_SUITE(JoinedTablesTest);

} // namespace gv::test

#include "joined_tables_test.moc"
