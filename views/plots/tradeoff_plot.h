#pragma once

#include "views/plots/run_plot.h"

namespace gv {

/// One figure against another: a mark for each setting, with a standard deviation over its seeds, the Pareto
/// front, the chance band, and dashed lines through the unprotected features.
class TradeoffPlot : public RunPlot {
    Q_OBJECT

public:
    TradeoffPlot();

    void showRuns(RunView view, const Metric& x, const Metric& y);

protected:
    void sketchRuns(QCPPainter& painter) override;

private:
    struct Setting {
        SeedGroup group;
        Spread x;
        Spread y;

        QPointF mean() const { return {x.mean, y.mean}; }
    };

    KeyEntry markFor(const Recipe& recipe) const;
    QList<KeyEntry> keyEntries() const;
    void drawSetting(QCPPainter& painter, const Setting& setting);

    RunView _view;
    std::vector<Setting> _settings;
    QList<QPointF> _front;
    /// The embeddings made elsewhere.
    QStringList _files;
};

} // namespace gv
