#include "views/dialogs.h"

#include "views/style.h"

#include <QCheckBox>
#include <QDialogButtonBox>
#include <QLineEdit>
#include <QMessageBox>

namespace gv {
namespace {

QString keyPathFor(const QString& path) {
    const QFileInfo file(path);
    return file.dir().filePath(file.completeBaseName() + "-key.csv");
}

} // namespace

void askForPaths(QWidget* parent, const QString& title, QFileDialog::FileMode mode,
                 const std::function<void(const QStringList&)>& chosen) {
    auto* dialog = new QFileDialog(parent, title);
    dialog->setAttribute(Qt::WA_DeleteOnClose);
    dialog->setFileMode(mode);
    if (mode == QFileDialog::AnyFile) {
        dialog->setAcceptMode(QFileDialog::AcceptSave);
        dialog->setOption(QFileDialog::DontConfirmOverwrite);
    }
    QObject::connect(dialog, &QFileDialog::filesSelected, parent, chosen);
    dialog->open();
}

void askYesOrNo(QWidget* parent, const QString& title, const QString& question,
                const std::function<void()>& agreed) {
    auto* box =
        new QMessageBox(QMessageBox::Question, title, question, QMessageBox::Yes | QMessageBox::No, parent);
    box->setAttribute(Qt::WA_DeleteOnClose);
    box->setTextFormat(Qt::PlainText);
    box->setDefaultButton(QMessageBox::No);
    QObject::connect(box->button(QMessageBox::Yes), &QAbstractButton::clicked, parent, agreed,
                     Qt::QueuedConnection);
    box->open();
}

void askToExport(QWidget* parent, const Run& run,
                 const std::function<void(const QString&, const QString&)>& chosen) {
    auto* dialog = new QDialog(parent);
    dialog->setObjectName("exportDialog");
    dialog->setAttribute(Qt::WA_DeleteOnClose);
    dialog->setWindowTitle(Text::tr("Export the embedding"));
    dialog->setMinimumWidth(620);
    auto* layout = new QVBoxLayout(dialog);
    for (const ColumnAudit& column : run.audit.columns) {
        auto* verdict = new Banner("exportVerdict");
        layout->addWidget(verdict);
        verdict->say(column.verdict, outcomeColour(column.outcome));
    }
    auto* path = new QLineEdit(QDir::current().filePath("embedding.csv"));
    path->setObjectName("exportPath");
    QPushButton* browse = makeButton(Text::tr("Browse…"), "browse");
    auto* pseudonyms =
        new QCheckBox(Text::tr("Replace the ids by pseudonyms, and write their key to a second file"));
    pseudonyms->setObjectName("pseudonyms");
    // Row numbers would give the input's order away.
    pseudonyms->setChecked(run.study->dataset->idColumn.isEmpty());
    auto* buttons = new QDialogButtonBox(QDialogButtonBox::Save | QDialogButtonBox::Cancel);
    layout->addLayout(rowOf({{path, 1}, browse}));
    layout->addWidget(pseudonyms);
    layout->addWidget(hintLabel(Text::tr(
        "The file holds exactly the audited vectors, in a random order. Keep the key to yourself.")));
    layout->addWidget(buttons);

    QObject::connect(browse, &QPushButton::clicked, dialog, [=] {
        askForPaths(dialog, dialog->windowTitle(), QFileDialog::AnyFile,
                    [=](const QStringList& paths) { path->setText(paths.first()); });
    });
    QObject::connect(buttons, &QDialogButtonBox::rejected, dialog, &QDialog::reject);
    QObject::connect(buttons, &QDialogButtonBox::accepted, dialog, [=] {
        const QString keyPath = pseudonyms->isChecked() ? keyPathFor(path->text()) : QString();
        const auto save = [=] {
            chosen(path->text(), keyPath);
            dialog->accept();
        };
        const QString taken = QFileInfo::exists(path->text()) ? path->text() : keyPath;
        if (QFileInfo::exists(taken))
            askYesOrNo(dialog, dialog->windowTitle(), fill(Text::tr("%1 exists. Replace it?"), taken), save);
        else if (!path->text().isEmpty())
            save();
    });
    dialog->open();
}

} // namespace gv
