#include "views/help/help_window.h"

#include "views/help/glossary.h"

#include <QAbstractTextDocumentLayout>
#include <QAction>
#include <QRegularExpression>
#include <QScrollBar>
#include <QTextBlock>

namespace gv {
namespace {

constexpr int pictureWidth = 860;

} // namespace

HelpWindow::HelpWindow(QWidget* parent) : QTextBrowser(parent) {
    setObjectName("help");
    setWindowFlag(Qt::Window);
    setWindowTitle(tr("Help"));
    setAccessibleName(tr("Help"));
    setOpenExternalLinks(true);
    document()->setDocumentMargin(16);
    resize(pictureWidth + 70, 680);
    addAction(tr("Back"), QKeySequence::Back, this, &QTextBrowser::backward);
    addAction(tr("Contents"), this, [this] { showManual("README.md#manual"); });
    addAction(tr("Close"), QKeySequence::Cancel, this, &QWidget::close);
    setContextMenuPolicy(Qt::ActionsContextMenu);
    connect(this, &QTextBrowser::sourceChanged, this, &HelpWindow::findHeading, Qt::QueuedConnection);
}

void HelpWindow::showManual(const QString& page) {
    show();
    raise();
    setSource(QUrl("qrc:/manual/" + page));
}

void HelpWindow::showGlossary() {
    showManual("glossary.md");
}

QVariant HelpWindow::loadResource(int type, const QUrl& name) {
    if (name.fileName() == "glossary.md") {
        QString page = "# " + tr("Glossary");
        for (const Term& term : glossary())
            page += "\n\n**" + term.word + "** – " + term.meaning;
        return page;
    }
    const QVariant bytes = QTextBrowser::loadResource(type, name);
    const QImage picture =
        type == QTextDocument::ImageResource ? QImage::fromData(bytes.toByteArray()) : QImage();
    return picture.width() > pictureWidth ? picture.scaledToWidth(pictureWidth, Qt::SmoothTransformation)
                                          : bytes;
}

void HelpWindow::findHeading(const QUrl& url) {
    // Qt gives Markdown's headings no anchors.
    static const QRegularExpression punctuation(R"([^\w -])");
    for (QTextBlock block = document()->begin(); block.isValid() && url.hasFragment(); block = block.next())
        if (block.blockFormat().headingLevel() > 0 &&
            block.text().toLower().remove(punctuation).replace(' ', '-') == url.fragment())
            verticalScrollBar()->setValue(
                qRound(document()->documentLayout()->blockBoundingRect(block).top()));
}

} // namespace gv
