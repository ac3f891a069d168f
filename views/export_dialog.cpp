#include "views/export_dialog.h"

#include "model/audit/summary.h"
#include "model/export/release_files.h"
#include "model/io/tables/parquet.h"
#include "model/report/colours.h"
#include "views/dialogs.h"
#include "views/style/layout.h"
#include "views/style/widgets.h"

#include <QCheckBox>
#include <QComboBox>
#include <QDialogButtonBox>
#include <QLineEdit>

namespace gv {

void askToExport(QWidget* parent, const Run& run,
                 const std::function<void(const SendRequest&, bool)>& chosen) {
    auto* dialog = new QDialog(parent);
    dialog->setObjectName("exportDialog");
    dialog->setAttribute(Qt::WA_DeleteOnClose);
    dialog->setWindowTitle(Text::tr("Export the embedding"));
    dialog->setMinimumWidth(680);
    auto* layout = new QVBoxLayout(dialog);
    auto* verdict = new Banner("exportVerdict");
    layout->addWidget(verdict);
    auto* path = new QLineEdit(QDir::current().filePath("release.csv"));
    path->setObjectName("exportPath");
    auto* format = new QComboBox;
    format->setObjectName("exportFormat");
    format->addItem(QStringLiteral("CSV"), "csv");
    if (canUseParquet())
        format->addItem(QStringLiteral("Parquet"), "parquet");
    format->addItem(QStringLiteral("NumPy (.npy)"), "npy");
    format->addItem(QStringLiteral("Embedding Projector (.tsv)"), "tsv");
    QPushButton* browse = makeButton(Text::tr("Browse…"), "browse");
    auto* pseudonyms =
        new QCheckBox(Text::tr("Replace the ids by pseudonyms, and write their key to a second file"));
    pseudonyms->setObjectName("pseudonyms");
    pseudonyms->setChecked(!run.study->plan.recipient.getsIds);
    auto* own = new QCheckBox(Text::tr("It is my own copy, with real ids, and not for a recipient"));
    own->setObjectName("exportPrivate");
    auto* buttons = new QDialogButtonBox(QDialogButtonBox::Save | QDialogButtonBox::Cancel);
    layout->addLayout(rowOf({{path, 1}, format, browse}));
    layout->addWidget(pseudonyms);
    layout->addWidget(
        hintLabel(Text::tr("A file for a recipient is assessed as it would be sent, and is written only if "
                           "it is within your limits. Keep the key to yourself.")));
    layout->addWidget(own);
    layout->addWidget(buttons);
    const Summary summary = summarise(run.audit.assessment, run.study->plan.recipient);
    verdict->say(summary.text(), outcomeColour(summary.decision));
    QObject::connect(own, &QCheckBox::toggled, pseudonyms, &QWidget::setDisabled);

    const auto placeOfSuffix = [=] { return format->findData(QFileInfo(path->text()).suffix().toLower()); };
    const auto fixSuffix = [=] {
        path->setText((placeOfSuffix() >= 0 ? path->text().section('.', 0, -2) : path->text()) + '.' +
                      format->currentData().toString());
    };
    QObject::connect(format, &QComboBox::activated, dialog, fixSuffix);
    QObject::connect(path, &QLineEdit::textChanged, dialog, [=] {
        format->setCurrentIndex(placeOfSuffix() >= 0 ? placeOfSuffix() : format->currentIndex());
    });
    QObject::connect(browse, &QPushButton::clicked, dialog, [=] {
        askForPaths(dialog, dialog->windowTitle(), QFileDialog::AnyFile,
                    [=](const QStringList& paths) { path->setText(paths.first()); });
    });
    QObject::connect(buttons, &QDialogButtonBox::rejected, dialog, &QDialog::reject);
    QObject::connect(buttons, &QDialogButtonBox::accepted, dialog, [=] {
        if (path->text().isEmpty())
            return;
        fixSuffix();
        askToReplace(dialog, releasePaths(path->text()), [=] {
            chosen({.place = path->text(), .recipient = {.getsIds = !pseudonyms->isChecked()}},
                   own->isChecked());
            dialog->accept();
        });
    });
    dialog->open();
}

} // namespace gv
