#pragma once

#include <QIODevice>
#include <QImage>
#include <QStringList>

namespace gv {

/// A report, built from the top down. All text is taken as plain text.
class Document {
public:
    static constexpr int pageWidth = 680;

    explicit Document(const QString& title = {});

    void heading(const QString& text);
    void pageBreak();
    /// Blank lines to fill in by hand, under these headers; `given` fills the first cells.
    void signatures(const QStringList& headers, const QList<QStringList>& given);
    void paragraph(const QString& text);
    /// In small grey type.
    void note(const QString& text);
    /// Pairs of a name and a value, two to a line. An empty value is a line to fill in by hand.
    void fields(const QList<std::pair<QString, QString>>& pairs);
    void banner(const QString& text, const QColor& tint);
    void list(const QStringList& items);
    void code(const QString& text);
    void table(const QStringList& headers, const QList<QStringList>& rows);
    /// Side by side. Each is shown at half its size in pixels.
    void pictures(const QList<QImage>& images, const QString& caption);

    /// One file that needs no other, and has no script.
    QString html() const;
    QByteArray pdf() const;
    /// As PDF or HTML, by the path's suffix.
    void write(QIODevice& file, const QString& path) const;

private:
    QString _title;
    QString _body;
};

/// Fails clearly unless the path ends in .pdf or .html.
void requireReportPath(const QString& path);

} // namespace gv
