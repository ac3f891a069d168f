#include "app/window/file_actions.h"

#include "model/load/opened_files.h"
#include "views/dialogs.h"
#include "views/export_dialog.h"
#include "views/package_dialog.h"

#include <QInputDialog>
#include <QMessageBox>
#include <QPushButton>

namespace gv {

FileActions::FileActions(QWidget& window, Workbench& workbench, Preferences& preferences)
    : _window(window), _workbench(workbench), _preferences(preferences) {
    connect(&workbench, &Workbench::projectChanged, this, [this] {
        if (!_workbench.projectPath().isEmpty())
            _preferences.addRecent({_workbench.projectPath()});
    });
}

void FileActions::openExample() {
    leaveProject([this] {
        _workbench.openExample();
        emit opening(true);
    });
}

void FileActions::openPaths(const QStringList& paths) {
    if (const QDir folder(paths.value(0));
        paths.size() == 1 &&
        (QFileInfo(paths[0]).suffix() == projectSuffix || folder.exists("project.graphveil") ||
         folder.exists("private/project.graphveil") || folder.exists("private/project-link.json"))) {
        leaveProject([this, path = paths[0]] { _workbench.openProject(path); });
        return;
    }
    try {
        leaveProject([this, paths, request = requestForFiles(paths)] {
            _workbench.open(request);
            _preferences.addRecent(paths);
            emit opening(false);
        });
    } catch (const InputError& error) {
        emit failed(describe(error));
    }
}

void FileActions::askForFiles() {
    askForPaths(&_window, tr("Open a node table and its edge list, a graph file, or a project"),
                QFileDialog::ExistingFiles, [this](const QStringList& paths) { openPaths(paths); });
}

void FileActions::askForRecords() {
    askForPaths(&_window, tr("Open a folder of health records"), QFileDialog::Directory,
                [this](const QStringList& paths) { openPaths(paths); });
}

void FileActions::askForEmbedding(const std::function<void(const QString&)>& chosen) {
    askForPaths(&_window, tr("Choose an embedding"), QFileDialog::ExistingFile,
                [chosen](const QStringList& paths) { chosen(paths.first()); });
}

void FileActions::saveProject(bool elsewhere, const std::function<void()>& then) {
    const auto save = [this, then](const QString& path) { _workbench.saveProject(path, then); };
    if (!elsewhere && !_workbench.projectPath().isEmpty())
        save(_workbench.projectPath());
    else
        askWhereToSave(&_window, "project", {projectSuffix}, save);
}

void FileActions::leaveProject(const std::function<void()>& then) {
    if (!_workbench.hasUnsavedRuns()) {
        then();
        return;
    }
    auto* box = new QMessageBox(QMessageBox::Question, tr("Unsaved runs"),
                                tr("Save this project, with its data and its runs?"),
                                QMessageBox::Save | QMessageBox::Discard | QMessageBox::Cancel, &_window);
    box->setAttribute(Qt::WA_DeleteOnClose);
    connect(
        box->button(QMessageBox::Save), &QAbstractButton::clicked, this,
        [this, then] { saveProject(true, then); }, Qt::QueuedConnection);
    connect(
        box->button(QMessageBox::Discard), &QAbstractButton::clicked, this,
        [this, then] {
            _workbench.shelf.slot()->discard();
            then();
        },
        Qt::QueuedConnection);
    box->open();
}

void FileActions::share() {
    askForPackage(&_window, tr("Share a release"), false,
                  [this](const SendRequest& request, const QStringList&) {
                      _workbench.share(request);
                      emit opening(true);
                  });
}

void FileActions::shareRun() {
    const int run = _workbench.shelf.current()->record.number;
    askForPackage(&_window, fill(tr("Share run %1"), run), false,
                  [this, run](SendRequest request, const QStringList&) {
                      request.run = run;
                      _workbench.handover.send(
                          [request](Workspace& workspace, const Progress& progress) {
                              return gv::shareRun(workspace, request, progress);
                          },
                          request.place);
                  });
}

void FileActions::withLedger(const std::function<void()>& then) {
    if (_workbench.shelf.slot()->isDraft())
        askYesOrNo(&_window, tr("Save the project"),
                   tr("The project records what is sent, so it must be saved first. Save it now?"),
                   [this, then] { saveProject(true, then); });
    else
        then();
}

void FileActions::sendNewPeople() {
    askForPaths(&_window,
                tr("Choose the new people's table and its edge list, their graph file, or a file among their "
                   "records"),
                QFileDialog::ExistingFiles, [this](const QStringList& paths) {
                    try {
                        const bool records = !_workbench.request().records.isEmpty();
                        const DataRequest data =
                            requestForFiles(records ? QStringList{QFileInfo(paths.first()).path()} : paths);
                        askForPackage(&_window, tr("Send new people"), true,
                                      [this, data](const SendRequest& request, const QStringList& sameUnits) {
                                          _workbench.handover.send(
                                              [data, sameUnits, request](Workspace& workspace,
                                                                         const Progress& progress) {
                                                  return shareNewPeople(workspace, data, sameUnits, request,
                                                                        progress);
                                              },
                                              request.place);
                                      });
                    } catch (const InputError& error) {
                        emit failed(describe(error));
                    }
                });
}

void FileActions::withdrawPeople() {
    auto* dialog = new QInputDialog(&_window);
    dialog->setAttribute(Qt::WA_DeleteOnClose);
    dialog->setWindowTitle(tr("Withdraw a person"));
    dialog->setLabelText(tr("Their id or pseudonym. Their values are erased from the project for good."));
    connect(dialog, &QInputDialog::textValueSelected, this,
            [this](const QString& name) { _workbench.handover.withdrawPeople({name.trimmed()}); });
    dialog->open();
}

void FileActions::exportRelease() {
    const SharedRun shown = _workbench.shelf.current();
    askToExport(&_window, shown->run,
                [this, run = shown->record.number](SendRequest request, bool isPrivate) {
                    request.run = run;
                    const auto write = [=, this] {
                        _workbench.handover.send([=](Workspace& workspace, const Progress& progress) {
                            return isPrivate ? exportPrivately(workspace, run, request.place, progress)
                                             : exportRun(workspace, request, progress);
                        });
                    };
                    isPrivate ? write() : withLedger(write);
                });
}

void FileActions::saveResults() {
    askForPaths(&_window, tr("Choose a folder for the results"), QFileDialog::Directory,
                [this, shown = _workbench.shelf.current()](const QStringList& paths) {
                    const QDir folder(paths.first());
                    askToReplace(&_window,
                                 {folder.filePath("result.json"), folder.filePath("embedding.csv"),
                                  folder.filePath("split.csv")},
                                 [this, shown, folder] {
                                     _workbench.handover.saveResults(shown->record.number, shown->run,
                                                                     folder.path());
                                 });
                });
}

void FileActions::saveReport(const QString& format, Audience audience) {
    askWhereToSave(&_window, "report", {format}, [this, audience](const QString& path) {
        const auto write = [this, path] { _workbench.handover.saveReport(path); };
        audience == Audience::Owner ? write() : withLedger(write);
    });
}

} // namespace gv
