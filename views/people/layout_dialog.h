#pragma once

#include "model/projection/settings.h"

#include <QWidget>

namespace gv {

/// Calls back only if the user accepts.
void askForLayoutSettings(QWidget* parent, const LayoutSettings& settings,
                          const std::function<void(const LayoutSettings&)>& chosen);

} // namespace gv
