#include "model/methods/cohorts/knowable.h"

#include "model/learn/metrics.h"
#include "model/numeric/linear.h"
#include "model/numeric/random.h"

namespace gv {
namespace {

constexpr Index mostBundles = 8;
constexpr Index widestKnowable = 128;
/// Keeps the mean of a rare level close to everyone's.
constexpr double levelPenalty = 10;

/// By reduced-rank regression. The widest direction has variance 1.
Matrix tellingDirections(Matrix part, const Matrix& targets, Index most, const Progress& progress) {
    if (part.cols() > most) {
        const Matrix fitted = fitRidge(part, targets, levelPenalty, progress)(part);
        part = principalAxes(fitted, most, 1e-3, progress).project(fitted);
    }
    if (part.cols() == 0)
        return part;
    part = centred(part);
    constexpr float reach = 5;
    const float widest = part.colwise().norm().maxCoeff() / std::sqrt(static_cast<float>(part.rows()));
    return (part / std::max(widest, 0.1F)).cwiseMax(-reach).cwiseMin(reach);
}

/// The study's columns, the weakest proxy first, with the weak ones of a wide table in bundles.
std::vector<Matrix> columnParts(const TrainingView& view, const Rows& rows, const Matrix& answers,
                                const Progress& progress) {
    std::vector<Matrix> columns;
    std::vector<float> explained;
    for (const auto& [begin, width] : view.columns) {
        Matrix& column = columns.emplace_back(view.studyFeatures()(rows, Eigen::seqN(begin, width)));
        // Trees read a skewed number by its ranks, which a small network would take long to learn.
        if (const Matrix ranks = standardised(unitRanks(Matrix(column.leftCols(1))));
            ranks.cwiseProduct(standardised(column.leftCols(1))).mean() < 0.93)
            column = sideBySide({column, ranks});
        explained.push_back(fitRidge(column, answers, levelPenalty, progress)(column).squaredNorm());
    }
    const Rows order = risingOrder(explained);
    const Index weak = std::max<Index>(0, std::ssize(order) - mostSingleColumns);
    const Index bundles = std::min(weak, mostBundles);
    std::vector<Matrix> parts;
    for (Index bundle = 0; bundle < bundles; ++bundle) {
        std::vector<MatrixView> members;
        for (Index place = bundle * weak / bundles; place < (bundle + 1) * weak / bundles; ++place)
            members.emplace_back(columns[order[place]]);
        parts.push_back(sideBySide(members));
    }
    for (Index place = weak; place < std::ssize(order); ++place)
        parts.push_back(std::move(columns[order[place]]));
    return parts;
}

/// By what each column's products with the others explain of η, beyond the columns' sum.
Rows moderatorsOf(const Knowable& knowable, const Questions& questions, const Progress& progress) {
    const Rows guarded = rowsWhere(allRows(questions.count()), [&](int question) {
        return questions.budgets[question].ceiling.has_value();
    });
    if (knowable.columns() < 2 || knowable.values.cols() == 0 || guarded.empty())
        return {};
    const Rows rows = Random(0, "moderator").sample(allRows(knowable.values.rows()), 8000);
    const Matrix values = takeRows(knowable.values, rows);
    const Matrix own = centred(questions.yes(rows, guarded) - questions.no(rows, guarded));
    const Matrix missed = own - fitRidge(values, own, levelPenalty, progress)(values);
    std::vector<float> gains(knowable.columns(), 0);
    for (Index part = 0; part < knowable.columns(); ++part)
        if (const auto [begin, width] = knowable.spans[part]; width > 0) {
            Matrix products = values.col(begin).asDiagonal() * values;
            products.middleCols(begin, width).setZero();
            gains[part] = fitRidge(products, missed, levelPenalty, progress)(products).squaredNorm();
        }
    // Both sides of the strongest interaction gain about as much. A slight one is the noise in η, and so is
    // all of an η that tells next to nothing.
    const float least = std::max({0.75F * std::ranges::max(gains), 0.04F * own.squaredNorm(),
                                  0.005F * static_cast<float>(own.rows())});
    const Rows order = risingOrder(gains);
    return rowsWhere({order.end() - 2, order.end()},
                     [&](int part) { return gains[part] > least && part + 1 < knowable.columns(); });
}

/// Adds a linear spline of the part's first column, with knots at its quantiles.
Matrix splined(Matrix part, Index knots, const Progress& progress) {
    std::vector<float> sorted = columnOf(part, 0);
    std::ranges::sort(sorted);
    float last = sorted.front();
    for (Index place = 1; place <= knots; ++place) {
        const float knot = sorted[std::ssize(sorted) * place / (knots + 1)];
        if (knot == std::exchange(last, knot) || knot == sorted.back())
            continue;
        const Matrix bend = (part.col(0).array() - knot).abs();
        // A number of few values may have no bend left, and rounding must not be scaled up.
        if (const Matrix fresh = bend - fitRidge(part, bend, 1e-2, progress)(part);
            fresh.norm() > 0.02F * centred(bend).norm())
            part = sideBySide({part, standardised(fresh)});
    }
    return part;
}

} // namespace

Eigen::ArrayXf Knowable::maskOf(const KnownSet& known) const {
    Eigen::ArrayXf mask(values.cols());
    for (Index part = 0; part < parts(); ++part)
        mask.segment(spans[part].begin, spans[part].width) = known[part] ? 1 : 0;
    return mask;
}

KnownSet Knowable::withSent(KnownSet known) const {
    if (hasLabels && recipient.getsLabels)
        known.back() = true;
    return known;
}

std::pair<Rows, Index> Knowable::columnsOf(const KnownSet& known, Index width) const {
    const Eigen::ArrayXf own = maskOf(known);
    const Eigen::ArrayXf sent = maskOf(withSent(known)) - own;
    Rows columns = rowsWhere(allRows(own.size()), [&](int column) { return own[column] > 0; });
    const Index controlWidth = std::ssize(columns);
    for (int column = 0; column < std::max(width, own.size()); ++column)
        if (column >= own.size() || sent[column] > 0)
            columns.push_back(column);
    return {columns, controlWidth};
}

bool Knowable::isAssumed(const KnownSet& known) const {
    return !recipient.isDeclared && std::count(known.begin(), known.end() - (hasLabels ? 1 : 0), true) > 0;
}

Knowable knowableOf(const TrainingView& view, const Rows& rows, const Questions& questions,
                    const Matrix& labels, const Matrix& kept, const Progress& progress) {
    const Matrix gaps = questions.yes - questions.no;
    Matrix answers = principalAxes(gaps, 6, 0.05, progress).project(gaps);
    answers *= kept.norm() / std::max(1e-6F, answers.norm());
    std::vector<Matrix> parts = view.recipient.isDeclared ? std::vector{takeRows(view.recipientKnows, rows)}
                                                          : columnParts(view, rows, answers, progress);
    const Index widest = std::clamp<Index>(widestKnowable / std::max<Index>(1, std::ssize(parts)), 4,
                                           view.recipient.isDeclared ? widestKnowable / 2 : 12);
    if (labels.cols() > 0)
        parts.push_back(labels);
    const Matrix targets = sideBySide({answers, kept});
    Knowable knowable{.hasLabels = labels.cols() > 0, .recipient = view.recipient};
    Index begin = 0;
    for (Matrix& part : parts) {
        part = tellingDirections(std::move(part), targets, widest, progress);
        knowable.spans.push_back({begin, part.cols()});
        begin += part.cols();
    }
    const Matrix spread = centred(kept);
    for (const Matrix& part : parts)
        knowable.explained.push_back(
            part.cols() > 0 ? fitRidge(part, spread, levelPenalty, progress)(part).squaredNorm() : 0);
    knowable.values = begin > 0 ? sideBySide({parts.begin(), parts.end()}) : Matrix(std::ssize(rows), 0);
    knowable.moderators = moderatorsOf(knowable, questions, progress);
    return knowable;
}

Knowable withSplines(Knowable knowable, const Progress& progress) {
    const Index knots = std::min<Index>(4, widestKnowable / 2 / std::max<Index>(1, knowable.columns()));
    Matrix values(knowable.values.rows(), 0);
    for (FeatureSpan& span : knowable.spans) {
        Matrix part = knowable.values.middleCols(span.begin, span.width);
        if (span.width > 0)
            part = splined(std::move(part), knots, progress);
        span = {values.cols(), part.cols()};
        values = sideBySide({values, part});
    }
    knowable.values = std::move(values);
    return knowable;
}

} // namespace gv
