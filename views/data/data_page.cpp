#include "views/data/data_page.h"

#include "model/study/known_columns.h"
#include "views/help/flags.h"
#include "views/style/card.h"
#include "views/style/panels.h"

#include <QDialog>
#include <QFileInfo>

namespace gv {

namespace {

/// A button that opens the form in a dialog. Each change counts at once, so the page behind it follows.
QPushButton* optionsButton(QWidget* page, Symbol symbol, const QString& title, const QString& name,
                           QWidget* form) {
    auto* dialog = new QDialog(page);
    dialog->setObjectName(name + "Dialog");
    dialog->setWindowTitle(title);
    QPushButton* close = makeButton(DataPage::tr("Close"), name + "Close");
    dialog->setLayout(stackOf({form, rowOf({{}, close})}));
    static_cast<QBoxLayout*>(dialog->layout())->addStrut(440);
    dialog->layout()->setSizeConstraint(QLayout::SetFixedSize);
    // Return ends an edit, and must press no button.
    for (QPushButton* each : dialog->findChildren<QPushButton*>())
        each->setAutoDefault(false);
    QPushButton* button = makeButton(symbol, title + QStringLiteral("…"), name);
    QObject::connect(button, &QPushButton::clicked, dialog, &QWidget::show);
    QObject::connect(close, &QPushButton::clicked, dialog, &QDialog::accept);
    return button;
}

} // namespace

DataPage::DataPage(PeopleSelection& selection)
    : _network(new NetworkView("dataNetwork", selection)), _preview(new PeopleTable("preview", selection)),
      _filter(new FilterPanel("dataFilter", selection)),
      _continue(makeButton(Symbol::Play, tr("See what leaks"), "continue", true)) {
    _warnings->setObjectName("warnings");
    _warnings->setReadOnly(true);
    _warnings->setFrameShape(QFrame::NoFrame);
    _warnings->setAccessibleName(tr("Warnings"));
    _warnings->setPlaceholderText(tr("Nothing to warn of so far."));
    _warnings->setTabChangesFocus(true);
    _details->setObjectName("dataDetails");
    _details->setDocumentMode(true);
    _details->addTab(_preview, tr("People"));
    _details->addTab(_dropped, QString());
    _details->addTab(_network, tr("Network"));

    QBoxLayout* lists = rowOf({{_columnList, 4}, {_conditions, 3}});
    lists->setSpacing(2 * cardGap);
    QWidget* roles =
        cardOf(tr("What is to be hidden, and what is it for?"),
               tr("Tick Hide for each sensitive column, and Keep for the task: what the recipient wants to "
                  "predict. The other columns are features, and go into the embedding."),
               {}, lists);
    QWidget* lower = splitterOf("dataBelow", Qt::Horizontal,
                                {{asPanel(cardOf(_details), tr("People and network")), 690},
                                 {asPanel(cardOf(_filter), tr("Filter")), 300}},
                                400);
    QWidget* middle =
        splitterOf("dataMiddle", Qt::Vertical, {{asPanel(roles, tr("Columns")), 370}, {lower, 270}});
    QWidget* recipient =
        cardOf(tr("Who gets it?"),
               tr("The risk depends on what the recipient already knows. If in doubt, assume the worst."), {},
               scrolling(stackOf({_recipient})));
    QWidget* side = splitterOf("dataSide", Qt::Vertical,
                               {{asPanel(recipient, tr("Recipient")), 430},
                                {asPanel(cardOf(tr("Warnings"), {}, {}, _warnings), tr("Warnings")), 210}});
    setLayout(stackOf(
        {makeHead(), {splitterOf("dataAcross", Qt::Horizontal, {{middle, 1000}, {side, 345}}, 500), 1}}));
    layout()->setContentsMargins(cardGap, 0, cardGap, 0);
    layout()->setSpacing(cardGap);
    connectForms();
}

QLayout* DataPage::makeHead() {
    for (QLabel* line : {_summary, static_cast<LineLabel*>(_shape)})
        line->setForegroundRole(QPalette::PlaceholderText);
    _shape->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Preferred);
    _next->setWordWrap(false);
    QBoxLayout* lines = stackOf({rowOf({emboldened(_title, 1.15), {_summary, 1}}), _shape});
    lines->setSpacing(0);
    lines->itemAt(0)->layout()->setSpacing(12);
    return rowOf({{lines, 1},
                  optionsButton(this, Symbol::Folder, tr("Import options"), "importOptions", _source),
                  optionsButton(this, Symbol::Options, tr("Study options"), "studyOptions", _options),
                  _next,
                  _continue});
}

void DataPage::connectForms() {
    connect(_columnList, &ColumnList::columnChosen, this, [this](int column) {
        if (column >= 0)
            _filter->showFacet(_dataset->columns[column].name);
    });
    connect(_shape, &ShapeLabel::measured, _columns, &ColumnModel::showShapes);
    connect(_preview, &PeopleTable::counted, this,
            [this](int people) { _details->setTabText(0, fill(tr("People (%1)"), people)); });
    connect(_columns, &ColumnModel::planEdited, this, &DataPage::planEdited);
    connect(_conditions, &ConditionPicker::planEdited, this, &DataPage::planEdited);
    connect(_options, &StudyForm::planEdited, this, &DataPage::planEdited);
    // Queued, as reading the files again resets the model that is still being edited.
    connect(_columns, &ColumnModel::requestEdited, this, &DataPage::requestEdited, Qt::QueuedConnection);
    connect(_source, &SourceForm::requestEdited, this, &DataPage::requestEdited, Qt::QueuedConnection);
    connect(_conditions, &ConditionPicker::requestEdited, this, &DataPage::requestEdited,
            Qt::QueuedConnection);
    connect(_recipient, &RecipientForm::recipientEdited, this, [this](const Recipient& recipient) {
        _plan.recipient = recipient;
        emit planEdited(_plan);
    });
    connect(_continue, &QPushButton::clicked, this, &DataPage::finished);
}

void DataPage::showSummary(const Graph& graph) {
    const int texts = graph.nodeCount() - _dataset->people();
    const QString counts = fill(tr("%1 people, %2 edges, %3 columns"), _dataset->people(), graph.edgeCount(),
                                _dataset->columns.size());
    _summary->say(texts > 0 ? fill(_hasRecords ? tr("%1, %2 texts") : tr("%1, %2 things"), counts, texts)
                            : counts);
}

void DataPage::showData(const DataRequest& request, const std::shared_ptr<const Dataset>& dataset) {
    _dataset = dataset;
    _hasRecords = !request.records.isEmpty();
    _title->say(
        QFileInfo(dataset ? dataset->title : request.nodes + request.graph + request.records).fileName());
    _source->showSource(request, dataset.get());
    _columns->showColumns(dataset, request);
    _conditions->showConditions(request, dataset);
    _options->showData(dataset.get(), _hasRecords);
    _summary->say({});

    const QStringList dropped = dataset ? dataset->dropped : QStringList();
    _dropped->showEmpty(tr("Nothing was left out."));
    _dropped->showCells({tr("What was left out, and why")}, static_cast<int>(dropped.size()),
                        [dropped](int row, int) { return dropped[row]; });
    _details->setTabText(1, fill(tr("Left out (%1)"), dropped.size()));
    _network->showPeople({dataset, nullptr});
    _shape->showPeople({dataset, nullptr});
    _filter->showPeople({dataset, nullptr});
    _preview->showPeople(dataset);
    if (dataset)
        showSummary(dataset->graph);
}

void DataPage::showPlan(const StudyPlan& plan) {
    _plan = plan;
    _columns->showPlan(plan);
    _conditions->showPlan(plan);
    _options->showPlan(plan);
    _recipient->showRecipient(plan.recipient, _dataset ? knowableNames(*_dataset, plan) : QStringList(),
                              !plan.task.isEmpty());
}

void DataPage::showStudy(const std::shared_ptr<const Study>& study, const QStringList& warnings) {
    _warnings->setPlainText(inWindowWords(warnings.join("\n\n")));
    _continue->setEnabled(study != nullptr);
    if (study && study->dataset == _dataset) {
        showSummary(study->network().graph());
        _network->showPeople({_dataset, study});
        _shape->showPeople({_dataset, study});
    }
    _next->setText(_dataset && _plan.sensitive.isEmpty() ? tr("Tick a column to hide.") : QString());
}

} // namespace gv
