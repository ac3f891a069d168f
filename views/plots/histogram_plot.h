#pragma once

#include "model/data/shape.h"
#include "views/plots/plot.h"

namespace gv {

/// Some bars in a row, from the one that was chosen first to the other end; −1 if there are none.
struct BarRange {
    int anchor = -1;
    int end = -1;

    bool holds(int bar) const {
        return bar >= 0 && std::min(anchor, end) <= bar && bar <= std::max(anchor, end);
    }
    bool operator==(const BarRange&) const = default;
};

/// A facet's bars, with their counts. Click one or drag over several to choose them, or move with the arrow
/// keys and Shift. Clicking the only chosen bar lets go of it.
class HistogramPlot : public Plot {
    Q_OBJECT

public:
    explicit HistogramPlot(const Histogram& histogram);

    /// How many of each bar the other filters and the selection leave.
    void showCounts(std::vector<int> left, BarRange chosen);
    const std::vector<int>& counts() const { return _left; }

signals:
    void barsChosen(gv::BarRange bars);

protected:
    void sketch(QCPPainter& painter) override;
    void mousePressEvent(QMouseEvent* event) override;
    void mouseMoveEvent(QMouseEvent* event) override;
    void keyPressEvent(QKeyEvent* event) override;

private:
    int barAt(const QMouseEvent* event) const;

    QStringList _names;
    std::vector<int> _all;
    std::vector<int> _left;
    BarRange _chosen;
};

} // namespace gv
