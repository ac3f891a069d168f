#pragma once

#include "model/run/run.h"

#include <QWidget>

namespace gv {

/// Shows the verdict once more and asks where the release goes. `keyPath` is empty if the ids are kept.
void askToExport(QWidget* parent, const Run& run,
                 const std::function<void(const QString& path, const QString& keyPath)>& chosen);

} // namespace gv
