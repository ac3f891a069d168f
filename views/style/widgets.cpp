#include "views/style/widgets.h"

#include "model/base/text.h"
#include "views/dialogs.h"
#include "views/help/flags.h"
#include "views/style/layout.h"

#include <QAbstractItemView>
#include <QEvent>
#include <QPainter>

namespace gv {

QLabel* plainLabel(const QString& text) {
    auto* label = new QLabel(text);
    label->setTextFormat(Qt::PlainText);
    label->setWordWrap(true);
    return label;
}

QLabel* headingLabel(const QString& text, double scale) {
    return emboldened(plainLabel(text), scale);
}

QLabel* emboldened(QLabel* label, double scale) {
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
    button->setProperty("primary", primary);
    return button;
}

QPushButton* makeButton(Symbol symbol, const QString& text, const QString& name, bool primary) {
    QPushButton* button = makeButton(' ' + text, name, primary);
    button->setIcon(iconOf(symbol));
    return button;
}

QToolButton* symbolButton(Symbol symbol, const QString& text, const QString& name) {
    auto* button = named(new QToolButton, text);
    button->setObjectName(name);
    button->setIcon(iconOf(symbol, Qt::gray));
    button->setToolTip(asToolTip(text));
    button->setAutoRaise(true);
    return button;
}

QComboBox* makeChooser(const QString& name, const QString& title, int letters) {
    auto* box = named(new QComboBox, title);
    box->setObjectName(name);
    box->setToolTip(title);
    box->setSizeAdjustPolicy(QComboBox::AdjustToMinimumContentsLengthWithIcon);
    box->setMinimumContentsLength(letters);
    box->setMaxVisibleItems(24);
    box->view()->setMinimumWidth(260);
    return box;
}

LineLabel::LineLabel(const QString& name) {
    setObjectName(name);
    setTextFormat(Qt::PlainText);
}

void LineLabel::say(const QString& text) {
    setText(text.simplified());
    setToolTip(asToolTip(text));
}

void LineLabel::paintEvent(QPaintEvent* /*event*/) {
    QPainter(this).drawText(rect(), static_cast<int>(alignment()),
                            fontMetrics().elidedText(text(), Qt::ElideRight, width() + 1));
}

Banner::Banner(const QString& name) {
    setObjectName(name);
    setTextFormat(Qt::PlainText);
    setWordWrap(true);
    setTextInteractionFlags(Qt::TextSelectableByMouse);
    hide();
}

void Banner::say(const QString& sentence, const QColor& tint) {
    setText(inWindowWords(sentence));
    setStyleSheet(
        fill(QStringLiteral("background: rgba(%1, %2, %3, 36); border-left: 4px solid %4; padding: 6px;"),
             tint.red(), tint.green(), tint.blue(), tint.name()));
    setVisible(!sentence.isEmpty());
}

FloatingMessage::FloatingMessage(QWidget* page) : QFrame(page) {
    QPushButton* dismiss = makeButton(Text::tr("Dismiss"), "dismiss");
    setLayout(rowOf({{_banner, 1}, dismiss}));
    setFrameShape(QFrame::StyledPanel);
    setBackgroundRole(QPalette::Base);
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
