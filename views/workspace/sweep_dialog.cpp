#include "views/workspace/sweep_dialog.h"

#include "model/methods/registry.h"
#include "views/dialogs.h"
#include "views/style/layout.h"
#include "views/style/widgets.h"

#include <QFormLayout>

namespace gv {

SweepDialog::SweepDialog(QWidget* parent)
    : QDialog(parent), _start(makeButton(tr("Start the sweep"), "startSweep", true)) {
    setObjectName("sweepDialog");
    setWindowTitle(tr("Sweep"));
    resize(780, 480);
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
    // Each method can be followed by cohorts, but that is listed only once it is asked for.
    keys << keys.last() + '+' + recommendedMethod().key;
    _methods->setFixedWidth(260);
    for (const Parameter& parameter : variableParameters(keys))
        addAxisRow(*_axisRows, parameter.key);
    _axisRows->addStretch();
    _axes.value("strength").varied->setChecked(true);
    _presets->setObjectName("sweepPreset");
    _presets->setPlaceholderText(tr("Start from a paper's experiment"));
    _presets->setAccessibleName(_presets->placeholderText());
    _presets->setSizeAdjustPolicy(QComboBox::AdjustToMinimumContentsLengthWithIcon);
    for (const SweepPreset& preset : sweepPresets())
        _presets->addItem(preset.label);
    _asInPaper->setText(tr("As in the paper"));
    _strategy->setObjectName("strategy");
    _strategy->setAccessibleName(tr("How settings are chosen"));
    _strategy->addItems({tr("Every combination"), tr("Spread at random"), tr("More where the best lie")});
    for (const auto& [box, name, value, help] :
         {std::tuple{_budget, "budget", 20, tr("How many settings to try.")},
          {_seeds, "seeds", 3,
           tr("How often each setting is run, each time with another split. This gives the error bars.")}}) {
        box->setObjectName(name);
        box->setRange(1, 1000);
        box->setValue(value);
        box->setToolTip(help);
        box->setAccessibleName(help);
        connect(box, &QSpinBox::valueChanged, this, &SweepDialog::planEdited);
    }
    _estimate->setObjectName("estimate");
    auto* form = new QFormLayout;
    form->addRow(_strategy->accessibleName(), _strategy);
    form->addRow(tr("Settings to try"), _budget);
    form->addRow(tr("Seeds for each"), _seeds);
    QPushButton* cancel = makeButton(tr("Cancel"), "closeSweep");
    _start->setDefault(true);
    setLayout(stackOf({{rowOf({stackOf({_presets, {_methods, 1}, _asInPaper}),
                               {stackOf({{scrolling(_axisRows), 1}, form}), 1}}),
                        1},
                       rowOf({{_estimate, 1}, cancel, _start})}));

    connect(cancel, &QPushButton::clicked, this, &QDialog::reject);
    connect(_methods, &QListWidget::itemChanged, this, [this] {
        _fixed.clear();
        showChoices();
    });
    connect(_strategy, &QComboBox::currentIndexChanged, this, &SweepDialog::showChoices);
    connect(_presets, &QComboBox::activated, this, [this](int place) {
        const SweepPreset preset = sweepPresets().at(place);
        showPlan({.methods = preset.methods, .fixed = {{"preset", "paper"}}, .axes = preset.axes});
    });
    connect(_asInPaper, &QCheckBox::toggled, this, &SweepDialog::planEdited);
    connect(_start, &QPushButton::clicked, this, &QDialog::accept);
    showChoices();
}

void SweepDialog::addAxisRow(QBoxLayout& rows, const QString& key) {
    AxisRow row{nullptr, new QCheckBox(key), new QLineEdit, headingLabel({}, 1)};
    row.heading->setObjectName(key + "Heading");
    row.heading->setWordWrap(true);
    row.varied->setObjectName(key + "Varied");
    row.values->setObjectName(key + "Values");
    row.values->setAccessibleName(key);
    row.values->setToolTip(tr("A list such as 0.1, 1, 10, or a range such as 0..1. A grid cuts a range into "
                              "five values, or into nine with 0..1:9."));
    row.values->setEnabled(false);
    row.values->setFixedWidth(210);
    row.box = boxOf(stackOf({row.heading, rowOf({{row.varied, 1}, row.values})}));

    rows.addWidget(row.box);
    connect(row.varied, &QCheckBox::toggled, row.values, &QWidget::setEnabled);
    connect(row.varied, &QCheckBox::toggled, this, &SweepDialog::planEdited);
    connect(row.values, &QLineEdit::textChanged, this, &SweepDialog::planEdited);
    _axes[key] = row;
}

QStringList SweepDialog::chosenMethods() const {
    QStringList keys;
    for (int row = 0; row < _methods->count(); ++row)
        if (_methods->item(row)->checkState() == Qt::Checked)
            keys << _methods->item(row)->data(Qt::UserRole).toString();
    return keys;
}

void SweepDialog::showChoices() {
    for (const AxisRow& row : std::as_const(_axes))
        row.box->hide();
    // By the methods that take them: those of one method first, and then the shared ones.
    const QStringList methods = chosenMethods();
    QHash<QString, Rows> takers;
    for (int method = 0; method < methods.size(); ++method)
        for (const Parameter& parameter : variableParameters({methods[method]}))
            takers[parameter.key].push_back(method);
    std::vector<Parameter> parameters = variableParameters(methods);
    std::stable_sort(parameters.begin(), parameters.end(), [&](const Parameter& a, const Parameter& b) {
        return std::pair(takers[a.key].size(), takers[a.key]) <
               std::pair(takers[b.key].size(), takers[b.key]);
    });
    _asInPaper->setEnabled(std::any_of(methods.begin(), methods.end(), [](const QString& key) {
        return methodNamed(key.section('+', 0, 0)).hasPaperPreset;
    }));
    int place = 0;
    for (const Parameter& parameter : parameters) {
        const AxisRow& row = _axes[parameter.key];
        QStringList names;
        for (const int method : takers[parameter.key])
            names << methods[method];
        row.heading->setText(fill(tr("Vary for %1"), names.join(", ")));
        row.heading->setVisible(place == 0 || takers[parameters[place - 1].key] != takers[parameter.key]);
        row.values->setPlaceholderText(asText(parameter.lowest) + ".." + asText(parameter.highest));
        row.varied->setText(parameter.key.startsWith(stepPrefix(1))
                                ? fill(tr("%1, of the cohorts"), parameter.label)
                                : parameter.label);
        row.varied->setToolTip(asToolTip(parameter.help));
        _axisRows->removeWidget(row.box);
        _axisRows->insertWidget(place++, row.box);
        row.box->show();
    }
    _budget->setEnabled(_strategy->currentIndex() > 0);
    emit planEdited();
}

void SweepDialog::showPlan(const SweepPlan& plan) {
    for (const QString& key : plan.methods)
        if (_methods->model()
                ->match(_methods->model()->index(0, 0), Qt::UserRole, key, 1, Qt::MatchExactly)
                .isEmpty())
            (new QListWidgetItem(key, _methods))->setData(Qt::UserRole, key);
    for (int row = 0; row < _methods->count(); ++row)
        _methods->item(row)->setCheckState(
            plan.methods.contains(_methods->item(row)->data(Qt::UserRole).toString()) ? Qt::Checked
                                                                                      : Qt::Unchecked);
    for (const AxisRow& row : std::as_const(_axes))
        row.varied->setChecked(false);
    for (const Axis& axis : plan.axes) {
        _axes[axis.key].varied->setChecked(true);
        _axes[axis.key].values->setText(axis.values);
    }
    _strategy->setCurrentIndex(static_cast<int>(Strategy::Grid));
    _fixed = plan.fixed;

    _asInPaper->setChecked(_fixed.remove("preset") > 0);
    emit planEdited();
}

SweepPlan SweepDialog::plan() const {
    SweepPlan plan{.methods = chosenMethods(),
                   .fixed = _fixed,
                   .strategy = static_cast<Strategy>(_strategy->currentIndex()),
                   .seeds = _seeds->value(),
                   .budget = _budget->value()};
    for (const Parameter& parameter : variableParameters(plan.methods))
        if (const AxisRow row = _axes[parameter.key]; row.varied->isChecked())
            plan.axes.push_back({parameter.key, row.values->text()});
    for (const Axis& axis : plan.axes)
        plan.fixed.remove(axis.key);
    if (_asInPaper->isChecked() && _asInPaper->isEnabledTo(this))
        plan.fixed["preset"] = "paper";
    return plan;
}

void SweepDialog::showEstimate(const QString& text, bool canStart) {
    _estimate->setText(text);
    _start->setEnabled(canStart);
}

} // namespace gv
