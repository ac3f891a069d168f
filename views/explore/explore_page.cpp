#include "views/explore/explore_page.h"

#include "model/report/colours.h"
#include "views/decision_banner.h"
#include "views/style/layout.h"
#include "views/style/panels.h"
#include "views/style/widgets.h"

namespace gv {

ExplorePage::ExplorePage(PeopleSelection& selection)
    : _views(new RunViews(selection)), _finishAudit(makeButton(tr("Finish the assessment"), "finishAudit")),
      _export(makeButton(tr("Export…"), "export")), _share(makeButton(tr("Share this run…"), "shareRun")) {
    auto* side = new QTabWidget;
    side->setObjectName("planning");
    side->setDocumentMode(true);
    side->addTab(_methods, tr("One run"));
    side->addTab(_sweep, tr("Sweep"));
    // Its height is fixed, so that a longer decision moves nothing.
    QWidget* verdict = named(scrolling(stackOf({_verdict})), tr("Decision"));
    verdict->setFixedHeight(3 * fontMetrics().lineSpacing() + 14);
    QWidget* results = boxOf(stackOf({rowOf({{verdict, 1}, _finishAudit, _export, _share}), {_views, 1}}));
    setLayout(rowOf({splitterOf("exploreSides", Qt::Horizontal,
                                {{asPanel(side, tr("Methods and sweeps")), 310}, {results, 1010}}, 500)}));
    connect(_training, &TrainingPanel::frameChosen, _views->people(), &PeopleView::showFrame);
    connect(_finishAudit, &QPushButton::clicked, this, &ExplorePage::fullAuditWanted);
    connect(_share, &QPushButton::clicked, this, &ExplorePage::shareWanted);
    connect(_export, &QPushButton::clicked, this, &ExplorePage::exportWanted);
    showCurrent(nullptr);
}

void ExplorePage::showCurrent(const SharedRun& current) {
    _current = current;
    _views->showCurrent(current ? std::optional(current->record) : std::nullopt);
    _views->showPeople(current);
    _training->showRelease(current ? current->run.release : nullptr);
    enableButtons();
    if (!current) {
        _verdict->say(tr("Choose a method and train it, or start a sweep. Each run adds a point to the plot: "
                         "the best ones lie at the top left."),
                      unknownColour());
        return;
    }
    sayDecision(*_verdict, current->run);
}

void ExplorePage::showBusy(bool busy) {
    _busy = busy;
    if (!busy && _training->isTraining())
        _training->showRelease(nullptr);
    enableButtons();
}

void ExplorePage::enableButtons() {
    const bool isRun = _current && _current->record.number > 0;
    _export->setEnabled(isRun && !_current->run.audit.provisional());
    _share->setEnabled(_export->isEnabled());
    _finishAudit->setVisible(
        isRun && (_current->run.audit.provisional() || _current->run.audit.assessment.outdated) && !_busy);
}

} // namespace gv
