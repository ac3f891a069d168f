#include "views/plots/tradeoff_plot.h"

#include "model/methods/registry.h"
#include "views/style.h"

namespace gv {
namespace {

bool comparable(const Study& a, const Study& b) {
    return a.dataset->title == b.dataset->title && a.plan.task == b.plan.task &&
           a.plan.sensitive == b.plan.sensitive;
}

QColor colourOf(const Recipe& recipe) {
    return recipe.steps.empty()
               ? unknownColour().darker()
               : classColour(static_cast<int>(recipe.steps.back().method - allMethods().data()));
}

} // namespace

TradeoffPlot::TradeoffPlot() : Plot("tradeoffPlot", tr("Leakage (worst attacker's AUC)"), tr("Task AUC")) {
    xAxis->setRange(0.48, 1.03);
    yAxis->setRange(0.5, 1);
    connect(this, &QCustomPlot::mousePress, this, &TradeoffPlot::chooseNearest);
}

void TradeoffPlot::addRun(const ShownRun& shown, bool isCurrent) {
    const Audit& audit = shown.run.audit;
    const QPointF at(audit.leakage(), shown.run.study->task ? audit.utility.auc : audit.utility.retainedR2);
    if (std::isnan(at.x() + at.y()))
        return;
    const QColor colour = colourOf(shown.run.recipe);
    addPoint(
        at.x(), at.y(),
        {QCPScatterStyle::ssCircle, QPen(colour, 2), audit.provisional() ? QBrush() : QBrush(colour), 9});
    if (isCurrent)
        addPoint(at.x(), at.y(), {QCPScatterStyle::ssCircle, palette().color(QPalette::Text), 17});
    auto* label = new QCPItemText(this);
    label->position->setCoords(at);
    label->setPositionAlignment(Qt::AlignBottom | (at.x() > 0.85 ? Qt::AlignRight : Qt::AlignLeft));
    label->setPadding({6, 0, 6, 6});
    label->setColor(xAxis->tickLabelColor());
    const QString number = shown.number > 0 ? asText(shown.number) + ' ' : QString();
    label->setText(isCurrent || shown.number <= 4 ? number + shown.run.recipe.name() : number);
    _points.emplace_back(at, shown.number);
}

void TradeoffPlot::showRuns(const std::vector<SharedRun>& runs, const SharedRun& current) {
    wipe();
    _points.clear();
    if (!current)
        return;
    const Study& study = *current->run.study;
    for (const SharedRun& shown : runs)
        if (shown != current && comparable(*shown->run.study, study))
            addRun(*shown, false);
    addRun(*current, true);
    if (const GroupAudit* group = current->run.audit.worstColumn().release.headline())
        shadeChance(group->chanceHigh);
    double lowest = 0.9;
    for (const auto& [at, number] : _points)
        lowest = std::min(lowest, at.y());
    yAxis->setLabel(study.task ? tr("Task AUC") : tr("Features kept"));
    yAxis->setRange(std::floor(lowest * 10 - 0.5) / 10, 1.03);
}

void TradeoffPlot::chooseNearest(const QMouseEvent* event) {
    double nearest = 16;
    int chosen = 0;
    for (const auto& [at, number] : _points) {
        const double distance =
            QLineF(event->position(), {xAxis->coordToPixel(at.x()), yAxis->coordToPixel(at.y())}).length();
        if (distance < nearest && number > 0) {
            nearest = distance;
            chosen = number;
        }
    }
    if (chosen > 0)
        emit runChosen(chosen);
}

} // namespace gv
