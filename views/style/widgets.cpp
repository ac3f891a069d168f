#include "views/style/widgets.h"

#include "model/base/text.h"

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

} // namespace gv
