#include "views/workspace/method_panel.h"

#include "model/methods/registry.h"
#include "views/dialogs.h"
#include "views/style/card.h"
#include "views/style/layout.h"
#include "views/style/widgets.h"

#include <QFileInfo>

namespace gv {

MethodPanel::MethodPanel() : _embeddingName(plainLabel()), _lastStep(new SettingsForm(recommendedMethod())) {
    QToolButton* useFeatures = symbolButton(Symbol::Close, tr("Use the features"), "useFeatures");
    _embeddingRow = boxOf(rowOf({{_embeddingName, 1}, useFeatures}));
    _method->setObjectName("method");
    _method->setSizeAdjustPolicy(QComboBox::AdjustToMinimumContentsLengthWithIcon);
    _method->setMaxVisibleItems(20);
    _lastStep->setObjectName("lastStep");
    _thenProtect->setObjectName("thenProtect");
    _thenProtect->setText(tr("Then form cohorts"));
    QBoxLayout* forms = stackOf({});
    for (const Method& method : allMethods()) {
        _method->addItem(method.label, method.key);
        _method->setItemData(_method->count() - 1, asToolTip(method.help), Qt::ToolTipRole);
        _forms << new SettingsForm(method);
        _forms.last()->setObjectName(method.key + "Form");
        forms->addWidget(_forms.last());
    }
    forms->addLayout(stackOf({_thenProtect, _lastStep, {}}));
    for (const SettingsForm* form : _forms + QList{_lastStep}) {
        connect(form, &SettingsForm::moved, this, [this] { emit previewWanted(recipe()); });
        connect(form, &SettingsForm::approached, this,
                [this](const QString& key) { emit sliderApproached(recipe(), key); });
        connect(form, &SettingsForm::settled, this, &MethodPanel::askToTrain);
    }

    QPushButton* train = makeButton(Symbol::Play, tr("Train and assess"), "train", true);
    train->setShortcut(tr("Ctrl+Return"));
    QPushButton* sweep = makeButton(Symbol::Sweep, tr("Sweep round this…"), "sweepRound");
    setLayout(stackOf({cardOf(
        tr("Method"),
        tr("These are the chosen run's settings. Drag a slider for a preview, and let go for a new run. "
           "Hover over a setting to see what it does."),
        {}, stackOf({_embeddingRow, named(_method, tr("Method")), {scrolling(forms), 1}, train, sweep}))}));
    layout()->setContentsMargins({});

    connect(useFeatures, &QToolButton::clicked, this, [this] { setEmbeddingFile({}); });
    connect(_method, &QComboBox::currentIndexChanged, this, &MethodPanel::showChosenForms);
    connect(_thenProtect, &QCheckBox::toggled, this, &MethodPanel::showChosenForms);
    connect(train, &QPushButton::clicked, this, &MethodPanel::askToTrain);
    connect(sweep, &QPushButton::clicked, this, [this] { emit sweepWanted(recipe()); });
    setEmbeddingFile({});
    showChosenForms();
}

void MethodPanel::askToTrain() {
    _asked = recipe();
    emit trainWanted(recipe());
}

void MethodPanel::showRecipe(const Recipe& recipe) {
    if (recipe == _asked || _lastStep->isHeld() || std::ranges::any_of(_forms, &SettingsForm::isHeld))
        return;
    _asked.reset();
    setEmbeddingFile(recipe.embeddingFile);
    // These have no settings, and the next step from them is to protect.
    if (recipe.steps.empty() || recipe.isUnprotected())
        return;
    _method->setCurrentIndex(_method->findData(recipe.steps[0].method->key));
    _forms[_method->currentIndex()]->showSettings(recipe.steps[0].settings);
    const bool thenCohorts = recipe.steps.size() > 1 && recipe.steps[1].method == &recommendedMethod();
    _thenProtect->setChecked(thenCohorts);
    if (thenCohorts)
        _lastStep->showSettings(recipe.steps[1].settings);
}

void MethodPanel::showChosenForms() {
    _method->setToolTip(_method->currentData(Qt::ToolTipRole).toString());
    for (int place = 0; place < _forms.size(); ++place)
        _forms[place]->setVisible(place == _method->currentIndex());
    _thenProtect->setVisible(_method->currentIndex() > 0);
    _lastStep->setVisible(_method->currentIndex() > 0 && _thenProtect->isChecked());
}

void MethodPanel::setEmbeddingFile(const QString& path) {
    _embeddingFile = path;
    _embeddingName->setText(fill(tr("Starts from %1"), QFileInfo(path).fileName()));
    _embeddingRow->setVisible(!path.isEmpty());
}

Recipe MethodPanel::recipe() const {
    Recipe recipe{_embeddingFile, {_forms[_method->currentIndex()]->step()}};
    if (!_lastStep->isHidden())
        recipe.steps.push_back(_lastStep->step());
    return recipe;
}

} // namespace gv
