#include "views/explore/sweep_panel.h"

#include "model/methods/registry.h"
#include "views/dialogs.h"
#include "views/style/layout.h"
#include "views/style/widgets.h"

namespace gv {

SweepPanel::SweepPanel() : _start(makeButton(tr("Start the sweep"), "startSweep", true)) {
    _methods->setObjectName("sweepMethods");
    _methods->setAccessibleName(tr("Methods"));
    QStringList keys;
    for (const Method& method : allMethods()) {
        auto* item = new QListWidgetItem(method.label, _methods);
        item->setData(Qt::UserRole, method.key);
        item->setToolTip(asToolTip(method.help));
        item->setCheckState(
            &method == &recommendedMethod() || &method == &unprotectedMethod() ? Qt::Checked : Qt::Unchecked);
        keys << method.key;
    }
    _methods->setFixedHeight(5 * _methods->sizeHintForRow(0) + 12);
    for (const Parameter& parameter : variableParameters(keys))
        addAxisRow(*_axisRows, parameter.key);
    _axisRows->addStretch();
    _axes.value("strength").varied->setChecked(true);
    _strategy->setObjectName("strategy");
    _strategy->addItems({tr("Grid"), tr("Random"), tr("Adaptive")});
    for (const auto& [box, name, value, help] :
         {std::tuple{_budget, "budget", 20, tr("How many settings to try.")},
          {_seeds, "seeds", 3,
           tr("How often each setting is run, each time with another split. This gives the error bars.")}}) {
        box->setObjectName(name);
        box->setRange(1, 1000);
        box->setValue(value);
        box->setToolTip(help);
        connect(box, &QSpinBox::valueChanged, this, &SweepPanel::planEdited);
    }
    _budget->setPrefix(tr("Tries: "));
    _seeds->setPrefix(tr("Seeds: "));
    _estimate->setObjectName("estimate");
    setLayout(stackOf({_methods,
                       headingLabel(tr("Vary"), 1),
                       {scrolling(_axisRows), 1},
                       rowOf({{_strategy, 1}, _budget, _seeds}),
                       _strategyHelp,
                       _estimate,
                       _start}));
    layout()->setContentsMargins(0, 6, 0, 0);
    connect(_methods, &QListWidget::itemChanged, this, &SweepPanel::showChoices);
    connect(_strategy, &QComboBox::currentIndexChanged, this, &SweepPanel::showChoices);
    connect(_start, &QPushButton::clicked, this, &SweepPanel::startWanted);
    showChoices();
}

void SweepPanel::addAxisRow(QBoxLayout& rows, const QString& key) {
    AxisRow row{nullptr, new QCheckBox(key), new QLineEdit, hintLabel()};
    row.varied->setObjectName(key + "Varied");
    row.values->setObjectName(key + "Values");
    row.values->setAccessibleName(key);
    row.values->setToolTip(tr("A list such as 0.1, 1, 10, or a range such as 0..1. A grid cuts a range into "
                              "five values, or into nine with 0..1:9."));
    row.values->setEnabled(false);
    row.values->setFixedWidth(160);
    row.box = boxOf(stackOf({rowOf({{row.varied, 1}, row.values}), row.help}));
    row.box->layout()->setSpacing(0);
    rows.addWidget(row.box);
    connect(row.varied, &QCheckBox::toggled, row.values, &QWidget::setEnabled);
    connect(row.varied, &QCheckBox::toggled, this, &SweepPanel::planEdited);
    connect(row.values, &QLineEdit::textChanged, this, &SweepPanel::planEdited);
    _axes[key] = row;
}

QStringList SweepPanel::chosenMethods() const {
    QStringList keys;
    for (int row = 0; row < _methods->count(); ++row)
        if (_methods->item(row)->checkState() == Qt::Checked)
            keys << _methods->item(row)->data(Qt::UserRole).toString();
    return keys;
}

void SweepPanel::showChoices() {
    for (const AxisRow& row : std::as_const(_axes))
        row.box->hide();
    int place = 0;
    for (const Parameter& parameter : variableParameters(chosenMethods())) {
        const AxisRow& row = _axes[parameter.key];
        row.values->setPlaceholderText(asText(parameter.lowest) + ".." + asText(parameter.highest));
        row.help->setText(parameter.help);
        _axisRows->removeWidget(row.box);
        _axisRows->insertWidget(place++, row.box);
        row.box->show();
    }
    _budget->setEnabled(_strategy->currentIndex() > 0);
    _strategyHelp->setText(QStringList{
        tr("Tries every combination."), tr("Spreads the tries evenly over the ranges."),
        tr("Tries more where the best trade-offs lie, and spares the test people.")}[_strategy
                                                                                         ->currentIndex()]);
    emit planEdited();
}

SweepPlan SweepPanel::plan() const {
    SweepPlan plan{.methods = chosenMethods(),
                   .strategy = static_cast<Strategy>(_strategy->currentIndex()),
                   .seeds = _seeds->value(),
                   .budget = _budget->value()};
    for (const Parameter& parameter : variableParameters(plan.methods))
        if (const AxisRow row = _axes[parameter.key]; row.varied->isChecked())
            plan.axes.push_back({parameter.key, row.values->text()});
    return plan;
}

void SweepPanel::showEstimate(const QString& text, bool canStart) {
    _estimate->setText(text);
    _start->setEnabled(canStart);
}

} // namespace gv
