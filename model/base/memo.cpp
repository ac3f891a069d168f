#include "model/base/memo.h"

#include <algorithm>
#include <list>
#include <mutex>

namespace gv {

struct Memo::Store {
    struct Entry {
        QByteArray scope;
        std::any key;
        std::shared_ptr<const void> value;
        std::size_t bytes;
    };

    auto find(const QByteArray& scope, const KeyTest& isKey) {
        return std::find_if(entries.begin(), entries.end(),
                            [&](const Entry& entry) { return entry.scope == scope && isKey(entry.key); });
    }

    std::size_t budget = 0;
    std::size_t held = 0;
    std::mutex mutex;
    /// The last used comes first.
    std::list<Entry> entries;
};

Memo::Memo(std::size_t budgetBytes) : _store(std::make_shared<Store>()) {
    _store->budget = budgetBytes;
}

Memo Memo::scoped(const QByteArray& owner) const {
    Memo other = *this;
    other._scope += '/' + owner;
    return other;
}

std::size_t Memo::bytesHeld() const {
    const std::scoped_lock lock(_store->mutex);
    return _store->held;
}

void Memo::clear() const {
    const std::scoped_lock lock(_store->mutex);
    _store->entries.clear();
    _store->held = 0;
}

std::shared_ptr<const void> Memo::find(const KeyTest& isKey) const {
    const std::scoped_lock lock(_store->mutex);
    const auto found = _store->find(_scope, isKey);
    if (found == _store->entries.end())
        return nullptr;
    _store->entries.splice(_store->entries.begin(), _store->entries, found);
    return found->value;
}

void Memo::keep(std::any key, const KeyTest& isKey, std::shared_ptr<const void> value,
                std::size_t bytes) const {
    const std::scoped_lock lock(_store->mutex);
    // Another thread may have computed it meanwhile.
    if (_store->find(_scope, isKey) != _store->entries.end())
        return;
    _store->entries.push_front({_scope, std::move(key), std::move(value), bytes});
    for (_store->held += bytes; _store->held > _store->budget && _store->entries.size() > 1;
         _store->entries.pop_back())
        _store->held -= _store->entries.back().bytes;
}

} // namespace gv
