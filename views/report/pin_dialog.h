#pragma once

#include "model/project/project.h"

#include <QWidget>

namespace gv {

/// Asks which of the plots and tables that can be seen in `page` go into the owner's report, and for a
/// caption. The pin has no run yet.
void askToPin(QWidget* page, const std::function<void(const Pin&)>& chosen);

} // namespace gv
