#pragma once

#include "model/data/shape.h"
#include "views/plots/plot.h"

namespace gv {

/// Bars that fill `area`, with no axes.
void drawBars(QPainter& painter, const QRectF& area, const std::vector<int>& counts, const QColor& colour);

/// A column's histogram. Click a bar or drag over several to choose them, or move with the arrow keys and
/// Shift. Clicking the only chosen bar lets go of it.
class HistogramPlot : public Plot {
    Q_OBJECT

public:
    explicit HistogramPlot(const QString& name);

    /// No bar is chosen afterwards.
    void showHistogram(Histogram histogram);
    void clearChoice();

signals:
    /// Empty if the user let go.
    void peopleChosen(const gv::Rows& people, const QString& description);

protected:
    void sketch(QCPPainter& painter) override;
    void mousePressEvent(QMouseEvent* event) override;
    void mouseMoveEvent(QMouseEvent* event) override;
    void keyPressEvent(QKeyEvent* event) override;

private:
    int barAt(const QMouseEvent* event) const;
    void chooseBars(int anchor, int end);
    bool isChosen(int bar) const {
        return bar >= 0 && std::min(_anchor, _end) <= bar && bar <= std::max(_anchor, _end);
    }

    Histogram _histogram;
    /// The chosen bars run from one to the other; −1 if there are none.
    int _anchor = -1;
    int _end = -1;
};

} // namespace gv
