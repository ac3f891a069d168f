#include "views/people/chosen_panel.h"

#include "model/audit/common_traits.h"
#include "model/audit/explanation.h"
#include "views/style/layout.h"

namespace gv {
namespace {

/// The reasons, and then the columns and links that were not among them.
QList<QStringList> personRows(const Study& study, int person, const Explanation& explanation) {
    QList<QStringList> rows;
    QSet<QString> listed;
    for (const Reason& reason : explanation.reasons) {
        rows << QStringList{(reason.logOdds > 0 ? "+" : "") + decimals(reason.logOdds), reason.name,
                            reason.value};
        listed << reason.name;
    }
    for (const Column& column : study.dataset->columns)
        if (!listed.contains(column.name))
            rows << QStringList{{}, column.name, column.cell(person)};
    for (const int node :
         explanation.reasons.empty() ? study.network().graph().neighbours(person) : std::span<const int>())
        rows << QStringList{{},
                            fill(Text::tr("link to %1"), node < study.people()
                                                             ? study.dataset->ids[node]
                                                             : study.texts[node - study.people()])};
    return rows;
}

} // namespace

ChosenPanel::ChosenPanel(const QString& name, PeopleSelection& selection)
    : _selection(selection), _table(new Table(name, tr("The selected people"))) {
    _title->setObjectName(name + "Title");
    setLayout(stackOf({_title, {_table, 1}}));
    layout()->setContentsMargins(0, 4, 0, 0);
    connect(&selection, &PeopleSelection::changed, this, &ChosenPanel::describe);
    connect(&_describing, &JobLane::failed, _title, &QLabel::setText);
}

void ChosenPanel::showRun(const SharedRun& shown, std::optional<std::size_t> column) {
    _shown = shown;
    _column = shown ? column.value_or(shown->run.audit.worstPlace()) : 0;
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
    Rows people = _selection.chosenIn(dataset);
    if (people.empty())
        people = _selection.filteredIn(dataset);
    _table->showRows({}, {});
    if (people.empty()) {
        _title->setText(tr("Select a person to see why they are exposed, or a group to see what it shares."));
    } else if (people.size() == 1) {
        explain(people[0]);
    } else {
        _title->setText(fill(tr("What these %1 people share"), people.size()));
        _describing.submit(
            [this, dataset, people](const Progress& progress, const JobLane::Deliver& deliver) {
                QList<QStringList> rows;
                for (const Trait& trait : commonTraits(*dataset, people, progress))
                    rows << QStringList{trait.inGroup, trait.elsewhere, trait.name};
                deliver([this, rows] { _table->showRows({tr("These"), tr("Others"), tr("Trait")}, rows); });
            });
    }
}

void ChosenPanel::explain(int person) {
    const Study& study = *_shown->run.study;
    const QString who =
        fill(tr("%1, with %2 links"), study.dataset->ids[person], study.network().graph().degree(person));
    _title->setText(who);
    _describing.submit([=, this, run = _shown->run, column = _column](const Progress& progress,
                                                                      const JobLane::Deliver& deliver) {
        const Labels& labels = run.study->sensitive[column];
        const Explanation explanation =
            explainExposure(*run.study, run.release->vectors, labels, person, progress);
        const QString title =
            explanation.reasons.empty()
                ? who
                : fill(tr("%1. A linear attacker with the release and the graph gives their true %2 a chance "
                          "of %3, against %4 for an average person."),
                       who, quoted(labels.name), percent(explanation.belief),
                       percent(explanation.usualBelief));
        deliver([this, title, rows = personRows(*run.study, person, explanation)] {
            _title->setText(title);
            _table->showRows({tr("Pull\nHow far it moves the attacker toward the truth, in log-odds."),
                              tr("From"), tr("Value")},
                             rows);
            _table->setColumnWidth(1, std::min(_table->columnWidth(1), _table->width() / 2));
        });
    });
}

} // namespace gv
