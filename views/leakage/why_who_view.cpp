#include "views/leakage/why_who_view.h"

#include "model/audit/exposure.h"
#include "model/audit/summary.h"
#include "views/style/card.h"
#include "views/style/panels.h"

#include <QMenu>

namespace gv {

WhyWhoView::WhyWhoView(PeopleSelection& selection)
    : _selection(selection), _finding(makeChooser("explainedFinding", tr("The attack to explain"), 10)),
      _ignore(makeButton(tr("Rerun without"), "ignoreCarrier")) {
    _ignore->setMenu(new QMenu(_ignore));
    _floors->setForegroundRole(QPalette::PlaceholderText);
    _floors->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Preferred);
    const auto panel = [](const QString& title, const QString& help,
                          std::initializer_list<LayoutItem> controls, QWidget* body) {
        return asPanel(cardOf(title, help, controls, named(body, title)), title);
    };
    QWidget* upper = splitterOf(
        "whyUpper", Qt::Horizontal,
        {{panel(tr("Why?"),
                tr("What the release keeps that carries the secret to this attacker. “The secret itself” is "
                   "what it holds beyond any column or link."),
                {{}, _ignore}, _why),
          420},
         {panel(tr("Who?"),
                tr("Groups by any column, condition, community or pair of them. One is listed only if it is "
                   "more exposed than the rest beyond chance. Click it to select its people."),
                {}, _groups),
          360}});
    QWidget* lower = splitterOf(
        "whyLower", Qt::Horizontal,
        {{asPanel(cardOf(named(_map, tr("Map of exposure"))), tr("Map of exposure")), 380},
         {panel(tr("The most exposed people"),
                tr("How sure the attacker is of each person's true value, with the release and without."), {},
                _exposed),
          400}});
    QBoxLayout* head = stackOf({_finding, _attacker, _floors});
    head->setSpacing(2);
    setLayout(
        stackOf({cardOf(head), {splitterOf("whyRows", Qt::Vertical, {{upper, 250}, {lower, 250}}), 1}}));
    layout()->setContentsMargins({});
    layout()->setSpacing(cardGap);

    const auto choose = [this](const Rows& people) { _selection.choose(_shown->run.study->dataset, people); };
    connect(_finding, &QComboBox::activated, this, &WhyWhoView::explanationWanted);
    connect(_exposed, &Table::rowChosen, this, [this, choose](int row) {
        _groups->clearSelection();
        choose({_people[row]});
    });
    connect(_groups, &Table::rowChosen, this, [this, choose](int row) {
        _exposed->clearSelection();
        choose(row < std::ssize(_shown->leak->who) ? _shown->leak->who[row].rows : Rows());
    });
    connect(_map, &ProjectionPlot::peopleChosen, this, [this, choose](const Rows& people) {
        if (_shown)
            choose(people);
    });
    connect(&selection, &PeopleSelection::changed, this, &WhyWhoView::showChosen);
    connect(&selection, &PeopleSelection::filterChanged, this, &WhyWhoView::listPeople);
}

void WhyWhoView::showRun(const SharedRun& shown) {
    _shown = shown;
    refresh();
}

void WhyWhoView::showEvent(QShowEvent* event) {
    QWidget::showEvent(event);
    refresh();
}

void WhyWhoView::refresh() {
    if (!isVisible())
        return;
    const LeakExplanation* leak = _shown ? _shown->leak.get() : nullptr;
    _finding->clear();
    for (const Finding* finding :
         _shown ? explainableFindings(_shown->run.audit.assessment) : std::vector<const Finding*>()) {
        _finding->addItem(decisionIcon(finding->outcome()),
                          fill(tr("%1: risk %2"), findingLabel(*finding), decimals(finding->risk.value)));
        if (leak != nullptr && findingLabel(*finding) == findingLabel(leak->finding))
            _finding->setCurrentIndex(_finding->count() - 1);
    }
    const QString advice = _finding->count() > 0
                               ? tr("The attacker who won is being run again.")
                               : tr("Choose an assessed run to see why it leaks, and about whom.");
    _attacker->setText(leak != nullptr ? attackerText(*leak) : QString());
    _floors->say({});
    _ignore->menu()->clear();
    _why->showEmpty(advice);
    _groups->showEmpty(advice);
    _map->showScene({.waiting = advice});
    listPeople();
    if (leak != nullptr) {
        showWhy(*leak);
        showWho(*leak);
    } else if (_finding->count() > 0) {
        emit explanationWanted(0);
    }
    _ignore->setEnabled(!_ignore->menu()->isEmpty());
}

void WhyWhoView::showWhy(const LeakExplanation& leak) {
    constexpr std::size_t listed = 8;
    const Run& run = _shown->run;
    std::vector<Score> shares;
    for (const Carrier& carrier : leak.why) {
        if (shares.size() >= listed) {
            shares.back() = {leak.carriers.back().name, shares.back().value + carrier.part};
            continue;
        }
        shares.push_back({carrier.name, carrier.part});
        const Proxy proxy{carrier.name, carrier.kind == Carrier::Kind::Text};
        if (run.recipe.embeddingFile.isEmpty() &&
            (carrier.kind == Carrier::Kind::Column || run.study->texts.contains(carrier.name)))
            _ignore->menu()->addAction(QString(carrier.name).replace('&', "&&"), this,
                                       [this, proxy] { emit ignoreWanted(proxy); });
    }
    _why->showEmpty(tr("Nothing is shown to carry the secret."));
    _why->showScores(shares, notANumber);

    const auto column = std::ranges::find(run.audit.columns, leak.finding.target, &ColumnAudit::name);
    if (column == run.audit.columns.end())
        return;
    QStringList floors;
    if (const GroupAudit* graph = column->graphOnly.headline(); graph != nullptr && graph->beyondChance)
        floors << fill(tr("The graph alone gives AUC %1, so keep it private."),
                       decimals(graph->worst().leakage()));
    if (const double implied = run.preflight->columns[column - run.audit.columns.begin()].taskImpliedAuc;
        !std::isnan(implied))
        floors << fill(tr("The task's answer alone implies AUC %1."), decimals(implied));
    _floors->say(floors.join(' '));
}

void WhyWhoView::showWho(const LeakExplanation& leak) {
    QList<QStringList> rows;
    for (const ExposedSubgroup& group : leak.who)
        rows << QStringList{group.name, asText(group.people), percent(group.exposure)};
    rows << QStringList{leak.who.empty() ? tr("Everyone: no group stands out") : tr("Everyone"),
                        asText(leak.people.size()), percent(std::fmax(0.0, leak.removed))};
    _groups->showRows(
        {tr("Group"), tr("People"),
         tr("Exposure\nThe share of the attacker's doubt about these people that the release removes.")},
        rows);
    _groups->stretch(0);
    _map->showScene({.picture = _shown->pictures.after,
                     .colouring = colourByExposure(leak.exposure),
                     .describe = [ids = _shown->run.study->dataset->ids](int row) { return ids[row]; },
                     .axes = axisTitles(_shown->pictures.kind)});
    showChosen();
}

void WhyWhoView::showChosen() {
    if (!isVisible() || !_shown)
        return;
    _map->highlight(_selection.chosenIn(_shown->run.study->dataset));
    _map->showOnly(_selection.filteredIn(_shown->run.study->dataset));
}

void WhyWhoView::listPeople() {
    constexpr std::size_t mostListed = 100;
    _exposed->showEmpty({});
    if (!isVisible() || !_shown || !_shown->leak)
        return;
    const LeakExplanation& leak = *_shown->leak;
    const Study& study = *_shown->run.study;
    _people = mostExposedPeople(leak.exposure, study.people());
    if (const std::optional<Rows> filtered = _selection.filteredIn(study.dataset))
        std::erase_if(_people, [&](int person) { return !std::ranges::binary_search(*filtered, person); });
    _people.resize(std::min(_people.size(), mostListed));
    const Column* secret = study.dataset->findColumn(leak.finding.target);
    QList<QStringList> rows;
    for (const int person : _people)
        rows << QStringList{study.dataset->ids[person], secret != nullptr ? secret->cell(person) : QString(),
                            percent(leak.belief[person]), percent(leak.control[person])};
    _exposed->showRows({tr("Person"), tr("Truth"), tr("With the release"), tr("Without")}, rows);
    _exposed->setColumnWidth(0, std::min(_exposed->columnWidth(0), 110));
}

} // namespace gv
