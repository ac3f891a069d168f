#pragma once

#include "model/data/shape.h"
#include "views/jobs.h"
#include "views/people/colour_chooser.h"
#include "views/people/people_selection.h"
#include "views/style/widgets.h"

namespace gv {

class HistogramPlot;

/// The network's degrees and components. It measures the columns too.
class ShapePanel : public QWidget {
    Q_OBJECT

public:
    explicit ShapePanel(PeopleSelection& selection);
    void showPeople(const PeopleSource& source);

signals:
    void measured(const std::vector<gv::ColumnShape>& columns);

private:
    void showShape(const DataShape& shape);

    std::shared_ptr<const Dataset> _dataset;
    std::int64_t _edges = 0;
    QLabel* _summary = plainLabel();
    HistogramPlot* _degrees;
    JobLane _measuring;
};

} // namespace gv
