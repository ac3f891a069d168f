#pragma once

#include "model/base/progress.h"
#include "views/plots/plot.h"

namespace gv {

/// Training's loss terms, as they arrive.
class LossPlot : public Plot {
    Q_OBJECT

public:
    LossPlot();
    /// Epoch 0 starts a new picture.
    void addEpoch(const EpochLosses& losses);

private:
    QHash<QString, QCPGraph*> _curves;
};

} // namespace gv
