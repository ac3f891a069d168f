#pragma once

#include "model/base/progress.h"

#include <QJsonArray>
#include <QJsonDocument>
#include <QJsonObject>

namespace gv {

/// Parses JSON that starts on `firstLine` of `path`. Python's NaN and Infinity are read as null.
QJsonDocument parseJson(const QByteArray& text, const QString& path, std::int64_t firstLine = 1);
QJsonDocument readJsonFile(const QString& path, const Progress& progress = {});

/// The value as a table would hold it.
std::string jsonCell(const QJsonValue& value);

} // namespace gv
