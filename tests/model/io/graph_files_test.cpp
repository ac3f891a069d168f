#include "model/load/data_request.h"
#include "tests/support/suite.h"

namespace gv::test {

/// The fixtures were written by NetworkX, igraph, SciPy, NumPy and openpyxl: see make_format_fixtures.py.
class GraphFilesTest : public QObject {
    Q_OBJECT

    const std::vector<Edge> _links{{0, 1}, {0, 4}, {1, 2}, {2, 3}, {3, 4}};
    Scratch _scratch;

    static Dataset open(const QString& name) { return *loadDataset({.graph = fixture("formats/" + name)}); }
    Dataset read(const QByteArray& text, const QString& name = "g") const {
        return *loadDataset({.graph = _scratch.write(name, text)});
    }

private slots:
    void filesWithAttributes_data() {
        QTest::addColumn<QString>("name");
        for (const char* name :
             {"networkx.graphml", "networkx.gexf", "networkx.gml", "networkx.json", "networkx.cyjs",
              "networkx.net", "igraph.graphml", "igraph.gml", "workbook.xlsx"})
            QTest::newRow(name) << name;
    }

    void filesWithAttributes() {
        QFETCH(const QString, name);
        const QString path = fixture("formats/" + name);
        const bool isWorkbook = name.endsWith("xlsx");
        const Dataset dataset = isWorkbook ? *loadDataset({.nodes = path, .edges = path}) : open(name);
        QCOMPARE(dataset.ids, (QStringList{"José", "007", "7", "900719925474099201", "two words", "alone"}));
        QCOMPARE(dataset.graph.edges(), _links);
        QCOMPARE(dataset.columns.size(), isWorkbook ? 4U : 3U);
        QCOMPARE(dataset.column("age").numbers, (std::vector<double>{31, 45, 27, 52, 38, 61}));
        QCOMPARE(dataset.column("income").cell(1) + dataset.column("income").cell(2), "980.25");
        QCOMPARE(dataset.column("plan").levels, (QStringList{"a & b", "été"}));
        if (isWorkbook)
            QCOMPARE(dataset.column("joined").cell(5), "2024-02-29");
    }

    void matrices() {
        const QString nodes = _scratch.write("nodes.csv", "id,v\na,1\nb,1\nc,2\nd,2\ne,1\nf,2\n");
        for (const QString name :
             {"coordinate.mtx", "array.mtx", "csr.npz", "csc.npz", "coo.npz", "arrays.npz", "benchmark.npz",
              "repeats.npz", "facebook.mat", "unpacked.mat", "version4.mat"}) {
            QCOMPARE(open(name).people(), 6);
            QCOMPARE(open(name).graph.edges(), _links);
            QCOMPARE(loadDataset({.nodes = nodes, .edges = fixture("formats/" + name)})->graph.edges(),
                     _links);
        }
        QCOMPARE(open("arrays.npz").column("y").cell(1), "été");
        QCOMPARE(open("benchmark.npz").column("attr_1").numbers,
                 (std::vector{1200.5, 980.25, 0.0, 1500.5, 760.5, 3050.25}));
        GV_MENTIONS(open("benchmark.npz").warnings.join(' '), "\"names\"");
        QCOMPARE(open("facebook.mat").column("major").levels, (QStringList{"100", "101", "102"}));
        QCOMPARE(open("facebook.mat").column("minor").missing(), 6);
        GV_FAILS(loadDataset({.nodes = _scratch.write("few.csv", "id,v\na,1\n"),
                              .edges = fixture("formats/csr.npz")}),
                 "6 rows", "has 1");
    }

    void defaultsAndDrawings() {
        const Dataset yed = read(R"(<graphml xmlns:y="y"><key id="d" for="node" yfiles.type="nodegraphics"/>
            <key id="k" attr.name="kind"><default>plain</default></key><graph>
            <node id="g" yfiles.foldertype="group"><graph><node id="g::a"><data key="d"><y:S><y:NodeLabel>Ann</y:NodeLabel></y:S></data></node></graph></node>
            <node id="b"><data key="k">rare</data></node><edge source="g::a" target="b"/></graph></graphml>)");
        QCOMPARE(yed.ids, (QStringList{"g::a", "b"}));
        QCOMPARE(yed.column("label").cell(0) + yed.column("kind").cell(0) + yed.column("kind").cell(1),
                 "Annplainrare");
        const Dataset gexf = read(
            R"(<gexf><graph><attributes class="node"><attribute id="0" title="n"><default>4</default></attribute></attributes>
            <nodes><node id="a"/><node id="b"><attvalues><attvalue for="0" value="5"/></attvalues></node></nodes></graph></gexf>)");
        QCOMPARE(gexf.column("n").numbers, (std::vector{4.0, 5.0}));
    }

    void pajekSectionsAndD3Places() {
        const Dataset pajek = read(
            "*Network n\r\n*Vertices 3\r\n1 \"a b\" 0.1 0.2 0.5 ic Red\r\n*Arcslist\r\n1 2\r\n*Matrix\r\n0 0 "
            "0\r\n0 0 1\r\n0 0 0\r\n*Partition sex\r\n*Vertices 3\r\n1\r\n2\r\n1\r\n");
        QCOMPARE(pajek.graph.edges(), (std::vector<Edge>{{0, 1}, {1, 2}}));
        QCOMPARE(pajek.column("sex").codes, (std::vector{0, 1, 0}));
        const Dataset d3 = read(
            R"({"nodes": [{"name": "a", "v": NaN}, {"name": "b", "v": 2}], "links": [{"source": 1, "target": 0}]})");
        QCOMPARE(d3.ids, (QStringList{"a", "b"}));
        QCOMPARE(d3.graph.edgeCount() + d3.column("v").missing(), 2);
        QCOMPARE(read(R"({"nodes": [{"id": 900719925474099201}, {"id": 900719925474099202}], "edges": []})")
                     .ids.last(),
                 "900719925474099202");
    }

    void aNameDoesNotReplaceARealId() {
        QCOMPARE(
            read(
                R"(<graphml><key id="k" attr.name="name"/><graph><node id="17"><data key="k">Ann</data></node></graph></graphml>)")
                .ids,
            QStringList{"17"});
        QCOMPARE(read(R"({"elements": {"nodes": [{"data": {"id": "17", "name": "Ann"}}]}})").ids,
                 QStringList{"17"});
        QCOMPARE(read(R"({"elements": {"nodes": [{"data": {"id": "17", "SUID": 17, "name": "Ann"}}]}})").ids,
                 QStringList{"Ann"});
        QCOMPARE(read(R"({"nodes": [{"key": "a", "attributes": {"id": 5}}], "edges": []})").ids,
                 QStringList{"a"});
        QCOMPARE(read(R"(Creator "igraph" graph [ node [ id 0 name "p1" label "Ann" ] ])").ids,
                 QStringList{"p1"});
    }

    void xmlBooleansTitlesAndNesting() {
        const Dataset graphMl =
            read(R"(<graphml xmlns:y="y"><key id="b" attr.type="boolean"><default>0</default></key>
<key id="z" attr.name="zOrder" y:attr.uri="www.yworks.com/xml/yfiles-z-order/1.0/zOrder"/>
<key id="w" for="edge" attr.name="weight"><default>2</default></key><graph>
<node id="a"><data key="b">1</data><data key="z">4</data><graph><node id="b"/></graph></node>
<node id="c"><data key="b">true</data></node><edge source="a" target="c"/></graph></graphml>)");
        QCOMPARE(graphMl.columns.size(), 1U);
        QCOMPARE(graphMl.column("b").codes, (std::vector{1, 0, 1}));
        GV_MENTIONS(graphMl.warnings.join(' '), "hold other nodes", "weights");
        const Dataset gexf = read(
            R"(<gexf><graph mode="dynamic"><attributes><attribute id="0" title="label" type="boolean"/></attributes>
<nodes><node id="a" label="Ann"><attvalues><attvalue for="0" value="1"/></attvalues></node></nodes></graph></gexf>)");
        QCOMPARE(gexf.column("label").cell(0) + gexf.column("label_0").cell(0), "Anntrue");
        GV_MENTIONS(gexf.warnings.join(' '), "over time");
        GV_MENTIONS(read("<graphml><graph><node id='\xE9'/></graph></graphml>").warnings.join(' '),
                    "Windows-1252");
    }

    void gmlEntitiesAndLists() {
        const Dataset gml =
            read(R"(graph [ node [ v "&Auml;&yuml;&other;" home [ town "x" ] graphics [ x 1 ] ]
node [ id 1 v "_networkx_list_start" v "only" ] ])");
        QCOMPARE(gml.column("v").cell(0) + gml.column("v").cell(1), "Äÿ&other;only");
        GV_MENTIONS(gml.warnings.join(' '), "nested lists: \"home\".");
    }

    /// The corners of the grammar in Himsolt's report.
    void gmlGrammar() {
        const Dataset gml =
            read("Version 1\n  # note\ngraph [ comment \"a\n# b ] \"\nedge [ source 1 target -2 ]\n"
                 "node [ id 1 x -.5 t \"two\nlines\" ]\n\tnode[id -2 x +3.]node [ id 3 x 2.5E-1 ]\n"
                 "node [ id 4 x 1.E+2 ] ]");
        QCOMPARE(gml.graph.edges(), (std::vector<Edge>{{0, 1}}));
        QCOMPARE(gml.column("x").numbers, (std::vector{-0.5, 3.0, 0.25, 100.0}));
        QCOMPARE(gml.column("t").cell(0).simplified(), "two lines");
    }

    void pajekVariants() {
        const Dataset pajek = read(
            "A title\n*Vertices 3\n1 a 0 0 star k v\n2 b 0 0 k w [1-3]\n*Arcslist\n1 -2\n*Edges\n2: 2 3\n"
            "*Partition p\n*Vertices 3\n1\n9999998\n2\n*Partition p\n*Vertices 3\n4\n4\n4\n");
        QCOMPARE(pajek.graph.edges(), (std::vector<Edge>{{0, 1}, {1, 2}}));
        QCOMPARE(pajek.column("k").codes, (std::vector{0, 1, -1}));
        QCOMPARE(pajek.column("p").codes, (std::vector{0, -1, 1}));
        QCOMPARE(pajek.columns.back().levels, QStringList{"4"});
        GV_FAILS(read("*Vertices 2\n1 a\n1 b\n"), "line 3", "twice");
        const QByteArray partition = "*Partition p\n*Vertices 2\n5\n4\n*Network n\n";
        QCOMPARE(read(partition + "*Vertices 2\n*Edges\n1 2\n").column("p").codes, (std::vector{1, 0}));
        GV_FAILS(read(partition + "*Vertices 3\n"), "line 6", "3 vertices");
    }

    void nodeLinkVariants_data() {
        QTest::addColumn<QString>("json");
        QTest::newRow("one list")
            << R"([{"data": {"id": "e", "source": "a", "target": "b"}}, {"data": {"id": "a"}}, {"data": {"id": "b"}}])";
        QTest::newRow("by name")
            << R"({"nodes": [{"name": "a"}, {"name": "b"}], "links": [{"source": "a", "target": "b"}]})";
        QTest::newRow("running D3")
            << R"({"nodes": [{"name": "a"}, {"name": "b"}], "links": [{"source": {"index": 0}, "target": {"index": 1}}]})";
        QTest::newRow("link with data")
            << R"({"nodes": ["a", "b"], "links": [{"source": "a", "target": "b", "data": {}}]})";
    }

    void nodeLinkVariants() {
        QFETCH(const QString, json);
        const Dataset dataset = read(json.toUtf8());
        QCOMPARE(dataset.ids, (QStringList{"a", "b"}));
        QCOMPARE(dataset.graph.edgeCount(), 1);
    }

    void matrixVariants() {
        QCOMPARE(open("repeats.npz").column("attr_0").numbers[2], 3.5);
        QCOMPARE(open("one_label.npz").people(), 5);
        QVERIFY(open("one_label.npz").columns.empty());
        GV_FAILS(open("from_one.npz"), "count nodes from 1");
        GV_FAILS(open("falling.npz"), "do not fit");
        QCOMPARE(open("unpacked.mat").column("group").numbers, (std::vector<double>{0, 1, 0, 1, 0, 1}));
        GV_MENTIONS(open("unpacked.mat").warnings.join(' '), "\"notes\"");
        GV_FAILS(read("%%MatrixMarket matrix coordinate real general\n2 2 1\n1 2 nan\n", "g.mtx"), "line 3",
                 "NaN");
        GV_FAILS(read("%%MatrixMarket matrix array real upper\n1 1\n0\n", "g.mtx"), "line 1", "header");
        GV_FAILS(read("%%MatrixMarket matrix array real general\n1 1\n0 1\n", "g.mtx"), "line 3",
                 "one number");
    }

    void aDamagedMatFileIsReadOrRefused() {
        const QByteArray whole = contentOf(fixture("formats/unpacked.mat"));
        int refused = 0;
        for (qsizetype at = 128; at < whole.size(); ++at) {
            QByteArray bytes = whole;
            bytes[at] = '\x7F';
            refused += errorOf([&] { read(bytes, "g.mat"); }).contains("g.mat") ? 1 : 0;
        }
        QVERIFY(refused > whole.size() / 4);
        GV_FAILS(read(whole.chopped(16), "g.mat"), "at byte", "cut short");
        GV_FAILS(read("1 2\n", "g.mat"), "not a MATLAB file");
    }

    void aMatObjectIsPassedOverUnlessItsNameIsALength() {
        const auto withObject = [&](const QByteArray& name) {
            return contentOf(fixture("formats/unpacked.mat")) +
                   QByteArray::fromHex(
                       "0e000000 30000000 06000000 08000000 11000000 00000000 01000000 08000000") +
                   name + QByteArray::fromHex("01000400") + "MCOS" + QByteArray::fromHex("01000400") + "date";
        };
        QCOMPARE(read(withObject("birthday"), "g.mat").graph.edges(), _links);
        GV_FAILS(read(withObject(QByteArray::fromHex("01000000 02ffffff")), "g.mat"), "at byte 776",
                 "damaged");
    }

    void spreadsheetEscapesAndFormats() {
        const Dataset dataset = *loadDataset({.nodes = fixture("formats/escapes.xlsx")});
        QCOMPARE(dataset.ids, QStringList{"a b"});
        QCOMPARE(dataset.column("born").cell(0), "1900-01-01");
        QCOMPARE(dataset.column("padded").cell(0), "12");
    }

    void aFileCutShortIsAnError() {
        for (const QString name : {"networkx.graphml", "networkx.gexf", "networkx.gml", "networkx.json",
                                   "coordinate.mtx", "array.mtx", "csr.npz", "facebook.mat"}) {
            const QByteArray bytes = contentOf(fixture("formats/" + name));
            GV_FAILS(read(bytes.left(bytes.size() * 9 / 10), name), name);
        }
        GV_FAILS(loadDataset({.nodes = _scratch.write(
                                  "cut.xlsx", contentOf(fixture("formats/workbook.xlsx")).left(3000))}),
                 "cut.xlsx", "zip");
    }

    void refusesWhatIsHostileOrUnclear() {
        GV_FAILS(read("<!DOCTYPE g [\n<!ENTITY e SYSTEM \"other.txt\">]><graphml>&e;</graphml>"), "line 2",
                 "entities");
        GV_FAILS(read("<graphml>" + QByteArray("<a>").repeated(200)), "nested");
        GV_FAILS(read("graph [ " + QByteArray("a [ ").repeated(200)), "nested");
        GV_FAILS(read("{\"a\":" + QByteArray("[").repeated(5000)), "JSON");
        GV_FAILS(read("*Vertices 40000000\n"), "line 1", "too short");
        GV_FAILS(read("%%MatrixMarket matrix coordinate pattern general\n2 2 1\n1 3\n", "g.mtx"), "line 3",
                 "from 1 to 2");
        GV_FAILS(read("<graphml><graph><node id='a'/></graph>\n<graph/></graphml>"), "line 2",
                 "more than one graph");
        GV_FAILS(read("graph [ node [ id 1 v 1 ]\nnode [ id 1 v 2 ] ]"), "line 2", "\"1\"");
        GV_FAILS(read("a,b\n"), "not GraphML");
    }
};

GV_SUITE(GraphFilesTest);

} // namespace gv::test

#include "graph_files_test.moc"
