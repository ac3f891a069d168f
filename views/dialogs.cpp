#include "views/dialogs.h"

#include "model/base/error.h"
#include "model/io/writers/output_files.h"
#include "views/jobs.h"

#include <QAbstractButton>
#include <QMessageBox>

namespace gv {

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

void askToReplace(QWidget* parent, const QStringList& paths, const std::function<void()>& agreed) {
    const auto taken =
        std::find_if(paths.begin(), paths.end(), [](const QString& path) { return QFileInfo::exists(path); });
    if (taken == paths.end())
        agreed();
    else
        askYesOrNo(parent, Text::tr("Replace the file"), fill(Text::tr("%1 exists. Replace it?"), *taken),
                   agreed);
}

void askWhereToSave(QWidget* parent, const QString& name, const QStringList& suffixes,
                    const std::function<void(const QString&)>& chosen) {
    auto* dialog = new QFileDialog(parent, Text::tr("Save as"));
    dialog->setAttribute(Qt::WA_DeleteOnClose);
    dialog->setAcceptMode(QFileDialog::AcceptSave);
    dialog->setOption(QFileDialog::DontConfirmOverwrite);
    QStringList filters;
    for (const QString& suffix : suffixes)
        filters << suffix.toUpper() + " (*." + suffix + ')';
    dialog->setNameFilters(filters);
    dialog->selectFile(name + '.' + suffixes.first());
    QObject::connect(dialog, &QFileDialog::fileSelected, parent, [=](QString path) {
        if (!suffixes.contains(QFileInfo(path).suffix().toLower()))
            path += '.' + suffixes.value(filters.indexOf(dialog->selectedNameFilter()), suffixes.first());
        askToReplace(parent, {path}, [=] { chosen(path); });
    });
    dialog->open();
}

void saveInBackground(QWidget* parent, const QString& path, const std::function<void(QIODevice&)>& write) {
    auto* queue = new JobLane;
    queue->setParent(parent);
    QObject::connect(queue, &JobLane::failed, parent, [parent](const QString& message) {
        auto* box =
            new QMessageBox(QMessageBox::Warning, Text::tr("Save as"), message, QMessageBox::Ok, parent);
        box->setAttribute(Qt::WA_DeleteOnClose);
        box->setTextFormat(Qt::PlainText);
        box->open();
    });
    queue->submit([=](const Progress&, const JobLane::Deliver&) {
        OutputFiles files;
        write(files.add(path));
        files.commit();
    });
    QObject::connect(queue, &JobLane::busyChanged, queue, &QObject::deleteLater);
}

QString asToolTip(const QString& text) {
    return text.isEmpty() ? text : "<p>" + text.toHtmlEscaped().replace('\n', "<br>") + "</p>";
}

} // namespace gv
