#pragma once

#include <QBoxLayout>

namespace gv {

/// A widget, a layout, or neither for a stretch.
struct LayoutItem {
    LayoutItem() = default;
    LayoutItem(QWidget* child, int share = 0) : widget(child), stretch(share) {}
    LayoutItem(QLayout* child, int share = 0) : layout(child), stretch(share) {}

    QWidget* widget = nullptr;
    QLayout* layout = nullptr;
    int stretch = 1;
};

QBoxLayout* rowOf(std::initializer_list<LayoutItem> items);
QBoxLayout* stackOf(std::initializer_list<LayoutItem> items);
/// A widget that holds the layout, with no margins.
QWidget* boxOf(QLayout* layout);
QWidget* scrolling(QLayout* layout);

} // namespace gv
