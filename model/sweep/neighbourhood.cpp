#include "model/sweep/neighbourhood.h"

namespace gv {

QMap<QString, QString> settingsOf(const Recipe& recipe) {
    QMap<QString, QString> all;
    for (std::size_t place = 0; place < recipe.steps.size(); ++place) {
        const Settings& settings = recipe.steps[place].settings;
        if (settings.paperPreset)
            all[stepPrefix(place) + "preset"] = "paper";
        for (const auto& [key, value] : settings.values.asKeyValueRange())
            all[stepPrefix(place) + key] = QString::number(value, 'g', 15);
    }
    return all;
}

SweepPlan sweepRound(const Recipe& recipe) {
    constexpr std::size_t mostAxes = 3;
    // As a share of a slider's length.
    constexpr double reach = 0.2;
    SweepPlan plan{.methods = {Recipe{{}, recipe.steps}.name()},
                   .fixed = settingsOf(recipe),
                   .embeddingFile = recipe.embeddingFile};
    std::vector<std::pair<Parameter, double>> varied;
    for (const Parameter& parameter : recipe.steps.back().method->parameters)
        if (!parameter.advanced && parameter.scale != Scale::Integer && varied.size() < mostAxes)
            varied.emplace_back(parameter, recipe.steps.back().settings.values[parameter.key])
                .first.key.prepend(stepPrefix(recipe.steps.size() - 1));
    const int steps = varied.size() == 1 ? 2 : 1;
    for (const auto& [parameter, value] : varied) {
        QStringList values;
        for (int step = -steps; step <= steps; ++step)
            values << (step == 0
                           ? plan.fixed.take(parameter.key)
                           : QString::number(parameter.valueAt(std::clamp(
                                                 parameter.shareAt(value) + reach * step / steps, 0.0, 1.0)),
                                             'g', 2));
        values.removeDuplicates();
        plan.axes.push_back({parameter.key, values.join(", ")});
    }
    return plan;
}

} // namespace gv
