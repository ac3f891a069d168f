#include "model/audit/explanation.h"

#include "model/learn/logistic.h"
#include "model/learn/regression.h"

namespace gv {
namespace {

constexpr Index mostExplainingPeople = 10'000;
constexpr int fewestToExplain = 5;

/// What each neighbour says for the class: a person's indicator less its share, or a text's mean of that over
/// its other people.
class NeighbourVotes {
public:
    NeighbourVotes(const Network& network, const Classes& isClass)
        : _network(network), _sums(network.graph().nodeCount(), 0) {
        const Rows known = isClass.known();
        const float share = isClass.priors(known)[1];
        for (const int person : known) {
            _sums[person] = static_cast<float>(isClass.of[person]) - share;
            for (const int node : network.graph().neighbours(person))
                _sums[node] += node < network.people() ? 0 : _sums[person];
        }
    }

    float of(int node, int person) const {
        const Graph& graph = _network.graph();
        const float vote = node < _network.people()
                               ? _sums[node]
                               : (_sums[node] - _sums[person]) / static_cast<float>(graph.degree(node));
        return vote / std::sqrt(static_cast<float>(graph.degree(person)));
    }

    float total(int person) const {
        float sum = 0;
        for (const int node : _network.graph().neighbours(person))
            sum += of(node, person);
        return sum;
    }

private:
    const Network& _network;
    std::vector<float> _sums;
};

/// `parts` has each feature's part in the score.
std::vector<Reason> columnReasons(const Study& study, const RowVector& parts, int person) {
    std::vector<Reason> reasons;
    Index first = 0;
    for (const ColumnEncoder& column : study.encoder.columns) {
        reasons.push_back({column.name, study.dataset->column(column.name).cell(person),
                           parts.segment(first, column.width()).sum()});
        first += column.width();
    }
    if (first < parts.size() && study.network().hasTexts())
        reasons.push_back(
            {Text::tr("their texts, through the release"), {}, parts.tail(parts.size() - first).sum()});
    return reasons;
}

} // namespace

Explanation explainExposure(const Study& study, const Matrix& vectors, const Labels& sensitive, int person,
                            const Progress& progress) {
    const int truth = sensitive.classes.of[person];
    Classes isClass{sensitive.classes.of, 2};
    for (int& label : isClass.of)
        label = label == unknownClass ? label : static_cast<int>(label == truth);
    isClass.of[person] = unknownClass;
    const Rows others = Random(0, "explanation").sample(isClass.known(), mostExplainingPeople);
    if (const std::vector<int> sizes = isClass.sizes(others); std::min(sizes[0], sizes[1]) < fewestToExplain)
        return {};

    const NeighbourVotes votes(study.network(), isClass);
    const auto evidenceOf = [&](const Rows& rows) {
        Matrix evidence(std::ssize(rows), vectors.cols() + 1);
        for (Index i = 0; i < evidence.rows(); ++i)
            evidence.row(i) << vectors.row(rows[i]), votes.total(rows[i]);
        return evidence;
    };
    const Matrix seen = evidenceOf(others);
    const Scaler scaler = fitScaler(seen);
    const Matrix scaled = scaler(seen);
    const LinearMap attacker = fitLogistic(scaled, isClass.subset(others), 1, progress);
    const Eigen::VectorXf weights = attacker.weights.col(1) - attacker.weights.col(0);
    const double usual = attacker.offset[1] - attacker.offset[0];
    const double moved = scaler(evidenceOf({person})).row(0).dot(weights);

    const Matrix features = takeRows(study.view.features, others);
    const LinearMap scoreByFeatures =
        fitTunedRidge(features, scaled.leftCols(vectors.cols()) * weights.head(vectors.cols()), progress);
    std::vector<Reason> reasons = columnReasons(study,
                                                fitCentring(features)(study.view.features.row(person))
                                                    .row(0)
                                                    .cwiseProduct(scoreByFeatures.weights.col(0).transpose()),
                                                person);
    for (const int node : study.network().graph().neighbours(person)) {
        const bool isPerson = node < study.people();
        reasons.push_back({fill(Text::tr("link to %1"),
                                isPerson ? study.dataset->ids[node] : study.texts[node - study.people()]),
                           isPerson ? sensitive.classNames.value(sensitive.classes.of[node]) : QString(),
                           weights[vectors.cols()] * scaler.scale[vectors.cols()] * votes.of(node, person),
                           node});
    }
    double rest = moved;
    for (const Reason& reason : reasons)
        rest -= reason.logOdds;
    reasons.push_back({Text::tr("the rest of their vector"), {}, rest});
    std::stable_sort(reasons.begin(), reasons.end(), [](const Reason& a, const Reason& b) {
        return std::abs(a.logOdds) > std::abs(b.logOdds);
    });
    return {1 / (1 + std::exp(-usual)), 1 / (1 + std::exp(-usual - moved)), std::move(reasons)};
}

} // namespace gv
