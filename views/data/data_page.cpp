#include "views/data/data_page.h"

#include "model/study/known_columns.h"
#include "views/style/layout.h"
#include "views/style/panels.h"
#include "views/style/widgets.h"

#include <QFileInfo>
#include <QHeaderView>
#include <QMenu>

namespace gv {

DataPage::DataPage(PeopleSelection& selection)
    : _selection(selection), _network(new NetworkView("dataNetwork", selection)),
      _shape(new ShapePanel(selection)), _filter(new FilterPanel("dataFilter", selection)),
      _continue(makeButton(tr("Explore"), "continue")), _share(makeButton(tr("Share…"), "share", true)) {
    _summary->setObjectName("dataSummary");
    _warnings->setObjectName("warnings");
    _warnings->setReadOnly(true);
    _details->addTab(_preview, tr("Preview"));
    _details->addTab(_dropped, QString());
    _details->addTab(_network, tr("Network"));
    _details->setObjectName("dataDetails");
    _warnings->setAccessibleName(tr("Warnings"));
    _warnings->setTabChangesFocus(true);
    auto* glance = new QTabWidget;
    glance->setObjectName("glance");
    glance->addTab(_shape, tr("Links"));
    glance->addTab(_filter, tr("Filter"));

    QBoxLayout* forms = stackOf({_source, headingLabel(tr("Study"), 1), makeStudyForm(), {}});
    forms->setContentsMargins(0, 0, 4, 0);
    QWidget* side = boxOf(
        stackOf({_title, _summary, {scrolling(forms), 3}, headingLabel(tr("Warnings"), 1), {_warnings, 1}}));
    QWidget* handing = boxOf(stackOf({{_recipient, 1}, _next, rowOf({_continue, _share})}));
    QWidget* roles =
        boxOf(stackOf({headingLabel(tr("Give each column a role")),
                       hintLabel(tr("Sensitive columns are to be hidden. The task is what the data "
                                    "is for. Features go into the embedding.")),
                       {rowOf({{_columnList, 1}, {_conditions, 1}}), 1}}));
    QWidget* lower = splitterOf(
        "dataLower", Qt::Horizontal,
        {{asPanel(_details, tr("Preview and network")), 490}, {asPanel(glance, tr("Links and filter")), 220}},
        400);
    QWidget* middle =
        splitterOf("dataRows", Qt::Vertical, {{asPanel(roles, tr("Columns")), 370}, {lower, 260}});
    setLayout(rowOf({splitterOf("dataSides", Qt::Horizontal,
                                {{asPanel(side, tr("Files and warnings")), 330},
                                 {middle, 720},
                                 {asPanel(handing, tr("Recipient")), 270}},
                                500)}));

    connect(_columnList, &ColumnList::columnChosen, _filter, &FilterPanel::showColumn);
    connect(_shape, &ShapePanel::measured, _columns, &ColumnModel::showShapes);
    connect(&selection, &PeopleSelection::filterChanged, this, &DataPage::showPreview);
    connect(_columns, &ColumnModel::planEdited, this, &DataPage::planEdited);
    // Queued, as reading the files again resets the model that is still being edited.
    connect(_columns, &ColumnModel::requestEdited, this, &DataPage::requestEdited, Qt::QueuedConnection);
    connect(_source, &SourceForm::requestEdited, this, &DataPage::requestEdited, Qt::QueuedConnection);
    connect(_recipient, &RecipientForm::recipientEdited, this, [this](const Recipient& recipient) {
        _plan.recipient = recipient;
        emit planEdited(_plan);
    });
    connect(_share, &QPushButton::clicked, this, &DataPage::shareWanted);
    connect(_continue, &QPushButton::clicked, this, &DataPage::finished);
    connect(_conditions, &ConditionPicker::planEdited, this, &DataPage::planEdited);
    connect(_conditions, &ConditionPicker::requestEdited, this, &DataPage::requestEdited,
            Qt::QueuedConnection);
}

QLayout* DataPage::makeStudyForm() {
    auto* form = new QFormLayout;
    const auto addShare = [&](QCheckBox* box, QDoubleSpinBox* spin, const char* name, const QString& label,
                              double value, const QString& help) {
        box->setText(label);
        box->setToolTip(help);
        box->setObjectName(name);
        spin->setRange(0.01, 1);
        spin->setSingleStep(0.05);
        spin->setValue(value);
        spin->setKeyboardTracking(false);
        form->addRow(box, named(spin, label));
        connect(box, &QCheckBox::clicked, this, &DataPage::readStudyForm);
        connect(spin, &QDoubleSpinBox::valueChanged, this, &DataPage::readStudyForm);
    };
    addShare(_limitDisclosure, _disclose, "limitDisclosure", tr("The method sees only"), 0.3,
             tr("The method sees the sensitive values of only this share of the training people. Otherwise "
                "it sees all that are known."));
    addShare(_linkSimilar, _similarity, "linkSimilar", tr("Link similar rows"), 0.7,
             tr("Links each row to those at least this similar, relative to its best match."));
    _similarity->setMaximum(0.99);
    _seed->setRange(0, std::numeric_limits<int>::max());
    _seed->setKeyboardTracking(false);
    _seed->setToolTip(tr("Decides the split into training, validation and test people."));
    form->addRow(tr("Seed"), _seed);
    _group->setObjectName("group");
    _group->setSizeAdjustPolicy(QComboBox::AdjustToMinimumContentsLengthWithIcon);
    _group->setToolTip(tr("One person's rows stay on one side of every split."));
    form->addRow(tr("One person is"), _group);
    connect(_group, &QComboBox::activated, this, &DataPage::readStudyForm);
    _keepTaskTexts->setText(tr("Keep texts that give the task away"));
    form->addRow(_keepTaskTexts);
    form->addRow(_restoreTexts);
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
    connect(_seed, &QSpinBox::valueChanged, this, &DataPage::readStudyForm);
    connect(_keepTaskTexts, &QCheckBox::clicked, this, &DataPage::readStudyForm);
    return form;
}

void DataPage::readStudyForm() {
    StudyPlan plan = _plan;
    plan.disclose = _limitDisclosure->isChecked() ? std::optional(_disclose->value()) : std::nullopt;
    plan.similarity = _linkSimilar->isChecked() ? std::optional(_similarity->value()) : std::nullopt;
    plan.keepTaskTexts = _keepTaskTexts->isChecked();
    plan.seed = _seed->value();
    plan.groupIdentical = _group->currentIndex() == 1;
    plan.group = _group->currentData().toString();
    emit planEdited(plan);
}

void DataPage::showSummary(const Graph& graph) {
    const int texts = graph.nodeCount() - _dataset->people();
    const QString counts = fill(tr("%1 people, %2 edges, %3 columns"), _dataset->people(), graph.edgeCount(),
                                _dataset->columns.size());
    _summary->setText(
        texts > 0 ? fill(_keepTaskTexts->isHidden() ? tr("%1, %2 things") : tr("%1, %2 texts"), counts, texts)
                  : counts);
}

void DataPage::showData(const DataRequest& request, const std::shared_ptr<const Dataset>& dataset) {
    _dataset = dataset;
    const QString path = dataset ? dataset->title : request.nodes + request.graph + request.records;
    _title->setText(_title->fontMetrics().elidedText(QFileInfo(path).fileName(), Qt::ElideMiddle, 300));
    _source->showSource(request, dataset.get());
    _columns->showColumns(dataset, request);
    _conditions->showConditions(request, dataset);
    _summary->clear();
    _group->clear();
    _group->addItems({tr("One row"), tr("All identical rows")});
    for (std::size_t place = 0; dataset && place < dataset->columns.size(); ++place)
        _group->addItem(fill(tr("All rows of one %1"), dataset->columns[place].name),
                        dataset->columns[place].name);
    _linkSimilar->setEnabled(dataset && dataset->graph.edgeCount() == 0);
    _keepTaskTexts->setVisible(!request.records.isEmpty());
    const QStringList dropped = dataset ? dataset->dropped : QStringList();
    _dropped->showCells({tr("What was left out, and why")}, static_cast<int>(dropped.size()),
                        [dropped](int row, int) { return dropped[row]; });
    _details->setTabText(1, fill(tr("Left out (%1)"), dropped.size()));
    _network->showPeople({dataset, nullptr});
    _shape->showPeople({dataset, nullptr});
    _filter->showDataset(dataset);
    showPreview();
    if (dataset)
        showSummary(dataset->graph);
}

void DataPage::showPreview() {
    const Rows filtered = _selection.filteredIn(_dataset);
    _details->setTabText(0, filtered.empty() ? tr("Preview")
                                             : fill(tr("Preview (%1 filtered)"), filtered.size()));
    if (!_dataset) {
        _preview->showRows({}, {});
        return;
    }
    QStringList headers{_dataset->idColumn.isEmpty() ? tr("Row") : _dataset->idColumn};
    for (const Column& column : _dataset->columns)
        headers << column.name;
    _preview->showCells(headers, filtered.empty() ? _dataset->people() : static_cast<int>(filtered.size()),
                        [dataset = _dataset, filtered](int row, int column) {
                            const int person = filtered.empty() ? row : filtered[row];
                            return column == 0 ? dataset->ids[person]
                                               : dataset->columns[column - 1].cell(person);
                        });
}

void DataPage::showPlan(const StudyPlan& plan) {
    _plan = plan;
    _columns->showPlan(plan);
    _conditions->showPlan(plan);
    _recipient->showRecipient(plan.recipient, _dataset ? knowableNames(*_dataset, plan) : QStringList(),
                              !plan.task.isEmpty());
    _limitDisclosure->setChecked(plan.disclose.has_value());
    _disclose->setEnabled(plan.disclose.has_value());
    _linkSimilar->setChecked(plan.similarity.has_value());
    _similarity->setEnabled(plan.similarity.has_value());
    _keepTaskTexts->setChecked(plan.keepTaskTexts);
    _group->setCurrentIndex(plan.group.isEmpty() ? (plan.groupIdentical ? 1 : 0)
                                                 : _group->findData(plan.group));
    _restoreTexts->setText(fill(tr("Bring back an ignored text (%1)"), plan.ignoredTexts.size()));
    _restoreTexts->setVisible(!plan.ignoredTexts.isEmpty());
    const std::array quiet{QSignalBlocker(_seed), QSignalBlocker(_disclose), QSignalBlocker(_similarity)};
    _disclose->setValue(plan.disclose.value_or(_disclose->value()));
    _similarity->setValue(plan.similarity.value_or(_similarity->value()));
    _seed->setValue(static_cast<int>(plan.seed));
}

void DataPage::showStudy(const std::shared_ptr<const Study>& study, const QStringList& warnings) {
    _warnings->setPlainText(warnings.join("\n\n"));
    _continue->setEnabled(study != nullptr);
    _share->setEnabled(study != nullptr);
    if (study && study->dataset == _dataset) {
        showSummary(study->network().graph());
        _network->showPeople({_dataset, study});
        _shape->showPeople({_dataset, study});
    }
    if (_plan.sensitive.isEmpty())
        _next->setText(tr("Mark at least one column as sensitive."));
    else
        _next->setText(_plan.task.isEmpty()
                           ? tr("No task is chosen, so only the features will be kept.")
                           : fill(tr("Hide %1 and keep %2."), listSome(_plan.sensitive), quoted(_plan.task)));
}

} // namespace gv
