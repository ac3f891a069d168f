#include "model/sweep/sweep_space.h"

#include "model/methods/registry.h"

#include <QRegularExpression>

namespace gv {
namespace {

std::vector<const Method*> stepsOf(const QString& method) {
    std::vector<const Method*> steps;
    for (const QString& key : method.split('+'))
        steps.push_back(&methodNamed(key));
    if (steps.size() > 2)
        throw UsageError(Text::tr("At most two methods can be chained."));
    return steps;
}

Parameter discloseParameter() {
    return {.key = "disclose",
            .label = Text::tr("Share seen"),
            .help = Text::tr("The share of the training people whose sensitive values the method sees."),
            .lowest = 0.001,
            .defaultValue = 0.3,
            .advanced = true};
}

Parameter linkEpsilonParameter() {
    const Metric& metric = metricNamed(linkEpsilonKey);
    return {.key = metric.key,
            .label = metric.label,
            .help = metric.help,
            .lowest = lowestLinkEpsilon,
            .highest = highestLinkEpsilon,
            .defaultValue = 1,
            .scale = Scale::Logarithmic,
            .advanced = true};
}

} // namespace

void requireSweepSize(double runs) {
    if (runs > mostSweepRuns)
        throw UsageError(fill(Text::tr("A sweep can have at most %1 runs."), mostSweepRuns));
}

std::vector<Parameter> SweepSpace::parametersOf(const QString& method) {
    std::vector<Parameter> parameters;
    QString prefix;
    for (const Method* step : stepsOf(method)) {
        for (const Parameter& parameter : step->parameters)
            parameters.emplace_back(parameter).key.prepend(prefix);
        prefix = stepPrefix(1);
    }
    parameters.insert(parameters.end(), {discloseParameter(), linkEpsilonParameter()});
    return parameters;
}

SweepSpace::SweepSpace(const SweepPlan& plan, const QString& method)
    : _plan(plan), _steps(stepsOf(method)), _parameters(parametersOf(method)) {
    if (_steps.front()->hasPaperPreset)
        _parameters.push_back({.key = "preset"});
    if (_steps.size() > 1 && _steps.back()->hasPaperPreset)
        _parameters.push_back({.key = stepPrefix(1) + "preset"});
    for (const Method* step : _steps)
        requireTask(*step, !plan.study.task.isEmpty());
    for (const Axis& axis : plan.axes)
        if (takes(axis.key))
            _sides.push_back(sideFor(axis));
}

bool SweepSpace::takes(const QString& key) const {
    return std::any_of(_parameters.begin(), _parameters.end(),
                       [&](const Parameter& parameter) { return parameter.key == key; });
}

SweepSpace::Side SweepSpace::sideFor(const Axis& axis) const {
    static const QRegularExpression span(R"(^(.+?)\.\.([^:]+)(?::(\d{1,5}))?$)");
    Side side{
        axis.key, {}, *std::find_if(_parameters.begin(), _parameters.end(), [&](const Parameter& parameter) {
            return parameter.key == axis.key;
        })};
    const QString text = QString(axis.values).remove(' ');
    if (axis.key.endsWith("preset")) {
        side.listed = (text.isEmpty() ? "default,paper" : text).split(',');
        for (const QString& value : std::as_const(side.listed))
            resolveSettings(axis.key == "preset" ? *_steps.front() : *_steps.back(), {{"preset", value}});
    } else if (const auto match = span.match(text); match.hasMatch()) {
        const double from = side.range.parse(match.captured(1));
        const double to = side.range.parse(match.captured(2));
        side.range.lowest = std::min(from, to);
        side.range.highest = std::max(from, to);
        side.steps = match.captured(3).isEmpty() ? side.steps : std::max(2, match.captured(3).toInt());
    } else if (!text.isEmpty()) {
        for (const QString& value : text.split(','))
            side.listed << QString::number(side.range.parse(value), 'g', 15);
    }
    side.listed.removeDuplicates();
    return side;
}

QString SweepSpace::Side::valueAt(double along) const {
    if (!listed.isEmpty())
        return listed[std::min(listed.size() - 1,
                               static_cast<qsizetype>(along * static_cast<double>(listed.size())))];
    // Three digits keep a setting readable, and are finer than any effect that an audit can see.
    const double rounded =
        QString::number(range.valueAt(along), 'g', range.scale == Scale::Integer ? 15 : 3).toDouble();
    return QString::number(std::clamp(rounded, range.lowest, range.highest), 'g', 15);
}

std::vector<SweepSpace::Place> SweepSpace::grid() const {
    std::vector<Place> places{{}};
    for (const Side& side : _sides) {
        const int count = side.listed.isEmpty() ? side.steps : static_cast<int>(side.listed.size());
        std::vector<double> stops;
        for (int step = 0; step < count; ++step)
            if (const double along = step / std::max(1.0, count - 1.0);
                stops.empty() || side.valueAt(along) != side.valueAt(stops.back()))
                stops.push_back(along);
        requireSweepSize(static_cast<double>(places.size() * stops.size()));
        std::vector<Place> wider;
        for (const Place& place : places)
            for (const double along : stops)
                wider.emplace_back(place).push_back(along);
        places = std::move(wider);
    }
    return places;
}

SweepPoint SweepSpace::pointAt(const Place& place) const {
    QMap<QString, QString> values = _plan.fixed;
    for (std::size_t side = 0; side < _sides.size(); ++side)
        values[_sides[side].key] = _sides[side].valueAt(place[side]);
    SweepPoint point{.study = _plan.study, .recipe = {_plan.embeddingFile, {}}};
    std::array<QMap<QString, QString>, 2> given;
    for (const auto& [key, value] : values.asKeyValueRange()) {
        if (key == "disclose")
            point.study.disclose = discloseParameter().parse(value);
        else if (key == linkEpsilonKey)
            point.study.linkEpsilon = linkEpsilonParameter().parse(value);
        else if (const auto [step, name] = splitStepKey(key); takes(key))
            given[step][name] = value;
    }
    for (std::size_t step = 0; step < _steps.size(); ++step)
        point.recipe.steps.push_back({_steps[step], resolveSettings(*_steps[step], given[step])});
    if (_plan.followPresets)
        point.study = point.recipe.adjusted(point.study);
    return point;
}

} // namespace gv
