#include "model/data/training_view.h"

#include <QCryptographicHash>

#include <cstring>

namespace gv {
namespace {

using FingerprintKey = MemoKey<struct FingerprintTag, QByteArray>;

template <typename T>
void hashValues(QCryptographicHash& hash, const T* values, Index count) {
    hash.addData(
        QByteArrayView(reinterpret_cast<const char*>(values), count * static_cast<Index>(sizeof(T))));
}

QByteArray fingerprintOf(const TrainingView& view) {
    QCryptographicHash hash(QCryptographicHash::Sha256);
    hashValues(hash, &view.seed, 1);
    hashValues(hash, view.features.data(), view.features.size());
    hashValues(hash, view.textVectors.data(), view.textVectors.size());
    const std::vector<int>& links = view.network->normalised().columns;
    hashValues(hash, links.data(), std::ssize(links));
    const std::vector<float> weights = view.network->graph().weights();
    hashValues(hash, weights.data(), std::ssize(weights));
    hashValues(hash, view.task.of.data(), std::ssize(view.task.of));
    for (const Classes& column : view.sensitive)
        hashValues(hash, column.of.data(), std::ssize(column.of));
    return hash.result();
}

} // namespace

Random TrainingView::secretNoise(const QString& purpose) const {
    const auto fingerprint = memo.get(FingerprintKey(), [&] { return fingerprintOf(*this); });
    const QByteArray key =
        QCryptographicHash::hash(*fingerprint + purpose.toUtf8(), QCryptographicHash::Sha256);
    Random::State state{};
    std::memcpy(state.data(), key.constData(), sizeof state);
    return Random(state);
}

} // namespace gv
