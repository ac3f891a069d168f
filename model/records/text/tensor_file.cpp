#include "model/records/text/tensor_file.h"

#include "model/io/bytes/byte_source.h"

#include <QFloat16>
#include <QJsonArray>
#include <QJsonDocument>
#include <QtEndian>

#include <bit>

namespace gv {

TensorFile::TensorFile(const QString& path) : _file(path) {
    requireReadableFile(path);
    if (!_file.open(QIODevice::ReadOnly))
        throw InputError(path, _file.errorString());
    const QByteArray start = _file.read(8);
    const std::int64_t length = start.size() == 8 ? qFromLittleEndian<qint64>(start.constData()) : 0;
    if (length > 0 && length < std::min<std::int64_t>(_file.size(), 100 << 20))
        _header = QJsonDocument::fromJson(_file.read(length)).object();
    if (_header.isEmpty())
        throwBroken(Text::tr("it has no safetensors header"));
    _dataStart = 8 + length;
}

void TensorFile::throwBroken(const QString& cause) const {
    throw InputError(_file.fileName(),
                     fill(Text::tr("the model file is broken: %1. Delete it and download it again."), cause));
}

QJsonObject TensorFile::entryFor(const QString& name) const {
    // Early checkpoints call a layer norm's weights gamma and beta.
    const QString oldName = QString(name)
                                .replace("LayerNorm.weight", "LayerNorm.gamma")
                                .replace("LayerNorm.bias", "LayerNorm.beta");
    for (const char* prefix : {"", "bert.", "distilbert."})
        for (const QString& spelling : {name, oldName})
            if (_header.contains(prefix + spelling))
                return _header[prefix + spelling].toObject();
    throwBroken(fill(Text::tr("it lacks the tensor %1"), quoted(name)));
}

Matrix TensorFile::read(const QString& name, Index rows, Index columns) {
    const QJsonValue entry = entryFor(name);
    const QJsonArray shape = entry["shape"].toArray();
    const Index height = shape.size() == 2 ? shape[0].toInt() : 1;
    const QString type = entry["dtype"].toString();
    const Index itemSize = type == "F32" ? 4 : 2;
    if (shape.isEmpty() || shape.size() > 2 || shape.last().toInt() != columns || height < 1 || columns < 1 ||
        (rows >= 0 && height != rows) || !QStringList{"F32", "F16", "BF16"}.contains(type))
        throwBroken(fill(Text::tr("the tensor %1 has the wrong shape or type"), quoted(name)));
    const std::int64_t begin = entry["data_offsets"][0].toInteger(-1);
    const std::int64_t available = _file.size() - _dataStart;
    if (begin < 0 || begin > available || height * columns > (available - begin) / itemSize ||
        !_file.seek(_dataStart + begin))
        throwBroken(Text::tr("it is cut short"));
    const QByteArray bytes = _file.read(height * columns * itemSize);
    if (bytes.size() != height * columns * itemSize)
        throwBroken(_file.errorString());

    Matrix values(height, columns);
    if (itemSize == 4) {
        qFromLittleEndian<float>(bytes.constData(), values.size(), values.data());
    } else {
        const bool brain = type == "BF16";
        for (Index i = 0; i < values.size(); ++i) {
            const auto bits = qFromLittleEndian<quint16>(bytes.constData() + 2 * i);
            values.data()[i] = brain ? std::bit_cast<float>(std::uint32_t{bits} << 16)
                                     : static_cast<float>(std::bit_cast<qfloat16>(bits));
        }
    }
    if (!values.allFinite())
        throwBroken(fill(Text::tr("the tensor %1 holds NaN"), quoted(name)));
    return values;
}

} // namespace gv
