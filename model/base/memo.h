#pragma once

#include <QByteArray>

#include <any>
#include <functional>
#include <limits>
#include <memory>
#include <tuple>

namespace gv {

/// Names a cached value: `Tag` says what it is, and the parts say what it depends on.
template <typename Tag, typename Cached, typename... Parts>
struct MemoKey {
    using Value = Cached;

    explicit MemoKey(Parts... given) : parts(std::move(given)...) {}
    bool operator==(const MemoKey&) const = default;

    std::tuple<Parts...> parts;
};

/// About how much memory the values hold. A struct that owns any says so in a member bytes().
template <typename T, typename... More>
std::size_t bytesOf(const T& value, const More&... more) {
    std::size_t bytes = sizeof(T);
    if constexpr (requires { value.bytes(); }) {
        bytes += value.bytes();
    } else if constexpr (requires { typename T::Scalar; }) {
        bytes += value.size() * sizeof(typename T::Scalar);
    } else if constexpr (!std::is_trivially_copyable_v<T>) {
        for (const auto& item : value)
            bytes += bytesOf(item);
    }
    return (bytes + ... + bytesOf(more));
}

/// Keeps costly results that depend only on an immutable owner. Past its budget it drops those that were used
/// least recently, but never the newest. Copies share one store.
class Memo {
public:
    explicit Memo(std::size_t budgetBytes = std::numeric_limits<std::size_t>::max());

    template <typename Key, typename Compute>
    std::shared_ptr<const typename Key::Value> get(const Key& key, Compute compute) const {
        using Value = typename Key::Value;
        const KeyTest isKey = [&](const std::any& other) {
            const Key* typed = std::any_cast<Key>(&other);
            return typed != nullptr && *typed == key;
        };
        if (const std::shared_ptr<const void> found = find(isKey))
            return std::static_pointer_cast<const Value>(found);
        // Computed unlocked: one value may need another.
        auto value = std::make_shared<const Value>(compute());
        keep(key, isKey, value, bytesOf(*value));
        return value;
    }

    /// The same store and budget for another owner, whose keys mean other values.
    Memo scoped(const QByteArray& owner) const;
    std::size_t bytesHeld() const;
    /// Drops every value, in every scope.
    void clear() const;

private:
    using KeyTest = std::function<bool(const std::any&)>;
    struct Store;

    std::shared_ptr<const void> find(const KeyTest& isKey) const;
    void keep(std::any key, const KeyTest& isKey, std::shared_ptr<const void> value, std::size_t bytes) const;

    std::shared_ptr<Store> _store;
    QByteArray _scope;
};

} // namespace gv
