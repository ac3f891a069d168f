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
    _hint->setForegroundRole(QPalette::PlaceholderText);
    _plots[0]->setAccessibleName(tr("Map of what it is compared with"));
    _plots[1]->setAccessibleName(tr("Map of the chosen run"));
    _controls = boxOf(rowOf({_kind, _colourBy, makeOptions(), {_hint, 1}, _search}));
    setLayout(stackOf({_controls, {rowOf({{_plots[0], 1}, {_plots[1], 1}}), 1}}));
    layout()->setContentsMargins(0, 2, 0, 0);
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

void PeopleView::showBeside(const SharedRun& other) {
    if (std::exchange(_beside, other) != other)
        paint();
}

std::array<ProjectionScene, 2> PeopleView::bareScenes(const ShownRun* shown) const {
    const auto sceneOf = [](const ShownRun& run) {
        const QString leakage = decimals(run.run.audit.leakage());
        if (run.record.number == 0)
            return ProjectionScene{.picture = run.pictures.after, .caption = tr("Preview")};
        return ProjectionScene{.picture = run.pictures.after,
                               .caption = run.record.depth == AuditDepth::Quick
                                              ? fill(tr("Run %1"), run.record.number)
                                              : fill(tr("Run %1, leakage %2"), run.record.number, leakage)};
    };
    std::array<ProjectionScene, 2> scenes;
    if (shown != nullptr) {
        const QString before =
            shown->run.release->input.size() > 0 ? tr("The embedding") : tr("The features");
        scenes = {{{.picture = shown->pictures.before,
                    .caption = std::isnan(shown->unprotectedLeakage)
                                   ? before
                                   : fill(tr("%1, leakage %2"), before, decimals(shown->unprotectedLeakage))},
                   sceneOf(*shown)}};
        if (_beside && _beside->run.study->dataset == shown->run.study->dataset &&
            _beside->pictures.kind == shown->pictures.kind)
            scenes[0] = sceneOf(*_beside);
        for (ProjectionScene& scene : scenes)
            scene.axes = axisTitles(shown->pictures.kind);
    }
    if (_frame)
        scenes[1] = {.picture = _frame->picture,
                     .caption =
                         fill(tr("%1, epoch %2 of %3"), _frame->method, _frame->epoch + 1, _frame->epochs),
                     .axes = axisTitles(ProjectionKind::Pca)};
    return scenes;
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
    const ShownRun* shown = people.shown.get();
    std::array<ProjectionScene, 2> scenes = bareScenes(shown);
    const ProjectionKind kind = _frame ? ProjectionKind::Pca : shown->pictures.kind;
    _kind->setToolTip(asToolTip(projectionHelp(kind)));
    _hint->say(tr("A mixed picture can still leak.") + ' ' + scenes[1].picture->projection.note);

    // A moving picture follows the one before it, and a still one the picture at its left.
    Aligned next{scenes[1].picture, scenes[1].picture, people.dataset, _frame || shown->record.number == 0};
    const bool follows = kind == ProjectionKind::Pca && _latest.turned && next.isLive;
    const SharedPicture model =
        follows ? _latest.turned : (kind == ProjectionKind::Attacker ? nullptr : scenes[0].picture);
    next.model = follows ? _latest.model : model;
    _painting.submit([=, this, latest = _latest, colours = _colourBy->colours(),
                      withContours = _contours->isChecked(), withLabels = _labels->isChecked()](
                         const Progress& progress, const JobLane::Deliver& deliver) mutable {
        if (next.given == latest.given && next.model == latest.model)
            next.turned = latest.turned;
        else if (model && model != next.given)
            next.turned = alignedTo(*next.given, *model);
        scenes[1].picture = next.turned;
        const PeopleColours found = colours();
        for (ProjectionScene& scene : scenes)
            dress(scene, *people.dataset, found, withContours, withLabels, progress);
        deliver([=, this] {
            _latest = next;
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
        _hint->say(fill(tr("No one has the id %1."), quoted(_search->text())));
}

} // namespace gv
