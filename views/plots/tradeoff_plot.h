#pragma once

#include "model/sweep/pareto.h"
#include "views/plots/run_plot.h"

namespace gv {

/// One figure against another: a mark for each setting with its intervals, the Pareto front, the limit, and
/// dashed lines through the unprotected features. Drag to select runs, scroll to zoom, and drag with Ctrl to
/// pan.
class TradeoffPlot : public RunPlot {
    Q_OBJECT

public:
    static inline const QString byMethod = QStringLiteral("(method)");
    static inline const QString byDecision = QStringLiteral("(decision)");

    TradeoffPlot();

    /// `colourBy` is one of the two above, or a parameter's key. A zoom lasts while the figures stay.
    void showRuns(RunView view, const Metric& x, const Metric& y, const QString& colourBy);
    const RunRecords& runs() const { return _view.runs; }

signals:
    void runsSelected(const QSet<int>& numbers);

protected:
    void sketchRuns(QCPPainter& painter) override;
    void showAll() override;
    void mousePressEvent(QMouseEvent* event) override;
    void mouseMoveEvent(QMouseEvent* event) override;
    void mouseReleaseEvent(QMouseEvent* event) override;

private:
    struct Setting {
        SeedGroup group;
        Estimate x;
        Estimate y;
        KeyEntry mark;

        QPointF mean() const { return {x.value, y.value}; }
    };

    void colourSettings(const QString& colourBy);
    void drawSetting(QCPPainter& painter, const Setting& setting);

    RunView _view;
    std::array<QString, 2> _keys;
    std::array<QCPRange, 2> _whole;
    std::vector<Setting> _settings;
    QList<QPointF> _front;
    /// In pixels, while the mouse is down.
    std::optional<QRectF> _brush;
};

} // namespace gv
