#pragma once

#include <QComboBox>
#include <QLabel>
#include <QPushButton>
#include <QToolButton>

#include "views/style/icons.h"

// The look that all pages share. Every label made here shows its text as it is, never as HTML.
namespace gv {

QLabel* plainLabel(const QString& text = {});
QLabel* headingLabel(const QString& text, double scale = 1.15);
QLabel* emboldened(QLabel* label, double scale = 1);
QLabel* hintLabel(const QString& text = {});
/// `name` is the object name, by which tests and assistive tools find it.
QPushButton* makeButton(const QString& text, const QString& name, bool primary = false);

QPushButton* makeButton(Symbol symbol, const QString& text, const QString& name, bool primary = false);
/// Shows only the symbol. The text is its tooltip.
QToolButton* symbolButton(Symbol symbol, const QString& text, const QString& name);
/// A list that is as wide as so many letters, whatever it holds. The title is its tooltip.
QComboBox* makeChooser(const QString& name, const QString& title, int letters);

/// One line that ends in an ellipsis where it does not fit, and is whole in its tooltip.
class LineLabel : public QLabel {
public:
    explicit LineLabel(const QString& name = {});
    void say(const QString& text);
    QSize minimumSizeHint() const override { return {0, QLabel::minimumSizeHint().height()}; }

protected:
    void paintEvent(QPaintEvent* event) override;
};

/// Gives a control that has no label of its own a name for screen readers.
template <typename Widget>
Widget* named(Widget* widget, const QString& name) {
    widget->setAccessibleName(name);
    return widget;
}

/// A sentence on a tinted strip. It hides itself when empty.
class Banner : public QLabel {
public:
    explicit Banner(const QString& name);
    void say(const QString& sentence, const QColor& tint);
};

/// A message that floats over the foot of a page, so that nothing moves when it appears.
class FloatingMessage : public QFrame {
public:
    explicit FloatingMessage(QWidget* page);
    void say(const QString& sentence, const QColor& tint);

protected:
    bool eventFilter(QObject* watched, QEvent* event) override;

private:
    void place();

    Banner* _banner = new Banner("message");
};

} // namespace gv
