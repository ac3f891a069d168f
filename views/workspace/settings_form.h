#pragma once

#include "model/run/run.h"
#include "views/workspace/parameter_slider.h"

#include <QCheckBox>

namespace gv {

/// A method's parameters, built from their declarations.
class SettingsForm : public QWidget {
    Q_OBJECT

public:
    explicit SettingsForm(const Method& method);
    Step step() const;
    void showSettings(const Settings& settings);
    bool isHeld() const { return std::ranges::any_of(_sliders, &ParameterSlider::isHeld); }

signals:
    void approached(const QString& key);
    void moved();
    void settled();

private:
    void rebuild();

    const Method& _method;
    QCheckBox* _paperPreset = new QCheckBox;
    QCheckBox* _showAdvanced = new QCheckBox;
    QList<ParameterSlider*> _sliders;
};

} // namespace gv
