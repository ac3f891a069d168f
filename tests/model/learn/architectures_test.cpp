#include "model/learn/node_model.h"
#include "tests/support/samples.h"

namespace gv::test {

/// Each baseline's output against its paper's equations, written out with dense matrices.
class ArchitecturesTest : public QObject {
    Q_OBJECT

    static constexpr int people = 30;
    Random _random{5, "architectures"};
    std::unique_ptr<Network> _network;
    Matrix _features = _random.normal(people, 4);
    Matrix _links = Matrix::Identity(people, people);
    std::vector<Matrix> _weights;

    /// D^−power (A + I) D^−power
    Matrix normalised(float power) const {
        const Eigen::VectorXf scale = _links.rowwise().sum().array().pow(-power);
        return scale.asDiagonal() * _links * scale.asDiagonal();
    }

    Matrix logitsOf(Architecture architecture) {
        const auto model = architecture({*_network, _features, 6, 3}, _random);
        _weights.clear();
        for (Weights* each : model->weights())
            _weights.push_back(each->value = _random.normal(each->value.rows(), each->value.cols(), 0.5F));
        return model->predict(0, std::nullopt).rowwise() - _weights.back().row(0);
    }

private slots:
    void initTestCase() {
        std::vector<Edge> edges(50);
        for (Edge& edge : edges) {
            edge = {_random.below(people - 1), _random.below(people - 1)};
            _links(edge.first, edge.second) = _links(edge.second, edge.first) = 1;
        }
        _network = std::make_unique<Network>(Graph(people, edges), people);
    }

    void theNetworkAroundFewPeopleIsRightToAndFromThem() {
        const Rows few{2, 3, 11, 17};
        const Network near = _network->around(few);
        QVERIFY(2 * near.normalised().values.size() < _network->normalised().values.size());
        QVERIFY(takeRows(near.spread(_features), few)
                    .isApprox(takeRows(normalised(0.5).lazyProduct(_features), few)));
        Matrix theirs = 0 * _features;
        putRows(theirs, few, takeRows(_features, few));
        QVERIFY(near.spread(theirs).isApprox(normalised(0.5).lazyProduct(theirs)));
    }

    void simplifiedGcn() {
        const Matrix logits = logitsOf(makeSimplifiedGcn);
        QVERIFY(logits.isApprox(
            normalised(0.5).lazyProduct(normalised(0.5)).lazyProduct(_features).lazyProduct(_weights[0]),
            1e-4F));
    }

    void robustGcn() {
        const Matrix logits = logitsOf(makeRobustGcn);
        Matrix mean = _features;
        Matrix variance = _features;
        for (const std::size_t first : {0, 2}) {
            const Matrix own = mean.lazyProduct(_weights[first]).unaryExpr([](float x) {
                return x > 0 ? x : std::expm1(x);
            });
            const Matrix spread = variance.lazyProduct(_weights[first + 1]).cwiseMax(0);
            const Matrix attention = (-spread.array()).exp();
            mean = normalised(0.5).lazyProduct(own.cwiseProduct(attention));
            variance = normalised(1).lazyProduct(spread.cwiseProduct(attention.cwiseAbs2()));
        }
        QVERIFY(logits.isApprox(mean, 1e-4F));
    }

    void maskedGcn() {
        const Matrix logits = logitsOf(makeMaskedGcn);
        const Matrix hidden =
            (normalised(0.5).lazyProduct(_features).lazyProduct(_weights[0]).rowwise() + _weights[1].row(0))
                .cwiseMax(0);
        Matrix joined = hidden;
        for (int node = 0; node < people; ++node) {
            for (const int other : _network->graph().neighbours(node)) {
                const RowVector gate =
                    hidden.row(node).lazyProduct(_weights[2]) + hidden.row(other).lazyProduct(_weights[3]);
                joined.row(node).array() += hidden.row(other).array() / (1 + (-gate.array()).exp());
            }
        }
        QVERIFY(logits.isApprox(joined.lazyProduct(_weights[4]), 1e-4F));
    }
};

GV_SUITE(ArchitecturesTest);

} // namespace gv::test

#include "architectures_test.moc"
