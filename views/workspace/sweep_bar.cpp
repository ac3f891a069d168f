#include "views/workspace/sweep_bar.h"

#include "views/style/layout.h"
#include "views/style/widgets.h"

namespace gv {

SweepBar::SweepBar()
    : _pause(makeButton(tr("Pause"), "pauseSweep")), _resume(makeButton(tr("Resume"), "resumeSweep")) {
    QPushButton* cancel = makeButton(tr("Cancel the sweep"), "cancelSweep");
    cancel->setToolTip(tr("The finished runs stay."));
    _text->setObjectName("sweepStatus");
    _text->setWordWrap(false);
    _bar->setFixedWidth(140);
    _bar->setTextVisible(false);
    setLayout(rowOf({_bar, _text, _pause, _resume, cancel}));
    layout()->setContentsMargins(6, 0, 0, 0);
    connect(_pause, &QPushButton::clicked, this, &SweepBar::pauseWanted);
    connect(_resume, &QPushButton::clicked, this, &SweepBar::resumeWanted);
    connect(cancel, &QPushButton::clicked, this, &SweepBar::cancelWanted);
    hide();
}

void SweepBar::showStatus(const SweepStatus& status) {
    const SweepProgress& progress = status.progress;
    QStringList parts{fill(tr("Sweep: %1 of %2 runs"), progress.finished, progress.total)};
    if (status.paused)
        parts << tr("paused");
    else if (!std::isnan(progress.secondsLeft))
        parts << fill(tr("about %1 left"), durationText(progress.secondsLeft));
    if (status.open > 1)
        parts << fill(tr("sweeps waiting: %1"), status.open - 1);
    _text->setText(parts.join(", "));
    _bar->setRange(0, progress.total);
    _bar->setValue(progress.finished);
    _pause->setVisible(!status.paused);
    _resume->setVisible(status.paused);
    setVisible(status.open > 0);
}

} // namespace gv
