#pragma once

#include "model/run/training_film.h"

#include <QSlider>

namespace gv {

class LossPlot;

/// The curves of the chosen run or of a training under way, and a slider through the latest training's
/// frames.
class TrainingPanel : public QWidget {
    Q_OBJECT

public:
    TrainingPanel();

    /// Epoch 0 starts anew.
    void addEpoch(const EpochLosses& losses);
    void addFrame(const Frame& frame);
    /// Training has ended with this release, or with none. The frames stay for as long as it is the one
    /// shown.
    void showRelease(const std::shared_ptr<const Release>& release);
    bool isTraining() const { return _isTraining; }

signals:
    /// None stands for the finished release.
    void frameChosen(const std::optional<gv::Frame>& frame);

private:
    void showPlace(int place);

    LossPlot* _losses;
    QSlider* _scrubber = new QSlider(Qt::Horizontal);
    std::vector<Frame> _frames;
    bool _isTraining = false;
    std::weak_ptr<const Release> _filmed;
    std::weak_ptr<const Release> _shown;
};

} // namespace gv
