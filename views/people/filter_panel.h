#pragma once

#include "views/jobs.h"
#include "views/people/people_selection.h"
#include "views/style/widgets.h"

#include <QComboBox>

namespace gv {

class HistogramPlot;

/// Filters all views from one column's histogram.
class FilterPanel : public QWidget {
    Q_OBJECT

public:
    FilterPanel(const QString& name, PeopleSelection& selection);

    void showDataset(const std::shared_ptr<const Dataset>& dataset);
    void showColumn(int column);

private:
    void showFilter();

    PeopleSelection& _selection;
    std::shared_ptr<const Dataset> _dataset;
    QComboBox* _column = new QComboBox;
    HistogramPlot* _plot;
    QLabel* _state = hintLabel();
    QPushButton* _clear;
    bool _isFiltering = false;
    JobLane _counting;
};

} // namespace gv
