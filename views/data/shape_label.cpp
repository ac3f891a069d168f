#include "views/data/shape_label.h"

namespace gv {

void ShapeLabel::showPeople(const PeopleSource& source) {
    // While roles are being changed there is no study, and the last one's graph stands.
    if (source.dataset == _dataset && (!source.study || source.graph()->edgeCount() == _edges))
        return;
    _dataset = source.dataset;
    _measuring.cancel();
    say({});
    if (!_dataset)
        return;
    _edges = source.graph()->edgeCount();
    _measuring.submit([this, source](const Progress& progress, const JobLane::Deliver& deliver) {
        deliver([this, shape = shapeOf(*source.dataset, *source.graph(), progress)] {
            emit measured(shape.columns);
            if (_edges > 0)
                say(fill(
                    tr("Components: %1; the largest holds %2 people. Links per person: %3 to %4, median %5."),
                    shape.components.size(), shape.components.front(), shape.lowestDegree,
                    shape.highestDegree, shape.medianDegree));
        });
    });
}

} // namespace gv
