#include "model/data/training_view.h"

#include "model/base/sha256.h"
#include "model/data/release.h"

#include <cstring>

namespace gv {
namespace {

using FingerprintKey = MemoKey<struct FingerprintTag, QByteArray>;

template <typename T>
void hashValues(Sha256& hash, const T* values, Index count) {
    hash.add(QByteArrayView(reinterpret_cast<const char*>(values), count * static_cast<Index>(sizeof(T))));
}

QByteArray fingerprintOf(const TrainingView& view) {
    Sha256 hash;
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
    hash.add(view.secret);
    return hash.result();
}

Random streamFrom(const QByteArray& digest) {
    Random::State state{};
    std::memcpy(state.data(), digest.constData(), sizeof state);
    return Random(state);
}

} // namespace

int TrainingView::rowsEach() const {
    if (groups.empty())
        return 1;
    std::vector<int> counts = take(Classes{groups, people()}.sizes(allRows(people())), groups);
    const auto middle = counts.begin() + std::ssize(counts) / 2;
    std::ranges::nth_element(counts, middle);
    return *middle;
}

TrainingView TrainingView::on(Matrix embedding) const {
    TrainingView view = *this;
    if (!replacedFeatures)
        view.replacedFeatures = std::make_shared<const Matrix>(std::move(view.features));
    view.memo = memo.scoped(digestOf(embedding));
    view.features = std::move(embedding);
    view.textVectors = Matrix();
    return view;
}

QByteArray TrainingView::secretKey(const QString& purpose) const {
    const auto fingerprint = memo.get(FingerprintKey(), [&] { return fingerprintOf(*this); });
    return sha256(*fingerprint + purpose.toUtf8());
}

Random TrainingView::secretNoise(const QString& purpose) const {
    return streamFrom(secretKey(purpose));
}

Random streamKeyedBy(const QByteArray& key) {
    return streamFrom(sha256(key));
}

} // namespace gv
