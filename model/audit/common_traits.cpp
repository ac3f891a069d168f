#include "model/audit/common_traits.h"

#include "model/learn/clusters.h"
#include "model/study/facets.h"

namespace gv {
namespace {

struct SideSums {
    double count = 0;
    double sum = 0;

    double mean() const { return sum / count; }
};

Trait numberTrait(const Column& column, const std::vector<bool>& inside) {
    std::array<SideSums, 2> sides;
    for (int row = 0; row < column.size(); ++row) {
        if (!column.isKnown(row))
            continue;
        ++sides[inside[row] ? 1 : 0].count;
        sides[inside[row] ? 1 : 0].sum += column.numbers[row];
    }
    const SideSums all{sides[0].count + sides[1].count, sides[0].sum + sides[1].sum};
    double squares = 0;
    for (const double value : column.numbers)
        squares += std::isnan(value) ? 0 : std::pow(value - all.mean(), 2);
    const double strength = std::abs(sides[1].mean() - sides[0].mean()) / std::sqrt(squares / all.count);
    if (!std::isfinite(strength))
        return {};
    const auto shown = [&](const SideSums& side) {
        return column.kind == ColumnKind::Date ? column.format(side.mean())
                                               : QString::number(side.mean(), 'g', 4);
    };
    return {fill(Text::tr("%1 (mean)"), column.name), shown(sides[1]), shown(sides[0]), strength};
}

Trait levelTrait(const Column& column, const std::vector<bool>& inside) {
    Eigen::ArrayX2d counts = Eigen::ArrayX2d::Zero(column.levels.size(), 2);
    for (int row = 0; row < column.size(); ++row)
        if (column.isKnown(row))
            ++counts(column.codes[row], inside[row] ? 1 : 0);
    const Eigen::Array2d totals = counts.colwise().sum();
    Trait best;
    for (Index level = 0; level < counts.rows(); ++level) {
        const double overall = counts.row(level).sum() / totals.sum();
        const double here = counts(level, 1) / totals[1];
        const double there = counts(level, 0) / totals[0];
        // A rare value says little about the group, however unusual it is.
        if (const double strength = (here - there) / std::sqrt(std::max(0.05, overall * (1 - overall)));
            strength > best.strength)
            best = {column.name + " = " + column.levels[level], percent(here), percent(there), strength};
    }
    return best;
}

} // namespace

std::vector<Trait> commonTraits(const Dataset& dataset, const Rows& group, const Progress& progress) {
    std::vector<bool> inside(dataset.people(), false);
    for (const int row : group)
        inside[row] = true;
    std::vector<Trait> traits;
    for (const Column& column : dataset.columns) {
        progress.throwIfStopped();
        if (!column.startsIgnored)
            traits.push_back(column.isNumeric() ? numberTrait(column, inside) : levelTrait(column, inside));
    }
    for (int text = 0; text < std::ssize(dataset.texts); ++text)
        traits.push_back(levelTrait(
            valuesOf({Facet::Kind::Text, text, dataset.texts[text].text}, dataset, dataset.graph), inside));
    std::erase_if(traits, [](const Trait& trait) { return trait.strength == 0; });
    std::stable_sort(traits.begin(), traits.end(),
                     [](const Trait& a, const Trait& b) { return a.strength > b.strength; });
    return traits;
}

std::vector<ClusterLabel> clusterLabels(const Dataset& dataset, const Matrix& points,
                                        const Progress& progress) {
    constexpr int clusterCount = 6;
    constexpr std::size_t fewestLabelled = 20;
    constexpr double leastStrength = 0.6;
    const Classes clusters = clusterRows(points, clusterCount);
    std::vector<ClusterLabel> labels;
    for (int cluster = 0; cluster < clusterCount; ++cluster) {
        const Rows members =
            rowsWhere(clusters.known(), [&](int row) { return clusters.of[row] == cluster; });
        if (members.size() < fewestLabelled)
            continue;
        const std::vector<Trait> traits = commonTraits(dataset, members, progress);
        const RowVector centre = takeRows(points, members).colwise().mean();
        if (!traits.empty() && traits[0].strength >= leastStrength)
            labels.push_back({{centre[0], centre[1]}, traits[0].name + ": " + traits[0].inGroup});
    }
    return labels;
}

} // namespace gv
