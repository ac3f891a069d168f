#include "views/people/people_view.h"

#include "views/dialogs.h"
#include "views/people/layout_dialog.h"
#include "views/plots/projection_plot.h"
#include "views/style/layout.h"

namespace gv {
namespace {

/// Fills in what follows from a scene's picture.
void dress(ProjectionScene& scene, const Dataset& dataset, const PeopleColours& colours, bool withContours,
           bool withLabels, const Progress& progress) {
    if (!scene.picture)
        return;
    const Matrix& points = scene.picture->projection.points;
    scene.colouring = colours.colouring;
    scene.describe = colours.describe;
    scene.ids = dataset.ids;
    if (withContours && colours.classes)
        scene.contours = densityContours(points, *colours.classes, scene.picture->frame);
    if (withLabels)
        scene.labels = clusterLabels(dataset, points, progress);
}

} // namespace

PeopleView::PeopleView(PeopleSelection& selection)
    : _selection(selection), _plots{new ProjectionPlot("before"), new ProjectionPlot("after")} {
    _kind->setObjectName("projection");
    _kind->setAccessibleName(tr("Projection"));
    for (const ProjectionKind kind :
         {ProjectionKind::Pca, ProjectionKind::Umap, ProjectionKind::Tsne, ProjectionKind::Attacker})
        _kind->addItem(projectionLabel(kind));
    _search->setObjectName("personSearch");
    _search->setPlaceholderText(tr("Find an id"));
    _search->setAccessibleName(tr("Find an id"));
    _search->setMaximumWidth(120);
    addAction(QString(), QKeySequence::Find, _search, qOverload<>(&QWidget::setFocus));
    _hint->setWordWrap(false);
    _hint->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Preferred);
    setLayout(stackOf({rowOf({_kind, _colourBy, makeOptions(), {_hint, 1}, _search}),
                       {rowOf({{_plots[0], 1}, {_plots[1], 1}}), 1}}));
    layout()->setContentsMargins(0, 4, 0, 0);

    connect(_kind, &QComboBox::currentIndexChanged, this, &PeopleView::chooseProjection);
    connect(_colourBy, &QComboBox::activated, this, &PeopleView::paint);
    connect(_contours, &QAction::toggled, this, &PeopleView::paint);
    connect(_labels, &QAction::toggled, this, &PeopleView::paint);
    connect(_neighbours, &QAction::toggled, this, &PeopleView::showChosen);
    connect(_search, &QLineEdit::returnPressed, this, &PeopleView::findPerson);
    connect(&selection, &PeopleSelection::changed, this, &PeopleView::showChosen);
    for (ProjectionPlot* plot : _plots) {
        connect(_lasso, &QAction::toggled, plot, &ProjectionPlot::setLasso);
        connect(plot, &ProjectionPlot::peopleChosen, this,
                [this](const Rows& people) { _selection.choose(source().dataset, people); });
    }
}

QWidget* PeopleView::makeOptions() {
    QPushButton* button = makeButton(tr("Options"), "peopleOptions");
    auto* menu = new QMenu(button);
    for (const auto& [action, name] : {std::pair{_contours, "contours"},
                                       {_labels, "clusterLabels"},
                                       {_lasso, "lasso"},
                                       {_neighbours, "neighbours"}}) {
        action->setObjectName(name);
        action->setCheckable(true);
        menu->addAction(action);
    }
    _contours->setChecked(true);
    menu->addAction(tr("Settings of UMAP and t-SNE…"), this, &PeopleView::askForSettings)
        ->setObjectName("layoutSettings");
    button->setMenu(menu);
    return button;
}

void PeopleView::askForSettings() {
    askForLayoutSettings(this, _settings, [this](const LayoutSettings& settings) {
        _settings = settings;
        chooseProjection();
    });
}

void PeopleView::chooseProjection() {
    emit projectionChosen(static_cast<ProjectionKind>(_kind->currentIndex()), _settings);
}

PeopleSource PeopleView::source() const {
    const bool fitsRun = !_frame || (_shown && _shown->run.study == _frame->study);
    return fitsRun ? PeopleSource(_shown) : PeopleSource(_frame->study->dataset, _frame->study);
}

void PeopleView::showRun(const SharedRun& shown) {
    const SharedRun earlier = std::exchange(_shown, shown);
    if (shown == earlier)
        return;
    if (!shown || !earlier || shown->run.release != earlier->run.release)
        _frame.reset();
    paint();
}

void PeopleView::showFrame(const std::optional<Frame>& frame) {
    if (!frame && !_frame)
        return;
    _frame = frame;
    paint();
}

void PeopleView::paint() {
    _painting.cancel();
    const PeopleSource people = source();
    _colourBy->offer(people);
    if (!people.dataset || people.dataset != _latest.of.lock()) {
        // The old scene's rows mean other people.
        for (ProjectionPlot* plot : _plots)
            plot->showScene({});
        _latest = {.of = people.dataset};
        _hint->clear();
    }
    if (!people.dataset)
        return;
    std::array<ProjectionScene, 2> scenes;
    const ShownRun* shown = people.shown.get();
    const ProjectionKind kind = _frame ? ProjectionKind::Pca : shown->pictures.kind;
    if (shown != nullptr) {
        const auto captions = projectionCaptions(
            shown->run, shown->unprotectedLeakage, {},
            shown->record.notes.name.isEmpty() ? shown->run.recipe.label() : shown->record.notes.name);
        scenes = {{{.picture = shown->pictures.before, .caption = captions[0]},
                   {.picture = shown->pictures.after, .caption = captions[1]}}};
    }
    if (_frame)
        scenes[1] = {.picture = _frame->picture,
                     .caption = fill(tr("%1, epoch %2 of %3, provisional leakage %4"), _frame->method,
                                     _frame->epoch + 1, _frame->epochs, decimals(_frame->leakage))};
    const QString hint = tr("A mixed picture can still leak.") + ' ' + scenes[1].picture->projection.note;
    _kind->setToolTip(asToolTip(projectionHelp(kind)));
    _hint->setText(hint);
    _hint->setToolTip(asToolTip(hint));

    Aligned next{scenes[1].picture, scenes[1].picture, people.dataset, _frame || shown->record.number == 0};
    const bool follows = kind == ProjectionKind::Pca && _latest.turned && (next.isLive || _latest.isLive) &&
                         scenes[0].picture != next.given;
    _painting.submit([=, this, latest = _latest, colours = _colourBy->colours(),
                      withContours = _contours->isChecked(), withLabels = _labels->isChecked()](
                         const Progress& progress, const JobLane::Deliver& deliver) mutable {
        if (next.given == latest.given)
            next.turned = latest.turned;
        else if (follows)
            next.turned = alignedTo(*next.given, *latest.turned);
        scenes[1].picture = next.turned;
        const PeopleColours found = colours();
        for (ProjectionScene& scene : scenes)
            dress(scene, *people.dataset, found, withContours, withLabels, progress);
        deliver([=, this] {
            _latest = kind == ProjectionKind::Pca ? next : Aligned{.of = next.of};
            for (std::size_t side = 0; side < _plots.size(); ++side)
                _plots[side]->showScene(scenes[side]);
            showChosen();
        });
    });
}

void PeopleView::showChosen() {
    const PeopleSource people = source();
    const Rows chosen = _selection.chosenIn(people.dataset);
    Rows neighbours;
    if (_neighbours->isChecked() && chosen.size() == 1) {
        const auto around = people.study->network().graph().neighbours(chosen[0]);
        // Texts have no place in these pictures.
        neighbours = rowsWhere({around.begin(), around.end()},
                               [&](int node) { return node < people.study->people(); });
    }
    for (ProjectionPlot* plot : _plots) {
        plot->highlight(chosen, neighbours);
        plot->showOnly(_selection.filteredIn(people.dataset));
    }
}

void PeopleView::findPerson() {
    const std::shared_ptr<const Dataset> dataset = source().dataset;
    if (!dataset)
        return;
    const std::optional<int> row = findName(dataset->ids, _search->text());
    _selection.choose(dataset, row ? Rows{*row} : Rows());
    if (!row && !_search->text().isEmpty())
        _hint->setText(fill(tr("No one has the id %1."), quoted(_search->text())));
}

} // namespace gv
