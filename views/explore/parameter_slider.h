#pragma once

#include "model/methods/method.h"

#include <QDoubleSpinBox>
#include <QSlider>

namespace gv {

/// A slider, a number box and a line of help for one declared parameter.
class ParameterSlider : public QWidget {
    Q_OBJECT

public:
    ParameterSlider(const Parameter& parameter, double value);
    double value() const { return _box->value(); }

signals:
    /// The slider moved, by mouse or by key.
    void moved();
    /// The mouse let go of it, or the keys have rested.
    void settled();

private:
    double valueAt(int position) const;
    int positionOf(double value) const;

    Parameter _parameter;
    QSlider* _slider = new QSlider(Qt::Horizontal);
    QDoubleSpinBox* _box = new QDoubleSpinBox;
};

} // namespace gv
