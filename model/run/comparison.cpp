#include "model/run/comparison.h"

#include "model/audit/subgroups.h"

namespace gv {

std::vector<ExposureChange> exposureChanges(const Run& from, const Run& to, const Progress& progress) {
    constexpr float clearChange = 0.25F;
    const std::vector<float>& before = from.audit.columns[to.audit.worstPlace()].exposure;
    const std::vector<float>& after = to.audit.worstColumn().exposure;
    std::vector<float> change(after.size());
    std::ranges::transform(after, before, change.begin(), std::minus());
    const Rows attacked =
        rowsWhere(allRows(std::ssize(change)), [&](int person) { return !std::isnan(change[person]); });
    std::vector<ExposureChange> changes;
    const auto add = [&](const QString& name, const Rows& people) {
        const auto mean = [&](const std::vector<float>& all) {
            return Eigen::ArrayXf::Map(all.data(), std::ssize(all))(people).mean();
        };
        if (!people.empty())
            changes.push_back({name, people, mean(before), mean(after)});
    };
    add(Text::tr("Everyone"), attacked);
    // Someone whom the attacker used to get wrong is not exposed by a mere coin toss.
    const auto rise = [&](int person) {
        return std::max(0.0F, after[person]) - std::max(0.0F, before[person]);
    };
    add(Text::tr("Clearly more exposed"),
        rowsWhere(attacked, [&](int person) { return rise(person) > clearChange; }));
    add(Text::tr("Clearly less exposed"),
        rowsWhere(attacked, [&](int person) { return rise(person) < -clearChange; }));
    for (int side = 0; side < 2; ++side) {
        for (const ExposedSubgroup& group : exposedSubgroups(*to.study, change, {}, progress))
            add(group.name, group.rows);
        std::ranges::transform(change, change.begin(), std::negate());
    }
    return changes;
}

} // namespace gv
