#pragma once

#include <QMenu>
#include <QSplitter>

namespace gv {

/// Marks a part of a splitter as one that the user can hide or enlarge.
QWidget* asPanel(QWidget* widget, const QString& title);
/// Its sizes are remembered under its name. Extra room goes to the parts whose size is at least `growsFrom`.
QSplitter* splitterOf(const QString& name, Qt::Orientation along,
                      const QList<std::pair<QWidget*, int>>& parts, int growsFrom = 0);

/// Hides, shows and enlarges the panels of some pages.
class PanelMenu : public QMenu {
    Q_OBJECT

public:
    PanelMenu(const QList<QWidget*>& pages, QWidget* parent);

private:
    void enlarge();

    struct Panel {
        QWidget* widget;
        QAction* shown;
    };
    QList<Panel> _panels;
    /// Those that gave way to an enlarged one.
    QList<QAction*> _displaced;
};

} // namespace gv
