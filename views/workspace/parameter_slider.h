#pragma once

#include "model/methods/method.h"

#include <QDoubleSpinBox>
#include <QSlider>

namespace gv {

/// A slider and a number box for one declared parameter.
class ParameterSlider : public QWidget {
    Q_OBJECT

public:
    ParameterSlider(const Parameter& parameter, double value);
    double value() const { return _box->value(); }
    /// Emits nothing.
    void setValue(double value);
    bool isHeld() const { return _slider->isSliderDown(); }

signals:
    /// The slider was taken hold of, or moved by mouse or by key.
    void moved();
    /// The pointer has come to rest on it, or taken hold of it.
    void approached(const QString& key);
    /// The mouse let go of it, or the keys have rested.
    void settled();

protected:
    void enterEvent(QEnterEvent* event) override;

private:
    double valueAt(int position) const;
    int positionOf(double value) const;

    Parameter _parameter;
    QSlider* _slider = new QSlider(Qt::Horizontal);
    QDoubleSpinBox* _box = new QDoubleSpinBox;
};

} // namespace gv
