#include "model/io/bytes/json_file.h"

#include "model/io/bytes/line_reader.h"
#include "model/io/bytes/npy.h"

namespace gv {
namespace {

QByteArray withNullForNan(const QByteArray& text) {
    QByteArray result;
    bool inString = false;
    for (qsizetype at = 0; at < text.size(); ++at) {
        const QByteArrayView rest = QByteArrayView(text).sliced(at);
        const std::array<QByteArrayView, 3> words{"NaN", "Infinity", "-Infinity"};
        const auto* word = std::find_if(words.begin(), words.end(), [&](QByteArrayView each) {
            return !inString && rest.startsWith(each);
        });
        if (word != words.end()) {
            result += "null";
            at += word->size() - 1;
            continue;
        }
        result += text[at];
        if (text[at] == '"')
            inString = !inString;
        else if (text[at] == '\\' && at + 1 < text.size())
            result += text[++at];
    }
    return result;
}

} // namespace

QJsonDocument parseJson(const QByteArray& text, const QString& path, std::int64_t firstLine) {
    QJsonParseError error{};
    QByteArray parsed = text;
    QJsonDocument document = QJsonDocument::fromJson(parsed, &error);
    if (error.error != QJsonParseError::NoError && (text.contains("NaN") || text.contains("Infinity"))) {
        parsed = withNullForNan(text);
        document = QJsonDocument::fromJson(parsed, &error);
    }
    if (error.error != QJsonParseError::NoError)
        throw InputError(path, firstLine + parsed.left(error.offset).count('\n'),
                         fill(Text::tr("the JSON is damaged or cut short (%1)."), error.errorString()));
    return document;
}

QJsonDocument readJsonFile(const QString& path, const Progress& progress) {
    return parseJson(readWholeText(path, progress), path);
}

std::string jsonCell(const QJsonValue& value) {
    if (value.isBool())
        return value.toBool() ? "true" : "false";
    if (value.isArray() || value.isObject())
        return QJsonDocument::fromVariant(value.toVariant()).toJson(QJsonDocument::Compact).toStdString();
    if (!value.isDouble())
        return value.toString().toStdString();
    // Qt keeps a whole number exact, which 18-digit ids need.
    return value.toInteger(0) != 0 ? std::to_string(value.toInteger()) : numberText(value.toDouble());
}

} // namespace gv
