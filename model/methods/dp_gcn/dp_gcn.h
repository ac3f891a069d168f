#pragma once

#include "model/learn/gcn.h"
#include "model/methods/method.h"

namespace gv {

/// The parameters that the method declares.
struct DpGcnOptions {
    explicit DpGcnOptions(const Settings& settings)
        : alpha(settings.number("alpha")), beta(settings.number("beta")), gamma(settings.number("gamma")),
          noise(settings.number("noise")), epochs(settings.whole("epochs")), rate(settings.number("rate")),
          hidden(settings.whole("hidden")), dropout(settings.number("dropout")),
          paperPreset(settings.paperPreset) {}

    float alpha;
    float beta;
    float gamma;
    float noise;
    int epochs;
    float rate;
    int hidden;
    float dropout;
    bool paperPreset;
};

/// DP-GCN (Hu et al. 2022): L_GCN + α‖X_k·W1 − S_k‖² + β‖W1ᵀW2‖² + γ·L_t, where X·W2 is the release.
/// The default preset adds keep·‖W2 − I‖², so that W2 drops only what it must.
class DpGcn {
public:
    /// `x` is the feature matrix that W1 and W2 act on.
    DpGcn(const TrainingView& view, const Matrix& x, const DpGcnOptions& options, Random& random);

    /// Returns α‖X_k·W1 − S_k‖² + β‖W1ᵀW2‖², and sets its gradient for W1.
    double sensitiveLoss();
    /// Returns β‖W1ᵀW2‖² + γ·L_t + keep·‖W2 − I‖², and sets its gradient for W2.
    /// Also sets `taskLoss`, and its gradient for the GCN's weights.
    double releaseLoss(float dropout, std::uint32_t dropoutKey);

private:
    const TrainingView& _view;
    Matrix _spreadInput;
    float _alpha;
    float _beta;
    float _gamma;
    float _keep;
    /// X_kᵀX_k, X_kᵀS_k and ‖S_k‖² for one sensitive column: all that the W1 step needs.
    struct Moments {
        Matrix gram;
        Matrix cross;
        double squares;
    };
    std::vector<Moments> _moments;

public:
    Gcn gcn;
    Weights w1;
    Weights w2;
    double taskLoss = 0;
    double fitLoss = 0;
    double overlap = 0;
};

} // namespace gv
