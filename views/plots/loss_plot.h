#pragma once

#include "model/base/progress.h"
#include "model/data/release.h"
#include "views/plots/plot.h"

namespace gv {

/// Training's loss terms as they arrive, and the provisional leakage on an axis of its own.
class LossPlot : public Plot {
    Q_OBJECT

public:
    LossPlot();
    /// Epoch 0 starts a new picture.
    void addEpoch(const EpochLosses& losses);
    void showCurves(const std::vector<LossCurve>& curves);
    void addLeakage(int epoch, double leakage);
    /// Draws an upright line at this epoch, or none.
    void markEpoch(std::optional<int> epoch);

protected:
    void sketch(QCPPainter& painter) override;

    void showAll() override;

private:
    void append(const EpochLosses& losses);

    QList<KeyEntry> _key;
    QPolygonF _leakage;
    std::optional<int> _marked;
    QHash<QString, QCPGraph*> _curves;
};

} // namespace gv
