#pragma once

#include "model/sweep/pareto.h"
#include "model/sweep/run_filter.h"
#include "views/plots/plot.h"

namespace gv {

/// The runs that all of the workspace's views show, and which of them are selected.
struct RunView {
    /// Those that can be compared with `current`, which is among them.
    RunRecords runs;
    RunRecord current;
    QSet<int> selected;

    /// With several runs selected, the others fade.
    bool isFaded(const RunRecord& run) const { return selected.size() > 1 && !selected.contains(run.number); }
    /// The runs of the current one's method and kind of audit.
    RunRecords siblings() const;
};

/// An accuracy says little alone, so its label carries the run's majority share.
QString metricLabel(const Metric& metric, const RunRecord& run);

/// A method's colour and shape, which together tell all methods apart without hue alone.
KeyEntry markOf(const Recipe& recipe);

/// A plot whose marks stand for runs. Hovering names one, and a click chooses it.
class RunPlot : public Plot {
    Q_OBJECT

public:
    using Plot::Plot;

signals:
    void runChosen(int number);

protected:
    void mousePressEvent(QMouseEvent* event) override;
    void mouseMoveEvent(QMouseEvent* event) override;

    /// Draws inside the axes, with drawMark() for each run.
    virtual void sketchRuns(QCPPainter& painter) = 0;
    /// Draws a run's mark at `pixel`, and makes it clickable. A provisional one is hollow.
    void drawMark(QCPPainter& painter, QPointF pixel, const RunRecord& run, KeyEntry mark, bool faded,
                  double size);
    /// Shows the values with a margin; an empty or flat list still gets a range.
    static void fit(QCPAxis& axis, const std::vector<double>& values);

private:
    struct Mark {
        QPointF pixel;
        int number;
        QString title;
    };

    void sketch(QCPPainter& painter) final;
    const Mark* markAt(QPointF pixel) const;

    std::vector<Mark> _marks;
};

} // namespace gv
