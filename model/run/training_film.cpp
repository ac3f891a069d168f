#include "model/run/training_film.h"

#include "model/audit/audit.h"
#include "model/projection/pca.h"

#include <QElapsedTimer>

namespace gv {
namespace {

constexpr int mostFrames = 24;
/// A run's frames may take this long, however quick its training is.
constexpr qint64 freeMs = 1000;
/// A preview shows a frame after this long without one.
constexpr qint64 previewGapMs = 120;

/// Frames lie closer together early on, when most changes.
int frameAt(int epoch, int epochs) {
    return static_cast<int>(mostFrames * std::sqrt(1.0 * epoch / epochs));
}

} // namespace

Run trainFilmed(const std::shared_ptr<const Study>& study, const Recipe& recipe, WarmStart* warm,
                const std::function<void(const Frame&)>& show, const Progress& progress) {
    QElapsedTimer clock;
    clock.start();
    qint64 filmingMs = 0;
    qint64 shownAtMs = 0;
    int lastFrame = -1;
    const auto film = [&](int epoch, int epochs, const std::function<Matrix()>& release) {
        const qint64 now = clock.elapsed();
        const qint64 trainingMs = now - filmingMs;
        const qint64 leftMs = trainingMs * (epochs - epoch - 1) / (epoch + 1);
        const bool isDue =
            warm != nullptr
                ? now - shownAtMs >= previewGapMs && leftMs >= previewGapMs && 3 * filmingMs <= trainingMs
                : frameAt(epoch, epochs) > lastFrame &&
                      filmingMs <= trainingMs + freeMs * frameAt(epoch, epochs) / mostFrames;
        if (!isDue || !show)
            return;
        const Matrix vectors = release();
        if (vectors.size() == 0 || !vectors.allFinite())
            return;
        show({study, recipe.steps.front().method->key, epoch, epochs,
              pictureOf({projectByPca(vectors, progress.silent())}),
              quickLeakage(*study, vectors, progress.silent())});
        lastFrame = frameAt(epoch, epochs);
        shownAtMs = clock.elapsed();
        filmingMs += shownAtMs - now;
    };
    const TrainingWatch watch{film, warm};
    Run run = trainRun(study, recipe, {progress.stop, progress.onStage, progress.onEpoch, &watch});
    run.seconds.train = std::max(0.0, run.seconds.train - static_cast<double>(filmingMs) / 1000);
    return run;
}

} // namespace gv
