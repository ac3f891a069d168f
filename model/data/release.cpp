#include "model/data/release.h"

#include "model/base/sha256.h"

namespace gv {

QByteArray digestOf(const Matrix& vectors) {
    const QByteArrayView bytes(reinterpret_cast<const char*>(vectors.data()),
                               vectors.size() * Index{sizeof(float)});
    return sha256(bytes).toHex();
}

} // namespace gv
