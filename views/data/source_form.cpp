#include "views/data/source_form.h"

#include "views/dialogs.h"
#include "views/style/widgets.h"

#include <QFileInfo>
#include <QLineEdit>

namespace gv {
namespace {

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
    : _edges(makeButton({}, "chooseEdges")),
      _download(makeButton(tr("Download the model…"), "downloadModel")) {
    const auto addChoice = [&](const QString& label, const char* name, QComboBox* box,
                               const QList<std::pair<QString, int>>& options) {
        box->setObjectName(name);
        box->setSizeAdjustPolicy(QComboBox::AdjustToMinimumContentsLengthWithIcon);
        box->addItem(tr("Automatic"));
        for (const auto& [text, value] : options)
            box->addItem(text, value);
        connect(box, &QComboBox::activated, this, &SourceForm::readControls);
        _form->addRow(label, box);
    };
    _form->setContentsMargins({});
    _form->addRow(tr("Edge list"), _edges);
    addChoice(tr("Separator"), "separator", _separator,
              {{tr("Comma"), ','},
               {tr("Semicolon"), ';'},
               {tr("Tab"), '\t'},
               {tr("Bar"), '|'},
               {tr("Spaces"), ' '}});
    addChoice(tr("Id column"), "idColumn", _idColumn, {{tr("Row numbers"), 0}});
    addChoice(tr("Decimal mark"), "decimalMark", _decimalMark, {{tr("Dot"), '.'}, {tr("Comma"), ','}});
    addChoice(tr("Dates"), "dateOrder", _dateOrder,
              {{tr("Day first"), static_cast<int>(DateOrder::DayFirst)},
               {tr("Month first"), static_cast<int>(DateOrder::MonthFirst)}});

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
    connect(_edges, &QPushButton::clicked, this, &SourceForm::chooseEdges);
    connect(_download, &QPushButton::clicked, this, &SourceForm::askToDownload);
}

void SourceForm::showSource(const DataRequest& request, const Dataset* dataset) {
    const bool otherFile = request.nodes != _request.nodes;
    _request = request;
    const bool isTable = !request.nodes.isEmpty();
    for (QWidget* field :
         std::initializer_list<QWidget*>{_edges, _separator, _idColumn, _decimalMark, _dateOrder})
        _form->setRowVisible(field, isTable);
    const bool hasTexts = !request.records.isEmpty() || !request.encoded.isEmpty();
    _form->setRowVisible(_encoder, hasTexts);
    _form->setRowVisible(_download, hasTexts && (dataset == nullptr || dataset->encoder == builtInEncoder));
    _encoder->setCurrentText(dataset != nullptr ? dataset->encoder : request.encoder.model);
    _edges->setText(request.edges.isEmpty()
                        ? tr("Add…")
                        : fontMetrics()
                              .elidedText(QFileInfo(request.edges).fileName(), Qt::ElideMiddle, 170)
                              .replace('&', "&&"));
    selectOption(*_separator, request.options.separator);
    selectOption(*_decimalMark, request.options.decimalMark);
    selectOption(*_dateOrder, request.options.dateOrder);

    // After a failure the last list of columns stays, so that a wrong choice of id can be undone.
    while ((dataset != nullptr || otherFile) && _idColumn->count() > 2)
        _idColumn->removeItem(2);
    _idColumn->setItemText(0, tr("Automatic"));
    if (dataset != nullptr) {
        if (!dataset->idColumn.isEmpty())
            _idColumn->addItem(dataset->idColumn);
        for (const Column& column : dataset->columns)
            _idColumn->addItem(column.name);
        if (!request.options.id)
            _idColumn->setItemText(0,
                                   fill(tr("Automatic: %1"),
                                        dataset->idColumn.isEmpty() ? tr("row numbers") : dataset->idColumn));
    }
    _idColumn->setCurrentIndex(request.options.id ? std::max(1, _idColumn->findText(*request.options.id))
                                                  : 0);
}

void SourceForm::readControls() {
    DataRequest request = _request;
    ImportOptions& options = request.options;
    // Another separator gives other columns, so what was said about the old ones is void.
    if (const auto separator = chosenOption<char>(*_separator); separator != options.separator) {
        options = {.separator = separator};
        request.encoded.clear();
    } else {
        options.id =
            _idColumn->currentIndex() == 0
                ? std::nullopt
                : std::optional(_idColumn->currentIndex() == 1 ? QString() : _idColumn->currentText());
    }
    options.decimalMark = chosenOption<char>(*_decimalMark);
    options.dateOrder = chosenOption<DateOrder>(*_dateOrder);
    emit requestEdited(request);
}

void SourceForm::chooseEdges() {
    askForPaths(this, tr("Choose the edge list"), QFileDialog::ExistingFile,
                [this](const QStringList& paths) {
                    _request.edges = paths.first();
                    emit requestEdited(_request);
                });
}

void SourceForm::askToDownload() {
    const QString typed = _encoder->currentText().trimmed();
    const QString model = typed.isEmpty() || typed == builtInEncoder ? defaultEncoder : typed;
    askYesOrNo(this, tr("Download the model"),
               fill(tr("Download %1 from the Hugging Face hub? Such models take 100 MB to 1 GB. Only its "
                       "name is sent; your records stay on this computer."),
                    quoted(model)),
               [this, model] {
                   _request.encoder = {model, true};
                   emit requestEdited(_request);
               });
}

} // namespace gv
