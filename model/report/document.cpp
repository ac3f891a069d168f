#include "model/report/document.h"

#include "model/base/error.h"

#include <QAbstractTextDocumentLayout>
#include <QBuffer>
#include <QFileInfo>
#include <QPainter>
#include <QPdfWriter>
#include <QRegularExpression>
#include <QTextBlock>
#include <QTextCursor>
#include <QTextDocument>

#include <cmath>

namespace gv {
namespace {

/// Only what both a browser and Qt's rich text understand.
constexpr const char* reportStyle = R"(
body { font-family: 'DejaVu Sans', sans-serif; font-size: 12px; color: #16181a; background: white; }
h1 { font-size: 21px; }
h2 { font-size: 15px; margin-top: 12px; margin-bottom: 4px; page-break-after: avoid; }
p { margin-top: 6px; margin-bottom: 6px; }
table { border-collapse: collapse; margin-top: 4px; margin-bottom: 6px; }
th { background: #e4e7ea; }
td, th { font-size: 11px; padding: 3px 5px; }
.shaded { background: #f5f6f7; }
.whole { white-space: nowrap; }
.caption { color: #555a60; font-size: 11px; }
.code { font-family: 'DejaVu Sans Mono', monospace; font-size: 10px; white-space: pre-wrap; background: #f3f4f5; }
:root { max-width: 700px; margin: 24px auto; overflow-wrap: break-word; }
)";

QString tagged(const char* tag, const QString& text, const char* attributes = "") {
    return fill(QStringLiteral("<%1%2>%3</%1>\n"), tag, attributes, text.toHtmlEscaped());
}

/// Qt's layout cannot keep a heading with what follows it.
void moveLowHeadingsOn(QTextDocument& text) {

    const double pageHeight = text.pageSize().height();
    text.pageCount();
    for (QTextBlock block = text.begin(); block.isValid(); block = block.next()) {
        const double top = text.documentLayout()->blockBoundingRect(block).top();
        if (block.blockFormat().headingLevel() != 2)
            continue;
        const double roomNeeded = block.next().text().contains(QChar::ObjectReplacementCharacter) ? 300 : 130;
        if (std::fmod(top, pageHeight) < pageHeight - roomNeeded)
            continue;
        QTextBlockFormat format;
        format.setPageBreakPolicy(QTextFormat::PageBreak_AlwaysBefore);
        QTextCursor(block).mergeBlockFormat(format);
        // Laid out again only in part, the later paragraphs would be lost.
        text.markContentsDirty(0, text.characterCount());
        text.pageCount();
    }
}

} // namespace

Document::Document(const QString& title) : _title(title) {
    _body += tagged("h1", title);
}

void Document::heading(const QString& text) {
    _body += tagged("h2", text);
}

void Document::pageBreak() {
    _body += "<p style='page-break-after: always'></p>\n";
}

void Document::signatures(const QStringList& headers, const QList<QStringList>& given) {

    _body += "<table width='100%'><tr>";
    for (const QString& header : headers)
        _body += tagged("th", header, " align='left' width='25%'");
    for (const QStringList& row : given) {
        _body += "</tr><tr>";
        for (qsizetype column = 0; column < headers.size(); ++column)
            _body += tagged("td", row.value(column),
                            " style='padding-top: 12px; border-bottom: 1px solid #555a60'");
    }
    _body += "</tr></table>\n";
}

void Document::paragraph(const QString& text) {
    _body += tagged("p", text);
}

void Document::note(const QString& text) {
    _body += tagged("p", text, " class='caption'");
}

void Document::fields(const QList<std::pair<QString, QString>>& pairs) {
    _body += "<table width='100%'><tr>";
    for (qsizetype place = 0; place < pairs.size(); ++place)
        _body += (place > 0 && place % 2 == 0 ? "</tr><tr>" : "") +
                 tagged("td", pairs[place].first, " class='caption' width='15%'") +
                 tagged("td", pairs[place].second.isEmpty() ? QString(30, '_') : pairs[place].second,
                        " width='35%'");
    _body += "</tr></table>\n";
}

void Document::banner(const QString& text, const QColor& tint) {
    const auto pale = [](int channel) { return 255 - (255 - channel) / 7; };
    _body +=
        fill(QStringLiteral("<table width='100%'><tr><td style='background: %2; border-left: 5px solid %3; "
                            "font-size: 13px; padding: 8px'>%1</td></tr></table>\n"),
             text.toHtmlEscaped(), QColor(pale(tint.red()), pale(tint.green()), pale(tint.blue())).name(),
             tint.name());
}

void Document::list(const QStringList& items) {
    _body += "<ul>\n";
    for (const QString& item : items)
        _body += tagged("li", item);
    _body += "</ul>\n";
}

void Document::code(const QString& text) {
    _body += tagged("p", text, " class='code'");
}

void Document::table(const QStringList& headers, const QList<QStringList>& rows) {
    static const QRegularExpression figure(R"(^-?\d+\.\d.{0,20}$|^[\w-]{1,20}$)");

    _body += "<table width='100%'><thead><tr>";
    for (const QString& header : headers)
        _body += tagged("th", header, header.contains(' ') ? " align='left'" : " align='left' class='whole'");
    _body += "</tr></thead>\n";
    for (const QStringList& row : rows) {
        _body += (&row - rows.data()) % 2 == 1 ? "<tr class='shaded'>" : "<tr>";
        for (qsizetype column = 0; column < headers.size(); ++column)
            _body += tagged("td", row.value(column),
                            figure.match(row.value(column)).hasMatch() ? " class='whole'" : "");
        _body += "</tr>\n";
    }
    _body += "</table>\n";
}

void Document::pictures(const QList<QImage>& images, const QString& caption) {
    _body += "<p>";
    for (const QImage& image : images) {
        QBuffer png;
        image.save(&png, "PNG");
        _body +=
            fill(QStringLiteral("<img alt=\"%1\" width='%2' height='%3' src='data:image/png;base64,%4'>"),
                 caption.toHtmlEscaped(), image.width() / 2, image.height() / 2,
                 QString::fromLatin1(png.data().toBase64()));
    }
    _body += "</p>\n" + tagged("p", caption, " class='caption'");
}

QString Document::html() const {
    return "<!DOCTYPE html>\n<html><head><meta charset='utf-8'>\n"
           "<meta http-equiv='Content-Security-Policy' content=\"default-src 'none'; img-src data:; "
           "style-src 'unsafe-inline'\">\n" +
           tagged("title", _title) + "<style>" + reportStyle + "</style></head><body>\n" + _body +
           "</body></html>\n";
}

QByteArray Document::pdf() const {
    QBuffer file;
    file.open(QIODevice::WriteOnly);
    QPdfWriter pdf(&file);
    pdf.setTitle(_title);
    pdf.setCreator("Graphveil " GRAPHVEIL_VERSION);
    pdf.setPageSize(QPageSize::A4);
    pdf.setPageMargins({}, QPageLayout::Millimeter);
    constexpr double margin = 50;
    constexpr double paperWidth = pageWidth + 2 * margin + 8;
    const QSizeF page(pageWidth + 8, paperWidth * 297 / 210 - 2 * margin);
    QTextDocument text;
    text.setUseDesignMetrics(true);
    text.setHtml(html());
    text.setDocumentMargin(0);
    text.setPageSize(page);
    moveLowHeadingsOn(text);
    QPainter painter(&pdf);
    QFont small = text.defaultFont();
    small.setPixelSize(10);
    for (int number = 0; number < text.pageCount(); ++number) {
        if (number > 0)
            pdf.newPage();
        painter.setTransform(QTransform::fromScale(pdf.width() / paperWidth, pdf.width() / paperWidth)
                                 .translate(margin, margin));
        painter.setFont(small);
        painter.setPen(Qt::darkGray);
        painter.drawText(QRectF({0, page.height()}, QSizeF(page.width(), margin)), Qt::AlignCenter,
                         asText(number + 1) + " / " + asText(text.pageCount()));
        painter.translate(0, -number * page.height());
        // Tall letters of the next page's first line reach just above it.
        text.drawContents(&painter, QRectF({0, number * page.height()}, page).adjusted(0, 0, 0, -1));
    }
    painter.end();
    return file.data();
}

void Document::write(QIODevice& file, const QString& path) const {
    file.write(path.endsWith(".pdf", Qt::CaseInsensitive) ? pdf() : html().toUtf8());
}

void requireReportPath(const QString& path) {
    if (!QStringList{"pdf", "html", "htm"}.contains(QFileInfo(path).suffix().toLower()))
        throw UsageError(fill(Text::tr("%1 must end in one of: %2."), path, QStringLiteral(".pdf, .html")));
}

} // namespace gv
