#pragma once

#include "model/experiment/run.h"

#include <QFileDialog>

// Dialogs that do not block: each calls back only if the user accepts.
namespace gv {

void askForPaths(QWidget* parent, const QString& title, QFileDialog::FileMode mode,
                 const std::function<void(const QStringList&)>& chosen);
void askYesOrNo(QWidget* parent, const QString& title, const QString& question,
                const std::function<void()>& agreed);

/// Shows the verdict once more and asks where the release goes. `keyPath` is empty if the ids are kept.
void askToExport(QWidget* parent, const Run& run,
                 const std::function<void(const QString& path, const QString& keyPath)>& chosen);

} // namespace gv
