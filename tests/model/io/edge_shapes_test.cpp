#include "model/load/data_request.h"
#include "model/numeric/random.h"
#include "tests/support/suite.h"

namespace gv::test {

/// A random graph, written in each shape, must read back the same with nothing said about it.
class EdgeShapesTest : public QObject {
    Q_OBJECT

    Random _random{0, "edge shapes"};
    Scratch _scratch;
    QStringList _ids;
    Graph _graph;

    bool coin() { return _random.below(2) == 0; }

    Dataset read(const QByteArray& nodes, const QByteArray& edges, const ImportOptions& options = {},
                 const QString& name = "edges.txt") const {
        return *loadDataset({.nodes = _scratch.write("nodes.csv", nodes),
                             .edges = _scratch.write(name, edges),
                             .options = options});
    }

    /// A ring with chords, and weights from 1 to 9 halves.
    void drawGraph() {
        const int people = 14 + _random.below(30);
        const int style = _random.below(3);
        _ids.clear();
        std::vector<Edge> edges;
        std::vector<float> weights;
        for (int row = 0; row < people; ++row) {
            _ids << (style == 0 ? "p" : "") + asText(style == 1 ? 1000 + 7 * row : row);
            for (const int step : {1, 1 + _random.below(people - 1)}) {
                edges.emplace_back(row, (row + step) % people);
                weights.push_back(static_cast<float>(1 + _random.below(9)) / 2);
            }
        }
        _graph = Graph(people, edges, weights);
    }

    QList<QStringList> listRows(const QString& shape) {
        QList<QStringList> rows;
        if (shape == "neo4j")
            rows << QStringList{":TYPE", ":END_ID(Person)", "weight:float", "key:START_ID"};
        if (shape == "counted")
            rows << QStringList{"edge_id", "who", "whom", "weight"};
        for (std::size_t place = 0; place < _graph.edges().size(); ++place) {
            const QString a = _ids[_graph.edges()[place].first];
            const QString b = _ids[_graph.edges()[place].second];
            const QString weight = asText(_graph.weights()[place]);
            rows << QMap<QString, QStringList>{
                {"neo4j", {"KNOWS", b, weight, a}},
                {"counted", {asText(place), a, b, weight}},
                {"dictionary", {a, b, "{'kind': 'a, b', 'weight': " + weight + '}'}},
                {"timed", {asText(90'000 + 20 * place), a, b, "1A"}}}[shape];
        }
        return rows;
    }

    QList<QStringList> rowsAs(const QString& shape) {
        QList<QStringList> rows;
        if (shape == "index") {
            rows.resize(2);
            for (const auto& [a, b] : _graph.edges()) {
                rows[0] << _ids[a];
                rows[1] << _ids[b];
            }
            return rows;
        }
        if (shape != "adjacency" && !shape.endsWith("matrix"))
            return listRows(shape);
        if (shape == "labelled matrix")
            rows << QStringList{"id"} + _ids;
        for (int node = 0; node < _ids.size(); ++node) {
            QStringList cells(shape == "adjacency" ? 0 : _ids.size(), "0");
            for (int place = 0; place < _graph.degree(node); ++place) {
                const int other = _graph.neighbours(node)[place];
                if (shape == "adjacency")
                    cells << _ids[other];
                else
                    cells[other] = asText(_graph.weight(node, place));
            }
            rows << (shape == "matrix" ? cells : QStringList{_ids[node]} + cells);
        }
        return rows;
    }

private slots:
    void everyShapeReadsBackTheSame_data() {
        QTest::addColumn<QString>("shape");
        QTest::addColumn<int>("seed");
        for (const char* shape :
             {"adjacency", "matrix", "labelled matrix", "index", "dictionary", "neo4j", "timed", "counted"})
            for (int seed = 0; seed < 30; ++seed)
                QTest::addRow("%s %d", shape, seed) << shape << seed;
    }

    void everyShapeReadsBackTheSame() {
        QFETCH(const QString, shape);
        QFETCH(const int, seed);
        _random = Random(seed, shape.toStdString());
        drawGraph();
        const QString separator = QStringList{",", ";", "\t", " "}[_random.below(4)];
        QString text = coin() ? "# made by a tool\n" : "";
        for (const QStringList& row : rowsAs(shape))
            text += row.join(separator) + (seed % 2 == 0 ? "\n" : "\r\n");
        const bool weighted = coin() && !QStringList{"adjacency", "index", "timed"}.contains(shape);
        Dataset dataset;
        QCOMPARE(errorOf([&] {
                     dataset = read(QString("id,v\n" + _ids.join(",1\n") + ",2\n").toUtf8(), text.toUtf8(),
                                    {.edges = {.weighted = weighted}});
                 }),
                 "");
        QCOMPARE(dataset.graph.edges(), _graph.edges());
        QCOMPARE(dataset.graph.weights(), weighted ? _graph.weights() : std::vector<float>());
    }

    void anIndexMayBeWiderThanATable() {
        const QByteArray line = QByteArray("0 1 ").repeated(15'000);
        QCOMPARE(
            read("v\n5\n7\n9\n", line + "1\n" + QByteArray("1 0 ").repeated(15'000) + "2\n").graph.edges(),
            (std::vector<Edge>{{0, 1}, {1, 2}}));
    }

    void repeatsAddUpAndDirectionsDoNot() {
        const QByteArray nodes = "id,v\na,1\nb,2\nc,3\n";
        const ImportOptions weighted{.edges = {.weighted = true}};
        QCOMPARE(read(nodes, "a b 2\nb a 2\nb c 1\nb c 3\na c 0\n", weighted).graph.weights(),
                 (std::vector{2.0F, 4.0F}));
        GV_MENTIONS(read(nodes, "a b 2\n").warnings.join(' '), "--weighted");
        GV_FAILS(read(nodes, "a b 2\nb c -1\n", weighted), "line 2", "weight");
    }

    void theUserChoosesTheEnds() {
        const QByteArray nodes = "id,v\na,1\nb,2\nc,3\n";
        QCOMPARE(read(nodes, "x,y,z\na,b,c\n", {.edges = {.ends = {"z", "1"}}}).graph.edges(),
                 (std::vector<Edge>{{0, 2}}));
        GV_FAILS(read(nodes, "x,y,z\na,b,c\n", {.edges = {.ends = {"z", "w"}}}), "no column \"w\"");
        GV_FAILS(read(nodes, "q r\ns t\n"), "--ends");
    }

    void rowsMayCountFromOne() {
        const QByteArray nodes = "v,w\n5,1\n7,1\n9,2\n4,2\n";
        GV_MENTIONS(read(nodes, "1 2\n2 3\n").warnings.join(' '), "--first-row 1");
        QCOMPARE(read(nodes, "1 2\n3 4\n", {.firstRow = 1}).graph.edges(),
                 (std::vector<Edge>{{0, 1}, {2, 3}}));
    }

    void edgesMayNameAnotherColumn() {
        const QByteArray nodes = "id,new_id,v\n901,2,1\n902,0,1\n903,3,2\n904,1,2\n";
        const Dataset dataset = read(nodes, "0 1\n2 3\n");
        QCOMPARE(dataset.idColumn, "new_id");
        QCOMPARE(dataset.graph.edges(), (std::vector<Edge>{{0, 2}, {1, 3}}));
        GV_FAILS(read(nodes, "0 1\n2 3\n", {.id = "id"}), "--id new_id");
    }

    void thingsAreNotPeople() {
        const QByteArray nodes = "id,v\n1,1\n2,2\n3,3\n";
        const ImportOptions things{.edges = {.weighted = true, .things = true}};
        for (const auto& [edges, name] : {std::pair{"user_id,item_id,rating\n1,2,5\n2,2,3\n2,9,1\n", "e.csv"},
                                          {R"({"1": ["2=5"], "2": ["2=3", 9], "3": []})", "e.json"}}) {
            const Dataset dataset = read(nodes, edges, things, name);
            QCOMPARE(dataset.people(), 3);
            QCOMPARE(dataset.texts.at(1).text, "item 9");
            QCOMPARE(dataset.graph.edges(), (std::vector<Edge>{{0, 3}, {1, 3}, {1, 4}}));
            QCOMPARE(dataset.graph.weights(), (std::vector{5.0F, 3.0F, 1.0F}));
        }
        GV_MENTIONS(read(nodes, "1 2\n1 8\n2 9\n").warnings.join(' '), "--things");
    }
};

GV_SUITE(EdgeShapesTest);

} // namespace gv::test

#include "edge_shapes_test.moc"
