#include "model/audit/risk.h"
#include "model/audit/threat.h"
#include "model/base/text.h"
#include "model/learn/equal_rows.h"

#include <set>

namespace gv {
namespace {

constexpr int smallestCrowd = 12;

/// The places in `people` of those whose vector fewer than a crowd share. One person's rows count once.
Rows isolatedRows(const Classes& vectors, const Rows& people, const std::vector<int>& persons) {
    const Rows places = allRows(std::ssize(people));
    std::set<std::pair<int, int>> seen;
    const std::vector<int> sizes = vectors.sizes(rowsWhere(places, [&](int place) {
        return persons.empty() || seen.emplace(vectors.of[place], persons[people[place]]).second;
    }));
    return rowsWhere(places, [&](int place) { return sizes[vectors.of[place]] < smallestCrowd; });
}

std::vector<Finding> countIsolated(const AuditInput& input, const Progress& /*progress*/) {
    const Rows people = input.batch.empty() ? allRows(input.study.people()) : input.batch;
    const auto shareOf = [&](const Rows& rows) {
        return static_cast<double>(rows.size()) / static_cast<double>(people.size());
    };
    Finding finding{.knows = {.earlier = input.earlier.size() > 0},
                    .scope = input.hasBatch() ? Scope::Batch : Scope::Everyone};
    Rows isolated = isolatedRows(input.crowds(people, true), people, input.study.view.groups);
    const double before =
        finding.knows.earlier
            ? shareOf(isolatedRows(equalRows(input.earlier, people), people, input.study.view.groups))
            : 0;
    compare(finding, {{"count", shareOf(isolated), {}}}, {{{}, before, {}}}, {.z = 0});
    isolated.resize(std::min<std::size_t>(100, isolated.size()));
    finding.detail.exposed = take(people, isolated);
    finding.detail.scored = static_cast<int>(people.size());
    return {finding};
}

} // namespace

Threat isolationThreat() {
    return {"isolation",
            Text::tr("Isolation"),
            fill(Text::tr("The attacker looks for a row that few share. Its figure is the exact share of "
                          "people in groups under %1."),
                 smallestCrowd),
            std::nullopt,
            countIsolated,
            [](const Finding& finding, const QString&) {
                return fill(Text::tr("%1 of the people have a row that fewer than %2 share."),
                            percent(finding.attack), smallestCrowd);
            }};
}

} // namespace gv
