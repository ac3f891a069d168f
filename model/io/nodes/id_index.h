#pragma once

#include <QStringList>

#include <optional>
#include <span>
#include <string>
#include <vector>

namespace gv {

/// Finds people by id. Every edge looks up two at random, so the tables are flat and small, to stay in cache.
class IdIndex {
public:
    /// Empty, with room for `capacity` ids and no more.
    explicit IdIndex(std::size_t capacity);
    explicit IdIndex(const QStringList& ids);

    /// Returns the first row that was given this id.
    int insert(std::string_view id, int row);
    /// Ids are text, but a whole number that was saved as a float still finds its person.
    std::optional<int> find(std::string_view id) const;
    /// Brings what `find` will need for these ids into the cache, so that the waits for memory overlap.
    void prefetch(std::span<const std::string> ids) const;

private:
    struct Slot {
        std::uint32_t hash = 0;
        int entry = -1;
    };

    std::optional<std::size_t> smallNumber(std::string_view id) const;
    /// The slot that holds the id, or the free one where it belongs.
    std::size_t slotOf(std::string_view id, std::uint32_t hash) const;
    int rowOf(std::string_view id) const;

    /// Ids that count the rows, as most do, need no hashing.
    std::vector<int> _rowsByNumber;
    std::vector<Slot> _slots;
    std::vector<std::pair<std::string, int>> _entries;
};

} // namespace gv
