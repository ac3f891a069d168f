#pragma once

#include "model/run/run.h"
#include "tests/support/suite.h"

// Made-up data with known structure.
namespace gv::test {

/// People with a coin-toss column "secret", a task "outcome" and one feature, and no edges.
Dataset coinTossPeople(int people, std::uint64_t seed = 0, int secretClasses = 2);
void addNumbers(Dataset& dataset, const QString& name, const Eigen::VectorXf& values);
std::shared_ptr<const Study> studyOf(Dataset dataset,
                                     const StudyPlan& plan = {.task = "outcome", .sensitive = {"secret"}});
std::shared_ptr<const Study> exampleStudy(int people, std::optional<double> disclose = std::nullopt);

/// Writes a small Synthea export, in which only women are pregnant, and returns its folder.
QString writeRecords(const Scratch& scratch, int patients = 120);

Recipe recipeOf(const QString& method, const QMap<QString, QString>& settings = {});
/// The named attacker's leakage in this group.
double leakageBy(const GroupAudit& group, const QString& attacker);

/// The first finding of this threat and assumption whose attacker has neither the graph nor an earlier
/// release.
const Finding& findingOf(const Assessment& assessment, const QString& threat,
                         Assumption assumption = Assumption::Irrelevant);

/// −1 or +1 for each person, by the first sensitive column.
Eigen::ArrayXf secretSigns(const Study& study);

} // namespace gv::test
