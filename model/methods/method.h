#pragma once

#include "model/base/progress.h"
#include "model/data/release.h"
#include "model/data/training_view.h"

#include <QMap>

#include <optional>

namespace gv {

enum class Scale { Linear, Logarithmic, Integer };

/// Declared once; the form, `--set`, searches and results all derive from it.
struct Parameter {
    QString key;
    QString label;
    QString help;
    double lowest = 0;
    double highest = 1;
    double defaultValue = 0;
    Scale scale = Scale::Linear;
    bool advanced = false;
    /// The default under `preset=paper`, if it differs.
    std::optional<double> inPaper = std::nullopt;
    /// The values that a search for the best release tries.
    std::vector<double> searched = {};

    double defaultFor(bool paperPreset) const {
        return paperPreset ? inPaper.value_or(defaultValue) : defaultValue;
    }
    /// The value that lies this share of the way through the range, on the parameter's scale.
    double valueAt(double along) const;
    double shareAt(double value) const;
    /// Fails clearly on a value that is no number or is out of range.
    double parse(const QString& text) const;
};

/// A value for every parameter of a method.
struct Settings {
    QMap<QString, double> values;
    bool paperPreset = false;

    float number(const QString& key) const;
    int whole(const QString& key) const { return static_cast<int>(number(key)); }
    /// As "key=value" pairs, in full.
    QString text() const;
    bool operator==(const Settings&) const = default;
};

struct Method {
    QString key;
    QString label;
    QString help;
    std::vector<Parameter> parameters;
    std::function<Release(const TrainingView&, const Settings&, const Progress&)> train;
    /// Gives `rows` their vectors by a map that train() fitted, reading no label. The view may hold more
    /// people than those, as their neighbours. Unset if the method fits no map.
    std::function<Matrix(const QCborValue& map, const TrainingView&, const Rows& rows, const Progress&)>
        apply;
    /// The fewest rows that apply() can place with this map. Unset if any number will do.
    std::function<int(const QCborValue& map)> smallestBatch;
    /// What a search tries, as changes to the defaults, from the narrowest release to the widest. The
    /// defaults are among them. If unset, it tries every combination of the parameters' `searched`.
    std::function<std::vector<QMap<QString, QString>>()> candidates;
    /// Changes to the defaults by which it trains for a stricter aim. They are tried where the narrower
    /// candidates fail or keep little.
    QMap<QString, QString> refit;
    bool needsTask = false;
    /// It hides the sensitive columns, and so must be shown two classes of each.
    bool protects = false;
    bool hasPaperPreset = false;
    /// Its paper leaves the task's own texts in the network.
    bool paperKeepsTaskTexts = false;
    /// Fast enough to follow a slider.
    bool live = false;
};

/// The method's defaults, changed by `given`. Fails clearly on an unknown key or a value out of range.
Settings resolveSettings(const Method& method, const QMap<QString, QString>& given = {});

/// Fails clearly if the method needs a task and there is none.
void requireTask(const Method& method, bool hasTask);

/// Checks that the view has what the method needs, and trains it.
Release runMethod(const Method& method, const TrainingView& view, const Settings& settings,
                  const Progress& progress = {});

// Parameters that several methods share.
Parameter epochsParameter(double defaultValue, std::optional<double> inPaper = std::nullopt);
Parameter rateParameter(double defaultValue, std::optional<double> inPaper = std::nullopt);
Parameter hiddenParameter();
Parameter dropoutParameter();

} // namespace gv
