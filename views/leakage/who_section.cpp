#include "views/leakage/who_section.h"

#include "model/audit/exposure.h"
#include "views/plots/projection_plot.h"
#include "views/style/layout.h"
#include "views/style/widgets.h"

namespace gv {

WhoSection::WhoSection(PeopleSelection& selection)
    : _selection(selection), _projection(new ProjectionPlot("exposure")),
      _reasons(new ChosenPanel("reasons", selection)) {
    _projection->setMinimumHeight(300);

    setLayout(stackOf({headingLabel(tr("Who?")), _explanation,
                       rowOf({{_peopleTable, 1}, {_subgroupTable, 1}, {_projection, 1}, {_reasons, 1}})}));
    layout()->setContentsMargins({});
    connect(_peopleTable, &Table::rowChosen, this, [this](int row) {
        _subgroupTable->clearSelection();
        _selection.choose(_shown->run.study->dataset, {_people[row]});
    });
    connect(_subgroupTable, &Table::rowChosen, this, [this](int row) {
        _peopleTable->clearSelection();
        _selection.choose(_shown->run.study->dataset, _subgroups[row].rows);
    });
    connect(_projection, &ProjectionPlot::peopleChosen, this,
            [this](const Rows& people) { _selection.choose(_shown->run.study->dataset, people); });
    connect(&selection, &PeopleSelection::changed, this, &WhoSection::showChosen);
    connect(&selection, &PeopleSelection::filterChanged, this, &WhoSection::listPeople);
}

void WhoSection::showChosen() {
    if (!_shown)
        return;
    _projection->highlight(_selection.chosenIn(_shown->run.study->dataset));
    _projection->showOnly(_selection.filteredIn(_shown->run.study->dataset));
}

void WhoSection::listPeople() {
    constexpr std::size_t mostListed = 100;
    if (!_shown)
        return;
    const ColumnAudit& audit = _shown->run.audit.columns[_column];
    const Study& study = *_shown->run.study;
    const Labels& labels = study.sensitive[_column];
    const Rows filtered = _selection.filteredIn(study.dataset);
    _people = rowsWhere(mostExposedPeople(audit, study.people()), [&](int person) {
        return filtered.empty() || std::binary_search(filtered.begin(), filtered.end(), person);
    });
    _people.resize(std::min(_people.size(), mostListed));
    QList<QStringList> rows;
    for (const int person : _people)
        rows << QStringList{percent(audit.exposure[person]), percent(audit.confidence[person]),
                            labels.classNames[labels.classes.of[person]], study.dataset->ids[person]};
    _peopleTable->showRows({tr("Exposure"), tr("Confidence"), tr("True class"),
                            filtered.empty() ? tr("Person") : tr("Person (filtered)")},
                           rows);
}

void WhoSection::showColumn(const SharedRun& run, int column) {
    _shown = run;
    _column = column;
    const ShownRun& shown = *run;
    const ColumnAudit& audit = shown.run.audit.columns[column];
    const Study& study = *shown.run.study;
    QString explanation =
        tr("Exposure is how far the worst attacker's belief in a person's true class has moved from its "
           "share (0%) to certainty (100%). Select a row to find it in the release.");
    if (!audit.beyondChance())
        explanation += ' ' + tr("These attackers did not beat chance, so these may be lucky guesses.");
    _explanation->setText(shown.run.audit.provisional() ? tr("This needs the full audit.") : explanation);

    listPeople();
    _subgroups = audit.subgroups;
    QList<QStringList> rows;
    for (const ExposedSubgroup& subgroup : _subgroups)
        rows << QStringList{percent(subgroup.exposure), asText(subgroup.people), subgroup.name};
    _subgroupTable->showRows({tr("Exposure"), tr("People"), tr("Subgroup")}, rows);

    _projection->showScene({.picture = shown.pictures.after,
                            .colouring = colourByExposure(audit.exposure),
                            .caption = fill(tr("Leakage %1"), decimals(audit.release.leakage())),
                            .describe = [ids = study.dataset->ids](int row) { return ids[row]; }});
    _reasons->showRun(run, column);
    showChosen();
}

} // namespace gv
