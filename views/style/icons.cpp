#include "views/style/icons.h"

#include "model/report/colours.h"

#include <QApplication>
#include <QIconEngine>
#include <QPainter>
#include <QPalette>
#include <QSvgRenderer>

namespace gv {

namespace {

/// SVG paths on a grid of 16, in the order of Symbol.
constexpr std::array symbolPaths{
    "M1.5 8Q8 0.5 14.5 8Q8 15.5 1.5 8M3 14L13 2",
    "M8 2a6 6 0 1 0 .01 0M8 5.5a2.5 2.5 0 1 0 .01 0",
    "M8 2a2.8 2.8 0 1 0 .01 0M2.5 14Q3 10 8 10T13.5 14",
    "M14 2L2 7L7 9L9 14ZM14 2L7 9",
    "M8 1.5L13.5 3.5Q14 11.5 8 14.5Q2 11.5 2.5 3.5Z",
    "M4.5 2.5L13 8L4.5 13.5Z",
    "M2.5 2.5h4v4h-4ZM9.5 2.5h4v4h-4ZM2.5 9.5h4v4h-4ZM9.5 9.5h4v4h-4Z",
    "M5 2H11M6 2V7L3.5 10H12.5L10 7V2M8 10V15",
    "M8 1.5a6.5 6.5 0 1 0 .01 0M8 7.5V11.3M8 4.9v.1",
    "M4 4L12 12M12 4L4 12",
    "M2 4.5H14M2 11.5H14M6 2.5V6.5M10.5 9.5V13.5",
    "M1.5 3.5H6L7.5 5H14.5V13H1.5Z",
    "M8 1.5a6.5 6.5 0 1 0 .01 0M5 8.2L7.2 10.4L11 6",
    "M8 1.5a6.5 6.5 0 1 0 .01 0M6.2 6.3C6.2 4 9.9 4 9.9 6.3C9.9 7.7 8 7.6 8 9.2M8 11.4v.1",
    "M8 1.8L15 13.8H1ZM8 6.3V9.6M8 11.7v.1",
    "M8 1.5a6.5 6.5 0 1 0 .01 0M8 4.5V8L10.5 9.5",
};

/// Draws afresh each time, so that it follows the theme.
class SymbolEngine : public QIconEngine {
public:
    SymbolEngine(Symbol symbol, const QColor& colour) : _symbol(symbol), _colour(colour) {}

    QIconEngine* clone() const override { return new SymbolEngine(_symbol, _colour); }

    void paint(QPainter* painter, const QRect& box, QIcon::Mode mode, QIcon::State /*state*/) override {
        const QPalette palette = QApplication::palette();
        QColor colour = _colour.isValid()
                            ? legibleOn(palette.color(QPalette::Base), _colour)
                            : palette.color(mode == QIcon::Disabled ? QPalette::Disabled : QPalette::Active,
                                            QPalette::Text);
        if (mode == QIcon::Selected && !_colour.isValid())
            colour = palette.color(QPalette::HighlightedText);
        QSvgRenderer(
            QStringLiteral("<svg viewBox='0 0 16 16'><path d='%1' fill='none' stroke='%2' stroke-width='1.4' "
                           "stroke-linecap='round' stroke-linejoin='round'/></svg>")
                .arg(symbolPaths[static_cast<std::size_t>(_symbol)], colour.name())
                .toUtf8())
            .render(painter, box);
    }

    QPixmap pixmap(const QSize& size, QIcon::Mode mode, QIcon::State state) override {
        QPixmap picture(size);
        picture.fill(Qt::transparent);
        QPainter painter(&picture);
        paint(&painter, picture.rect(), mode, state);
        return picture;
    }

private:
    Symbol _symbol;
    QColor _colour;
};

} // namespace

QIcon iconOf(Symbol symbol, const QColor& colour) {
    return QIcon(new SymbolEngine(symbol, colour));
}

QIcon decisionIcon(std::optional<Outcome> decision) {
    constexpr std::array symbols{Symbol::Within, Symbol::Undecided, Symbol::Over};
    return iconOf(decision ? symbols[static_cast<std::size_t>(*decision)] : Symbol::Waiting,
                  outcomeColour(decision));
}

} // namespace gv
