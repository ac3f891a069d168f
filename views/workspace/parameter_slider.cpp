#include "views/workspace/parameter_slider.h"

#include "views/dialogs.h"
#include "views/style/layout.h"
#include "views/style/widgets.h"

#include <QTimer>

namespace gv {
namespace {

constexpr int sliderSteps = 100;

/// Enough to hold the lowest value and the default exactly.
int decimalsFor(const Parameter& parameter) {
    qsizetype count = parameter.scale == Scale::Integer ? 0 : 2;
    for (const double value : {parameter.lowest, parameter.defaultValue})
        count = std::max(count, asText(value).section('.', 1).size());
    return static_cast<int>(count);
}

} // namespace

ParameterSlider::ParameterSlider(const Parameter& parameter, double value) : _parameter(parameter) {
    _box->setObjectName(parameter.key);
    _box->setAccessibleName(parameter.label);
    _box->setDecimals(decimalsFor(parameter));
    _box->setRange(parameter.lowest, parameter.highest);
    _box->setSingleStep(parameter.scale == Scale::Integer ? 1 : 0.05);
    if (parameter.scale == Scale::Logarithmic)
        _box->setStepType(QAbstractSpinBox::AdaptiveDecimalStepType);
    _box->setValue(value);
    _box->setFixedWidth(68);
    _box->setButtonSymbols(QAbstractSpinBox::NoButtons);
    _box->setAlignment(Qt::AlignRight);
    setToolTip(asToolTip(parameter.help));
    _slider->setAccessibleDescription(parameter.help);
    _slider->setObjectName(parameter.key + "Slider");
    _slider->setAccessibleName(parameter.label);
    _slider->setRange(0, sliderSteps);
    _slider->setValue(positionOf(value));
    setLayout(stackOf({rowOf({{plainLabel(parameter.label), 1}, _box}), _slider}));
    layout()->setContentsMargins({});
    layout()->setSpacing(1);

    auto* rest = new QTimer(this);
    rest->setSingleShot(true);
    rest->setInterval(500);
    connect(rest, &QTimer::timeout, this, &ParameterSlider::settled);
    connect(_slider, &QSlider::sliderPressed, rest, &QTimer::stop);
    // The first preview is of where it starts, to compare the others with.
    connect(_slider, &QSlider::sliderPressed, this, &ParameterSlider::moved);
    connect(this, &ParameterSlider::moved, this, [this] { emit approached(_parameter.key); });
    connect(_slider, &QSlider::sliderReleased, this, &ParameterSlider::settled);
    connect(_slider, &QSlider::valueChanged, this, [this, rest](int position) {
        const QSignalBlocker quiet(_box);
        _box->setValue(valueAt(position));
        emit moved();
        if (!_slider->isSliderDown())
            rest->start();
    });
    connect(_box, &QDoubleSpinBox::valueChanged, this, [this](double typed) {
        const QSignalBlocker quiet(_slider);
        _slider->setValue(positionOf(typed));
    });
}

void ParameterSlider::enterEvent(QEnterEvent* /*event*/) {
    QTimer::singleShot(200, this, [this] {
        if (underMouse())
            emit approached(_parameter.key);
    });
}

void ParameterSlider::setValue(double value) {
    constexpr int mostDecimals = 8;
    int places = decimalsFor(_parameter);
    while (places < mostDecimals && QString::number(value, 'f', places).toDouble() != value)
        ++places;
    _box->setDecimals(places);
    _box->setValue(value);
}

double ParameterSlider::valueAt(int position) const {
    return _parameter.valueAt(1.0 * position / sliderSteps);
}

int ParameterSlider::positionOf(double value) const {
    return static_cast<int>(std::lround(_parameter.shareAt(value) * sliderSteps));
}

} // namespace gv
