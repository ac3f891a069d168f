#include "model/audit/risk.h"
#include "model/audit/threat.h"
#include "model/audit/totals.h"
#include "model/base/text.h"
#include "model/learn/equal_rows.h"

namespace gv {
namespace {

constexpr int smallestCrowd = 12;

/// The rows whose vector fewer than a crowd of persons share.
Rows isolatedRows(const Classes& vectors, const Classes& persons) {
    const std::vector<int> sizes = headcounts(vectors, persons);
    return rowsWhere(allRows(std::ssize(vectors.of)),
                     [&](int place) { return sizes[vectors.of[place]] < smallestCrowd; });
}

std::vector<Finding> countIsolated(const AuditInput& input, const Progress& /*progress*/) {
    const Rows people = input.batch.empty() ? allRows(input.study.people()) : input.batch;
    const auto shareOf = [&](const Rows& rows) {
        return static_cast<double>(rows.size()) / static_cast<double>(people.size());
    };
    Finding finding{.knows = {.earlier = input.earlier.size() > 0},
                    .scope = input.hasBatch() ? Scope::Batch : Scope::Everyone};
    const Classes persons = input.study.view.personsOf(people);
    Rows isolated = isolatedRows(input.crowds(people, true), persons);
    const double before =
        finding.knows.earlier ? shareOf(isolatedRows(equalRows(input.earlier, people), persons)) : 0;
    const auto compared = [&](double attack, double control) {
        Finding counted = finding;
        compare(counted, {{"count", attack, {}}}, {{{}, control, {}}}, {.z = 0});
        return counted;
    };
    finding = compared(shareOf(isolated), before);
    if (finding.knows.earlier)
        finding.inAll =
            totalOf({finding, compared(shareOf(isolated), 0), compared(before, 0)}, Proof::ByEstimate);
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
