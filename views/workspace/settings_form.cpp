#include "views/workspace/settings_form.h"

#include "views/style/layout.h"
#include "views/style/widgets.h"

namespace gv {

SettingsForm::SettingsForm(const Method& method) : _method(method) {
    _paperPreset->setText(tr("As in the paper"));
    _paperPreset->setObjectName("paperPreset");
    _showAdvanced->setText(tr("Show all settings"));
    setLayout(stackOf({_paperPreset, _showAdvanced}));
    layout()->setContentsMargins({});
    layout()->setSpacing(4);
    _paperPreset->setVisible(method.hasPaperPreset);
    _showAdvanced->setVisible(std::any_of(method.parameters.begin(), method.parameters.end(),
                                          [](const Parameter& parameter) { return parameter.advanced; }));
    connect(_paperPreset, &QCheckBox::toggled, this, &SettingsForm::rebuild);
    rebuild();
}

void SettingsForm::rebuild() {
    qDeleteAll(std::exchange(_sliders, {}));
    auto* stack = static_cast<QBoxLayout*>(layout());
    int basic = 0;
    for (const Parameter& parameter : _method.parameters) {
        auto* slider = new ParameterSlider(parameter, parameter.defaultFor(_paperPreset->isChecked()));
        _sliders << slider;
        stack->insertWidget(parameter.advanced ? -1 : basic++, slider);
        if (parameter.advanced) {
            slider->setVisible(_showAdvanced->isChecked());
            connect(_showAdvanced, &QCheckBox::toggled, slider, &QWidget::setVisible);
        }
        if (_method.live) {
            connect(slider, &ParameterSlider::approached, this, &SettingsForm::approached);
            connect(slider, &ParameterSlider::moved, this, &SettingsForm::moved);
            connect(slider, &ParameterSlider::settled, this, &SettingsForm::settled);
        }
    }
}

void SettingsForm::showSettings(const Settings& settings) {
    _paperPreset->setChecked(settings.paperPreset);
    for (qsizetype place = 0; place < _sliders.size(); ++place) {
        const Parameter& parameter = _method.parameters[place];
        _sliders[place]->setValue(settings.values[parameter.key]);
        if (parameter.advanced &&
            settings.values[parameter.key] != parameter.defaultFor(settings.paperPreset))
            _showAdvanced->setChecked(true);
    }
}

Step SettingsForm::step() const {
    Step step{&_method, {.paperPreset = _paperPreset->isChecked()}};
    for (qsizetype place = 0; place < _sliders.size(); ++place)
        step.settings.values[_method.parameters[place].key] = _sliders[place]->value();
    return step;
}

} // namespace gv
