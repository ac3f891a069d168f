#pragma once

#include "model/base/error.h"
#include "model/numeric/matrix.h"

#include <QFile>
#include <QJsonObject>

namespace gv {

/// Reads a model's weights from a .safetensors file: a JSON header, then raw little-endian tensors.
class TensorFile {
public:
    explicit TensorFile(const QString& path);

    /// A tensor of this shape; a vector has one row. `rows` of -1 takes any number. The name may carry a
    /// "bert." or "distilbert." prefix in the file.
    Matrix read(const QString& name, Index rows, Index columns);

private:
    [[noreturn]] void throwBroken(const QString& cause) const;
    QJsonObject entryFor(const QString& name) const;

    QFile _file;
    QJsonObject _header;
    std::int64_t _dataStart = 0;
};

} // namespace gv
