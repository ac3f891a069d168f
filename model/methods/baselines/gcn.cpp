#include "model/methods/baselines/classifiers.h"

namespace gv {

Method gcnMethod() {
    return classifierMethod(
        "gcn", Text::tr("GCN (no protection)"),
        Text::tr("The hidden layer of a graph convolutional network that is trained for the task."), makeGcn,
        {epochsParameter(200, 300), rateParameter(0.01, 0.001), hiddenParameter(), dropoutParameter()});
}

} // namespace gv
