#include "model/audit/exposure.h"

#include "model/learn/logistic.h"
#include "model/learn/losses.h"

namespace gv {
namespace {

Rows attackedRows(const std::vector<float>& exposure) {
    return rowsWhere(allRows(std::ssize(exposure)), [&](int row) { return !std::isnan(exposure[row]); });
}

} // namespace

void addExposure(ColumnAudit& column, const Predictions& predictions, const Classes& classes,
                 const Rows& victims, const Progress& progress) {
    const Matrix opinions = standardised(logitsOf(takeRows(predictions.probabilities, victims)));
    const Classes truth = classes.subset(victims);
    const Matrix beliefs = softmax(fitLogistic(opinions, truth, 1, progress)(opinions));
    const RowVector priors = classes.priors(victims);
    for (Index i = 0; i < beliefs.rows(); ++i) {
        const int label = truth.of[i];
        column.confidence[victims[i]] = beliefs(i, label);
        // Below the class's share the scale runs to -1, so that a guesser who knows nothing averages 0.
        const float gain = beliefs(i, label) - priors[label];
        column.exposure[victims[i]] = gain / (gain > 0 ? 1 - priors[label] : priors[label]);
    }
}

std::vector<ExposedSubgroup> mostExposedSubgroups(const Study& study, const std::vector<float>& exposure) {
    constexpr std::size_t smallest = 20;
    constexpr std::size_t listed = 12;
    const Rows attacked = attackedRows(exposure);
    std::vector<ExposedSubgroup> subgroups;
    const auto addGroupsOf = [&](const Labels& labels) {
        std::vector<Rows> members(labels.classes.count);
        for (const int row : labels.classes.knownAmong(attacked))
            members[labels.classes.of[row]].push_back(row);
        for (int label = 0; label < labels.classes.count; ++label) {
            if (members[label].size() < smallest || members[label].size() == attacked.size())
                continue;
            const std::vector<float> values = take(exposure, members[label]);
            subgroups.push_back(
                {labels.name + (labels.binned ? " " : " = ") + labels.classNames[label],
                 static_cast<int>(values.size()),
                 std::accumulate(values.begin(), values.end(), 0.0) / static_cast<double>(values.size()),
                 members[label]});
        }
        std::stable_sort(subgroups.begin(), subgroups.end(),
                         [](const auto& a, const auto& b) { return a.exposure > b.exposure; });
        subgroups.resize(std::min(listed, subgroups.size()));
    };
    Column degrees{.name = Text::tr("number of links")};
    for (int person = 0; person < study.people(); ++person)
        degrees.numbers.push_back(study.network().graph().degree(person));
    addGroupsOf(labelsOf(degrees, attacked));
    if (study.task)
        addGroupsOf(*study.task);
    const Rows binRows = Random(0, "subgroup bins").sample(attacked, 5000);
    for (const Column* column : study.featureColumns)
        addGroupsOf(labelsOf(*column, binRows));
    return subgroups;
}

Rows mostExposedPeople(const ColumnAudit& column, Index most) {
    Rows rows = attackedRows(column.exposure);
    std::stable_sort(rows.begin(), rows.end(),
                     [&](int a, int b) { return column.exposure[a] > column.exposure[b]; });
    rows.resize(std::min(most, std::ssize(rows)));
    return rows;
}

} // namespace gv
