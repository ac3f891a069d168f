#include "views/report/report_page.h"

#include "model/report/document.h"
#include "views/style/card.h"
#include "views/style/layout.h"
#include "views/style/theme.h"
#include "views/style/widgets.h"

namespace gv {

ReportPage::ReportPage()
    : _buttons{makeButton(tr("Save as PDF…"), "savePdf", true), makeButton(tr("Save as HTML…"), "saveHtml"),
               makeButton(tr("Export the release…"), "exportRelease")} {
    auto* forOwner = new QRadioButton(tr("For you and your reviewer"));
    forOwner->setChecked(true);
    _forRecipient->setObjectName("forRecipient");
    _forRecipient->setText(tr("For those who get the release"));
    _preview->setObjectName("reportPreview");
    _preview->setAccessibleName(tr("Report"));
    _preview->setOpenLinks(false);
    _preview->setPalette(lightPalette());
    _preview->setPlaceholderText(tr("The report is being written."));
    _preview->setFixedWidth(Document::pageWidth + 80);
    _preview->document()->setDocumentMargin(24);
    _preview->setFrameShape(QFrame::NoFrame);
    _preview->setHorizontalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
    QWidget* report =
        cardOf(tr("Report"),
               tr("Yours holds everything: your pins, the runs, people as points, the warnings, the data's "
                  "checksums, and the command with its seed. Theirs has densities in place of points, and no "
                  "pin, id, path or seed."),
               {}, stackOf({_title, forOwner, _forRecipient, _buttons[0], _buttons[1], _buttons[2]}));
    QWidget* side = boxOf(stackOf({report, {makePins(), 1}}));
    side->setFixedWidth(340);
    side->layout()->setSpacing(cardGap);
    setLayout(rowOf({side, {}, _preview, {}}));
    layout()->setContentsMargins(cardGap, 0, cardGap, 0);

    connect(_forRecipient, &QRadioButton::toggled, this, &ReportPage::audienceChosen);
    connect(_buttons[0], &QPushButton::clicked, this, [this] { emit saveWanted("pdf", audience()); });
    connect(_buttons[1], &QPushButton::clicked, this, [this] { emit saveWanted("html", audience()); });
    connect(_buttons[2], &QPushButton::clicked, this, &ReportPage::exportWanted);
}

QWidget* ReportPage::makePins() {
    _pinList->setObjectName("pins");
    _pinList->setFrameShape(QFrame::NoFrame);
    _pinList->setIconSize({110, 64});
    _pinList->setWordWrap(true);
    _pinList->setHorizontalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
    QToolButton* unpin = symbolButton(Symbol::Close, tr("Remove the selected pin"), "unpin");
    connect(unpin, &QToolButton::clicked, this, [this] {
        if (_pinList->currentRow() >= 0)
            emit unpinWanted(_pins[_pinList->currentRow()].id);
    });
    connect(_pinList, &QListWidget::itemChanged, this, [this](const QListWidgetItem* item) {
        Pin pin = _pins[_pinList->row(item)];
        pin.caption = item->text();
        emit pinEdited(pin);
    });
    return cardOf(tr("Pins"), tr("Double-click one to change its caption. Only your own report holds them."),
                  {{}, unpin}, stackOf({_noPins, {named(_pinList, tr("Pins")), 1}}));
}

void ReportPage::showPins(const std::vector<Pin>& pins) {
    _pins = pins;
    _pinList->clear();
    for (const Pin& pin : pins) {
        auto* item = new QListWidgetItem(QPixmap::fromImage(QImage::fromData(pin.png)),
                                         pin.caption.isEmpty() ? pin.title : pin.caption);
        item->setFlags(item->flags() | Qt::ItemIsEditable);
        _pinList->addItem(item);
    }
    _noPins->setVisible(pins.empty());
}

void ReportPage::showPreview(const QString& html) {
    _preview->setHtml(html);
    for (QPushButton* button : std::as_const(_buttons))
        button->setEnabled(!html.isEmpty());
}

} // namespace gv
