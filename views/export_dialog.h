#pragma once

#include "model/workflow/sharing.h"

#include <QWidget>

namespace gv {

/// Shows the decision once more, and asks where the release goes and whom it is for.
void askToExport(QWidget* parent, const Run& run,
                 const std::function<void(const SendRequest&, bool isPrivate)>& chosen);

} // namespace gv
