#include "model/io/vectors/embedding_file.h"
#include "tests/support/suite.h"

namespace gv::test {

class EmbeddingFileTest : public QObject {
    Q_OBJECT

    Scratch _scratch;

    Release read(const QByteArray& text, const QStringList& ids = {"a", "b", "=c"},
                 const QString& name = "z.csv") const {
        return readEmbedding(_scratch.write(name, text), ids);
    }
    static Matrix expected() { return Matrix{{0.5F, 1}, {2, 3}, {4, -5}}; }

private slots:
    void matchesById() {
        for (const char* text :
             {"id,z0,z1\n'=c,4,-5\na,0.5,1\nb,2,3\n", "z0;z1;node\n2;3;b\n0,5;1;a\n4;-5;=c\n",
              ",0,1\nb,2,3\na,.5,1\n=c,4,-5\n", "id,z0,z1,\nb,2,3,\na,.5,1,\n=c,4,−5,\n",
              "4 2\n</s> 9 9 \nb 2 3 \n=c 4 -5 \na 5e-1 1 \n", "b 2 3\n=c 4 -5\na 0.5 1\n"}) {
            QVERIFY2(read(text).vectors == expected(), text);
            QVERIFY(read(text).notes.isEmpty());
        }
        QVERIFY(read("2,4,-5\n0,0.5,1\n1,2,3\n", {"0", "1", "2"}).vectors == expected());
    }

    void takesRowsInOrderAndSaysSo() {
        for (const char* text :
             {"0.5\t1\n2\t3\n4\t-5\n", "0,1\n0.5,1\n2,3\n4,-5\n", "z0,z1\n0.5,1\n2,3\n4,-5\n"}) {
            QVERIFY2(read(text).vectors == expected(), text);
            GV_MENTIONS(read(text).notes.join(' '), "no ids");
        }
    }

    void readsProjectorMetadata() {
        _scratch.write("p/metadata.tsv", "group\tperson\nx\t=c\nx\ta\ny\tb\n");
        QVERIFY(read("4\t-5\n0.5\t1\n2\t3\n", {"a", "b", "=c"}, "p/vectors.tsv").vectors == expected());
    }

    void readsNumPyArrays() {
        const QStringList ids{"a", "b", "c", "d", "e", "f"};
        for (const QString name : {"half.npy", "fortran.npy"})
            QCOMPARE(columnOf(readEmbedding(fixture("formats/" + name), ids).vectors, 1),
                     (std::vector{0.25F, 0.75F, 1.25F, 1.75F, 2.25F, 2.75F}));
        const QByteArray half = contentOf(fixture("formats/half.npy"));
        GV_FAILS(read(half, {"a"}, "z.npy"), "6 rows for 1 people");
        GV_FAILS(read(half.chopped(2), ids, "z.npy"), "cut short");
        GV_FAILS(read(half.chopped(2) + QByteArray("\x01\x7e"), ids, "z.npy"), "row 5, column 1", "NaN");
    }

    void readsTensorFilesWithTheirIds() {
        const QStringList ids{"4", "7", "12", "19", "31", "50"};
        const Matrix halves{{4, 2}, {7, 3.5F}, {12, 6}, {19, 9.5F}, {31, 15.5F}, {50, 25}};
        for (const char* name : {"vectors.npz", "vectors.safetensors", "noted.safetensors", "view.pt",
                                 "tuple.pt", "by_id.pt", "checkpoint.pt"}) {
            const QString path = fixture(QStringLiteral("formats/") + name);
            const Release release = readEmbedding(path, ids);
            QVERIFY2(release.vectors == halves && !release.unmatched, name);
            GV_FAILS(read(contentOf(path).chopped(30), ids, name), name);
            GV_FAILS(readEmbedding(path, {"4", "7", "12", "19", "31", "51"}), "\"50\"");
        }
        GV_MENTIONS(readEmbedding(fixture("formats/vectors.npz"), ids).notes.join(' '), "only \"arr_0\"",
                    "\"label\"");
        GV_FAILS(readEmbedding(fixture("formats/pickled_ids.npz"), ids), "never unpickled", "astype(str)");
        GV_FAILS(readEmbedding(fixture("formats/two_matrices.npz"), ids), "\"x\", \"z\"");
        GV_FAILS(readEmbedding(fixture("formats/module.pt"), ids), "torch.nn.modules.sparse.Embedding",
                 "ever run");
    }

    void anIndexBesideTheIdsOfAnArrayIsNotTakenForThem() {
        const QString array = _scratch.write("shuffled.npy", contentOf(fixture("formats/half.npy")));
        for (const QByteArray header : {",id", "index,person", "row,ID", "Unnamed: 0,patient"}) {
            _scratch.write("shuffled-ids.csv", header + "\n0,5\n1,4\n2,3\n3,2\n4,1\n5,0\n");
            QCOMPARE(columnOf(readEmbedding(array, {"0", "1", "2", "3", "4", "5"}).vectors, 0),
                     (std::vector{2.5F, 2.0F, 1.5F, 1.0F, 0.5F, 0.0F}));
        }
    }

    void anIndexBesideTheIdsOfATableIsNotTakenForThem() {
        for (const QByteArray index : {"", "index", "Unnamed: 0"})
            QVERIFY(read(index + ",id,x,y\n0,2,4,-5\n1,0,0.5,1\n2,1,2,3\n", {"0", "1", "2"}).vectors ==
                    expected());
    }

    void oneRuleServesEveryFormat() {
        const QStringList ids{"0", "1", "2"};
        const QByteArray rows = "4\t-5\n0.5\t1\n2\t3\n";
        for (const QByteArray index : {"", "index", "Unnamed: 0", "level_0"}) {
            QVERIFY(read(index + ",node_id,x,y\n0,2,4,-5\n1,0,0.5,1\n2,1,2,3\n", ids).vectors == expected());
            // The index was saved after the rows were shuffled.
            QVERIFY(read(index + ",id,x,y\n1,2,4,-5\n2,0,0.5,1\n0,1,2,3\n", ids).vectors == expected());
            _scratch.write("kv_metadata.tsv", index + "\tperson\n0\t2\n1\t0\n2\t1\n");
            QVERIFY(read(rows, ids, "kv_tensor.tsv").vectors == expected());
            const Release counted = read(index + ",x,y\n1,0.5,1\n2,2,3\n3,4,-5\n", {"3", "2", "1"});
            QVERIFY(counted.vectors == expected() && counted.unmatched);
        }
        QVERIFY(read("0,2,4,-5\n1,0,0.5,1\n2,1,2,3\n", ids).vectors == expected());
        GV_FAILS(read("id,node,x\n0,2,4\n1,0,5\n2,1,6\n", ids), "line 2", "\"id\"", "\"node\"");
        _scratch.write("kv_metadata.tsv", "user\tnode\n0\t2\n1\t0\n2\t1\n");
        GV_FAILS(read(rows, ids, "kv_tensor.tsv"), "kv_metadata.tsv", "\"user\"", "\"node\"");
    }

    void readsIdsWithSpacesAndListsInOneCell() {
        const QStringList ids{"Ann Lee", "Bo", "Cy van Dam"};
        for (const char* text :
             {"3 2\nCy van Dam 4 -5\nAnn Lee 0.5 1\nBo 2 3\n", "Bo 2 3\nCy van Dam 4 -5\nAnn Lee 0.5 1\n",
              "id,v\nBo,\"[2, 3]\"\nAnn Lee,[0.5 1. ]\nCy van Dam,\"{4,-5}\"\n"})
            QVERIFY2(read(text, ids).vectors == expected(), text);
        GV_FAILS(read("id,v\na,[1 2]\nb,[1 2 3]\n=c,[1 2]\n"), "line 3", "3 numbers");
    }

    void aColumnOfIdsMayEndInSeparators() {
        _scratch.write("padded-ids.csv", "id,\nb,\na,\nc,\nd,\ne,\nf,\n");
        const QString array = _scratch.write("padded.npy", contentOf(fixture("formats/half.npy")));
        QCOMPARE(readEmbedding(array, {"a", "b", "c", "d", "e", "f"}).vectors(0, 0), 0.5F);
    }

    void keepsWhatFloatWouldBlur() {
        const Matrix vectors =
            read("id,x,y\na,1000000.001,1e300\nb,1000000.002,2e300\n=c,1000000.003,3e300\n").vectors;
        for (const Index column : {0, 1})
            QVERIFY(vectors(0, column) < vectors(1, column) && vectors(1, column) < vectors(2, column) &&
                    vectors.allFinite());
    }

    void errors() {
        GV_FAILS(read("id,z\na,1\nb,NaN\n=c,2\n"), "z.csv, line 3", "NaN");
        GV_FAILS(read("id,y,z\na,1,1\nb,,1\n=c,2,1\n"), "line 3", "cell 2");
        GV_FAILS(read("id,z\na,1\n=c,2\n"), "missing", "\"b\"");
        GV_FAILS(read("id,z\na,1\nb,1\na,2\n"), "line 4", "\"a\" is repeated");
        GV_FAILS(read("id,z\na,1\nb,1\nghost,2\n"), "line 4", "\"ghost\"");
        GV_FAILS(read("0.5,1.5\n2.5,3.5\n"), "2 rows for 3 people");
        GV_FAILS(read("4 2\na 1 2\nb 1 2\n=c 1 2\n"), "4 rows are announced");
        GV_FAILS(read("id,y,z\na,1,2\nb,1\n=c,2,3\n"), "line 3", "2 cells");
        GV_FAILS(read("id,z\n"), "no vectors");
    }
};

GV_SUITE(EmbeddingFileTest);

} // namespace gv::test

#include "embedding_file_test.moc"
