#pragma once

#include "model/data/shape.h"
#include "views/jobs.h"
#include "views/people/colour_chooser.h"
#include "views/style/widgets.h"

namespace gv {

/// Sums up the network in a line. It measures the columns too.
class ShapeLabel : public LineLabel {
    Q_OBJECT

public:
    ShapeLabel() : LineLabel("shape") {}

    void showPeople(const PeopleSource& source);

signals:
    void measured(const std::vector<gv::ColumnShape>& columns);

private:
    std::shared_ptr<const Dataset> _dataset;
    std::int64_t _edges = 0;
    JobLane _measuring;
};

} // namespace gv
