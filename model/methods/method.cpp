#include "model/methods/method.h"

namespace gv {
namespace {

/// A logarithmic range that includes 0 starts just above it.
double logStart(const Parameter& parameter) {
    return parameter.lowest > 0 ? parameter.lowest : std::min(0.01, parameter.highest / 100);
}

} // namespace

double Parameter::valueAt(double along) const {
    if (scale == Scale::Logarithmic && along > 0 && highest > 0)
        return logStart(*this) * std::pow(highest / logStart(*this), along);
    return scale == Scale::Integer ? std::round(std::lerp(lowest, highest, along))
                                   : std::lerp(lowest, highest, along);
}

double Parameter::shareAt(double value) const {
    const double start = logStart(*this);
    return scale == Scale::Logarithmic ? std::log(std::max(value, start) / start) / std::log(highest / start)
                                       : (value - lowest) / (highest - lowest);
}

double Parameter::parse(const QString& text) const {
    bool isNumber = false;
    const double value = text.toDouble(&isNumber);
    const bool whole = scale == Scale::Integer;
    if (!isNumber || !(value >= lowest && value <= highest) || (whole && std::floor(value) != value))
        throw UsageError(fill(whole ? Text::tr("%1 must be a whole number from %2 to %3, not %4.")
                                    : Text::tr("%1 must be a number from %2 to %3, not %4."),
                              key, lowest, highest, quoted(text)));
    return value;
}

void requireTask(const Method& method, bool hasTask) {
    if (method.needsTask && !hasTask)
        throw UsageError(fill(Text::tr("%1 needs a task. Choose one, or use another method."), method.key));
}

float Settings::number(const QString& key) const {
    if (!values.contains(key))
        throw std::logic_error("undeclared parameter " + key.toStdString());
    return static_cast<float>(values[key]);
}

QString Settings::text() const {
    QStringList pairs;
    if (paperPreset)
        pairs << "preset=paper";
    for (const auto& [key, value] : values.asKeyValueRange())
        pairs << key + '=' + QString::number(value, 'g', 15);
    return pairs.join(' ');
}

Settings resolveSettings(const Method& method, const QMap<QString, QString>& given) {
    Settings settings;
    QStringList keys;
    if (method.hasPaperPreset) {
        const QString preset = given.value("preset", "default");
        if (preset != "default" && preset != "paper")
            throw UsageError(
                fill(Text::tr("preset must be \"default\" or \"paper\", not %1."), quoted(preset)));
        settings.paperPreset = preset == "paper";
        keys << "preset";
    }
    for (const Parameter& parameter : method.parameters) {
        keys << parameter.key;
        settings.values[parameter.key] = given.contains(parameter.key)
                                             ? parameter.parse(given[parameter.key])
                                             : parameter.defaultFor(settings.paperPreset);
    }
    for (const QString& key : given.keys())
        if (!keys.contains(key))
            throw UsageError(fill(Text::tr("%1 has no parameter %2. It has: %3."), method.key, quoted(key),
                                  keys.isEmpty() ? Text::tr("none") : keys.join(", ")));
    return settings;
}

Release runMethod(const Method& method, const TrainingView& view, const Settings& settings,
                  const Progress& progress) {
    requireTask(method, view.hasTask());
    if (method.protects && std::any_of(view.sensitive.begin(), view.sensitive.end(),
                                       [](const Classes& shown) { return shown.count < 2; }))
        throw InputError(fill(Text::tr("%1 cannot learn what to hide: it must be shown two or more classes "
                                       "of each sensitive column. Disclose more values."),
                              method.key));
    progress.report(Text::tr("Training"), 0);
    Release release = method.train(view, settings, progress);
    release.transforms.resize(1);
    if (!release.vectors.allFinite())
        throw InputError(Text::tr("Training diverged. Lower the learning rate or the loss weights."));
    if (release.vectors.cols() == 0) {
        release.vectors = Matrix::Zero(view.people(), 1);
        release.notes << Text::tr("Nothing was left to release once the sensitive columns were hidden.");
    }
    return release;
}

Parameter epochsParameter(double defaultValue, std::optional<double> inPaper) {
    return {"epochs",
            Text::tr("Epochs"),
            Text::tr("How many passes training makes over the graph."),
            1,
            5000,
            defaultValue,
            Scale::Integer,
            true,
            inPaper};
}

Parameter rateParameter(double defaultValue, std::optional<double> inPaper) {
    return {"rate",
            Text::tr("Learning rate"),
            Text::tr("The size of each training step."),
            1e-4,
            1,
            defaultValue,
            Scale::Logarithmic,
            true,
            inPaper};
}

Parameter hiddenParameter() {
    return {"hidden",
            Text::tr("Hidden width"),
            Text::tr("The number of units in the GCN's hidden layer."),
            2,
            512,
            32,
            Scale::Integer,
            true};
}

Parameter dropoutParameter() {
    return {"dropout",
            Text::tr("Dropout"),
            Text::tr("The share of hidden units left out of each step, against overfitting."),
            0,
            0.9,
            0.5,
            Scale::Linear,
            true};
}

} // namespace gv
