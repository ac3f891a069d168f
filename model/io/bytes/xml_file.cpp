#include "model/io/bytes/xml_file.h"

#include "model/io/limits.h"

namespace gv {

XmlFile::XmlFile(const QByteArray& utf8, QString path, Progress progress)
    : _xml(QString::fromUtf8(utf8)), _path(std::move(path)), _progress(std::move(progress)) {
    if (const qsizetype at = utf8.indexOf("<!ENTITY"); at >= 0)
        throw InputError(_path, 1 + utf8.left(at).count('\n'),
                         Text::tr("the XML declares entities, which are never expanded."));
}

QXmlStreamReader::TokenType XmlFile::step() {
    _progress.throwIfStopped();
    const QXmlStreamReader::TokenType token = _xml.readNext();
    if (_xml.hasError())
        fail(fill(Text::tr("the XML is damaged or cut short (%1)."), _xml.errorString()));
    _depth += token == QXmlStreamReader::StartElement ? 1 : (token == QXmlStreamReader::EndElement ? -1 : 0);
    if (_depth > limits::nesting)
        fail(fill(Text::tr("the data is nested deeper than the limit of %1."), limits::nesting));
    return token;
}

bool XmlFile::nextChild(int depth) {
    while (_depth >= depth && !_xml.atEnd())
        if (step() == QXmlStreamReader::StartElement && _depth == depth + 1)
            return true;
    return false;
}

QString XmlFile::attribute(const char* name) const {
    for (const QXmlStreamAttribute& attribute : _xml.attributes())
        if (attribute.name() == QLatin1String(name))
            return attribute.value().toString();
    return {};
}

QString XmlFile::text() {
    QString all;
    for (const int start = _depth; _depth >= start;)
        if (step() == QXmlStreamReader::Characters)
            all += _xml.text();
    return all;
}

QString xmlBoolean(const QString& text) {
    const QString word = text.trimmed();
    return word == "1" ? "true" : (word == "0" ? "false" : word);
}

} // namespace gv
