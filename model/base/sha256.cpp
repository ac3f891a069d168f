#include "model/base/sha256.h"

#include "model/base/text.h"

#include <openssl/evp.h>
#include <openssl/sha.h>

#include <stdexcept>

namespace gv {
namespace {

/// A hash that failed must never stand as a key.
void requireHashed(bool succeeded) {
    if (!succeeded)
        throw std::runtime_error(Text::tr("OpenSSL could not compute a hash.").toStdString());
}

} // namespace

Sha256::Sha256() : _context(EVP_MD_CTX_new(), EVP_MD_CTX_free) {
    requireHashed(_context && EVP_DigestInit_ex(_context.get(), EVP_sha256(), nullptr) == 1);
}

void Sha256::add(QByteArrayView bytes) {
    requireHashed(EVP_DigestUpdate(_context.get(), bytes.data(), bytes.size()) == 1);
}

QByteArray Sha256::result() const {
    const Sha256 copy;
    QByteArray digest(SHA256_DIGEST_LENGTH, 0);
    requireHashed(EVP_MD_CTX_copy_ex(copy._context.get(), _context.get()) == 1 &&
                  EVP_DigestFinal_ex(copy._context.get(), reinterpret_cast<unsigned char*>(digest.data()),
                                     nullptr) == 1);
    return digest;
}

QByteArray sha256(QByteArrayView bytes) {
    Sha256 hash;
    hash.add(bytes);
    return hash.result();
}

} // namespace gv
