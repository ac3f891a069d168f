#include "views/plots/attack_plots.h"

#include "model/report/colours.h"

namespace gv {

AttackerPlot::AttackerPlot() : Plot("attackerPlot", tr("Leakage (AUC, with its 95% interval)"), {}) {
    xAxis->setRange(0.49, 1.01);
    yAxis->setRangeReversed(true);
}

void AttackerPlot::showGroup(const GroupAudit& group) {
    wipe();
    const auto names = QSharedPointer<QCPAxisTickerText>::create();
    for (int place = 0; place < std::ssize(group.attacks); ++place) {
        const Attack& attack = group.attacks[place];
        names->addTick(place, attackerLabel(attack.attacker));
        QCPGraph* interval = addGraph();
        interval->addData(attack.low(), place);
        interval->addData(attack.high(), place);
        interval->setPen(QPen(legible(classColour(place)), 2));
        addPoint(attack.leakage(), place, {QCPScatterStyle::ssDisc, legible(classColour(place)), 9});
    }
    yAxis->setTicker(names);
    yAxis->setRange(-0.9 - static_cast<double>(group.attacks.size()) / 16,
                    static_cast<double>(group.attacks.size()) - 0.4);
    shadeChance(group.chanceHigh);
}

RocPlot::RocPlot() : Plot("rocPlot", tr("False-positive rate"), tr("True-positive rate")) {
    xAxis->setRange(0, 1.01);
    yAxis->setRange(0, 1.01);
}

void RocPlot::showGroup(const GroupAudit& group) {
    wipe();
    QCPGraph* diagonal = addGraph();
    diagonal->setData({0, 1}, {0, 1});
    diagonal->setPen(QPen(unknownColour(), 1, Qt::DashLine));
    for (int place = 0; place < std::ssize(group.attacks); ++place) {
        const Attack& attack = group.attacks[place];
        QCPGraph* curve = addGraph();
        for (const RocPoint& point : attack.roc)
            curve->addData(point.falseRate, point.trueRate);
        curve->setPen(QPen(legible(classColour(place)), &attack == &group.worst() ? 2.5 : 1));
    }
}

} // namespace gv
