#pragma once

#include "model/experiment/shown_run.h"

#include <QComboBox>
#include <QLabel>

namespace gv {

class ProjectionPlot;

/// The features and the release side by side, in the same colours.
class ProjectionPair : public QWidget {
    Q_OBJECT

public:
    ProjectionPair();
    void showRun(const SharedRun& shown);

private:
    void paintPoints();

    SharedRun _shown;
    QComboBox* _colourBy = new QComboBox;
    QLabel* _legend = new QLabel;
    QLabel* _afterTitle;
    ProjectionPlot* _before;
    ProjectionPlot* _after;
};

} // namespace gv
