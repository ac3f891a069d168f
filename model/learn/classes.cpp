#include "model/learn/classes.h"

#include <algorithm>
#include <numeric>
#include <unordered_map>
#include <utility>

namespace gv {

Rows Classes::known() const {
    return knownAmong(allRows(std::ssize(of)));
}

Rows Classes::knownAmong(const Rows& rows) const {
    return rowsWhere(rows, [&](int row) { return of[row] != unknownClass; });
}

std::vector<int> Classes::sizes(const Rows& rows) const {
    std::vector<int> counts(count, 0);
    for (const int row : rows)
        if (of[row] != unknownClass)
            ++counts[of[row]];
    return counts;
}

RowVector Classes::priors(const Rows& rows) const {
    const std::vector<int> counts = sizes(rows);
    const RowVector smoothed =
        Eigen::Map<const Eigen::RowVectorXi>(counts.data(), count).cast<float>().array() + 0.5F;
    return smoothed / smoothed.sum();
}

double Classes::majorityShare(const Rows& rows) const {
    const Rows present = knownAmong(rows);
    if (present.empty())
        return notANumber;
    const std::vector<int> counts = sizes(present);
    return *std::max_element(counts.begin(), counts.end()) / static_cast<double>(present.size());
}

Classes Classes::showingOnly(const Rows& rows) const {
    Classes shown{std::vector<int>(of.size(), unknownClass), 0, groups};
    std::vector<int> renumbered = sizes(rows);
    for (int& entry : renumbered)
        entry = entry > 0 ? shown.count++ : unknownClass;
    for (const int row : knownAmong(rows))
        shown.of[row] = renumbered[of[row]];
    return shown;
}

Matrix Classes::oneHot() const {
    Matrix indicators = Matrix::Zero(std::ssize(of), count);
    for (const int row : known())
        indicators(row, of[row]) = 1;
    return indicators;
}

Matrix meansBy(const Classes& groups, const Matrix& values) {
    Eigen::MatrixXd sums = Eigen::MatrixXd::Zero(values.cols(), groups.count);
    Eigen::ArrayXd sizes = Eigen::ArrayXd::Zero(groups.count);
    for (Index row = 0; row < values.rows(); ++row) {
        sums.col(groups.of[row]) += values.row(row).transpose().cast<double>();
        ++sizes[groups.of[row]];
    }
    return (sums.transpose().array().colwise() / sizes.max(1)).cast<float>();
}

Classes numbered(const std::vector<int>& keys) {
    std::unordered_map<int, int> numbers;
    Classes classes;
    for (const int key : keys)
        classes.of.push_back(numbers.try_emplace(key, static_cast<int>(numbers.size())).first->second);
    classes.count = static_cast<int>(numbers.size());
    return classes;
}

Classes personsIn(const std::vector<int>& groups, const Rows& rows) {
    return groups.empty() ? Classes{allRows(std::ssize(rows)), static_cast<int>(rows.size())}
                          : numbered(take(groups, rows));
}

std::vector<int> headcounts(const Classes& classes, const Classes& persons) {
    const Rows rows = allRows(std::ssize(classes.of));
    if (persons.count == std::ssize(rows))
        return classes.sizes(rows);
    std::vector<int> counts(classes.count, 0);
    std::vector<int> lastCounted(classes.count, -1);
    for (const int row : gatheredByGroup(rows, persons.of))
        if (std::exchange(lastCounted[classes.of[row]], persons.of[row]) != persons.of[row])
            ++counts[classes.of[row]];
    return counts;
}

Rows gatheredByGroup(Rows order, const std::vector<int>& groups) {
    if (groups.empty())
        return order;
    const Classes persons = personsIn(groups, order);
    std::vector<Rows> members(persons.count);
    for (std::size_t place = 0; place < order.size(); ++place)
        members[persons.of[place]].push_back(order[place]);
    order.clear();
    for (const Rows& rows : members)
        order.insert(order.end(), rows.begin(), rows.end());
    return order;
}

std::vector<Fold> stratifiedFolds(const Classes& classes, const Rows& rows, int count, Random random) {
    std::vector<Rows> members(classes.count + 1);
    for (const int row : random.shuffled(rows))
        members[classes.of[row] - unknownClass].push_back(row);
    const Rows order = std::accumulate(members.begin(), members.end(), Rows(), joined);
    std::vector<int> foldOf(classes.of.size());
    const Classes turns = personsIn(classes.groups, order);
    for (std::size_t place = 0; place < order.size(); ++place)
        foldOf[order[place]] = turns.of[place] % count;
    std::vector<Fold> folds(count);
    for (const int row : rows)
        for (int fold = 0; fold < count; ++fold)
            (fold == foldOf[row] ? folds[fold].held : folds[fold].train).push_back(row);
    return folds;
}

} // namespace gv
