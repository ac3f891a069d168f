#pragma once

#include <QLabel>
#include <QPushButton>

// The look that all pages share. Every label made here shows its text as it is, never as HTML.
namespace gv {

QLabel* plainLabel(const QString& text = {});
QLabel* headingLabel(const QString& text, double scale = 1.15);
QLabel* hintLabel(const QString& text = {});
/// `name` is the object name, by which tests and assistive tools find it.
QPushButton* makeButton(const QString& text, const QString& name, bool primary = false);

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
