#include "views/leakage/who_section.h"

#include "model/audit/exposure.h"
#include "views/plots/projection_plot.h"
#include "views/style/layout.h"
#include "views/style/widgets.h"

namespace gv {

WhoSection::WhoSection() : _projection(new ProjectionPlot("exposure")) {
    _projection->setMinimumHeight(300);

    setLayout(stackOf({headingLabel(tr("Who?")), _explanation,
                       rowOf({{_peopleTable, 1}, {_subgroupTable, 1}, {_projection, 1}})}));
    layout()->setContentsMargins({});
    connect(_peopleTable, &Table::rowChosen, this, [this](int row) {
        _subgroupTable->clearSelection();
        _projection->highlight({_people[row]});
    });
    connect(_subgroupTable, &Table::rowChosen, this, [this](int row) {
        _peopleTable->clearSelection();
        _projection->highlight(_subgroups[row].rows);
    });
}

void WhoSection::showColumn(const ShownRun& shown, int column) {
    const ColumnAudit& audit = shown.run.audit.columns[column];
    const Study& study = *shown.run.study;
    const Labels& labels = study.sensitive[column];
    QString explanation =
        tr("Exposure is how far the worst attacker's belief in a person's true class has moved from its "
           "share (0%) to certainty (100%). Select a row to find it in the release.");
    if (audit.outcome != LeakOutcome::Leaks)
        explanation += ' ' + tr("No leak was found, so these may be lucky guesses.");
    _explanation->setText(shown.run.audit.provisional() ? tr("This needs the full audit.") : explanation);

    _people = mostExposedPeople(audit, 100);
    QList<QStringList> rows;
    for (const int person : _people)
        rows << QStringList{percent(audit.exposure[person]), percent(audit.confidence[person]),
                            labels.classNames[labels.classes.of[person]], study.dataset->ids[person]};
    _peopleTable->showRows({tr("Exposure"), tr("Confidence"), tr("True class"), tr("Person")}, rows);

    _subgroups = audit.subgroups;
    rows.clear();
    for (const ExposedSubgroup& subgroup : _subgroups)
        rows << QStringList{percent(subgroup.exposure), asText(subgroup.people), subgroup.name};
    _subgroupTable->showRows({tr("Exposure"), tr("People"), tr("Subgroup")}, rows);

    _projection->showScene({.picture = shown.pictures.after,
                            .colouring = colourByExposure(audit.exposure),
                            .caption = fill(tr("Leakage %1"), decimals(audit.release.leakage())),
                            .describe = [ids = study.dataset->ids](int row) { return ids[row]; }});
}

} // namespace gv
