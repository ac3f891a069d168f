#pragma once

#include "views/style/layout.h"

#include <QWidget>

namespace gv {

/// The gap between cards, and round a page.
constexpr int cardGap = 8;

/// A rounded panel on the page. Its first row has the title, a button that shows `help`, and the controls.
QWidget* cardOf(const QString& title, const QString& help, std::initializer_list<LayoutItem> controls,
                LayoutItem body);
QWidget* cardOf(LayoutItem body);
/// Shows the text when it is hovered over or pressed.
QWidget* helpButton(const QString& help);

} // namespace gv
