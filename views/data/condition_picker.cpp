#include "views/data/condition_picker.h"

#include "model/data/conditions.h"
#include "views/dialogs.h"
#include "views/style/layout.h"
#include "views/style/widgets.h"

namespace gv {

ConditionPicker::ConditionPicker()
    : _hideListed(makeButton(tr("Hide all that are listed"), "hideListed")),
      _ignoreRelated(makeButton({}, "ignoreRelated")) {
    _indexDate->setObjectName("indexDate");
    _indexDate->setAccessibleName(tr("Index date"));
    _indexDate->setEditable(true);
    _indexDate->setSizeAdjustPolicy(QComboBox::AdjustToMinimumContentsLengthWithIcon);
    _indexDate->setInsertPolicy(QComboBox::NoInsert);
    _indexDate->lineEdit()->setPlaceholderText(tr("Index date, such as 2015-12-31"));
    _indexDate->setToolTip(tr("Only events up to this day are features, and the task is what follows. Type a "
                              "date, or choose each patient's own."));
    _window->setObjectName("window");
    _window->setAccessibleName(tr("Days after the index date"));
    _window->setRange(0, 50'000);
    _window->setSpecialValueText(tr("any time later"));
    _window->setSuffix(tr(" days"));
    _window->setKeyboardTracking(false);
    _purpose->setObjectName("conditionPurpose");
    _purpose->setAccessibleName(tr("What a chosen condition is for"));
    _purpose->addItems({tr("Click a condition to predict it"), tr("Click conditions to hide them")});
    _search->setObjectName("conditionSearch");
    _search->setAccessibleName(tr("Find a condition"));
    _search->setPlaceholderText(tr("Search the conditions"));
    _search->setClearButtonEnabled(true);
    setLayout(stackOf(
        {rowOf({{_indexDate, 1}, _window}), _purpose, _search, {_table, 1}, _hideListed, _ignoreRelated}));
    layout()->setContentsMargins({});
    connect(_indexDate, &QComboBox::activated, this, &ConditionPicker::readDates);
    connect(_indexDate->lineEdit(), &QLineEdit::editingFinished, this, &ConditionPicker::readDates);
    connect(_window, &QSpinBox::valueChanged, this, &ConditionPicker::readDates);
    connect(_purpose, &QComboBox::currentIndexChanged, this, &ConditionPicker::filter);
    connect(_search, &QLineEdit::textChanged, this, &ConditionPicker::filter);
    connect(_table, &Table::rowChosen, this, [this](int row) { choose({_listed[row]}); });
    connect(_hideListed, &QPushButton::clicked, this, [this] { choose(_listed); });
    connect(_ignoreRelated, &QPushButton::clicked, this, [this] {
        _plan.ignoredTexts << _related;
        emit planEdited(_plan);
    });
}

void ConditionPicker::showConditions(const DataRequest& request, std::shared_ptr<const Dataset> dataset) {
    _request = request;
    _dataset = std::move(dataset);
    setVisible(!request.records.isEmpty());
    const std::array quiet{QSignalBlocker(_indexDate), QSignalBlocker(_window)};
    _indexDate->clear();
    _indexDate->addItems({QString(), firstDischarge});
    for (std::size_t place = 0; _dataset && place < _dataset->columns.size(); ++place)
        if (const Column& column = _dataset->columns[place];
            column.kind == ColumnKind::Date && column.name != "BIRTHDATE" && column.name != "DEATHDATE")
            _indexDate->addItem(column.name);
    _indexDate->setCurrentText(request.recordOptions.indexDate);
    _window->setValue(request.recordOptions.window.value_or(0));
    _window->setEnabled(!request.recordOptions.indexDate.isEmpty());
    filter();
}

void ConditionPicker::showPlan(const StudyPlan& plan) {
    _plan = plan;
    if (!choosesSecret() && _listed.contains(plan.task))
        _table->markRow(static_cast<int>(_listed.indexOf(plan.task)));
    else
        _table->clearSelection();
    _related = _dataset ? textsRelatedTo(*_dataset, ownTextsOf(*_dataset, plan.sensitive)) : QStringList();
    _related.removeIf([&](const QString& text) { return plan.ignoredTexts.contains(text); });
    _ignoreRelated->setText(fill(tr("Ignore the related texts (%1)"), _related.size()));
    _ignoreRelated->setToolTip(asToolTip(_related.join("; ")));
    _ignoreRelated->setVisible(!_related.isEmpty());
}

/// The window keeps one set of conditions.
QStringList ConditionPicker::secretParts() const {
    const QString secret = _dataset ? _dataset->conditionColumns.value(0) : QString();
    return secret.mid(secret.indexOf('=') + 1).split('|', Qt::SkipEmptyParts);
}

void ConditionPicker::filter() {
    std::vector<const RecordText*> conditions;
    if (_dataset && choosesSecret())
        for (const int place : conditionsOf(*_dataset))
            conditions.push_back(&_dataset->texts[place]);
    else if (_dataset)
        conditions = possibleTasks(*_dataset);
    _listed.clear();
    QList<QStringList> rows;
    const QStringList hidden = secretParts();
    for (const RecordText* condition : conditions) {
        if (!condition->text.contains(_search->text().trimmed(), Qt::CaseInsensitive))
            continue;
        _listed << condition->text;
        const double share = static_cast<double>(condition->diagnosed.size()) / _dataset->people();
        rows << QStringList{decimals(100 * share, 1) + '%', asText(condition->diagnosed.size()),
                            (choosesSecret() && hidden.contains(condition->text) ? "✓ " : "") +
                                condition->text};
    }
    _table->showRows({tr("Prevalence"), tr("People"), tr("Condition")}, rows);
    _hideListed->setVisible(choosesSecret() && !_search->text().trimmed().isEmpty() && !rows.isEmpty());
    showPlan(StudyPlan(_plan));
}

void ConditionPicker::choose(const QStringList& names) {
    if (!choosesSecret()) {
        _plan.task = names.first();
        emit planEdited(_plan);
        return;
    }
    QStringList parts = secretParts();
    if (names.size() > 1 || parts.removeAll(names.first()) == 0)
        (parts << names).removeDuplicates();
    DataRequest request = _request;
    request.recordOptions.secrets = _dataset->conditionColumns.mid(1);
    if (!parts.isEmpty())
        request.recordOptions.secrets.prepend(
            (parts.size() == 1 ? secretName(parts[0])
                               : fill(tr("%1 or %2 more"), secretName(parts[0]), parts.size() - 1)) +
            '=' + parts.join('|'));
    emit requestEdited(request);
}

void ConditionPicker::readDates() {
    DataRequest request = _request;
    request.recordOptions.indexDate = _indexDate->currentText().trimmed();
    request.recordOptions.window = _window->value() > 0 ? std::optional(_window->value()) : std::nullopt;
    if (request != _request)
        emit requestEdited(_request = request);
}

} // namespace gv
