#pragma once

#include "model/sweep/sweep_plan.h"

namespace gv {

/// The settings of one method in a sweep, as a unit cube with a side for each axis that applies to it.
class SweepSpace {
public:
    using Place = std::vector<double>;

    SweepSpace(const SweepPlan& plan, const QString& method);

    std::size_t dimensions() const { return _sides.size(); }
    bool takes(const QString& key) const;
    std::vector<Place> grid() const;
    /// With the plan's first seed.
    SweepPoint pointAt(const Place& place) const;

    /// Every parameter of the method or chain, under its key in a sweep.
    static std::vector<Parameter> parametersOf(const QString& method);

private:
    struct Side {
        QString key;
        /// The listed values or, if there are none, `steps` of `range`.
        QStringList listed;
        Parameter range;
        int steps = 5;

        QString valueAt(double along) const;
    };

    Side sideFor(const Axis& axis) const;

    const SweepPlan& _plan;
    std::vector<const Method*> _steps;
    std::vector<Parameter> _parameters;
    std::vector<Side> _sides;
};

constexpr int mostSweepRuns = 100'000;
void requireSweepSize(double runs);

} // namespace gv
