#pragma once

#include <QString>

namespace gv {

/// A unit of measure, from its UCUM code, its name in OMOP's vocabulary, or a usual short form.
struct Unit {
    explicit Unit(const QString& spelling);

    /// Pounds, inches, Fahrenheit and their kin are called kg, cm and Cel, and a value must go through
    /// metric().
    QString name;
    /// Units of one dimension convert into each other. One that is not known is its own dimension.
    QString dimension;
    /// Its size in the dimension's base unit.
    double size = 1;

    double metric(double value) const { return (value - _zero) * _factor; }

private:
    double _zero = 0;
    double _factor = 1;
};

} // namespace gv
