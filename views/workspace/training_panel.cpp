#include "views/workspace/training_panel.h"

#include "views/plots/loss_plot.h"
#include "views/style/card.h"
#include "views/style/layout.h"

namespace gv {

TrainingPanel::TrainingPanel() : _losses(new LossPlot) {
    _scrubber->setObjectName("epochSlider");
    _scrubber->setAccessibleName(tr("Epoch"));
    _scrubber->setPageStep(1);
    setLayout(stackOf({cardOf(tr("Training"),
                              tr("The chosen run's losses. For a run that was just trained, the slider steps "
                                 "through its pictures, and the dots show what quick attackers found."),
                              {{_scrubber, 1}}, _losses)}));
    layout()->setContentsMargins({});
    setFixedHeight(235);
    connect(_scrubber, &QSlider::valueChanged, this, &TrainingPanel::showPlace);
    hide();
}

void TrainingPanel::addEpoch(const EpochLosses& losses) {
    if (losses.epoch == 0) {
        _frames.clear();
        _isTraining = true;
        _scrubber->setEnabled(false);
        _scrubber->show();
        show();
    }
    _losses->addEpoch(losses);
}

void TrainingPanel::addFrame(const Frame& frame) {
    _frames.push_back(frame);
    _losses->addLeakage(frame.epoch, frame.leakage);
    const QSignalBlocker quiet(_scrubber);
    _scrubber->setRange(0, static_cast<int>(_frames.size()));
    _scrubber->setValue(_scrubber->maximum());
    emit frameChosen(frame);
}

void TrainingPanel::showRelease(const std::shared_ptr<const Release>& release) {
    // A newer audit of the release that was shown all along does not end a training.
    if (release && std::exchange(_shown, release).lock() == release)
        return;
    if (std::exchange(_isTraining, false))
        _filmed = release;
    const bool isFilmed = release && release == _filmed.lock();
    setVisible(release && !release->losses.empty());
    if (!isFilmed) {
        _frames.clear();
        if (release)
            _losses->showCurves(release->losses);
    }
    _scrubber->setEnabled(!_frames.empty());
    _scrubber->setVisible(!_frames.empty());
    emit frameChosen({});
}

void TrainingPanel::showPlace(int place) {
    const std::optional<Frame> frame =
        place < std::ssize(_frames) ? std::optional(_frames[place]) : std::nullopt;
    _losses->markEpoch(frame ? std::optional(frame->epoch) : std::nullopt);
    emit frameChosen(frame);
}

} // namespace gv
