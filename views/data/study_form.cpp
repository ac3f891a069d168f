#include "views/data/study_form.h"

#include "model/base/text.h"
#include "model/study/links/link_accounting.h"
#include "views/dialogs.h"

#include <QMenu>

namespace gv {

StudyForm::StudyForm() {
    _form->setContentsMargins({});
    addOptional(_disclose, "limitDisclosure",
                tr("Show the method the secrets of only this share of the people"),
                tr("The method sees the sensitive values of only this share of the training people. "
                   "Otherwise it sees all that are known."),
                0.3, 1);
    addOptional(_similarity, "linkSimilar", tr("Link rows that are at least this similar"),
                tr("Links each row to those at least this similar, relative to its best match."), 0.7, 0.99);
    addOptional(_linkEpsilon, "privateLinks", tr("Make the links differentially private, at this ε"),
                tr("A method then sees only noisy sums over each person's links. A lower ε hides them "
                   "better, and costs more of the task."),
                1, highestLinkEpsilon);
    addOptional(_linkTotal, "linkTotal", tr("The most ε that all releases together may spend on the links"),
                tr("Otherwise it is the last total that was set, or the first private release's ε."), 4,
                10 * highestLinkEpsilon);
    _form->addRow(_liftsTotal);
    connect(_liftsTotal, &QCheckBox::clicked, this, &StudyForm::read);
    _seed->setObjectName("seed");
    _seed->setRange(0, std::numeric_limits<int>::max());
    _seed->setKeyboardTracking(false);
    _seed->setToolTip(tr("Decides the split into training, validation and test people."));
    _form->addRow(tr("Seed of the random choices"), _seed);
    _group->setObjectName("group");
    _group->setSizeAdjustPolicy(QComboBox::AdjustToMinimumContentsLengthWithIcon);
    _group->setMinimumContentsLength(18);
    _group->setToolTip(tr("One person's rows stay on one side of every split."));
    _form->addRow(tr("One person is"), _group);
    addTexts();
    connect(_seed, &QSpinBox::valueChanged, this, &StudyForm::read);
    connect(_group, &QComboBox::activated, this, &StudyForm::read);
}

void StudyForm::addOptional(const Optional& field, const char* name, const QString& label,
                            const QString& help, double value, double highest) {
    field.box->setText(label);
    field.box->setToolTip(asToolTip(help));
    field.box->setObjectName(name);
    field.spin->setObjectName(field.box->objectName() + "Value");
    field.spin->setRange(0.01, highest);
    field.spin->setSingleStep(0.05);
    field.spin->setValue(value);
    field.spin->setKeyboardTracking(false);
    _form->addRow(field.box, named(field.spin, label));
    connect(field.box, &QCheckBox::clicked, this, &StudyForm::read);
    connect(field.spin, &QDoubleSpinBox::valueChanged, this, &StudyForm::read);
}

void StudyForm::Optional::show(std::optional<double> value) const {
    const QSignalBlocker quiet(spin);
    box->setChecked(value.has_value());
    spin->setEnabled(value.has_value());
    spin->setValue(value.value_or(spin->value()));
}

void StudyForm::addTexts() {
    _form->addRow(_keepTaskTexts);
    _form->addRow(_restoreTexts);
    connect(_keepTaskTexts, &QCheckBox::clicked, this, &StudyForm::read);
    auto* menu = new QMenu(_restoreTexts);
    _restoreTexts->setMenu(menu);
    connect(
        menu, &QMenu::triggered, this,
        [this](const QAction* action) {
            _plan.ignoredTexts.removeIf(
                [&](const QString& text) { return action->data().isNull() || action->data() == text; });
            emit planEdited(_plan);
        },
        Qt::QueuedConnection);
    connect(menu, &QMenu::aboutToShow, this, [this, menu] {
        menu->clear();
        menu->addAction(tr("All of them"));
        for (const QString& text : std::as_const(_plan.ignoredTexts))
            menu->addAction(QString(text).replace('&', "&&"))->setData(text);
    });
}

void StudyForm::read() {
    StudyPlan plan = _plan;
    plan.disclose = _disclose.value();
    plan.similarity = _similarity.value();
    plan.linkEpsilon = _linkEpsilon.value();
    plan.linkDelta = plan.linkEpsilon ? plan.linkDelta : std::nullopt;
    plan.recipient.linkTotal = _liftsTotal->isChecked() ? HUGE_VAL : _linkTotal.value();
    plan.keepTaskTexts = _keepTaskTexts->isChecked();
    plan.seed = _seed->value();
    plan.groupIdentical = _group->currentIndex() == 1;
    plan.group = _group->currentData().toString();
    emit planEdited(plan);
}

void StudyForm::showData(const Dataset* dataset, bool hasRecords) {
    _group->clear();
    _group->addItems({tr("One row"), tr("All identical rows")});
    for (std::size_t place = 0; dataset != nullptr && place < dataset->columns.size(); ++place)
        _group->addItem(fill(tr("All rows of one %1"), dataset->columns[place].name),
                        dataset->columns[place].name);
    _similarity.box->setEnabled(dataset != nullptr && dataset->graph.edgeCount() == 0);
    for (QCheckBox* box : {_linkEpsilon.box, _linkTotal.box, _liftsTotal})
        box->setEnabled(dataset != nullptr && dataset->graph.edgeCount() > 0);
    _keepTaskTexts->setVisible(hasRecords);
}

void StudyForm::showPlan(const StudyPlan& plan) {
    _plan = plan;
    _disclose.show(plan.disclose);
    _similarity.show(plan.similarity);
    _linkEpsilon.show(plan.linkEpsilon);
    _liftsTotal->setChecked(plan.recipient.linkTotal == HUGE_VAL);
    _linkTotal.show(_liftsTotal->isChecked() ? std::nullopt : plan.recipient.linkTotal);
    _keepTaskTexts->setChecked(plan.keepTaskTexts);
    _group->setCurrentIndex(plan.group.isEmpty() ? (plan.groupIdentical ? 1 : 0)
                                                 : _group->findData(plan.group));
    _restoreTexts->setText(fill(tr("Bring back an ignored text (%1)"), plan.ignoredTexts.size()));
    _restoreTexts->setVisible(!plan.ignoredTexts.isEmpty());
    const QSignalBlocker quiet(_seed);
    _seed->setValue(static_cast<int>(plan.seed));
}

} // namespace gv
