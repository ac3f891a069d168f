#include "views/style/theme.h"

#include <QApplication>
#include <QToolTip>
#include <QWidget>

#include <cmath>

#include "views/style/flat_style.h"

namespace gv {
namespace {

QPalette paletteOf(const QColor& window, const QColor& base, const QColor& text) {
    const auto between = [&](float share) {
        return QColor::fromRgbF(std::lerp(base.redF(), text.redF(), share),
                                std::lerp(base.greenF(), text.greenF(), share),
                                std::lerp(base.blueF(), text.blueF(), share));
    };
    QPalette palette(between(0.025F), window);
    for (const auto role : {QPalette::Base, QPalette::ToolTipBase})
        palette.setColor(role, base);
    for (const auto role :
         {QPalette::Text, QPalette::WindowText, QPalette::ButtonText, QPalette::ToolTipText}) {
        palette.setColor(role, text);
        palette.setColor(QPalette::Disabled, role, between(0.45F));
    }
    palette.setColor(QPalette::AlternateBase, between(0.025F));
    palette.setColor(QPalette::Midlight, between(0.11F));
    palette.setColor(QPalette::Mid, between(0.2F));
    palette.setColor(QPalette::Dark, between(0.45F));
    palette.setColor(QPalette::PlaceholderText, between(0.7F));
    palette.setColor(QPalette::Highlight, QColor(0x0072B2));
    palette.setColor(QPalette::HighlightedText, Qt::white);
    for (const auto role : {QPalette::Link, QPalette::LinkVisited})
        palette.setColor(role, QColor(palette.color(QPalette::Base).lightness() < 128 ? 0x56B4E9 : 0x0072B2));
    return palette;
}

} // namespace

QPalette lightPalette() {
    return paletteOf(0xF1F3F6, Qt::white, 0x16181A);
}

QPalette darkPalette() {
    return paletteOf(0x16181B, 0x25282D, 0xECEEF0);
}

void applyTheme(Theme theme) {
    static const bool desktopIsDark = QApplication::palette().color(QPalette::Window).lightness() < 128;
    if (dynamic_cast<FlatStyle*>(QApplication::style()) == nullptr)
        QApplication::setStyle(new FlatStyle);
    QApplication::setPalette(
        theme == Theme::Dark || (theme == Theme::System && desktopIsDark) ? darkPalette() : lightPalette());
    QToolTip::setPalette(QApplication::palette());
    // A widget with a style sheet keeps the palette that it had when the sheet was set.
    for (QWidget* widget : QApplication::allWidgets())
        if (!widget->styleSheet().isEmpty())
            widget->setStyleSheet(widget->styleSheet());
}

} // namespace gv
