#include "views/explore/explore_page.h"

#include "views/decision_banner.h"
#include "views/plots/loss_plot.h"
#include "views/style/colours.h"
#include "views/style/layout.h"
#include "views/style/widgets.h"

namespace gv {

ExplorePage::ExplorePage()
    : _losses(new LossPlot), _finishAudit(makeButton(tr("Finish the assessment"), "finishAudit")),
      _export(makeButton(tr("Export…"), "export")) {
    _losses->setFixedHeight(170);
    auto* side = new QTabWidget;
    side->setObjectName("planning");
    side->setDocumentMode(true);
    side->addTab(boxOf(stackOf({{_methods, 1}, _losses})), tr("One run"));
    side->addTab(_sweep, tr("Sweep"));
    side->setFixedWidth(320);
    _losses->hide();
    setLayout(rowOf({side, {stackOf({rowOf({{_verdict, 1}, _finishAudit, _export}), {_views, 1}}), 1}}));
    _verdict->setMinimumHeight(2 * fontMetrics().lineSpacing() + 16);
    connect(_finishAudit, &QPushButton::clicked, this, &ExplorePage::fullAuditWanted);
    connect(_export, &QPushButton::clicked, this, &ExplorePage::exportWanted);
    showCurrent(nullptr);
}

void ExplorePage::showCurrent(const SharedRun& current) {
    _current = current;
    _views->showCurrent(current ? std::optional(current->record) : std::nullopt);
    _views->people()->showRun(current);
    enableButtons();
    if (!current) {
        _verdict->say(tr("Choose a method and train it, or start a sweep. Each run adds a point to the plot: "
                         "the best ones lie at the top left."),
                      unknownColour());
        return;
    }
    sayDecision(*_verdict, current->run);
    if (!current->record.parameters().contains("epochs"))
        _losses->hide();
}

void ExplorePage::showBusy(bool busy) {
    _busy = busy;
    enableButtons();
}

void ExplorePage::enableButtons() {
    const bool isRun = _current && _current->record.number > 0;
    _export->setEnabled(isRun && !_current->run.audit.provisional());
    _finishAudit->setVisible(isRun && (_current->run.audit.provisional() || !_current->record.decision) &&
                             !_busy);
}

void ExplorePage::addEpoch(const EpochLosses& losses) {
    _losses->show();
    _losses->addEpoch(losses);
}

} // namespace gv
