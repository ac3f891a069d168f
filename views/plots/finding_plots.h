#pragma once

#include "model/audit/summary.h"
#include "views/plots/plot.h"

namespace gv {

/// Every finding's risk and bounds, against its limit.
class FindingsPlot : public Plot {
    Q_OBJECT

public:
    FindingsPlot();

    void showFindings(std::vector<Finding> findings);
    void mark(int place);
    /// The height at which each finding has a line of its own.
    int neededHeight() const;

signals:
    void findingChosen(int place);

protected:
    void sketch(QCPPainter& painter) override;
    void mousePressEvent(QMouseEvent* event) override;
    void keyPressEvent(QKeyEvent* event) override;

private:
    void choose(int place);

    std::vector<Finding> _findings;
    int _marked = -1;
};

/// Named values from 0 to 1 as bars, with a line at a limit or a control.
class ScoresPlot : public Plot {
    Q_OBJECT

public:
    ScoresPlot(const QString& name, const QString& label);

    void showScores(std::vector<Score> scores, double line);
    void showEmpty(const QString& advice);

protected:
    void sketch(QCPPainter& painter) override;

private:
    std::vector<Score> _scores;
    double _line = notANumber;
    QString _advice;
};

} // namespace gv
