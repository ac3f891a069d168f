#include "views/people/chosen_panel.h"

#include "model/audit/common_traits.h"
#include "model/audit/summary.h"
#include "views/style/layout.h"

namespace gv {

namespace {

QString valueCarried(const Carrier& carrier, const Study& study, int person) {
    const Graph& graph = study.network().graph();
    if (carrier.kind == Carrier::Kind::Column)
        return study.dataset->column(carrier.name).cell(person);
    if (carrier.kind == Carrier::Kind::Links)
        return asText(graph.degree(person));
    const auto text = static_cast<int>(study.texts.indexOf(carrier.name));
    if (carrier.kind != Carrier::Kind::Text || text < 0)
        return {};
    return graph.linked(person, study.people() + text) ? Text::tr("yes") : Text::tr("no");
}

} // namespace

ChosenPanel::ChosenPanel(const QString& name, PeopleSelection& selection)
    : _selection(selection), _table(new Table(name, tr("What sets the selected people apart"))) {
    _title->setObjectName(name + "Title");
    setLayout(stackOf({_title, {_table, 1}}));
    layout()->setContentsMargins(0, 6, 0, 0);
    connect(&selection, &PeopleSelection::changed, this, &ChosenPanel::describe);
    connect(&_describing, &JobLane::failed, _title, &QLabel::setText);
}

void ChosenPanel::showRun(const SharedRun& shown) {
    _shown = shown;
    describe();
}

void ChosenPanel::showEvent(QShowEvent* event) {
    QWidget::showEvent(event);
    describe();
}

void ChosenPanel::describe() {
    _describing.cancel();
    if (!isVisible())
        return;
    const std::shared_ptr<const Dataset> dataset = _shown ? _shown->run.study->dataset : nullptr;
    const Rows people = _selection.focusIn(dataset).value_or(Rows());
    _title->clear();
    _table->showEmpty(
        people.empty() ? tr("Select a person to see why they are exposed, or a group to see what it shares.")
                       : QString());
    if (people.size() == 1) {
        explain(people[0]);
    } else if (!people.empty()) {
        _title->setText(fill(tr("What these %1 people share"), people.size()));
        _describing.submit(
            [this, dataset, people](const Progress& progress, const JobLane::Deliver& deliver) {
                QList<QStringList> rows;
                for (const Trait& trait : commonTraits(*dataset, people, progress))
                    rows << QStringList{trait.name, trait.inGroup, trait.elsewhere};
                deliver([this, rows] {
                    _table->showRows({tr("Trait"), tr("These"), tr("Others")}, rows);
                    _table->stretch(0);
                });
            });
    }
}

void ChosenPanel::explain(int person) {
    const Study& study = *_shown->run.study;
    const QString& id = study.dataset->ids[person];
    _title->setText(id);
    if (!_shown->leak) {
        _table->showEmpty(tr("The explanation follows the assessment."));
        emit explanationWanted();
        return;
    }
    const LeakExplanation& leak = *_shown->leak;
    QList<QStringList> rows;
    for (const Carrier& reason : leak.reasonsFor(person))
        rows << QStringList{reason.name, valueCarried(reason, study, person),
                            QStringLiteral("×") + decimals(std::exp(reason.part))};
    if (rows.isEmpty()) {
        _table->showEmpty(tr("This person was not among those attacked."));
        return;
    }
    _title->setText(
        fill(tr("%1: the best attacker (%2) is %3 sure of their true %4, against %5 without the release."),
             id, attackerLabel(leak.attacker), percent(leak.belief[person]), quoted(leak.finding.target),
             percent(leak.control[person])));
    _table->showRows({tr("Clue"), tr("Value"),
                      tr("Odds\nHow many times it multiplies the attacker's odds of being right.")},
                     rows);
    _table->setColumnWidth(1, std::min(_table->columnWidth(1), 80));
    _table->stretch(0);
}

} // namespace gv
