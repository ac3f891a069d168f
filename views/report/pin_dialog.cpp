#include "views/report/pin_dialog.h"

#include "model/report/document.h"
#include "views/plots/plot.h"
#include "views/style/layout.h"
#include "views/style/widgets.h"

#include <QDialogButtonBox>
#include <QListWidget>
#include <QTextDocument>

namespace gv {

namespace {

/// The first rows of its first columns, as a report's pictures are: light, and at twice their size.
QImage imageOfTable(const QAbstractItemModel& table, int width) {
    constexpr int mostRows = 16;
    const int columns = std::min(table.columnCount(), width / 68);
    QString html = QStringLiteral(
        "<table width='100%' cellspacing='0' cellpadding='3' style='font-size: 11px; color: black'>");
    for (int row = -1; row < std::min(table.rowCount(), mostRows); ++row) {
        html += row < 0 ? "<tr style='background: #e4e7ea; font-weight: bold'>" : "<tr>";
        for (int column = 0; column < columns; ++column)
            html += "<td>" +
                    (row < 0 ? table.headerData(column, Qt::Horizontal) : table.index(row, column).data())
                        .toString()
                        .toHtmlEscaped() +
                    "</td>";
        html += "</tr>";
    }
    QTextDocument text;
    text.setHtml(html + "</table>");
    text.setTextWidth(width);
    QImage image((2 * text.size()).toSize(), QImage::Format_RGB32);
    image.fill(Qt::white);
    QPainter painter(&image);
    painter.scale(2, 2);
    text.drawContents(&painter);
    return image;
}

QImage imageOfView(QWidget& view, int width) {
    auto* plot = dynamic_cast<Plot*>(&view);
    if (plot == nullptr)
        return imageOfTable(*qobject_cast<QTableView*>(&view)->model(), width);
    FigureStyle style = plot->figureStyle();
    style.size = QSize(width, std::clamp(plot->height(), 240, width < Document::pageWidth ? 300 : 420));
    style.font.setPixelSize(11);
    style.showsSelection = true;
    return QImage::fromData(plot->rendered("png", style));
}

/// One fills the page's width, and two stand side by side.
QImage imageOfViews(const QList<QWidget*>& views) {
    const int width = Document::pageWidth / static_cast<int>(views.size());
    const QImage first = imageOfView(*views.first(), width);
    const QImage second = views.size() > 1 ? imageOfView(*views.last(), width) : QImage();
    QImage both(2 * Document::pageWidth, std::max(first.height(), second.height()), QImage::Format_RGB32);
    both.fill(Qt::white);
    QPainter painter(&both);
    painter.drawImage(0, 0, first);
    painter.drawImage(2 * width, 0, second);
    return both;
}

class PinDialog : public QDialog {
public:
    explicit PinDialog(QWidget* page) : QDialog(page) {
        setObjectName("pinDialog");
        setAttribute(Qt::WA_DeleteOnClose);
        setWindowTitle(Text::tr("Pin a view to the report"));
        _list->setObjectName("pinViews");
        _list->setSelectionMode(QAbstractItemView::ExtendedSelection);
        _list->setFixedWidth(260);
        _list->setWordWrap(true);
        for (QWidget* view : page->findChildren<QWidget*>())
            if (view->isVisible() && (view->inherits("QCustomPlot") || view->inherits("QTableView")))
                _views << view;
        // The largest is the likeliest to be meant, unless one is in use.
        std::ranges::stable_sort(_views, std::greater(), [page](const QWidget* view) {
            return std::tuple(view->inherits("QCustomPlot") && view == page->window()->focusWidget(),
                              view->inherits("QCustomPlot"), view->width() * view->height() / 20'000);
        });
        for (const QWidget* view : std::as_const(_views))
            _list->addItem(view->accessibleName());
        _preview->setFixedSize(Document::pageWidth, 420);
        _preview->setAlignment(Qt::AlignCenter);
        _caption->setObjectName("pinCaption");
        _caption->setPlaceholderText(Text::tr("Caption"));
        _buttons->button(QDialogButtonBox::Ok)->setProperty("primary", true);
        setLayout(stackOf({rowOf({stackOf({hintLabel(Text::tr("Choose one, or two with Ctrl.")),
                                           named(_list, Text::tr("Views"))}),
                                  _preview}),
                           rowOf({{named(_caption, Text::tr("Caption")), 1}, _buttons})}));
        connect(_buttons, &QDialogButtonBox::accepted, this, &QDialog::accept);
        connect(_buttons, &QDialogButtonBox::rejected, this, &QDialog::reject);
        connect(_list, &QListWidget::itemSelectionChanged, this, &PinDialog::draw);
        _list->setCurrentRow(0);
        _buttons->button(QDialogButtonBox::Ok)->setEnabled(!_views.isEmpty());
        _caption->setFocus();
    }

    Pin pin() const {
        QBuffer png;
        _image.save(&png, "PNG");
        return {.title = _title, .caption = _caption->text(), .png = png.data()};
    }

private:
    void draw() {
        QList<QWidget*> chosen;
        QStringList titles;
        for (const QListWidgetItem* item : _list->selectedItems().mid(0, 2)) {
            chosen << _views.value(_list->row(item));
            titles << item->text();
        }
        if (chosen.isEmpty() || chosen.contains(nullptr))
            return;
        _title = titles.join(" | ");
        _image = imageOfViews(chosen);
        _preview->setPixmap(QPixmap::fromImage(
            _image.scaled(_preview->size(), Qt::KeepAspectRatio, Qt::SmoothTransformation)));
    }

    QList<QPointer<QWidget>> _views;
    QString _title;
    QImage _image;
    QListWidget* _list = new QListWidget;
    QLabel* _preview = new QLabel;
    QLineEdit* _caption = new QLineEdit;
    QDialogButtonBox* _buttons = new QDialogButtonBox(QDialogButtonBox::Ok | QDialogButtonBox::Cancel);
};

} // namespace

void askToPin(QWidget* page, const std::function<void(const Pin&)>& chosen) {
    auto* dialog = new PinDialog(page);
    QObject::connect(dialog, &QDialog::accepted, page, [=] { chosen(dialog->pin()); });
    dialog->open();
}

} // namespace gv
