#include "views/style/widgets.h"

#include "model/base/text.h"
#include "views/style/layout.h"

#include <QEvent>

namespace gv {

QLabel* plainLabel(const QString& text) {
    auto* label = new QLabel(text);
    label->setTextFormat(Qt::PlainText);
    label->setWordWrap(true);
    return label;
}

QLabel* headingLabel(const QString& text, double scale) {
    QLabel* label = plainLabel(text);
    QFont font = label->font();
    font.setPointSizeF(font.pointSizeF() * scale);
    font.setBold(true);
    label->setFont(font);
    label->setWordWrap(false);
    return label;
}

QLabel* hintLabel(const QString& text) {
    QLabel* label = plainLabel(text);
    label->setForegroundRole(QPalette::PlaceholderText);
    return label;
}

QPushButton* makeButton(const QString& text, const QString& name, bool primary) {
    auto* button = new QPushButton(text);
    button->setObjectName(name);
    if (primary)
        button->setStyleSheet("QPushButton { background: #0072B2; color: white; font-weight: bold; border: "
                              "1px solid #005A8C; border-radius: 3px; padding: 5px 14px; }"
                              "QPushButton:hover, QPushButton:focus { background: #005A8C; }"
                              "QPushButton:disabled { background: #A9B8C2; border-color: #A9B8C2; }");
    return button;
}

Banner::Banner(const QString& name) {
    setObjectName(name);
    setTextFormat(Qt::PlainText);
    setWordWrap(true);
    setTextInteractionFlags(Qt::TextSelectableByMouse);
    hide();
}

void Banner::say(const QString& sentence, const QColor& tint) {
    setText(sentence);
    setStyleSheet(
        fill(QStringLiteral("background: rgba(%1, %2, %3, 36); border-left: 4px solid %4; padding: 6px;"),
             tint.red(), tint.green(), tint.blue(), tint.name()));
    setVisible(!sentence.isEmpty());
}

FloatingMessage::FloatingMessage(QWidget* page) : QFrame(page) {
    QPushButton* dismiss = makeButton(Text::tr("Dismiss"), "dismiss");
    setLayout(rowOf({{_banner, 1}, dismiss}));
    setFrameShape(QFrame::Box);
    setAutoFillBackground(true);
    connect(dismiss, &QPushButton::clicked, this, &QWidget::hide);
    page->installEventFilter(this);
    hide();
}

void FloatingMessage::say(const QString& sentence, const QColor& tint) {
    _banner->say(sentence, tint);
    place();
    raise();
    setVisible(!sentence.isEmpty());
}

bool FloatingMessage::eventFilter(QObject* /*watched*/, QEvent* event) {
    if (event->type() == QEvent::Resize)
        place();
    return false;
}

void FloatingMessage::place() {
    // The pages' main buttons stand in the lower corners.
    const QRect page = parentWidget()->rect();
    const int wide = std::clamp(page.width() - 680, page.width() / 2, std::max(900, page.width() / 2));
    const int high = std::min(page.height(), heightForWidth(wide));
    setGeometry((page.width() - wide) / 2, page.height() - high - 4, wide, high);
}

} // namespace gv
