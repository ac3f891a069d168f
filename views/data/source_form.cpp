#include "views/data/source_form.h"

#include "model/records/text/model_hub.h"
#include "views/dialogs.h"
#include "views/style/widgets.h"

#include <QFileInfo>

namespace gv {
namespace {

/// Automatic, and the two ways to number rows.
constexpr int fixedIdChoices = 3;

template <typename T>
void selectOption(QComboBox& box, const std::optional<T>& value) {
    box.setCurrentIndex(value ? box.findData(static_cast<int>(*value)) : 0);
}

template <typename T>
std::optional<T> chosenOption(const QComboBox& box) {
    return box.currentIndex() > 0 ? std::optional(static_cast<T>(box.currentData().toInt())) : std::nullopt;
}

} // namespace

SourceForm::SourceForm()
    : _edges(makeButton({}, "chooseEdges")), _join(makeButton(tr("Add…"), "joinTables")),
      _unjoin(makeButton({}, "removeJoined")),
      _download(makeButton(tr("Download the model…"), "downloadModel")) {
    _form->setContentsMargins({});
    addTableRows();
    _form->addRow(tr("More tables"), _join);
    _form->addRow(_unjoin);
    _form->addRow(tr("Edge list"), _edges);
    _form->addRow(_edgeForm);
    addEncoderRows();
    connect(_edges, &QPushButton::clicked, this, &SourceForm::chooseEdges);
    connect(_join, &QPushButton::clicked, this, &SourceForm::chooseJoined);
    connect(_unjoin, &QPushButton::clicked, this, [this] {
        _request.joined.clear();
        // What was said about their columns would now be an error.
        const auto isGone = [&](const auto& entry) { return !findName(_outline.nodeColumns, entry.key()); };
        _request.options.kinds.removeIf(isGone);
        _request.options.unknown.removeIf(isGone);
        _request.options.notUnknown.removeIf(isGone);
        _request.options.merged.removeIf(isGone);
        _request.encoded.removeIf([&](const QString& name) { return !findName(_outline.nodeColumns, name); });
        emit requestEdited(_request);
    });
    connect(_edgeForm, &EdgeForm::edited, this, [this](const EdgeOptions& options) {
        _request.options.edges = options;
        emit requestEdited(_request);
    });
}

void SourceForm::addChoice(const QString& label, const char* name, QComboBox* box,
                           const QList<std::pair<QString, int>>& options) {
    box->setObjectName(name);
    box->setSizeAdjustPolicy(QComboBox::AdjustToMinimumContentsLengthWithIcon);
    box->addItem(tr("Automatic"));
    for (const auto& [text, value] : options)
        box->addItem(text, value);
    connect(box, &QComboBox::activated, this, &SourceForm::readControls);
    _form->addRow(label, box);
}

void SourceForm::addTableRows() {
    addChoice(tr("Id column"), "idColumn", _idColumn,
              {{tr("Row numbers"), 0}, {tr("Row numbers from 1"), 1}});
    addChoice(tr("Header"), "header", _header, {{tr("The first row"), 1}, {tr("None"), 0}});
    _names->setObjectName("columnNames");
    _names->setPlaceholderText(tr("age, sex, …"));
    _form->addRow(tr("Column names"), _names);
    connect(_names, &QLineEdit::editingFinished, this, [this] {
        if (_names->isModified())
            readControls();
    });
    addChoice(tr("Separator"), "separator", _separator,
              {{tr("Comma"), ','},
               {tr("Semicolon"), ';'},
               {tr("Tab"), '\t'},
               {tr("Bar"), '|'},
               {tr("Spaces"), ' '}});
    addChoice(tr("Encoding"), "encoding", _encoding, {});
    _encoding->addItems({"UTF-8", "UTF-16LE", "Windows-1250", "Windows-1251", "Windows-1252", "Windows-1254",
                         "macintosh", "GBK", "Big5", "Shift_JIS", "EUC-KR"});
    _encoding->setEditable(true);
    addChoice(tr("Decimal mark"), "decimalMark", _decimalMark, {{tr("Dot"), '.'}, {tr("Comma"), ','}});
    addChoice(tr("Dates"), "dateOrder", _dateOrder,
              {{tr("Day first"), static_cast<int>(DateOrder::DayFirst)},
               {tr("Month first"), static_cast<int>(DateOrder::MonthFirst)}});
}

void SourceForm::addEncoderRows() {
    _encoder->setObjectName("encoder");
    _encoder->setEditable(true);
    _encoder->setSizeAdjustPolicy(QComboBox::AdjustToMinimumContentsLengthWithIcon);
    _encoder->addItems({defaultEncoder, builtInEncoder});
    _encoder->setToolTip(tr("A model's hub name or folder, or ngram for the built-in encoder."));
    _form->addRow(tr("Text encoder"), _encoder);
    _form->addRow(QString(), _download);
    connect(_encoder, &QComboBox::textActivated, this, [this](const QString& model) {
        _request.encoder = {model};
        emit requestEdited(_request);
    });
    connect(_download, &QPushButton::clicked, this, &SourceForm::askToDownload);
}

void SourceForm::showSource(const DataRequest& request, const Dataset* dataset) {
    // Once they are read, the same files come back under absolute paths.
    if (dataset == nullptr ||
        QFileInfo(request.nodes).absoluteFilePath() != QFileInfo(_request.nodes).absoluteFilePath())
        _outline = {};
    _request = request;
    const ImportOptions& options = request.options;
    for (QWidget* field : std::initializer_list<QWidget*>{_edges, _separator, _idColumn, _header, _names})
        _form->setRowVisible(field, !request.nodes.isEmpty());
    for (QWidget* field : {_decimalMark, _dateOrder})
        _form->setRowVisible(field, !request.nodes.isEmpty() || !request.joined.isEmpty());
    for (QWidget* field : std::initializer_list<QWidget*>{_encoding, _join})
        _form->setRowVisible(field, !request.example);
    _form->setRowVisible(_unjoin, !request.joined.isEmpty());
    _form->setRowVisible(_edgeForm, !request.edges.isEmpty() || !request.graph.isEmpty());
    const bool hasTexts = !request.records.isEmpty() || !request.encoded.isEmpty();
    _form->setRowVisible(_encoder, hasTexts);
    _form->setRowVisible(_download, hasTexts && (dataset == nullptr || dataset->encoder == builtInEncoder));
    _encoder->setCurrentText(dataset != nullptr ? dataset->encoder : request.encoder.model);
    const auto shortName = [&](const QString& path) {
        return fontMetrics().elidedText(QFileInfo(path).fileName(), Qt::ElideMiddle, 150).replace('&', "&&");
    };
    _edges->setText(request.edges.isEmpty() ? tr("Add…") : shortName(request.edges));
    _unjoin->setText(request.joined.size() == 1 ? fill(tr("Remove %1"), shortName(request.joined[0]))
                                                : fill(tr("Remove the %1 tables"), request.joined.size()));
    selectOption(*_separator, options.separator);
    selectOption(*_decimalMark, options.decimalMark);
    selectOption(*_dateOrder, options.dateOrder);
    selectOption(*_header, options.header);
    _names->setText(options.names.join(", "));
    if (!options.encoding.isEmpty() && _encoding->findText(options.encoding) < 0)
        _encoding->addItem(options.encoding);
    _encoding->setCurrentIndex(std::max(0, _encoding->findText(options.encoding)));
    _foundId = dataset != nullptr ? std::optional(dataset->idColumn) : std::nullopt;
    // A project opens without its files.
    if (dataset != nullptr && _outline.nodeColumns.isEmpty()) {
        if (!dataset->idColumn.isEmpty())
            _outline.nodeColumns << dataset->idColumn;
        for (const Column& column : dataset->columns)
            _outline.nodeColumns << column.name;
    }
    showOutline(SourceOutline(_outline));
}

void SourceForm::showOutline(const SourceOutline& outline) {
    _outline = outline;
    _edgeForm->showEdges(_request.options.edges, outline.edgeColumns);
    showIds();
}

void SourceForm::showIds() {
    const ImportOptions& options = _request.options;
    while (_idColumn->count() > fixedIdChoices)
        _idColumn->removeItem(fixedIdChoices);
    _idColumn->addItems(_outline.nodeColumns);
    _idColumn->setItemText(
        0, _foundId && !options.id
               ? fill(tr("Automatic: %1"), _foundId->isEmpty() ? tr("row numbers") : *_foundId)
               : tr("Automatic"));
    if (const auto place = findName(_outline.nodeColumns, options.id.value_or(QString())))
        _idColumn->setCurrentIndex(fixedIdChoices + *place);
    else
        _idColumn->setCurrentIndex(options.id || options.firstRow > 0 ? 1 + options.firstRow : 0);
}

void SourceForm::readControls() {
    DataRequest request = _request;
    ImportOptions& options = request.options;
    const int id = _idColumn->currentIndex();
    options.id =
        id == 0 ? std::nullopt : std::optional(id < fixedIdChoices ? QString() : _idColumn->currentText());
    options.firstRow = id == 2 ? 1 : 0;
    options.separator = chosenOption<char>(*_separator);
    options.header = chosenOption<bool>(*_header);
    options.encoding = _encoding->currentIndex() > 0 ? _encoding->currentText() : QString();
    options.names.clear();
    for (const QString& name : _names->text().split(',', Qt::SkipEmptyParts))
        options.names << name.simplified();
    // These give other columns, so what was said about the old ones is void.
    const auto naming = [](const ImportOptions& each) {
        return std::tie(each.separator, each.header, each.encoding, each.names);
    };
    if (naming(options) != naming(_request.options)) {
        options = {.separator = options.separator,
                   .encoding = options.encoding,
                   .header = options.header,
                   .names = options.names,
                   .edges = options.edges};
        request.encoded.clear();
    }
    options.decimalMark = chosenOption<char>(*_decimalMark);
    options.dateOrder = chosenOption<DateOrder>(*_dateOrder);
    emit requestEdited(request);
}

void SourceForm::chooseJoined() {
    askForPaths(this, tr("Choose tables to add by id"), QFileDialog::ExistingFiles,
                [this](const QStringList& paths) {
                    (_request.joined << paths).removeDuplicates();
                    emit requestEdited(_request);
                });
}

void SourceForm::chooseEdges() {
    askForPaths(this, tr("Choose the edge list"), QFileDialog::ExistingFile,
                [this](const QStringList& paths) {
                    _request.edges = paths.first();
                    _request.options.edges = {};
                    emit requestEdited(_request);
                });
}

void SourceForm::askToDownload() {
    const QString typed = _encoder->currentText().trimmed();
    const QString model = typed.isEmpty() || typed == builtInEncoder ? defaultEncoder : typed;
    askYesOrNo(
        this, tr("Download the model"),
        fill(tr("Download %1 from the Hugging Face hub? Such models take 100 MB to 1 GB. Your records stay "
                "on this computer."),
             quoted(model)) +
            ' ' +
            (sendsHubToken()
                 ? tr("The model's name and your Hugging Face token are sent, so the hub will know who asks.")
                 : tr("Only the model's name is sent.")),
        [this, model] {
            _request.encoder = {model, true};
            emit requestEdited(_request);
        });
}

} // namespace gv
