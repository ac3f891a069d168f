#include "model/audit/row_evidence.h"

#include "model/audit/attacks/evidence.h"
#include "model/audit/attacks/link_pairs.h"
#include "model/audit/chance.h"
#include "model/learn/metrics.h"
#include "model/learn/regression.h"

namespace gv {
namespace {

using UntiedKey = MemoKey<struct UntiedTag, QStringList>;

constexpr int fewestTied = 20;
constexpr double falseTieRate = 0.002;
/// A fainter tie could come from an order that is only partly right.
constexpr double leastCorrelation = 0.15;
/// Rows this near are compared, which covers households, twins and repeated visits.
constexpr int nearbyRows = 12;
/// In groups of two, the next row has half of the group's tie.
constexpr double timesNearby = 3;

/// Each score has a variance of about 1, and a mean of 0 unless the rows are tied. They are in the file's
/// order.
bool holdsThroughout(const Eigen::ArrayXf& scores, double fromNearby, double tries) {
    constexpr Index mostStretches = 16;
    const double mean = scores.cast<double>().mean();
    const auto count = static_cast<double>(scores.size());
    if (!(mean - fromNearby >
          std::max(leastCorrelation, normalQuantileAbove(falseTieRate / tries) / std::sqrt(count))))
        return false;
    // Each stretch is so long that its mean lies six standard errors above 0.
    const Index stretches = std::clamp<Index>(static_cast<Index>(count * mean * mean / 36), 1, mostStretches);
    for (Index stretch = 0; stretch < stretches; ++stretch) {
        const Index first = stretch * scores.size() / stretches;
        if (scores.segment(first, (stretch + 1) * scores.size() / stretches - first).mean() < mean / 2.5)
            return false;
    }
    return true;
}

/// Everyone or, of very many, evenly spaced runs of neighbours.
Rows runsOfRows(Index count) {
    constexpr Index runs = 200;
    constexpr Index length = 100;
    return rowsWhere(allRows(count), [&](int row) { return row % std::max(length, count / runs) < length; });
}

Matrix centredWithin(Matrix values, const Classes& classes) {
    for (int label = unknownClass; label < classes.count; ++label)
        if (const Rows rows =
                rowsWhere(allRows(values.rows()), [&](int row) { return classes.of[row] == label; });
            !rows.empty())
            putRows(values, rows, centred(takeRows(values, rows)));
    return values;
}

/// Of the columns with few values, the one that explains most of the rows.
Classes likeliestGroups(const std::vector<const Column*>& columns, const Rows& people, const Matrix& rows) {
    Classes best{std::vector<int>(people.size(), 0), 1};
    float least = rows.squaredNorm();
    for (const Column* column : columns) {
        const Labels labels = labelsOf(*column, people);
        if (labels.binned || labels.classes.count > std::min<Index>(60, std::ssize(people) / 10))
            continue;
        const Classes classes = labels.classes.subset(people);
        if (const float left = centredWithin(rows, classes).squaredNorm(); left < least)
            std::tie(best, least) = std::tie(classes, left);
    }
    return best;
}

bool predictsColumns(const Matrix& columns, const Matrix& rows, const Classes& groups,
                     const Progress& progress) {
    const Index count = rows.rows();
    // Ranks come first, so that what is left of a column that defines the groups is exactly nothing.
    Matrix truth = centredWithin(unitRanks(columns), groups);
    for (auto column : truth.colwise())
        column *= column.norm() > 1e-3F ? std::sqrt(static_cast<float>(count)) / column.norm() : 0;
    const Matrix evidence = centredWithin(rows, groups);
    const Rows order = Random(0, "ties").shuffled(allRows(count));
    const std::array<Rows, 2> halves{Rows(order.begin(), order.begin() + count / 2),
                                     Rows(order.begin() + count / 2, order.end())};
    Matrix guessed(count, truth.cols());
    for (const int half : {0, 1}) {
        const Rows train(halves[half].begin(), halves[half].begin() + std::min<Index>(4000, count / 2));
        const LinearMap map = fitTunedRidge(takeRows(evidence, train), takeRows(truth, train), progress);
        putRows(guessed, halves[1 - half],
                standardised(unitRanks(map(takeRows(evidence, halves[1 - half])))));
    }
    // Both halves are fitted and scored, as in cross-validation.
    const auto spread = static_cast<float>(crossValidationSpread);
    const RowVector strengths = guessed.cwiseProduct(truth).colwise().mean();
    for (Index column = 0; column < truth.cols(); ++column) {
        const double chance = 1 / std::sqrt(static_cast<double>(count));
        if (strengths[column] <
            spread * chance * normalQuantileAbove(falseTieRate / static_cast<double>(truth.cols())))
            continue;
        const Eigen::ArrayXf own = truth.col(column);
        const Eigen::ArrayXf guess = guessed.col(column);
        float nearby = 0;
        for (Index shift = 1; shift <= nearbyRows; ++shift)
            nearby = std::max(nearby, (own.head(count - shift) * guess.tail(count - shift) +
                                       own.tail(count - shift) * guess.head(count - shift))
                                              .mean() /
                                          2);
        if (holdsThroughout(own * guess, timesNearby * std::max(0.0, nearby - 1.5 * chance),
                            static_cast<double>(truth.cols())))
            return true;
    }
    return false;
}

/// Whether a person's row is more like those of their links than the next person's row is.
bool predictsLinks(const Network& network, const Matrix& rows) {
    Random random(0, "tied links");
    LinkPairs sample(network, std::min(4000, 2 * network.people()), random);
    const Graph& graph = network.graph();
    std::vector<Edge> links;
    for (Edge link : take(sample.pairs, rowsWhere(allRows(std::ssize(sample.pairs)),
                                                  [&](int pair) { return sample.linked.of[pair] == 1; })))
        links.push_back(
            link.second < network.people() && random.uniform() < 0.5 ? Edge{link.second, link.first} : link);
    const auto neighbourOf = [&](Edge link) {
        return Edge{link.first + (link.first % 2 == 0 ? 1 : -1), link.second};
    };
    std::erase_if(links, [&](Edge link) {
        const Edge other = neighbourOf(link);
        return other.first >= network.people() || graph.linked(other.first, other.second) ||
               (link.second < network.people() && std::abs(link.first - link.second) <= nearbyRows);
    });
    if (links.size() < fewestLinkPairs)
        return false;
    std::sort(links.begin(), links.end());
    sample.pairs = links;
    std::transform(links.begin(), links.end(), std::back_inserter(sample.pairs), neighbourOf);
    const auto [a, b] = sample.ends(network, [&](const Rows& people) { return takeRows(rows, people); });
    const Eigen::ArrayXf likeness =
        a.cwiseProduct(b).rowwise().sum().array() / a.rowwise().norm().array().max(1e-6F);
    // A person's links all share their row, so each person counts once.
    std::vector<float> scores;
    for (Index first = 0, link = 0; first < std::ssize(links); first = link) {
        float wins = 0;
        for (; link < std::ssize(links) && links[link].first == links[first].first; ++link)
            wins += likeness[link] - likeness[std::ssize(links) + link];
        scores.push_back(wins > 0 ? 1.0F : (wins < 0 ? -1.0F : 0.0F));
    }
    return holdsThroughout(Eigen::Map<Eigen::ArrayXf>(scores.data(), std::ssize(scores)), 0, 1);
}

/// `columns` has a row for everyone. The files may have been sorted by any of `groupings`.
bool isTied(const Rows& people, const Matrix& scaled, const Matrix& columns,
            const std::vector<const Column*>& groupings, const Progress& progress) {
    const Rows places = runsOfRows(std::ssize(people));
    const Rows sampled = take(people, places);
    const Matrix rows = takeRows(scaled, places);
    return columns.cols() > 0 && predictsColumns(takeRows(columns, sampled), rows,
                                                 likeliestGroups(groupings, sampled, rows), progress);
}

Matrix evidenceOfRows(const Matrix& rows, const Progress& progress) {
    return narrowed(robustlyScaled(rows), 64, progress);
}

Matrix encodedColumns(const std::vector<const Column*>& columns, const Progress& progress) {
    std::vector<Matrix> parts;
    for (const Column* column : columns)
        if (column->kind != ColumnKind::Text)
            parts.push_back(fitColumnEncoder(*column, progress).encode(*column));
    return parts.empty() ? Matrix() : sideBySide(std::vector<MatrixView>(parts.begin(), parts.end()));
}

bool isFileTied(const Study& study, const QString& file, const Progress& progress) {
    std::vector<const Column*> own;
    std::vector<const Column*> others;
    for (const Column& column : study.dataset->columns)
        (column.joinedByRow == file ? own : others).push_back(&column);
    const Matrix joined = encodedColumns(own, progress);
    const Matrix rest = encodedColumns(others, progress);
    if (study.people() < fewestTied || joined.cols() == 0)
        return false;
    const Rows everyone = allRows(study.people());
    const Matrix scaled = evidenceOfRows(joined, progress);
    // Similar rows are linked whatever their order.
    return isTied(everyone, scaled, rest, others, progress) ||
           (rest.cols() > 0 && isTied(everyone, evidenceOfRows(rest, progress), joined, others, progress)) ||
           (!study.plan.similarity && predictsLinks(study.network(), scaled));
}

QStringList findUntiedFiles(const Study& study, const Progress& progress) {
    QStringList files;
    for (const Column* column : study.featureColumns)
        files << column->joinedByRow;
    for (const Labels& secret : study.sensitive)
        files << study.dataset->column(secret.name).joinedByRow;
    files.removeAll(QString());
    files.removeDuplicates();
    files.removeIf([&](const QString& file) { return isFileTied(study, file, progress); });
    return files;
}

} // namespace

bool areTiedToPeople(const Study& study, const Rows& people, const Matrix& rows, const Progress& progress) {
    if (std::ssize(people) < fewestTied)
        return false;
    std::vector<const Column*> groupings;
    for (const Column& column : study.dataset->columns)
        groupings.push_back(&column);
    const Matrix scaled = evidenceOfRows(rows, progress);
    const Matrix columns =
        sideBySide({study.view.features, study.task ? study.task->classes.oneHot() : Matrix()});
    return isTied(people, scaled, columns, groupings, progress) ||
           (std::ssize(people) == study.people() && predictsLinks(study.network(), scaled));
}

QStringList untiedFiles(const Study& study, const Progress& progress) {
    return *study.memo.get(UntiedKey(), [&] { return findUntiedFiles(study, progress); });
}

} // namespace gv
