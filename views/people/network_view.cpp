#include "views/people/network_view.h"

#include "model/report/colours.h"
#include "views/plots/projection_plot.h"
#include "views/style/card.h"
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

enum NodeSize { Alike, ByDegree, ByNodeExposure };

/// From 0 to 1. Areas follow the degree.
std::vector<float> nodeSizes(const PeopleSource& source, bool byExposure) {
    const Graph& graph = *source.graph();
    std::vector<float> sizes(graph.nodeCount());
    if (byExposure) {
        std::ranges::transform(source.shown->run.audit.worstColumn().exposure, sizes.begin(),
                               [](float exposure) { return std::fmax(0.0F, exposure); });
        return sizes;
    }
    std::ranges::transform(allRows(graph.nodeCount()), sizes.begin(),
                           [&](int node) { return std::sqrt(static_cast<float>(graph.degree(node))); });
    const auto [low, high] = std::ranges::minmax(sizes);
    for (float& size : sizes)
        size = (size - low) / std::max(1.0F, high - low);
    return sizes;
}

ProjectionScene networkScene(const PeopleSource& source, const SharedPicture& picture,
                             PeopleColours colours) {
    const Index nodes = picture->projection.points.rows();
    const int people = source.dataset->people();
    Colouring& colouring = colours.colouring;
    colouring.shapes.assign(people, NodeShape::Disc);
    for (int person = 0; source.study && person < people; ++person)
        colouring.shapes[person] = source.study->disclosed[person] ? NodeShape::Disc : NodeShape::Ring;
    if (std::count(colouring.shapes.begin(), colouring.shapes.end(), NodeShape::Ring) > 0)
        colouring.key << KeyEntry{Qt::gray, NetworkView::tr("secret not shown to the method"),
                                  QCPScatterStyle::ssCircle, true};
    if (nodes > people) {
        colouring.shade.resize(nodes, static_cast<int>(colouring.shades.size()));
        colouring.shapes.resize(nodes, NodeShape::Square);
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
      _sizeBy(makeChooser(name + "SizeBy", tr("Size of the nodes"), 14)),
      _reach(makeChooser(name + "Reach", tr("How much of the network"), 18)),
      _plot(new ProjectionPlot(name)) {
    _sizeBy->addItems({tr("One size"), tr("Size by links"), tr("Size by exposure")});
    _sizeBy->setCurrentIndex(ByDegree);
    _reach->addItems({tr("Whole network"), tr("Ego: 1 link away"), tr("Ego: 2 links away")});
    _labels->setObjectName(name + "Labels");
    _labels->setChecked(true);
    setLayout(stackOf({rowOf({_colourBy,
                              _sizeBy,
                              _reach,
                              _labels,
                              {},
                              helpButton(tr("Linked people lie close together. Scroll to zoom, and drag with "
                                            "Shift to select. An ego view shows the selected person and "
                                            "those near them. The largest nodes in view are labelled."))}),
                       {named(_plot, tr("Network")), 1}}));
    layout()->setContentsMargins(0, 4, 0, 0);
    connect(_sizeBy, &QComboBox::currentIndexChanged, this, &NetworkView::paint);
    connect(_reach, &QComboBox::currentIndexChanged, this, &NetworkView::paint);
    connect(_labels, &QCheckBox::toggled, this, &NetworkView::paint);
    connect(_colourBy, &QComboBox::activated, this, &NetworkView::paint);
    connect(_plot, &ProjectionPlot::peopleChosen, this, &NetworkView::chooseNodes);
    connect(&selection, &PeopleSelection::changed, this,
            [this] { wantedEgo() == _ego ? showChosen() : paint(); });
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
    _graph = source.graph();
    static_cast<QListView*>(_sizeBy->view())->setRowHidden(ByNodeExposure, !source.shown);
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
    _ego = wantedEgo();
    const QString caption =
        _ego.second > 0 ? fill(tr("The ego network of %1"), _source.dataset->ids[_ego.first])
                        : (_reach->currentIndex() > 0 ? tr("Click a person to see their ego.") : QString());
    _painting.submit([this, caption, source = _source, whole = _picture, ego = _ego,
                      colours = _colourBy->colours(), size = _sizeBy->currentIndex(),
                      labels = _labels->isChecked()](const Progress& progress,
                                                     const JobLane::Deliver& deliver) {
        ProjectionScene scene = networkScene(
            source, ego.second > 0 ? pictureOfEgo(*source.graph(), ego.first, ego.second, progress) : whole,
            colours());
        const std::vector<float> sizes = nodeSizes(source, size == ByNodeExposure && source.shown);
        scene.caption = caption;
        if (size != Alike)
            scene.colouring.sizes = sizes;
        if (labels) {
            scene.labelled = risingOrder(sizes);
            std::ranges::reverse(scene.labelled);
        }
        deliver([this, scene] {
            _plot->showScene(scene);
            showChosen();
        });
    });
}

std::pair<int, int> NetworkView::wantedEgo() const {
    const Rows chosen = _selection.chosenIn(_source.dataset);
    return chosen.size() == 1 && _reach->currentIndex() > 0 ? std::pair(chosen[0], _reach->currentIndex())
                                                            : std::pair(0, 0);
}

void NetworkView::showChosen() {
    const Rows chosen = _selection.chosenIn(_source.dataset);
    const auto around =
        chosen.size() == 1 && _ego.second == 0 ? _graph->neighbours(chosen[0]) : std::span<const int>();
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
