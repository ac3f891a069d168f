#include "views/data/recipient_form.h"

#include "model/audit/threat.h"
#include "views/dialogs.h"
#include "views/style/layout.h"
#include "views/style/widgets.h"

#include <QFormLayout>

namespace gv {
namespace {

enum KnowsChoice { Anything, SomeColumns };
/// The spin box's value that stands for no limit.
constexpr double noLimit = -0.01;

} // namespace

RecipientForm::RecipientForm() {
    _knows->setObjectName("recipientKnows");
    _knows->setAccessibleName(tr("What do they know about these people?"));
    _knows->addItems({tr("Perhaps anything: assume the worst"), tr("Only what is ticked below")});
    for (const auto& [box, name, text] : {std::tuple{_ids, "getsIds", tr("They get the real ids")},
                                          {_labels, "getsTask", tr("They get the task's labels")},
                                          {_graph, "knowsGraph", tr("They have the graph")},
                                          {_earlier, "hasEarlier", tr("They have an earlier release…")}}) {
        box->setObjectName(name);
        box->setText(text);
    }
    _known->setFixedHeight(130);
    _knows->setSizeAdjustPolicy(QComboBox::AdjustToMinimumContentsLengthWithIcon);
    setLayout(stackOf({plainLabel(tr("What do they know about these people?")),
                       _knows,
                       _known,
                       _ids,
                       _labels,
                       _graph,
                       _earlier,
                       headingLabel(tr("The most risk you accept"), 1),
                       makeLimits(),
                       {}}));
    layout()->setContentsMargins({});
    layout()->setSpacing(4);

    connect(_knows, &QComboBox::activated, this, &RecipientForm::read);
    for (const QCheckBox* box : {_ids, _labels, _graph})
        connect(box, &QCheckBox::clicked, this, &RecipientForm::read);
    connect(_known, &KnownColumnsList::knownEdited, this, [this](const QStringList& known) {
        _recipient.known = known;
        emit recipientEdited(_recipient);
    });
    connect(_earlier, &QCheckBox::clicked, this, [this](bool has) {
        const auto take = [this](const QStringList& paths) {
            _recipient.earlierFiles = paths;
            emit recipientEdited(_recipient);
        };
        _earlier->setChecked(false);
        if (has)
            askForPaths(this, tr("Choose the earlier releases of these people"), QFileDialog::ExistingFiles,
                        take);
        else
            take({});
    });
}

QLayout* RecipientForm::makeLimits() {
    auto* form = new QFormLayout;
    form->setVerticalSpacing(3);
    for (const Threat& threat : allThreats()) {
        auto* spin = new QDoubleSpinBox;
        spin->setObjectName(threat.key + "Limit");
        spin->setRange(threat.defaultLimit ? 0 : noLimit, 1);
        spin->setSpecialValueText(threat.defaultLimit ? QString() : tr("no limit"));
        spin->setSingleStep(0.01);
        spin->setKeyboardTracking(false);
        spin->setToolTip(
            asToolTip(threat.help + ' ' +
                      tr("The risk is the share of the attacker's doubt that the release removes.")));
        form->addRow(threat.label, spin);
        _limits[threat.key] = spin;
        connect(spin, &QDoubleSpinBox::valueChanged, this, [this, &threat](double value) {
            if (value < 0 || value == threat.defaultLimit)
                _recipient.limits.remove(threat.key);
            else
                _recipient.limits[threat.key] = value;
            emit recipientEdited(_recipient);
        });
    }
    return form;
}

void RecipientForm::read() {
    _recipient.known = _knows->currentIndex() == Anything
                           ? std::nullopt
                           : std::optional(_recipient.known.value_or(QStringList()));
    _recipient.getsIds = _ids->isChecked();
    _recipient.getsTask = _labels->isChecked();
    _recipient.knowsGraph = _graph->isChecked();
    emit recipientEdited(_recipient);
}

void RecipientForm::showRecipient(const Recipient& recipient, const QStringList& knowable, bool hasTask) {
    _recipient = recipient;
    _knows->setCurrentIndex(recipient.known ? SomeColumns : Anything);
    _known->showColumns(knowable, recipient);
    _known->setVisible(recipient.known.has_value());
    _ids->setChecked(recipient.getsIds);
    _labels->setChecked(recipient.getsTask);
    _labels->setEnabled(hasTask);
    _graph->setChecked(recipient.knowsGraph);
    _earlier->setChecked(!recipient.earlierFiles.isEmpty());
    _earlier->setToolTip(asToolTip(recipient.earlierFiles.join('\n')));
    for (const auto& [threat, spin] : _limits.asKeyValueRange()) {
        const QSignalBlocker quiet(spin);
        spin->setValue(limitFor(recipient, threat).value_or(noLimit));
    }
}

} // namespace gv
