#include "model/sweep/run_filter.h"

#include <QRegularExpression>
#include <QSet>

namespace gv {

namespace {

double figureNamed(const RunRecord& run, const QString& name) {
    if (name == "seed")
        return static_cast<double>(run.plan.seed);
    if (const QMap<QString, double> parameters = run.parameters(); parameters.contains(name))
        return parameters[name];
    for (const Metric& metric : allMetrics())
        if (metric.key.startsWith(name))
            return run.metric(metric.key);
    return notANumber;
}

bool meetsWord(const RunRecord& run, const QString& word) {
    static const QRegularExpression test(R"(^([\w.]+)([<>]?)(=?)(-?[\d.,]+)$)");
    const auto match = test.match(word.toLower());
    if (match.captured(2).isEmpty() && match.captured(3).isEmpty())
        return QStringList{run.recipe.label(), run.notes.name, run.notes.note}.join('\n').contains(
            word, Qt::CaseInsensitive);
    const double value = figureNamed(run, match.captured(1));
    const double bound = match.captured(4).replace(',', '.').toDouble();
    return (match.captured(2) == "<" && value < bound) || (match.captured(2) == ">" && value > bound) ||
           (match.captured(3) == "=" && value == bound);
}

} // namespace

RunRecords filteredRuns(RunRecords runs, const QString& query) {
    static const QRegularExpression spacedSign(R"(\s*([<>=]+)\s*)");
    for (const QString& word : query.simplified().replace(spacedSign, "\\1").split(' ', Qt::SkipEmptyParts))
        std::erase_if(runs, [&](const RunRecord& run) { return !meetsWord(run, word); });
    return runs;
}

QStringList variedParameters(const RunRecords& runs) {
    QMap<QString, QSet<double>> values;
    for (const RunRecord& run : runs) {
        const QMap<QString, double> own = run.parameters();
        for (const auto& [key, value] : own.asKeyValueRange())
            values[key] << value;
    }
    QStringList keys = values.keys();
    keys.removeIf([&](const QString& key) { return values[key].size() < 2; });
    return keys;
}

QStringList tellingParameters(const RunRecords& runs) {
    QStringList keys;
    const auto add = [&](const QString& key) {
        if (!keys.contains(key))
            keys << key;
    };
    for (const RunRecord& run : runs) {
        for (std::size_t place = 0; place < run.recipe.steps.size(); ++place) {
            const auto& [method, settings] = run.recipe.steps[place];
            for (const Parameter& parameter : method->parameters)
                if (settings.values[parameter.key] != parameter.defaultFor(settings.paperPreset))
                    add(stepPrefix(place) + parameter.key);
        }
        // The rest are the study's.
        for (const QString& key : run.parameters().keys())
            if (std::ranges::none_of(run.recipe.steps, [&](const Step& step) {
                    return step.settings.values.contains(splitStepKey(key).second);
                }))
                add(key);
    }
    return keys;
}

} // namespace gv
