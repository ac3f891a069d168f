#include "model/learn/training_watch.h"

namespace gv {
namespace {

WarmStart* warmStartOf(const Progress& progress) {
    return progress.watch != nullptr ? progress.watch->warm : nullptr;
}

} // namespace

void showRelease(const Progress& progress, int epoch, int epochs, const std::function<Matrix()>& release) {
    if (progress.watch != nullptr && progress.watch->onEpoch)
        progress.watch->onEpoch(epoch, epochs, release);
}

int resumeTraining(const Progress& progress, const std::vector<Weights*>& weights, int epochs, int percent) {
    const WarmStart* warm = warmStartOf(progress);
    const auto fits = [](const Weights* own, const Matrix& kept) {
        return own->value.rows() == kept.rows() && own->value.cols() == kept.cols();
    };
    if (warm == nullptr ||
        !std::equal(weights.begin(), weights.end(), warm->weights.begin(), warm->weights.end(), fits))
        return epochs;
    for (std::size_t place = 0; place < weights.size(); ++place)
        weights[place]->value = warm->weights[place];
    return std::max(1, epochs * percent / 100);
}

void keepForResuming(const Progress& progress, const std::vector<Weights*>& weights) {
    WarmStart* warm = warmStartOf(progress);
    if (warm == nullptr)
        return;
    warm->weights.clear();
    for (const Weights* each : weights)
        warm->weights.push_back(each->value);
}

Memo previewMemo(const Progress& progress) {
    const WarmStart* warm = warmStartOf(progress);
    return warm != nullptr ? warm->memo : Memo();
}

} // namespace gv
