#include "model/methods/baselines/classifiers.h"

namespace gv {

Method laGcnMethod() {
    return classifierMethod(
        "la-gcn", Text::tr("LA-GCN (no protection)"),
        Text::tr(
            "A GCN that learns how much of each neighbour's features to let through (Zhang and Lu 2020)."),
        makeMaskedGcn,
        {epochsParameter(200, 300), rateParameter(0.01, 0.001), hiddenParameter(), dropoutParameter()});
}

} // namespace gv
