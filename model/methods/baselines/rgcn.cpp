#include "model/methods/baselines/classifiers.h"

namespace gv {

Method rgcnMethod() {
    return classifierMethod(
        "rgcn", Text::tr("Robust GCN (no protection)"),
        Text::tr(
            "A GCN with Gaussian hidden states, in which uncertain neighbours count less (Zhu et al. 2019)."),
        makeRobustGcn,
        {epochsParameter(200, 300), rateParameter(0.01, 0.001), hiddenParameter(), dropoutParameter()});
}

} // namespace gv
