#include "views/data/shape_panel.h"

#include "views/plots/histogram_plot.h"
#include "views/style/layout.h"

namespace gv {

ShapePanel::ShapePanel(PeopleSelection& selection) : _degrees(new HistogramPlot("degrees")) {
    _summary->setObjectName("shape");
    setLayout(stackOf({_summary, {_degrees, 1}}));
    layout()->setContentsMargins(0, 4, 0, 0);
    connect(_degrees, &HistogramPlot::peopleChosen, this,
            [this, &selection](const Rows& people, const QString& description) {
                selection.filter(_dataset, people, description);
            });
    connect(&selection, &PeopleSelection::filterChanged, this, [this, &selection] {
        if (!selection.filterText().startsWith(Text::tr("number of links")))
            _degrees->clearChoice();
    });
}

void ShapePanel::showPeople(const PeopleSource& source) {
    // While roles are being changed there is no study, and the last one's graph stands.
    if (source.dataset == _dataset &&
        (!source.study || source.study->network().graph().edgeCount() == _edges))
        return;
    _dataset = source.dataset;
    _measuring.cancel();
    _summary->clear();
    _degrees->showHistogram({});
    if (!_dataset)
        return;
    const Graph* graph = source.study ? &source.study->network().graph() : &_dataset->graph;
    _edges = graph->edgeCount();
    _measuring.submit([this, source, graph](const Progress& progress, const JobLane::Deliver& deliver) {
        deliver([this, shape = shapeOf(*source.dataset, *graph, progress)] { showShape(shape); });
    });
}

void ShapePanel::showShape(const DataShape& shape) {
    emit measured(shape.columns);
    if (_edges == 0) {
        _summary->setText(tr("This data has no links."));
        return;
    }
    _summary->setText(
        fill(tr("Components: %1; the largest holds %2 people. Links per person: %3 to %4, median %5."),
             shape.components.size(), shape.components.front(), shape.lowestDegree, shape.highestDegree,
             shape.medianDegree));
    _degrees->showHistogram(shape.degrees);
}

} // namespace gv
