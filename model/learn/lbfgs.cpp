#include "model/learn/lbfgs.h"

#include <deque>

namespace gv {
namespace {

struct Curvature {
    Matrix move;
    Matrix slopeChange;
    float agreement;
};

float inner(const Matrix& a, const Matrix& b) {
    return a.cwiseProduct(b).sum();
}

Matrix descentDirection(const Matrix& gradient, const std::deque<Curvature>& history,
                        const Preconditioner& precondition) {
    Matrix direction = -gradient;
    if (history.empty())
        return precondition ? precondition(direction) : direction / gradient.norm();
    std::vector<float> weights(history.size());
    for (Index i = std::ssize(history) - 1; i >= 0; --i) {
        weights[i] = inner(history[i].move, direction) / history[i].agreement;
        direction -= weights[i] * history[i].slopeChange;
    }
    const Matrix& change = history.back().slopeChange;
    if (precondition)
        direction = precondition(direction);
    direction *= history.back().agreement / inner(change, precondition ? precondition(change) : change);
    for (std::size_t i = 0; i < history.size(); ++i)
        direction +=
            (weights[i] - inner(history[i].slopeChange, direction) / history[i].agreement) * history[i].move;
    return direction;
}

} // namespace

Matrix minimise(const Objective& objective, Matrix point, int mostSteps, const Progress& progress,
                const Preconditioner& precondition) {
    constexpr std::size_t remembered = 10;
    std::deque<Curvature> history;
    Matrix gradient;
    Matrix nextGradient;
    double loss = objective(point, gradient);
    for (int step = 0; step < mostSteps && gradient.norm() > 1e-6F; ++step) {
        Matrix move = descentDirection(gradient, history, precondition);
        double nextLoss = 0;
        for (int halvings = 0;; ++halvings, move *= 0.5F) {
            progress.throwIfStopped();
            nextLoss = objective(point + move, nextGradient);
            if (nextLoss <= loss + 1e-4 * inner(gradient, move))
                break;
            if (halvings == 12)
                return point;
        }
        point += move;
        if (loss - nextLoss < 4e-6 * loss)
            break;
        Matrix slopeChange = nextGradient - gradient;
        if (const float agreement = inner(move, slopeChange); agreement > 1e-12F)
            history.push_back({std::move(move), std::move(slopeChange), agreement});
        if (history.size() > remembered)
            history.pop_front();
        loss = nextLoss;
        gradient.swap(nextGradient);
    }
    return point;
}

} // namespace gv
