#include "views/workspace/decision_strip.h"

#include "model/audit/reasons.h"
#include "model/audit/summary.h"
#include "model/report/colours.h"
#include "views/style/flat_style.h"
#include "views/style/layout.h"

#include <QPainter>

namespace gv {

DecisionStrip::DecisionStrip()
    : _why(makeButton(tr("Why?"), "why")),
      _fit(makeButton(Symbol::Shield, tr("Make it fit to send"), "makeFit", true)),
      _finish(makeButton(tr("Finish the assessment"), "finishAudit")) {
    _fit->setToolTip(tr("Forms cohorts after this run, at the widest setting that is within your limits."));
    _words->setForegroundRole(QPalette::PlaceholderText);
    QBoxLayout* lines = stackOf({rowOf({emboldened(_title, 1.1), {_figures, 1}}), _words});
    lines->setSpacing(1);
    lines->itemAt(0)->layout()->setSpacing(12);
    _figures->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Preferred);
    _words->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Preferred);
    setLayout(rowOf({{lines, 1}, _why, _finish, _fit}));
    layout()->setContentsMargins(48, 6, 10, 6);
    setFixedHeight(2 * fontMetrics().lineSpacing() + 22);
    connect(_why, &QPushButton::clicked, this, &DecisionStrip::whyWanted);
    connect(_fit, &QPushButton::clicked, this, &DecisionStrip::fitWanted);
    connect(_finish, &QPushButton::clicked, this, &DecisionStrip::fullAuditWanted);
}

void DecisionStrip::showRun(const SharedRun& shown, bool busy) {
    const bool isRun = shown && shown->record.number > 0;
    const bool isAssessed = isRun && shown->record.decision && !shown->run.audit.assessment.outdated;
    _decision = isAssessed ? shown->record.decision : std::nullopt;
    _figures->say({});
    if (!shown) {
        _title->say(tr("No run yet"));
        _words->say(tr("Choose a method and train it, or start a sweep."));
    } else if (!isRun) {
        _title->say(tr("Preview"));
        _figures->say(fill(tr("Quick attackers reach AUC %1"), decimals(shown->run.audit.leakage())));
        _words->say(
            tr("Compare it only with other previews. Let go of the slider for a run and its decision."));
    } else if (!isAssessed) {
        _title->say(fill(tr("Run %1: no decision yet"), shown->record.number));
        _words->say(busy ? tr("The attackers are at work.")
                         : tr("Finish the assessment before you share it."));
    } else {
        const Assessment& assessment = shown->run.audit.assessment;
        _title->say(fill(shown->run.recipe.isUnprotected() ? tr("Run %1, unprotected: %2") : tr("Run %1: %2"),
                         shown->record.number, shown->record.state()));
        _figures->say(outcomeReason(*assessment.deciding()));
        // One line has room for the deciding finding alone.
        _words->say(
            summarise(_decision == Outcome::WithinLimits ? assessment : Assessment{{*assessment.deciding()}},
                      shown->record.plan.recipient)
                .reason);
    }
    _why->setVisible(isAssessed);
    _fit->setVisible(isAssessed && _decision != Outcome::WithinLimits);
    _finish->setVisible(isRun && !isAssessed && !busy);
    update();
}

void DecisionStrip::paintEvent(QPaintEvent* /*event*/) {
    QPainter painter(this);
    QColor tint = outcomeColour(_decision);
    drawRounded(painter, rect(), palette().color(QPalette::Base), Qt::transparent, 7);
    tint.setAlpha(28);
    drawRounded(painter, rect(), tint, QColor(tint.red(), tint.green(), tint.blue(), 110), 7);
    decisionIcon(_decision).paint(&painter, QRect(12, height() / 2 - 13, 26, 26));
}

} // namespace gv
