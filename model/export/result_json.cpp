#include "model/export/result_json.h"

#include "model/audit/sample_size.h"
#include "model/audit/summary.h"
#include "model/data/conditions.h"

#include <QJsonArray>

namespace gv {
namespace {

constexpr std::size_t proxiesListed = 20;

QJsonValue figure(double value) {
    return std::isfinite(value) ? QJsonValue(std::round(value * 1e6) / 1e6) : QJsonValue();
}

QJsonObject attackJson(const Attack& attack, const Labels& labels) {
    QJsonObject perClass;
    for (int label = 0; label < labels.classes.count; ++label)
        perClass[labels.classNames[label]] = figure(attack.measured.perClass[label]);
    return {{"attacker", attack.attacker},
            {"auc", figure(attack.leakage())},
            {"low", figure(attack.low())},
            {"high", figure(attack.high())},
            {"unfolded_auc", figure(attack.measured.mean)},
            {"class_auc", perClass},
            {"accuracy", figure(attack.accuracy)},
            {"tpr_at_1pct_fpr", figure(attack.trueRateAtOnePercent)}};
}

QJsonObject groupJson(const GroupAudit& group, const Labels& labels) {
    QJsonObject json{
        {"attacker", QJsonValue()}, {"auc", QJsonValue()}, {"low", QJsonValue()}, {"high", QJsonValue()}};
    if (!group.attacks.empty())
        json = attackJson(group.worst(), labels);
    QJsonObject attackers;
    for (const Attack& attack : group.attacks)
        attackers[attack.attacker] = attackJson(attack, labels);
    json["attackers"] = attackers;
    json["victims"] = group.victims;
    json["majority"] = figure(group.majority);
    json["chance_high"] = figure(std::min(group.chanceHigh, 1.0));
    // If chance alone reaches further than this, that no attacker beat it says nothing.
    constexpr double widestUsefulBand = 0.66;
    json["leak"] = group.beyondChance || group.chanceHigh <= widestUsefulBand ? QJsonValue(group.beyondChance)
                                                                              : QJsonValue();
    return json;
}

QJsonObject panelJson(const PanelAudit& threat, const Labels& labels) {
    const GroupAudit* headline = threat.headline();
    QJsonObject json = groupJson(headline != nullptr ? *headline : GroupAudit(), labels);
    json["group"] = headline != nullptr ? QJsonValue(keyOf(headline->group)) : QJsonValue();
    QJsonObject groups;
    for (const GroupAudit& group : threat.groups) {
        groups[keyOf(group.group)] = groupJson(group, labels);
        if (group.beyondChance)
            json["leak"] = true;
    }
    json["groups"] = groups;
    return json;
}

QJsonObject paperMeasureJson(const PaperMeasure& measure) {
    return {{"accuracy", figure(measure.knn.accuracy)},
            {"macro_f1", figure(measure.knn.macroF1)},
            {"guess_accuracy", figure(measure.guess.accuracy)},
            {"guess_macro_f1", figure(measure.guess.macroF1)}};
}

QJsonObject columnJson(const ColumnAudit& column, const ColumnPreflight& preflight, const Labels& labels) {
    QJsonArray proxies;
    for (std::size_t i = 0; i < std::min(proxiesListed, preflight.proxies.size()); ++i) {
        const Proxy& proxy = preflight.proxies[i];
        proxies << QJsonObject{{"name", proxy.name},
                               {"kind", proxy.isText ? "text" : "column"},
                               {"auc", figure(proxy.auc)},
                               {"detail", proxy.detail}};
    }
    QJsonArray subgroups;
    for (const ExposedSubgroup& subgroup : column.subgroups)
        subgroups << QJsonObject{
            {"name", subgroup.name}, {"people", subgroup.people}, {"exposure", figure(subgroup.exposure)}};
    QJsonObject json{{"majority", figure(column.majority)},
                     {"classes", QJsonArray::fromStringList(labels.classNames)},

                     {"task_implied_auc", figure(preflight.taskImpliedAuc)},
                     {"proxies", proxies},
                     {"exposed_subgroups", subgroups},
                     {"knn3", paperMeasureJson(column.paperMeasure)}};
    for (const Access& access : allAccesses())
        json[access.key] = panelJson(column.*access.attacks, labels);
    return json;
}

QJsonObject columnsJson(const Utility& utility) {
    QJsonObject columns;
    for (const Score& kept : utility.columns)
        columns[kept.name] = QJsonObject{{"kept", figure(kept.value)}};
    for (const ColumnDistribution& column : utility.distributions) {
        QJsonArray shares;
        for (qsizetype place = 0; place < column.values.size(); ++place)
            shares << QJsonObject{
                {"value", column.values[place].isEmpty() ? QJsonValue() : column.values[place]},
                {"before", figure(column.before[place])},
                {"after", figure(column.after[place])}};
        columns[column.name] =
            QJsonObject{{"kept", columns.value(column.name)["kept"].toDouble()}, {"distribution", shares}};
    }
    return columns;
}

QJsonObject utilityJson(const Utility& utility) {
    QJsonObject further;
    for (const Score& task : utility.furtherTasks)
        further[task.name] = figure(task.value);
    QJsonArray table;
    for (const TableUtility& model : utility.table)
        table << QJsonObject{{"task", model.task},
                             {"model", model.model},
                             {"auc", figure(model.auc)},
                             {"raw_auc", figure(model.rawAuc)}};
    return {{"further_tasks", further},
            {"columns", columnsJson(utility)},
            {"synthetic", table},
            {"accuracy", figure(utility.quality.accuracy)},
            {"balanced_accuracy", figure(utility.quality.balancedAccuracy)},
            {"macro_f1", figure(utility.quality.macroF1)},
            {"auc", figure(utility.auc)},
            {"majority", figure(utility.majority)},
            {"retained_r2", figure(utility.retainedR2)},
            {"link_auc", figure(utility.linkAuc)},
            {"model", utility.model.isEmpty() ? QJsonValue() : utility.model},
            {"knn3", paperMeasureJson(utility.paperMeasure)}};
}

QJsonObject findingJson(const Finding& finding) {
    const Detail& detail = finding.detail;
    QJsonObject attackers;
    for (const Score& score : detail.attackers)
        attackers[score.name] = figure(score.value);
    QJsonArray curve;
    for (const Score& score : detail.curve)
        curve << QJsonObject{{"column", score.name}, {"risk", figure(score.value)}};
    const std::optional<Outcome> outcome = finding.outcome();
    QJsonObject json{{"threat", finding.threat},
                     {"target", finding.target.isEmpty() ? QJsonValue() : finding.target},
                     {"knows", QJsonObject{{"columns", QJsonArray::fromStringList(finding.knows.columns)},
                                           {"graph", finding.knows.graph},
                                           {"earlier", finding.knows.earlier}}},
                     {"assumption", keyOf(finding.assumption)},
                     {"scope", keyOf(finding.scope)},
                     {"attack", figure(finding.attack)},
                     {"control", figure(finding.control)},
                     {"risk", figure(finding.risk.value)},
                     {"low", figure(finding.risk.low)},
                     {"high", figure(finding.risk.high)},
                     {"limit", finding.limit ? QJsonValue(*finding.limit) : QJsonValue()},
                     {"outcome", outcome ? keyOf(*outcome) : "not_judged"},
                     {"would_be_over", finding.wouldBeOver()},
                     {"beyond_chance", finding.beyondChance},
                     {"doubt", finding.doubt == Doubt::None ? QJsonValue() : keyOf(finding.doubt)},
                     {"aspect", detail.aspect},
                     {"scored", detail.scored},
                     {"attackers", attackers},
                     {"remarks", QJsonArray::fromStringList(findingRemarks(finding))}};
    if (const Estimate& total = finding.inAll.risk; !std::isnan(total.value))
        json["in_all"] = QJsonObject{
            {"risk", figure(total.value)}, {"low", figure(total.low)}, {"high", figure(total.high)}};
    if (const Surest& surest = finding.surest; surest.count > 0)
        json["surest"] = QJsonObject{{"count", surest.count},
                                     {"precision", figure(surest.precision)},
                                     {"control", figure(surest.control)},
                                     {"risk", figure(surest.risk())},
                                     {"odds_ratio", figure(surest.oddsRatio())},
                                     {"beyond_chance", surest.beyondChance}};
    if (!curve.isEmpty())
        json["curve"] = curve;
    if (!std::isnan(detail.trueRateAtOnePercent))
        json["tpr_at_1pct_fpr"] = figure(detail.trueRateAtOnePercent);
    return json;
}

QJsonObject settingsJson(const Recipe& recipe) {
    QJsonObject json;
    QString prefix;
    for (const Step& step : recipe.steps) {
        if (step.method->hasPaperPreset)
            json[prefix + "preset"] = step.settings.paperPreset ? "paper" : "default";
        for (const auto& [key, value] : step.settings.values.asKeyValueRange())
            json[prefix + key] = value;
        prefix += stepPrefix(1);
    }
    return json;
}

QJsonValue linkPrivacyJson(const Run& run) {
    const SharedDraw& draw = run.study->linkDraw;
    if (!draw)
        return {};
    QJsonObject json{{"epsilon", draw->epsilon}, {"delta", draw->delta}, {"sigma", draw->sigma}};
    const auto bound = [](double value) { return std::isinf(value) ? QJsonValue() : QJsonValue(value); };
    if (const std::optional<LinkTotal>& total = run.linkTotal)
        json["total"] = QJsonObject{
            {"epsilon", bound(total->epsilon)}, {"delta", total->delta}, {"limit", bound(total->limit)}};
    return json;
}

} // namespace

QJsonObject assessmentJson(const Assessment& assessment, const Recipient& recipient) {
    QJsonArray findings;
    for (const Finding& finding : assessment.findings)
        findings << findingJson(finding);
    QJsonArray ceilings;
    for (const Ceiling& ceiling : assessment.ceilings)
        ceilings << QJsonObject{{"threat", ceiling.threat},
                                {"target", ceiling.target.isEmpty() ? QJsonValue() : ceiling.target},
                                {"value", figure(ceiling.value)},
                                {"text", ceilingText(ceiling)}};
    const Summary summary = summarise(assessment, recipient);
    return {{"decision", keyOf(summary.decision)},
            {"summary", summary.text()},
            {"candidates", assessment.candidates},
            {"findings", findings},
            {"ceilings", ceilings}};
}

QJsonObject resultJson(const Run& run, int number) {
    const Study& study = *run.study;
    QJsonObject privacy;
    for (std::size_t i = 0; i < run.audit.columns.size(); ++i)
        privacy[study.sensitive[i].name] =
            columnJson(run.audit.columns[i], run.preflight->columns[i], study.sensitive[i]);
    QJsonObject json{{"version", GRAPHVEIL_VERSION},
                     {"method", run.recipe.name()},
                     {"settings", settingsJson(run.recipe)},
                     {"seed", static_cast<qint64>(study.plan.seed)},
                     {"task", study.task ? QJsonValue(study.task->name) : QJsonValue()},
                     {"nodes", study.people()},
                     {"edges", static_cast<qint64>(study.network().graph().edgeCount())},
                     {"dimensions", static_cast<qint64>(run.release->vectors.cols())},
                     {"warnings", QJsonArray::fromStringList(run.warnings())},
                     {"utility", utilityJson(run.audit.utility)},
                     {"privacy", privacy},
                     {"link_privacy", linkPrivacyJson(run)},
                     {"assessment", assessmentJson(run.audit.assessment, study.plan.recipient)},
                     {"seconds", QJsonObject{{"load", figure(run.seconds.load)},
                                             {"train", figure(run.seconds.train)},
                                             {"audit", figure(run.seconds.audit)}}}};
    if (number > 0)
        json["run"] = number;
    if (!run.batch.empty())
        json["released"] = static_cast<qint64>(run.batch.size());
    if (!study.dataset->encoder.isEmpty())
        json["encoder"] = study.dataset->encoder;
    if (!study.dataset->texts.empty()) {
        json["texts"] = study.texts.size();
        json["removed_texts"] = QJsonArray::fromStringList(study.removedTexts);
    }
    return json;
}

QJsonObject datasetJson(const Dataset& dataset, const Graph& graph, const QStringList& warnings,
                        const Study* study) {
    QJsonObject columns;
    for (const Column& column : dataset.columns) {
        QJsonObject facts{{"kind", kindKey(column.kind)},
                          {"missing", column.missing()},
                          {"starts_ignored", column.startsIgnored}};
        if (column.kind == ColumnKind::Category) {
            const std::vector<int> counts = labelsOf(column, {}).classes.sizes(allRows(column.size()));
            QJsonObject levels;
            for (int level = 0; level < column.levels.size(); ++level)
                levels[column.levels[level]] = counts[level];
            facts["levels"] = levels;
        }
        columns[column.name] = facts;
    }
    QJsonObject json{{"nodes", dataset.people()},
                     {"edges", static_cast<qint64>(graph.edgeCount())},
                     {"id", dataset.idColumn.isEmpty() ? QJsonValue() : dataset.idColumn},
                     {"warnings", QJsonArray::fromStringList(warnings)},
                     {"dropped", QJsonArray::fromStringList(dataset.dropped)},
                     {"columns", columns}};
    if (study != nullptr) {
        const SampleSize size = sampleSizeOf(*study);
        json["showable_limit"] = figure(size.showableLimit);
        json["people_needed"] =
            size.peopleNeeded > 0 ? QJsonValue(static_cast<qint64>(size.peopleNeeded)) : QJsonValue();
    }
    if (!dataset.texts.empty()) {
        QJsonObject conditions;
        for (const int place : conditionsOf(dataset))
            conditions[dataset.texts[place].text] =
                static_cast<qint64>(dataset.texts[place].diagnosed.size());
        json["texts"] = graph.nodeCount() - dataset.people();
        json["conditions"] = conditions;
    }
    if (!dataset.outcomes.empty()) {
        QJsonObject outcomes;
        for (const RecordText* outcome : possibleTasks(dataset))
            outcomes[outcome->text] = static_cast<qint64>(outcome->diagnosed.size());
        json["outcomes"] = outcomes;
    }
    return json;
}

} // namespace gv
