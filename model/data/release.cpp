#include "model/data/release.h"

#include <QCryptographicHash>

namespace gv {

QByteArray digestOf(const Matrix& vectors) {
    const QByteArrayView bytes(reinterpret_cast<const char*>(vectors.data()),
                               vectors.size() * Index{sizeof(float)});
    return QCryptographicHash::hash(bytes, QCryptographicHash::Sha256).toHex();
}

} // namespace gv
