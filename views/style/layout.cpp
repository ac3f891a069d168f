#include "views/style/layout.h"

#include <QScrollArea>

namespace gv {
namespace {

QBoxLayout* filled(QBoxLayout* box, std::initializer_list<LayoutItem> items) {
    for (const LayoutItem& item : items) {
        if (item.widget != nullptr)
            box->addWidget(item.widget, item.stretch);
        else if (item.layout != nullptr)
            box->addLayout(item.layout, item.stretch);
        else
            box->addStretch(item.stretch);
    }
    return box;
}

} // namespace

QBoxLayout* rowOf(std::initializer_list<LayoutItem> items) {
    return filled(new QHBoxLayout, items);
}

QBoxLayout* stackOf(std::initializer_list<LayoutItem> items) {
    return filled(new QVBoxLayout, items);
}

QWidget* boxOf(QLayout* layout) {
    auto* box = new QWidget;
    layout->setContentsMargins({});
    box->setLayout(layout);
    return box;
}

QWidget* scrolling(QLayout* layout) {
    auto* area = new QScrollArea;
    area->setWidgetResizable(true);
    area->setFrameShape(QFrame::NoFrame);
    area->setFocusPolicy(Qt::NoFocus);
    area->setWidget(boxOf(layout));
    // What lies behind shows through, be it a card or the page.
    area->viewport()->setAutoFillBackground(false);
    area->widget()->setAutoFillBackground(false);
    area->setHorizontalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
    layout->setContentsMargins(0, 0, 2, 0);
    return area;
}

} // namespace gv
