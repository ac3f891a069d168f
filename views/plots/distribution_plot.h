#pragma once

#include "model/audit/findings.h"
#include "views/plots/plot.h"

namespace gv {

/// The share of people in each level or range of one column, in several tables side by side.
class DistributionPlot : public Plot {
    Q_OBJECT

public:
    struct Shares {
        KeyEntry key;
        std::vector<double> values;
    };

    DistributionPlot();

    void showShares(const QString& column, QStringList names, std::vector<Shares> tables);
    void showEmpty(const QString& advice);
    const std::vector<Shares>& tables() const { return _tables; }

protected:
    void sketch(QCPPainter& painter) override;
    void mouseMoveEvent(QMouseEvent* event) override;

private:
    QStringList _names;
    std::vector<Shares> _tables;
    QString _advice;
};

} // namespace gv
