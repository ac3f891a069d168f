#pragma once

#include "model/base/progress.h"
#include "model/numeric/matrix.h"

namespace gv {

inline constexpr const char* defaultEncoder = "sentence-transformers/all-MiniLM-L6-v2";
inline constexpr const char* builtInEncoder = "ngram";

struct EncoderChoice {
    /// A model's folder or hub name, or builtInEncoder. If empty: defaultEncoder where that is at hand, and
    /// the built-in one otherwise.
    QString model;
    bool mayDownload = false;

    bool operator==(const EncoderChoice&) const = default;
};

struct EncodedTexts {
    Matrix vectors;
    /// The encoder that was used.
    QString encoder;
};

/// A model's vectors are cached on disk, under hashes of the texts, where only the user can read them.
EncodedTexts encodeTexts(const QStringList& texts, const EncoderChoice& choice, const Progress& progress);

/// The built-in encoder: hashed words and runs of three and four characters. It knows spelling, not meaning.
Matrix encodeByNgrams(const QStringList& texts);

} // namespace gv
