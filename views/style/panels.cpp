#include "views/style/panels.h"

#include <QApplication>

#include "views/style/card.h"

namespace gv {

QWidget* asPanel(QWidget* widget, const QString& title) {
    widget->setProperty("panel", title);
    return widget;
}

QSplitter* splitterOf(const QString& name, Qt::Orientation along,
                      const QList<std::pair<QWidget*, int>>& parts, int growsFrom) {
    auto* splitter = new QSplitter(along);
    splitter->setObjectName(name);
    splitter->setChildrenCollapsible(false);
    splitter->setHandleWidth(cardGap);
    QList<int> sizes;
    for (const auto& [widget, size] : parts) {
        splitter->addWidget(widget);
        splitter->setStretchFactor(splitter->count() - 1, size >= growsFrom ? 1 : 0);
        sizes << size;
    }
    splitter->setSizes(sizes);
    return splitter;
}

PanelMenu::PanelMenu(const QList<QWidget*>& pages, QWidget* parent) : QMenu(tr("&Panels"), parent) {
    addAction(tr("Enlarge the panel in use, or go back"), tr("Ctrl+M"), this, &PanelMenu::enlarge)
        ->setObjectName("enlargeAction");
    addSeparator();
    // Only the panels of the view at hand are offered.
    for (QWidget* page : pages) {
        for (QWidget* widget : page->findChildren<QWidget*>()) {
            if (!widget->property("panel").isValid())
                continue;
            QAction* shown = addAction(widget->property("panel").toString());
            shown->setCheckable(true);
            shown->setChecked(true);
            connect(shown, &QAction::toggled, widget, &QWidget::setVisible);
            connect(this, &QMenu::aboutToShow, shown,
                    [=] { shown->setVisible(!shown->isChecked() || widget->isVisible()); });
            _panels << Panel{widget, shown};
        }
    }
}

void PanelMenu::enlarge() {
    const QList<QAction*> displaced = std::exchange(_displaced, {});
    for (QAction* shown : displaced)
        shown->setChecked(true);
    const QWidget* used = parentWidget()->window()->focusWidget();
    const auto chosen = std::find_if(_panels.begin(), _panels.end(), [&](const Panel& panel) {
        return panel.widget->isVisible() && (panel.widget == used || panel.widget->isAncestorOf(used));
    });
    if (!displaced.isEmpty() || chosen == _panels.end())
        return;
    for (const Panel& panel : std::as_const(_panels)) {
        if (panel.widget != chosen->widget && panel.widget->isVisible()) {
            _displaced << panel.shown;
            panel.shown->setChecked(false);
        }
    }
}

} // namespace gv
