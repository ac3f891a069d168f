#include "model/methods/baselines/classifiers.h"

namespace gv {

Method sgcnMethod() {
    return classifierMethod(
        "sgcn", Text::tr("Simplified GCN (no protection)"),
        Text::tr("The features, averaged twice over each person's neighbours (Wu et al. 2019)."),
        makeSimplifiedGcn, {epochsParameter(100, 300), rateParameter(0.2)});
}

} // namespace gv
