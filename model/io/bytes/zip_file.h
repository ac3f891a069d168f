#pragma once

#include "model/base/progress.h"

#include <QMap>

namespace gv {

/// The members of a zip archive whose names pass `wanted`, unpacked within the limits.
QMap<QString, QByteArray> readZip(const QString& path, const std::function<bool(const QString&)>& wanted,
                                  const Progress& progress);

} // namespace gv
