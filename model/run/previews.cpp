#include "model/run/previews.h"

namespace gv {

namespace {

/// As a share of a slider's length.
constexpr double reachOfAStop = 0.125;

double distanceBetween(const Step& a, const Step& b) {
    if (a.method != b.method || a.settings.paperPreset != b.settings.paperPreset)
        return HUGE_VAL;
    double sum = 0;
    for (const Parameter& parameter : a.method->parameters) {
        const double apart = std::abs(parameter.shareAt(a.settings.values[parameter.key]) -
                                      parameter.shareAt(b.settings.values[parameter.key]));
        // A few epochs cannot make up for other epochs or another rate.
        sum += parameter.advanced && apart > 0 ? HUGE_VAL : apart;
    }
    return sum;
}

} // namespace

WarmStart Previews::startFor(const std::shared_ptr<const Study>& study, const Step& step) {
    const std::scoped_lock lock(_mutex);
    if (std::exchange(_study, study).lock() != study) {
        _stops.clear();
        _cold = {};
    }
    const auto nearest = std::ranges::min_element(
        _stops, {}, [&](const Stop& stop) { return distanceBetween(stop.step, step); });
    return nearest != _stops.end() && distanceBetween(nearest->step, step) <= reachOfAStop
               ? WarmStart{nearest->weights, _cold.memo}
               : _cold;
}

bool Previews::hasStop(const Step& step) {
    const std::scoped_lock lock(_mutex);
    return std::ranges::count(_stops, step, &Stop::step) > 0;
}

Run Previews::train(const std::shared_ptr<const Study>& study, const Recipe& recipe,
                    const std::function<void(const Frame&)>& show, const Progress& progress) {
    return trainFrom(startFor(study, recipe.steps.front()), study, recipe, show, progress);
}

Run Previews::trainFrom(WarmStart warm, const std::shared_ptr<const Study>& study, const Recipe& recipe,
                        const std::function<void(const Frame&)>& show, const Progress& progress) {
    constexpr std::size_t mostStops = 40;
    const bool isCold = warm.weights.empty();
    Run run = trainFilmed(study, recipe, &warm, show, progress);
    const std::scoped_lock lock(_mutex);
    if (isCold && !warm.weights.empty() && _study.lock() == study) {
        _stops.push_front({recipe.steps.front(), std::move(warm.weights)});
        _stops.resize(std::min(mostStops, _stops.size()));
    }
    return run;
}

void Previews::prepare(const std::shared_ptr<const Study>& study, const Recipe& recipe,
                       const QString& parameter, const Progress& progress) {
    constexpr double longestSeconds = 4;
    const auto& [method, settings] = recipe.steps.front();
    const auto varied = std::ranges::find(method->parameters, parameter, &Parameter::key);
    if (recipe.steps.size() > 1 || !recipe.embeddingFile.isEmpty() || !settings.values.contains("epochs") ||
        varied == method->parameters.end() || varied->advanced)
        return;
    std::array shares{0.1, 0.3, 0.5, 0.7, 0.9};
    std::ranges::sort(shares, {}, [from = varied->shareAt(settings.values[parameter])](double share) {
        return std::abs(share - from);
    });
    for (const double share : shares) {
        Recipe stop = recipe;
        stop.steps[0].settings.values[parameter] = varied->valueAt(share);
        WarmStart warm = startFor(study, stop.steps[0]);
        if (hasStop(stop.steps[0]))
            continue;
        warm.weights.clear();
        if (trainFrom(std::move(warm), study, stop, {}, progress).seconds.train > longestSeconds)
            return;
    }
}

} // namespace gv
