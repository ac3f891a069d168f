#include "views/explore/people_view.h"

#include "model/audit/common_traits.h"
#include "views/dialogs.h"
#include "views/plots/projection_plot.h"
#include "views/style/layout.h"
#include "views/style/widgets.h"

namespace gv {
namespace {

enum ColourSource { ByColumn, BySensitive, ByTask, ByExposure };

struct ColourChoice {
    int source;
    int place;
};

std::optional<Labels> labelsFor(const Study& study, ColourChoice choice) {
    if (choice.source == ByExposure)
        return std::nullopt;
    if (choice.source != ByColumn)
        return choice.source == ByTask ? study.task : study.sensitive[choice.place];
    return labelsOf(study.dataset->columns[choice.place], allRows(study.people()), 5);
}

std::array<ProjectionScene, 2> scenesOf(const ShownRun& shown, ColourChoice choice, bool withContours) {
    const auto labels = std::make_shared<const std::optional<Labels>>(labelsFor(*shown.run.study, choice));
    const Colouring colouring =
        *labels ? colourByClass(**labels) : colourByExposure(shown.run.audit.columns[choice.place].exposure);
    const auto describe = [labels, ids = shown.run.study->dataset->ids](int row) {
        const std::optional<Labels>& by = *labels;
        return by ? ids[row] + '\n' + by->name + ": " +
                        by->classNames.value(by->classes.of[row], Text::tr("unknown"))
                  : ids[row];
    };
    const std::array<QString, 2> captions = projectionCaptions(shown.run, shown.unprotectedLeakage);
    std::array<ProjectionScene, 2> scenes{
        {{shown.pictures.before, colouring, {}, captions[0], true, describe},
         {shown.pictures.after, colouring, {}, captions[1], true, describe}}};
    for (ProjectionScene& scene : scenes)
        if (withContours && *labels)
            scene.contours =
                densityContours(scene.picture->projection.points, (*labels)->classes, scene.picture->frame);
    return scenes;
}

} // namespace

std::array<QString, 2> projectionCaptions(const Run& run, double unprotected,
                                          std::optional<std::size_t> column) {
    const bool fromEmbedding = run.recipe.steps.empty() || run.release->input.size() > 0;
    const QString before = fromEmbedding ? PeopleView::tr("the embedding") : PeopleView::tr("the features");
    return {std::isnan(unprotected)
                ? fill(PeopleView::tr("Before: %1, not audited"), before)
                : fill(PeopleView::tr("Before: %1, leakage %2"), before, decimals(unprotected)),
            fill(run.audit.provisional() ? PeopleView::tr("After: %1, provisional leakage %2")
                                         : PeopleView::tr("After: %1, leakage %2"),
                 run.recipe.name(),
                 decimals(column ? run.audit.columns[*column].release.leakage() : run.audit.leakage()))};
}

PeopleView::PeopleView()
    : _chosenBox(boxOf(stackOf({_chosenTitle, {_traits, 1}}))), _plots{new ProjectionPlot("before"),
                                                                       new ProjectionPlot("after")} {
    _kind->setObjectName("projection");
    _kind->setAccessibleName(tr("Projection"));
    for (const ProjectionKind kind :
         {ProjectionKind::Pca, ProjectionKind::Umap, ProjectionKind::Tsne, ProjectionKind::Attacker})
        _kind->addItem(projectionLabel(kind));
    _colourBy->setObjectName("colourBy");
    _colourBy->setMinimumContentsLength(16);
    _colourBy->setSizeAdjustPolicy(QComboBox::AdjustToMinimumContentsLengthWithIcon);
    for (const auto& [box, name, text, help] :
         {std::tuple{_contours, "contours", tr("Contours"),
                     tr("Outlines the densest 50% and 85% of each class.")},
          {_lasso, "lasso", tr("Lasso"),
           tr("Drag round people to see what they have in common. Shift and drag does the same.")},
          {_neighbours, "neighbours", tr("Neighbours"), tr("Draws the links of the one selected person.")}}) {
        box->setObjectName(name);
        box->setText(text);
        box->setToolTip(help);
    }
    _contours->setChecked(true);
    _search->setObjectName("personSearch");
    _search->setPlaceholderText(tr("Find an id"));
    _search->setMaximumWidth(160);
    addAction(QString(), QKeySequence::Find, _search, qOverload<>(&QWidget::setFocus));
    _hint->setWordWrap(false);
    for (QLabel* label : {_hint, _chosenTitle})
        label->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Preferred);
    _chosenBox->setFixedWidth(300);
    _chosenBox->hide();
    setLayout(stackOf(
        {rowOf({_kind, new QLabel(tr("Colour by")), _colourBy, _contours, _lasso, _neighbours, {}, _search}),
         {rowOf({{_plots[0], 1}, {_plots[1], 1}, _chosenBox}), 1},
         _hint}));
    layout()->setContentsMargins(0, 4, 0, 0);

    connect(_kind, &QComboBox::currentIndexChanged, this, [this] { emit kindChosen(wantedKind()); });
    connect(_colourBy, &QComboBox::activated, this, &PeopleView::paint);
    connect(_contours, &QCheckBox::toggled, this, &PeopleView::paint);
    connect(_neighbours, &QCheckBox::toggled, this, &PeopleView::showChosen);
    connect(_search, &QLineEdit::returnPressed, this, &PeopleView::findPerson);
    for (ProjectionPlot* plot : _plots) {
        connect(_lasso, &QCheckBox::toggled, plot, &ProjectionPlot::setLasso);
        connect(plot, &ProjectionPlot::peopleChosen, this, &PeopleView::choose);
    }
}

void PeopleView::listColourings(const Study& study) {
    const QString chosen = _colourBy->currentText();
    _colourBy->clear();
    for (int place = 0; place < std::ssize(study.sensitive); ++place)
        _colourBy->addItem(fill(tr("%1 (sensitive)"), study.sensitive[place].name),
                           QPoint(BySensitive, place));
    if (study.task)
        _colourBy->addItem(fill(tr("%1 (task)"), study.task->name), QPoint(ByTask, 0));
    for (int place = 0; place < std::ssize(study.sensitive); ++place)
        _colourBy->addItem(fill(tr("Exposure of %1"), study.sensitive[place].name),
                           QPoint(ByExposure, place));
    for (int place = 0; place < std::ssize(study.dataset->columns); ++place)
        _colourBy->addItem(study.dataset->columns[place].name, QPoint(ByColumn, place));
    _colourBy->setCurrentIndex(std::max(0, _colourBy->findText(chosen)));
}

void PeopleView::showRun(const SharedRun& shown) {
    const SharedRun earlier = std::exchange(_shown, shown);
    if (shown == earlier)
        return;
    if (!shown || !earlier || shown->run.study->dataset != earlier->run.study->dataset) {
        // The old scene's rows mean other people.
        for (ProjectionPlot* plot : _plots)
            plot->showScene({});
        choose({});
    }
    if (shown && (!earlier || shown->run.study != earlier->run.study))
        listColourings(*shown->run.study);
    paint();
}

void PeopleView::paint() {
    _painting.cancel();
    if (!_shown)
        return;
    const QPoint choice = _colourBy->currentData().toPoint();
    const QString hint = projectionLabel(_shown->pictures.kind) + ". " +
                         projectionHelp(_shown->pictures.kind) + ' ' + tr("A mixed picture can still leak.") +
                         ' ' + _shown->pictures.after->projection.note;
    _hint->setText(hint);
    _hint->setToolTip(asToolTip(hint));
    _painting.submit([this, shown = _shown, choice, withContours = _contours->isChecked()](
                         const Progress&, const JobQueue::Deliver& deliver) {
        deliver([this, scenes = scenesOf(*shown, {choice.x(), choice.y()}, withContours)] {
            for (std::size_t side = 0; side < _plots.size(); ++side)
                _plots[side]->showScene(scenes[side]);
            showChosen();
        });
    });
}

void PeopleView::showChosen() {
    Rows neighbours;
    if (_shown && _neighbours->isChecked() && _chosen.size() == 1) {
        const Network& network = _shown->run.study->network();
        const auto around = network.graph().neighbours(_chosen[0]);
        // In health records a person's neighbours are texts, which are listed but have no place in the
        // picture.
        neighbours =
            rowsWhere({around.begin(), around.end()}, [&](int node) { return node < network.people(); });
    }
    for (ProjectionPlot* plot : _plots)
        plot->highlight(_chosen, neighbours);
}

void PeopleView::choose(const Rows& people) {
    _describing.cancel();
    _chosen = people;
    _chosenBox->setVisible(!people.empty());
    _traits->showRows({}, {});
    showChosen();
    if (people.empty())
        return;
    const std::shared_ptr<const Study> study = _shown->run.study;
    const Dataset& dataset = *study->dataset;
    if (people.size() == 1) {
        const Graph& graph = study->network().graph();
        _chosenTitle->setText(fill(tr("%1, with %2 links"), dataset.ids[people[0]], graph.degree(people[0])));
        QList<QStringList> rows;
        for (const Column& column : dataset.columns)
            rows << QStringList{column.name, column.cell(people[0])};
        for (const int node : graph.neighbours(people[0]))
            rows << QStringList{tr("linked to"), node < dataset.people()
                                                     ? dataset.ids[node]
                                                     : study->texts[node - dataset.people()]};
        _traits->showRows({tr("Column"), tr("Value")}, rows);
        return;
    }
    _chosenTitle->setText(fill(tr("What these %1 people share"), people.size()));
    _describing.submit([this, study, people](const Progress& progress, const JobQueue::Deliver& deliver) {
        QList<QStringList> rows;
        for (const Trait& trait : commonTraits(*study->dataset, people, progress))
            rows << QStringList{trait.inGroup, trait.elsewhere, trait.name};
        deliver([this, rows] { _traits->showRows({tr("These"), tr("Others"), tr("Trait")}, rows); });
    });
}

void PeopleView::findPerson() {
    if (!_shown)
        return;
    const std::optional<int> row = findName(_shown->run.study->dataset->ids, _search->text());
    choose(row ? Rows{*row} : Rows());
    if (!row && !_search->text().isEmpty())
        _hint->setText(fill(tr("No one has the id %1."), quoted(_search->text())));
}

} // namespace gv
