#pragma once

#include "model/audit/findings.h"
#include "views/plots/plot.h"

namespace gv {

/// Each attacker's leakage and interval, against the chance band.
class AttackerPlot : public Plot {
    Q_OBJECT

public:
    AttackerPlot();
    void showGroup(const GroupAudit& group);
};

/// The attackers' ROC curves, in the colours of AttackerPlot.
class RocPlot : public Plot {
    Q_OBJECT

public:
    RocPlot();
    void showGroup(const GroupAudit& group);
};

} // namespace gv
