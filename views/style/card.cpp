#include "views/style/card.h"

#include "model/base/text.h"
#include "views/dialogs.h"
#include "views/style/flat_style.h"
#include "views/style/widgets.h"

#include <QPainter>
#include <QToolTip>

namespace gv {

namespace {

class Card : public QWidget {
protected:
    void paintEvent(QPaintEvent* /*event*/) override {
        QPainter painter(this);
        drawRounded(painter, rect(), palette().color(QPalette::Base), palette().color(QPalette::Midlight), 7);
    }
};

} // namespace

QWidget* cardOf(LayoutItem body) {
    auto* card = new Card;
    card->setBackgroundRole(QPalette::Base);
    body.stretch = 1;
    card->setLayout(stackOf({body}));
    card->layout()->setContentsMargins(10, 6, 10, 8);
    return card;
}

QWidget* cardOf(const QString& title, const QString& help, std::initializer_list<LayoutItem> controls,
                LayoutItem body) {
    QBoxLayout* head = rowOf(controls);
    if (controls.size() == 0)
        head->addStretch();
    head->insertWidget(0, headingLabel(title, 1));
    if (!help.isEmpty())
        head->insertWidget(1, helpButton(help));
    head->addStrut(26);
    head->setSpacing(4);
    body.stretch = 1;
    QBoxLayout* stack = stackOf({head, body});
    stack->setSpacing(4);
    return cardOf(stack);
}

QWidget* helpButton(const QString& help) {
    QToolButton* button = symbolButton(Symbol::Help, Text::tr("Help"), {});
    button->setToolTip(asToolTip(help));
    button->setAccessibleDescription(help);
    QObject::connect(button, &QToolButton::clicked, button, [button] {
        QToolTip::showText(button->mapToGlobal(button->rect().center()), button->toolTip(), button);
    });
    return button;
}

} // namespace gv
