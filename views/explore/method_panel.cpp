#include "views/explore/method_panel.h"

#include "model/methods/registry.h"
#include "views/style/layout.h"
#include "views/style/widgets.h"

#include <QFileInfo>

namespace gv {

MethodPanel::MethodPanel(QWidget* training)
    : _embeddingName(plainLabel()), _lastStep(new SettingsForm(recommendedMethod())) {
    QPushButton* useFeatures = makeButton(tr("Use the features"), "useFeatures");
    _embeddingRow = boxOf(rowOf({{_embeddingName, 1}, useFeatures}));
    _method->setObjectName("method");
    _lastStep->setObjectName("lastStep");
    _thenProtect->setObjectName("thenProtect");
    _thenProtect->setText(tr("Then form cohorts"));
    QBoxLayout* forms = stackOf({});
    for (const Method& method : allMethods()) {
        _method->addItem(method.label, method.key);
        _forms << new SettingsForm(method);
        _forms.last()->setObjectName(method.key + "Form");
        forms->addWidget(_forms.last());
    }
    forms->addLayout(stackOf({_thenProtect, _lastStep, {}}));
    for (const SettingsForm* form : _forms + QList{_lastStep}) {
        connect(form, &SettingsForm::moved, this, [this] { emit previewWanted(recipe()); });
        connect(form, &SettingsForm::settled, this, [this] { emit trainWanted(recipe()); });
    }

    QPushButton* train = makeButton(tr("Train and assess"), "train", true);
    train->setShortcut(tr("Ctrl+Return"));
    QPushButton* search = makeButton(tr("Find the best within my limits"), "search");
    search->setToolTip(tr("Tries many methods and settings, and takes the most useful that is within the "
                          "limits on the Data page."));
    setLayout(stackOf(
        {_embeddingRow, named(_method, tr("Method")), {scrolling(forms), 1}, training, train, search}));
    layout()->setContentsMargins(0, 6, 0, 0);

    connect(useFeatures, &QPushButton::clicked, this, [this] { setEmbeddingFile({}); });
    connect(_method, &QComboBox::currentIndexChanged, this, &MethodPanel::showChosenForms);
    connect(_thenProtect, &QCheckBox::toggled, this, &MethodPanel::showChosenForms);
    connect(train, &QPushButton::clicked, this, [this] { emit trainWanted(recipe()); });
    connect(search, &QPushButton::clicked, this, [this] { emit searchWanted(_embeddingFile); });
    setEmbeddingFile({});
    showChosenForms();
}

void MethodPanel::showChosenForms() {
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
