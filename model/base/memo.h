#pragma once

#include <any>
#include <map>
#include <memory>
#include <mutex>
#include <string>

namespace gv {

/// Keeps costly results that depend only on an immutable owner, so that later runs reuse them.
class Memo {
public:
    template <typename Compute>
    auto get(const std::string& key, Compute compute) const {
        using Shared = std::shared_ptr<const decltype(compute())>;
        {
            const std::scoped_lock lock(_mutex);
            if (const auto found = _values.find(key); found != _values.end())
                return std::any_cast<Shared>(found->second);
        }
        // Computed unlocked: one value may need another.
        Shared value = std::make_shared<const decltype(compute())>(compute());
        const std::scoped_lock lock(_mutex);
        _values[key] = value;
        return value;
    }

private:
    mutable std::mutex _mutex;
    mutable std::map<std::string, std::any> _values;
};

} // namespace gv
