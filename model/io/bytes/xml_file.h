#pragma once

#include "model/base/progress.h"

#include <QXmlStreamReader>

namespace gv {

/// Walks an XML document's elements. Entity declarations are refused, so nothing is ever fetched or expanded.
class XmlFile {
public:
    XmlFile(const QByteArray& utf8, QString path, Progress progress);

    /// Moves to the next child of the element at `depth`, passing over anything deeper. The root is the child
    /// of 0.
    bool nextChild(int depth);
    int depth() const { return _depth; }
    bool is(const char* name) const { return _xml.name() == QLatin1String(name); }
    /// By local name; empty if absent.
    QString attribute(const char* name) const;
    /// All the text in this element and below it. Moves to its end.
    QString text();

    std::int64_t line() const { return _xml.lineNumber(); }
    [[noreturn]] void fail(const QString& cause) const { throw InputError(_path, line(), cause); }

private:
    QXmlStreamReader::TokenType step();

    QXmlStreamReader _xml;
    QString _path;
    Progress _progress;
    int _depth = 0;
};

/// XML Schema spells a boolean as true or 1, and false or 0. This gives the word.
QString xmlBoolean(const QString& text);

} // namespace gv
