#pragma once

#include <QByteArray>

#include <memory>

struct evp_md_ctx_st;

namespace gv {

/// By OpenSSL. It uses the processor's own instructions, and is many times as fast as Qt's.
class Sha256 {
public:
    Sha256();

    void add(QByteArrayView bytes);
    /// The 32 bytes of the hash of all that was added so far.
    QByteArray result() const;

private:
    std::unique_ptr<evp_md_ctx_st, void (*)(evp_md_ctx_st*)> _context;
};

QByteArray sha256(QByteArrayView bytes);

} // namespace gv
