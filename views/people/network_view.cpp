#include "views/people/network_view.h"

#include "model/report/colours.h"
#include "views/plots/projection_plot.h"
#include "views/style/layout.h"
#include "views/style/widgets.h"

namespace gv {
namespace {

QStringList nodeNames(const PeopleSource& source) {
    if (source.study)
        return source.dataset->ids + source.study->texts;
    QStringList names = source.dataset->ids;
    for (const RecordText& each : source.dataset->texts)
        names << each.text;
    return names;
}

ProjectionScene networkScene(const PeopleSource& source, const SharedPicture& picture,
                             PeopleColours colours) {
    const int people = source.dataset->people();
    Colouring& colouring = colours.colouring;
    colouring.shapes.assign(people, NodeShape::Disc);
    for (int person = 0; source.study && person < people; ++person)
        colouring.shapes[person] = source.study->disclosed[person] ? NodeShape::Disc : NodeShape::Ring;
    if (std::count(colouring.shapes.begin(), colouring.shapes.end(), NodeShape::Ring) > 0)
        colouring.key << KeyEntry{Qt::gray, NetworkView::tr("value not seen by the method"),
                                  QCPScatterStyle::ssCircle, true};
    if (std::ssize(picture->order) > people) {
        colouring.shade.resize(picture->order.size(), static_cast<int>(colouring.shades.size()));
        colouring.shapes.resize(picture->order.size(), NodeShape::Square);
        colouring.shades << QColor(0x555555);
        colouring.key << KeyEntry{colouring.shades.last(), NetworkView::tr("text or thing"),
                                  QCPScatterStyle::ssSquare};
    }
    const QStringList names = nodeNames(source);
    return {.picture = picture,
            .colouring = std::move(colouring),
            .describe = [names, people, describe = colours.describe](
                            int node) { return node < people ? describe(node) : names[node]; },
            .ids = names};
}

} // namespace

NetworkView::NetworkView(const QString& name, PeopleSelection& selection)
    : _selection(selection), _colourBy(new ColourChooser(name + "ColourBy")),
      _plot(new ProjectionPlot(name)) {
    QLabel* hint =
        hintLabel(tr("Linked people lie close together. Scroll to zoom, and drag with Shift to select."));
    hint->setWordWrap(false);
    hint->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Preferred);
    setLayout(stackOf({rowOf({_colourBy, {hint, 1}}), {named(_plot, tr("Network")), 1}}));
    layout()->setContentsMargins(0, 4, 0, 0);
    connect(_colourBy, &QComboBox::activated, this, &NetworkView::paint);
    connect(_plot, &ProjectionPlot::peopleChosen, this, &NetworkView::chooseNodes);
    connect(&selection, &PeopleSelection::changed, this, &NetworkView::showChosen);
    connect(&_layingOut, &JobLane::failed, this,
            [this](const QString& message) { _plot->showScene({.waiting = message}); });
    connect(&_layingOut, &JobLane::progressed, this, [this](const QString& stage, double share) {
        _plot->showScene({.waiting = stage + ": " + percent(share)});
    });
}

void NetworkView::showPeople(const PeopleSource& source) {
    const bool samePeople = source.dataset == _source.dataset;
    _source = source;
    _colourBy->offer(source);
    _graph =
        source.study
            ? std::shared_ptr<const Graph>(source.study->view.network, &source.study->network().graph())
            : std::shared_ptr<const Graph>(source.dataset, source.dataset ? &source.dataset->graph : nullptr);
    _painting.cancel();
    if (samePeople && _laidOut && (_graph == _laidOut || *_graph == *_laidOut)) {
        _laidOut = _graph;
        paint();
        return;
    }
    _layingOut.cancel();
    _laidOut.reset();
    _picture.reset();
    _plot->showScene(
        {.waiting = _graph && _graph->edgeCount() == 0 ? tr("This data has no links.") : QString()});
    layOut();
}

void NetworkView::showEvent(QShowEvent* event) {
    QWidget::showEvent(event);
    layOut();
    paint();
}

void NetworkView::layOut() {
    if (!isVisible() || _laidOut || !_graph || _graph->edgeCount() == 0)
        return;
    _laidOut = _graph;
    _layingOut.submit([this, graph = _graph](const Progress& progress, const JobLane::Deliver& deliver) {
        deliver([this, picture = pictureOfGraph(*graph, progress)] {
            _picture = picture;
            paint();
        });
    });
}

void NetworkView::paint() {
    _painting.cancel();
    if (!_picture || !isVisible())
        return;
    _painting.submit([this, source = _source, picture = _picture,
                      colours = _colourBy->colours()](const Progress&, const JobLane::Deliver& deliver) {
        deliver([this, scene = networkScene(source, picture, colours())] {
            _plot->showScene(scene);
            showChosen();
        });
    });
}

void NetworkView::showChosen() {
    const Rows chosen = _selection.chosenIn(_source.dataset);
    const auto around = chosen.size() == 1 ? _graph->neighbours(chosen[0]) : std::span<const int>();
    _plot->highlight(chosen, {around.begin(), around.end()});
    _plot->showOnly(_selection.filteredIn(_source.dataset));
}

void NetworkView::chooseNodes(const Rows& nodes) {
    if (!_picture)
        return;
    const auto isPerson = [&](int node) { return node < _source.dataset->people(); };
    // A text stands for the people who have it.
    const auto linked =
        nodes.size() == 1 && !isPerson(nodes[0]) ? _graph->neighbours(nodes[0]) : std::span(nodes);
    _selection.choose(_source.dataset, rowsWhere({linked.begin(), linked.end()}, isPerson));
}

} // namespace gv
