#pragma once

#include "model/sweep/sweep.h"
#include "views/style/widgets.h"

#include <QProgressBar>

namespace gv {

struct SweepStatus {
    /// The sweeps that are not done, the one in `progress` included.
    int open = 0;
    bool paused = false;
    SweepProgress progress;
};

/// Shows how far the sweep is, and stops or resumes it. It hides itself when there is none.
class SweepBar : public QWidget {
    Q_OBJECT

public:
    SweepBar();

    void showStatus(const SweepStatus& status);

signals:
    void pauseWanted();
    void resumeWanted();
    void cancelWanted();

private:
    QLabel* _text = plainLabel();
    QProgressBar* _bar = new QProgressBar;
    QPushButton* _pause;
    QPushButton* _resume;
};

} // namespace gv
