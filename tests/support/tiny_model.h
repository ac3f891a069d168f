#pragma once

#include <QByteArray>
#include <QMap>
#include <QString>

namespace gv::test {

/// The files of a one-layer DistilBERT with random weights, by name.
QMap<QString, QByteArray> tinyModelFiles();

} // namespace gv::test
