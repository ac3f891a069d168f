#include "model/data/shape.h"

namespace gv {
namespace {

constexpr int mostBars = 12;
constexpr std::int64_t mostPairs = 200'000;

Labels evenBars(const Column& column) {
    double low = notANumber;
    double high = notANumber;
    for (const double value : column.numbers) {
        low = std::fmin(low, value);
        high = std::fmax(high, value);
    }
    Labels bars{.name = column.name, .classes = {{}, mostBars}, .binned = true};
    const auto edge = [&](int bar) { return column.format(std::lerp(low, high, 1.0 * bar / mostBars)); };
    for (int bar = 0; bar < mostBars; ++bar)
        bars.classNames << edge(bar) + QStringLiteral(" – ") + edge(bar + 1);
    for (const double value : column.numbers) {
        // Halved, so that no difference overflows.
        const double share = (value / 2 - low / 2) / (high / 2 - low / 2);
        bars.classes.of.push_back(
            std::isnan(share) ? unknownClass : std::min(mostBars - 1, static_cast<int>(share * mostBars)));
    }
    return bars;
}

Labels commonestBars(Labels labels) {
    const std::vector<int> sizes = labels.classes.sizes(labels.classes.known());
    Rows order = allRows(labels.classes.count);
    std::stable_sort(order.begin(), order.end(), [&](int a, int b) { return sizes[a] > sizes[b]; });
    Rows barOf(order.size(), mostBars - 1);
    QStringList names;
    for (int bar = 0; bar < mostBars - 1; ++bar) {
        barOf[order[bar]] = bar;
        names << labels.classNames[order[bar]];
    }
    for (int& label : labels.classes.of)
        label = label == unknownClass ? label : barOf[label];
    labels.classNames = names << Text::tr("all others");
    labels.classes.count = mostBars;
    return labels;
}

std::vector<Edge> linkedPairs(const Graph& graph, int people) {
    Random random(0, "linked pairs");
    const double kept =
        static_cast<double>(mostPairs) / static_cast<double>(std::max<std::int64_t>(1, graph.edgeCount()));
    std::vector<Edge> pairs;
    for (int person = 0; person < people; ++person) {
        for (const int node : graph.neighbours(person)) {
            if (node < person || random.uniform() >= kept)
                continue;
            const int other = node < people ? node : graph.neighbours(node)[random.below(graph.degree(node))];
            if (other != person && other < people)
                pairs.emplace_back(person, other);
        }
    }
    return pairs;
}

std::vector<int> componentSizes(const Graph& graph, int people) {
    std::vector<bool> seen(graph.nodeCount(), false);
    std::vector<int> sizes;
    for (int first = 0; first < people; ++first) {
        if (seen[first])
            continue;
        seen[first] = true;
        sizes.push_back(0);
        for (Rows open{first}; !open.empty();) {
            const int node = open.back();
            open.pop_back();
            sizes.back() += node < people ? 1 : 0;
            for (const int next : graph.neighbours(node)) {
                if (!seen[next])
                    open.push_back(next);
                seen[next] = true;
            }
        }
    }
    std::sort(sizes.rbegin(), sizes.rend());
    return sizes;
}

} // namespace

Histogram histogramOf(const Column& column) {
    if (column.startsIgnored)
        return {};
    Labels bars = labelsOf(column, Random(0, "bars").sample(allRows(column.size()), 1000));
    if (bars.binned)
        bars = evenBars(column);
    else if (bars.classes.count > mostBars)
        bars = commonestBars(std::move(bars));
    std::vector<int> counts = bars.classes.sizes(bars.classes.known());
    return {std::move(bars), std::move(counts)};
}

double assortativity(const Column& column, const std::vector<Edge>& pairs) {
    // Each pair counts in both directions.
    Rows ends;
    for (const auto& [a, b] : pairs)
        if (column.isKnown(a) && column.isKnown(b))
            ends.insert(ends.end(), {a, b});
    if (ends.empty())
        return notANumber;
    if (column.isNumeric()) {
        std::vector<double> values = take(column.numbers, ends);
        Eigen::Map<Eigen::Array2Xd> both(values.data(), 2, std::ssize(values) / 2);
        if (both.minCoeff() == both.maxCoeff())
            return notANumber;
        both -= both.mean();
        return (both.row(0) * both.row(1)).mean() / both.square().mean();
    }
    Eigen::ArrayXd counts = Eigen::ArrayXd::Zero(column.levels.size());
    double alike = 0;
    for (std::size_t end = 0; end < ends.size(); ++end) {
        ++counts[column.codes[ends[end]]];
        alike += column.codes[ends[end]] == column.codes[ends[end ^ 1U]] ? 1 : 0;
    }
    const double byChance = (counts / counts.sum()).square().sum();
    return (alike / counts.sum() - byChance) / (1 - byChance);
}

DataShape shapeOf(const Dataset& dataset, const Graph& graph, const Progress& progress) {
    Rows degrees = allRows(dataset.people());
    for (int& degree : degrees)
        degree = graph.degree(degree);
    std::sort(degrees.begin(), degrees.end());
    DataShape shape{degrees.front(), degrees[degrees.size() / 2], degrees.back(),
                    componentSizes(graph, dataset.people())};

    const std::vector<Edge> pairs = linkedPairs(graph, dataset.people());
    for (const Column& column : dataset.columns) {
        progress.throwIfStopped();
        shape.columns.push_back({histogramOf(column).counts, assortativity(column, pairs)});
    }
    return shape;
}

} // namespace gv
