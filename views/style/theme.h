#pragma once

#include <QPalette>

namespace gv {

enum class Theme { System, Light, Dark };

QPalette lightPalette();
QPalette darkPalette();

/// Restyles the whole application.
void applyTheme(Theme theme);

} // namespace gv
