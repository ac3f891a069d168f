#pragma once

#include <QIODevice>
#include <QImage>
#include <QStringList>

#include <functional>

namespace gv {

/// A report, built from the top down. All text is taken as plain text.
class Document {
public:
    /// Pictures are drawn by widgets, and so on the UI thread.
    using Painter = std::function<QImage()>;
    static constexpr int pageWidth = 680;

    explicit Document(const QString& title = {});

    void heading(const QString& text);
    void pageBreak();
    /// Blank lines to fill in by hand, under these headers; `given` fills the first cells.
    void signatures(const QStringList& headers, const QList<QStringList>& given);
    void paragraph(const QString& text);
    void banner(const QString& text, const QColor& tint);
    void list(const QStringList& items);
    void code(const QString& text);
    void table(const QStringList& headers, const QList<QStringList>& rows);
    /// Side by side. Each is shown at half its size in pixels.
    void pictures(const QList<Painter>& painters, const QString& caption);

    /// Draws one more picture. Returns false once all are drawn.
    bool drawNext();

    // Once the pictures are drawn, any thread may call these.

    /// One file that needs no other, and has no script.
    QString html() const;
    QByteArray pdf() const;
    /// As PDF or HTML, by the path's suffix.
    void write(QIODevice& file, const QString& path) const;

private:
    QString _title;
    /// The HTML before each picture, and last that after them all.
    QStringList _parts{QString()};
    QList<Painter> _painters;
    QList<QImage> _images;
};

/// Fails clearly unless the path ends in .pdf or .html.
void requireReportPath(const QString& path);

} // namespace gv
