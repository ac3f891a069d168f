#include "model/learn/gcn.h"
#include "model/load/data_request.h"
#include "model/methods/phine/regularisation.h"
#include "model/project/project.h"
#include "model/run/auditing.h"
#include "tests/support/samples.h"

#include <Eigen/LU>

namespace gv::test {

class WeightsAndGroupsTest : public QObject {
    Q_OBJECT

    static constexpr int nodes = 9;
    Random _random{0, "weights"};
    Matrix _weights = Matrix::Zero(nodes, nodes);
    Graph _graph;

    /// Every person stands four times, and all labels are coin tosses.
    static Dataset fourCopies() {
        constexpr int people = 150;
        Dataset dataset = coinTossPeople(people);
        Random random(0, "copies");
        dataset.columns.resize(2);
        for (const char* name : {"a", "b", "c"}) {
            Column& column = dataset.columns.emplace_back(Column{name});
            for (int row = 0; row < people; ++row)
                column.numbers.push_back(random.normal());
        }
        for (int row = 0; row < people; ++row)
            dataset.columns[1].numbers[row] = random.below(2);
        dataset.columns.push_back(categoryColumn("who", dataset.ids));
        dataset.columns.back().startsIgnored = true;
        Rows rows;
        for (int row = 0; row < 4 * people; ++row)
            rows.push_back(row % people);
        Dataset copies = subsetOf(dataset, rows);
        for (int row = 0; row < copies.people(); ++row)
            copies.ids[row] = asText(row);
        return copies;
    }

private slots:
    void initTestCase() {
        std::vector<Edge> edges;
        std::vector<float> weights;
        for (int a = 0; a < nodes; ++a) {
            for (const int b : {(a + 1) % nodes, (a + 3) % nodes}) {
                edges.emplace_back(a, b);
                weights.push_back(_weights(a, b) = _weights(b, a) =
                                      0.1F + 5 * static_cast<float>(_random.uniform()));
            }
        }
        _graph = Graph(nodes, edges, weights);
    }

    void aWeightedLayerMatchesTheDenseEquation() {
        const Matrix withLoops = _weights + Matrix::Identity(nodes, nodes);
        const Eigen::VectorXf scale = withLoops.rowwise().sum().cwiseSqrt().cwiseInverse();
        const Matrix x = _random.normal(nodes, 5);
        const Matrix layer = _random.normal(5, 3);
        const Matrix dense = (scale.asDiagonal() * withLoops * scale.asDiagonal() * x * layer).cwiseMax(0);
        QVERIFY(Matrix((Network(_graph, nodes).spread(x) * layer).cwiseMax(0)).isApprox(dense, 1e-5F));
    }

    void theFirstStageMatchesTheDenseEquation() {
        constexpr float mu = 2;
        const Matrix anchors = _random.normal(4, 3);
        Matrix system = Matrix(_weights.rowwise().sum().asDiagonal()) - _weights;
        system.diagonal().tail(4).array() += mu;
        Matrix pull = Matrix::Zero(nodes, 3);
        pull.bottomRows(4) = mu * anchors;
        QVERIFY(regularise(_graph, anchors, mu, {}).isApprox(Matrix(system.inverse() * pull), 1e-4F));
    }

    void aProjectKeepsTheWeights() {
        const Scratch scratch;
        Dataset dataset = coinTossPeople(nodes);
        dataset.graph = _graph;
        const int number = Project::create(scratch.path("p.graphveil"))
                               ->addData({.dataset = std::make_shared<const Dataset>(dataset)});
        QCOMPARE(Project::open(scratch.path("p.graphveil"))->data(number).dataset->graph.weights(),
                 _graph.weights());
    }

    void phineRunsOnPeopleAndThings() {
        const Scratch scratch;
        QByteArray people = "id,secret,outcome,age\n";
        QByteArray links = "member,club\n";
        for (int row = 0; row < 300; ++row) {
            people += fill(QStringLiteral("%1,%2,%3,%4\n"), row, _random.below(2), row % 2, _random.normal())
                          .toUtf8();
            for (int club = 0; club < 4; ++club)
                links += fill(QStringLiteral("%1,%2\n"), row, 20 * (row % 2) + _random.below(20)).toUtf8();
        }
        const auto study = studyOf(*loadDataset({.nodes = scratch.write("p.csv", people),
                                                 .edges = scratch.write("e.csv", links),
                                                 .options = {.edges = {.things = true}}}));
        const Run run = audited(trainRun(study, recipeOf("phine", {{"epochs", "60"}})), AuditDepth::Quick);
        QCOMPARE(run.release->vectors.rows(), 300);
        GV_BETWEEN(run.audit.utility.auc, 0.95, 1);
    }

    void copiesOfAPersonStayOnOneSide() {
        const StudyPlan plain{.task = "outcome", .sensitive = {"secret"}};
        const auto auditUnder = [](const std::shared_ptr<const Study>& study) {
            return audited(trainRun(study, recipeOf("raw")), AuditDepth::Selection).audit;
        };
        GV_MENTIONS(studyOf(fourCopies(), plain)->warnings.join(' '), "450 of 600 rows are identical");
        Dataset narrow = coinTossPeople(600);
        for (double& value : narrow.columns[2].numbers)
            value = std::round(4 * value);
        QVERIFY(studyOf(narrow)->view.groups.empty());
        for (const QString way : {"default", "identical", "who"}) {
            StudyPlan plan = plain;
            plan.group = way == "who" ? way : "";
            plan.groupIdentical = way == "identical";
            const auto study = studyOf(fourCopies(), plan);
            for (int row = 150; row < study->people(); ++row)
                QCOMPARE(study->split[row], study->split[row - 150]);
            const Audit audit = auditUnder(study);
            GV_BETWEEN(audit.leakage(), 0.5, 0.68);
            GV_BETWEEN(audit.utility.auc, 0.3, 0.7);
        }
    }
};

GV_SUITE(WeightsAndGroupsTest);

} // namespace gv::test

#include "weights_and_groups_test.moc"
