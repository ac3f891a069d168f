#include "views/report/report_page.h"

#include "model/report/document.h"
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
    QWidget* side = boxOf(stackOf({headingLabel(tr("Report")),
                                   _title,
                                   forOwner,
                                   hintLabel(tr("Everything: people as points, the warnings, the data's "
                                                "checksums, and the command with its seed.")),
                                   _forRecipient,
                                   hintLabel(tr("Densities in place of points, and no id, path or seed.")),
                                   _buttons[0],
                                   _buttons[1],
                                   headingLabel(tr("Release")),
                                   hintLabel(tr("Exactly the audited vectors, in a random order.")),
                                   _buttons[2],
                                   {}}));
    side->setFixedWidth(320);
    setLayout(rowOf({side, {}, _preview, {}}));
    connect(_forRecipient, &QRadioButton::toggled, this, &ReportPage::audienceChosen);
    connect(_buttons[0], &QPushButton::clicked, this, [this] { emit saveWanted("pdf", audience()); });
    connect(_buttons[1], &QPushButton::clicked, this, [this] { emit saveWanted("html", audience()); });
    connect(_buttons[2], &QPushButton::clicked, this, &ReportPage::exportWanted);
}

void ReportPage::showPreview(const QString& html) {
    _preview->setHtml(html);
    for (QPushButton* button : std::as_const(_buttons))
        button->setEnabled(!html.isEmpty());
}

} // namespace gv
