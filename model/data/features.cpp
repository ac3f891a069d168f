#include "model/data/features.h"

#include "model/numeric/linear.h"

#include <QFile>

#include <unistd.h>

namespace gv {
namespace {

/// The rarer levels of a category, or the rarer texts, get no indicator.
constexpr Index mostIndicators = 500;
constexpr Index textComponents = 16;

double installedMemory() {
    double bytes = static_cast<double>(sysconf(_SC_PHYS_PAGES)) * static_cast<double>(sysconf(_SC_PAGESIZE));
    // A container or a batch job may be held to less than the machine has.
    if (QFile limit("/sys/fs/cgroup/memory.max"); limit.open(QIODevice::ReadOnly))
        if (const double allowed = limit.readAll().trimmed().toDouble(); allowed > 0)
            bytes = std::min(bytes, allowed);
    return bytes;
}

Matrix encodeNumbers(const std::vector<double>& numbers) {
    const Eigen::Map<const Eigen::ArrayXd> given(numbers.data(), std::ssize(numbers));
    const Eigen::ArrayXd known = given.isFinite().cast<double>();
    Eigen::ArrayXd values = given.isFinite().select(given, 0);
    const double first =
        *std::find_if(numbers.begin(), numbers.end() - 1, [](double x) { return std::isfinite(x); });
    Matrix encoded(values.size(), 0);
    if ((given.isFinite() && given != first).any()) {
        // Scaled and centred in double first: timestamps and the like do not survive in float.
        values /= values.abs().maxCoeff();
        values = (values - values.sum() / known.sum()) * known;
        encoded = standardised((values / values.abs().maxCoeff()).cast<float>().matrix());
    }
    if (known.any() && !known.all())
        encoded = sideBySide({encoded, centred((1 - known).cast<float>().matrix())});
    return encoded;
}

/// One column for each of the largest groups that tell anyone apart.
Matrix encodeGroups(std::vector<Rows> groups, Index people) {
    std::erase_if(groups, [&](const Rows& rows) { return rows.empty() || std::ssize(rows) == people; });
    std::stable_sort(groups.begin(), groups.end(),
                     [](const Rows& a, const Rows& b) { return a.size() > b.size(); });
    Matrix indicators = Matrix::Zero(people, std::min(mostIndicators, std::ssize(groups)));
    for (Index column = 0; column < indicators.cols(); ++column)
        for (const int row : groups[column])
            indicators(row, column) = 1;
    return centred(indicators);
}

Matrix encodeVectors(const Column& column, const Progress& progress) {
    const PrincipalAxes axes = principalAxes(column.levelVectors, textComponents, 1e-4, progress);
    const Matrix perLevel = axes.project(column.levelVectors);
    Matrix encoded = Matrix::Zero(column.size(), perLevel.cols());
    for (int row = 0; row < column.size(); ++row)
        if (column.isKnown(row) && perLevel.cols() > 0)
            encoded.row(row) = perLevel.row(column.codes[row]) / static_cast<float>(axes.deviations[0]);
    return centred(encoded);
}

Matrix encodeColumn(const Column& column, const Progress& progress) {
    if (column.isNumeric())
        return encodeNumbers(column.numbers);
    if (column.levelVectors.size() > 0)
        return encodeVectors(column, progress);
    if (column.levels.size() <= 2) {
        std::vector<double> numbers;
        numbers.reserve(column.codes.size());
        for (const int code : column.codes)
            numbers.push_back(code < 0 ? notANumber : code);
        return encodeNumbers(numbers);
    }
    std::vector<Rows> groups(column.levels.size() + 1);
    for (int row = 0; row < column.size(); ++row)
        groups[column.codes[row] + 1].push_back(row);
    return encodeGroups(std::move(groups), column.size());
}

} // namespace

void requireMemory(Index people, Index width, std::int64_t edges, double availableBytes) {
    // A run holds about ten copies of the features between the method, the release and the attackers.
    const double needed = static_cast<double>(people) * (40.0 * static_cast<double>(width) + 2000) +
                          40.0 * static_cast<double>(edges);
    if (needed > availableBytes)
        throw InputError(fill(Text::tr("A run on %1 people with %2 features needs about %3 GB of memory, and "
                                       "there are %4 GB. Ignore the categories that have many values."),
                              people, width, decimals(needed / 1e9, 1), decimals(availableBytes / 1e9, 1)));
}

Matrix encodeFeatures(const std::vector<const Column*>& columns, const Network& network,
                      const Progress& progress) {
    const Graph& graph = network.graph();
    Index width = std::min<Index>(mostIndicators, graph.nodeCount() - network.people());
    for (const Column* column : columns)
        width += column->levelVectors.size() > 0
                     ? textComponents
                     : std::clamp<Index>(column->levels.size(), 1, mostIndicators);
    requireMemory(network.people(), width, graph.edgeCount(), installedMemory());

    std::vector<Matrix> parts;
    for (const Column* column : columns) {
        progress.throwIfStopped();
        parts.push_back(encodeColumn(*column, progress));
    }
    std::vector<Rows> textGroups;
    for (int node = network.people(); node < graph.nodeCount(); ++node)
        textGroups.emplace_back(graph.neighbours(node).begin(), graph.neighbours(node).end());
    parts.push_back(encodeGroups(std::move(textGroups), network.people()));
    return sideBySide({parts.begin(), parts.end()});
}

Matrix structuralFeatures(const Network& network) {
    Matrix places = Random(0, "structure").normal(network.people(), 16);
    for (int step = 0; step < 4; ++step)
        places = network.spread(places);
    return standardised(sideBySide({network.logDegrees(), places}));
}

} // namespace gv
