#include "views/style/flat_style.h"

#include <QPainter>
#include <QStyleOption>
#include <QWidget>

namespace gv {

namespace {

bool isPrimary(const QWidget* widget) {
    return widget != nullptr && widget->property("primary").toBool();
}

bool hasKeyboardFocus(const QStyleOption& option) {
    return option.state.testFlags(QStyle::State_HasFocus | QStyle::State_KeyboardFocusChange);
}

void drawButtonPanel(const QStyleOption& option, QPainter& painter, bool primary) {
    const QPalette& palette = option.palette;
    const bool enabled = option.state.testFlag(QStyle::State_Enabled);
    const int shade = option.state.testAnyFlags(QStyle::State_Sunken | QStyle::State_On)
                          ? 114
                          : (enabled && option.state.testFlag(QStyle::State_MouseOver) ? 106 : 100);
    const QColor fill =
        palette.color(primary && enabled ? QPalette::Highlight : QPalette::Button).darker(shade);
    drawRounded(painter, option.rect, fill,
                hasKeyboardFocus(option) ? palette.color(primary ? QPalette::Text : QPalette::Link)
                                         : (primary && enabled ? fill : palette.color(QPalette::Mid)));
}

void drawTab(const QStyleOption& option, QPainter& painter) {
    const QRect line(option.rect.left() + 8, option.rect.bottom() - 2, option.rect.width() - 16, 3);
    if (option.state.testAnyFlags(QStyle::State_Selected | QStyle::State_MouseOver))
        drawRounded(painter, line.adjusted(0, -1, 0, 0),
                    option.palette.color(option.state.testFlag(QStyle::State_Selected) ? QPalette::Link
                                                                                       : QPalette::Mid),
                    Qt::transparent, 1.5);
}

} // namespace

void drawRounded(QPainter& painter, const QRectF& box, const QColor& fill, const QColor& line,
                 double radius) {
    painter.save();
    painter.setRenderHint(QPainter::Antialiasing);
    painter.setPen(line);
    painter.setBrush(fill);
    painter.drawRoundedRect(box.adjusted(0.5, 0.5, -0.5, -0.5), radius, radius);
    painter.restore();
}

void FlatStyle::polish(QWidget* widget) {
    QProxyStyle::polish(widget);
    // A scroll bar has no track.
    if (widget->inherits("QScrollBar"))
        widget->setAttribute(Qt::WA_OpaquePaintEvent, false);
}

void FlatStyle::drawPrimitive(PrimitiveElement element, const QStyleOption* option, QPainter* painter,
                              const QWidget* widget) const {
    if (element == PE_PanelButtonCommand)
        drawButtonPanel(*option, *painter, isPrimary(widget));
    else if (element == PE_FrameLineEdit)
        drawRounded(
            *painter, option->rect, Qt::transparent,
            option->palette.color(option->state.testFlag(State_HasFocus) ? QPalette::Link : QPalette::Mid),
            4);
    else if (element == PE_IndicatorCheckBox || element == PE_IndicatorItemViewItemCheck) {
        const bool on = option->state.testFlag(State_On);
        const QColor tint = option->palette.color(option->state.testFlag(State_Enabled) ? QPalette::Highlight
                                                                                        : QPalette::Mid);
        drawRounded(*painter, option->rect, on ? tint : option->palette.color(QPalette::Base),
                    hasKeyboardFocus(*option) ? option->palette.color(QPalette::Link)
                                              : option->palette.color(QPalette::Dark),
                    3);
        const QPointF centre = QRectF(option->rect).center();
        painter->save();
        painter->setRenderHint(QPainter::Antialiasing);
        painter->setPen(on ? QPen(Qt::white, 1.8) : Qt::NoPen);
        painter->drawPolyline(QPolygonF({{-3.5, 0}, {-1, 2.5}, {3.5, -2.5}}).translated(centre));
        painter->restore();
    } else if (element == PE_PanelItemViewRow && widget != nullptr && widget->inherits("QTableView")) {
        QStyleOptionViewItem row = *qstyleoption_cast<const QStyleOptionViewItem*>(option);
        row.state.setFlag(State_Selected, false);
        QProxyStyle::drawPrimitive(element, &row, painter, widget);
    } else if (element != PE_FrameTabWidget && element != PE_PanelScrollAreaCorner &&
               element != PE_FrameTabBarBase && element != PE_FrameStatusBarItem)
        QProxyStyle::drawPrimitive(element, option, painter, widget);
}

void FlatStyle::drawControl(ControlElement element, const QStyleOption* option, QPainter* painter,
                            const QWidget* widget) const {
    if (element == CE_TabBarTabShape) {
        drawTab(*option, *painter);
    } else if (element == CE_HeaderSection || element == CE_HeaderEmptyArea) {
        painter->fillRect(option->rect, option->palette.base());
        painter->fillRect(option->rect.adjusted(0, option->rect.height() - 1, 0, 0), option->palette.mid());
    } else if (const auto* button = qstyleoption_cast<const QStyleOptionButton*>(option);
               element == CE_PushButtonLabel && button != nullptr && isPrimary(widget) &&
               option->state.testFlag(State_Enabled)) {
        QStyleOptionButton light = *button;
        light.palette.setColor(QPalette::ButtonText, option->palette.color(QPalette::HighlightedText));
        light.icon = button->icon.isNull()
                         ? QIcon()
                         : QIcon(button->icon.pixmap(button->iconSize, painter->device()->devicePixelRatio(),
                                                     QIcon::Selected));
        QProxyStyle::drawControl(element, &light, painter, widget);
    } else if (const auto* bar = qstyleoption_cast<const QStyleOptionProgressBar*>(option)) {
        QRectF track(option->rect.left(), option->rect.center().y() - 3, option->rect.width(), 7);
        drawRounded(*painter, track, option->palette.color(QPalette::Mid), Qt::transparent, 3);
        track.setWidth(track.width() * std::max(0, bar->progress) / std::max(1, bar->maximum));
        drawRounded(*painter, track, option->palette.color(QPalette::Link), Qt::transparent, 3);
    } else if (element == CE_MenuBarItem && !option->state.testFlag(State_Sunken)) {
        // Fusion would rule a line under it.
        QProxyStyle::drawItemText(
            painter, option->rect, static_cast<int>(Qt::AlignCenter) | Qt::TextShowMnemonic, option->palette,
            true, qstyleoption_cast<const QStyleOptionMenuItem*>(option)->text,
            option->state.testFlag(State_Selected) ? QPalette::Link : QPalette::WindowText);
    } else if (element != CE_Splitter && element != CE_MenuBarEmptyArea) {
        QProxyStyle::drawControl(element, option, painter, widget);
    }
}

void FlatStyle::drawComplexControl(ComplexControl control, const QStyleOptionComplex* option,
                                   QPainter* painter, const QWidget* widget) const {
    const QPalette& palette = option->palette;
    if (control == CC_ScrollBar) {
        drawRounded(*painter,
                    subControlRect(control, option, SC_ScrollBarSlider, widget).adjusted(2, 2, -2, -2),
                    palette.color(option->state.testFlag(State_MouseOver) ? QPalette::Dark : QPalette::Mid),
                    Qt::transparent, 3);
    } else if (const auto* spin = qstyleoption_cast<const QStyleOptionSpinBox*>(option)) {
        drawRounded(*painter, option->rect, palette.color(QPalette::Base),
                    palette.color(option->state.testFlag(State_HasFocus) ? QPalette::Link : QPalette::Mid),
                    4);
        QStyleOption arrow = *option;
        for (const auto& [button, shape] :
             {std::pair{SC_SpinBoxUp, PE_IndicatorArrowUp}, {SC_SpinBoxDown, PE_IndicatorArrowDown}}) {
            arrow.rect = subControlRect(control, option, button, widget).adjusted(3, 1, -3, -1);
            if (spin->buttonSymbols != QAbstractSpinBox::NoButtons)
                drawPrimitive(shape, &arrow, painter, widget);
        }
    } else if (control == CC_Slider) {
        const QRectF handle = subControlRect(control, option, SC_SliderHandle, widget);
        const QColor tint =
            palette.color(option->state.testFlag(State_Enabled) ? QPalette::Link : QPalette::Mid);
        QRectF groove(option->rect.left() + 2, handle.center().y() - 2.5, option->rect.width() - 4, 5);
        drawRounded(*painter, groove, palette.color(QPalette::Mid), Qt::transparent, 2);
        groove.setRight(handle.center().x());
        drawRounded(*painter, groove, tint, Qt::transparent, 2);
        drawRounded(*painter, handle, tint,
                    palette.color(hasKeyboardFocus(*option) ? QPalette::Text : QPalette::Base),
                    handle.height() / 2);
    } else {
        QProxyStyle::drawComplexControl(control, option, painter, widget);
    }
}

QSize FlatStyle::sizeFromContents(ContentsType type, const QStyleOption* option, const QSize& size,
                                  const QWidget* widget) const {
    const QSize usual = QProxyStyle::sizeFromContents(type, option, size, widget);
    if (type == CT_PushButton)
        return {usual.width() + 12, std::max(usual.height(), 28)};
    if (type == CT_TabBarTab)
        return {usual.width() + 2, std::max(usual.height(), 32)};
    return type == CT_ComboBox || type == CT_LineEdit || type == CT_SpinBox
               ? QSize(usual.width(), std::max(25, option->fontMetrics.height() + 10))
               : usual;
}

int FlatStyle::pixelMetric(PixelMetric metric, const QStyleOption* option, const QWidget* widget) const {
    return metric == PM_ScrollBarExtent ? 11 : QProxyStyle::pixelMetric(metric, option, widget);
}

int FlatStyle::styleHint(StyleHint hint, const QStyleOption* option, const QWidget* widget,
                         QStyleHintReturn* answer) const {
    if (hint == SH_FormLayoutLabelAlignment)
        return Qt::AlignLeft | Qt::AlignVCenter;
    // Fusion's own popup would list hundreds of conditions at once.
    if (hint == SH_ComboBox_Popup || hint == SH_DialogButtonBox_ButtonsHaveIcons ||
        hint == SH_EtchDisabledText)
        return 0;
    return QProxyStyle::styleHint(hint, option, widget, answer);
}

} // namespace gv
