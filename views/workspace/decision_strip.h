#pragma once

#include "model/run/shown_run.h"
#include "views/style/widgets.h"

namespace gv {

/// The chosen run's decision, its reason, and the next step. Its height is fixed, so that a longer reason
/// moves nothing.
class DecisionStrip : public QWidget {
    Q_OBJECT

public:
    DecisionStrip();

    /// One of the project's runs, a live preview, or null.
    void showRun(const SharedRun& shown, bool busy);

signals:
    void whyWanted();
    void fitWanted();
    void fullAuditWanted();

protected:
    void paintEvent(QPaintEvent* event) override;

private:
    std::optional<Outcome> _decision;
    LineLabel* _title = new LineLabel("verdict");
    LineLabel* _figures = new LineLabel("verdictReason");
    LineLabel* _words = new LineLabel("verdictWords");
    QPushButton* _why;
    QPushButton* _fit;
    QPushButton* _finish;
};

} // namespace gv
