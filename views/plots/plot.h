#pragma once

#include <qcustomplot.h>

namespace gv {

/// A QCustomPlot in the application's colours and fonts.
class Plot : public QCustomPlot {
public:
    Plot(const QString& name, const QString& xLabel, const QString& yLabel);

protected:
    /// A plot that does not zoom leaves the wheel to the page that it is on.
    void wheelEvent(QWheelEvent* event) override;
    /// Removes the data and the items.
    void wipe();
    void showLegend(Qt::Alignment corner);
    /// Shades the AUCs from 0.5 to `high`, which chance alone can reach.
    void shadeChance(double high);
    QCPGraph* addPoint(double x, double y, const QCPScatterStyle& style);
    void redraw() { replot(rpQueuedReplot); }
};

} // namespace gv
