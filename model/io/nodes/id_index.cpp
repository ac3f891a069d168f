#include "model/io/nodes/id_index.h"

#include "model/io/nodes/node_table.h"
#include "model/io/tables/cell_values.h"

#include <bit>
#include <charconv>

namespace gv {
namespace {

std::uint32_t hashOfId(std::string_view id) {
    return static_cast<std::uint32_t>(
        qHash(QByteArrayView(id.data(), std::ssize(id)), QHashSeed::globalSeed()));
}

} // namespace

IdIndex::IdIndex(std::size_t capacity)
    : _rowsByNumber(2 * capacity, -1), _slots(std::bit_ceil(2 * capacity + 1)) {}

IdIndex::IdIndex(const QStringList& ids) : IdIndex(static_cast<std::size_t>(ids.size())) {
    for (int row = 0; row < ids.size(); ++row)
        insert(ids[row].toStdString(), row);
}

std::optional<std::size_t> IdIndex::smallNumber(std::string_view id) const {
    std::size_t number = 0;
    const auto [end, error] = std::from_chars(id.data(), id.data() + id.size(), number);
    // 007 is not 7.
    const bool isPlain =
        error == std::errc() && end == id.data() + id.size() && (id[0] != '0' || id.size() == 1);
    return isPlain && number < _rowsByNumber.size() ? std::optional(number) : std::nullopt;
}

std::size_t IdIndex::slotOf(std::string_view id, std::uint32_t hash) const {
    const std::size_t mask = _slots.size() - 1;
    std::size_t at = hash & mask;
    while (_slots[at].entry >= 0 && (_slots[at].hash != hash || _entries[_slots[at].entry].first != id))
        at = (at + 1) & mask;
    return at;
}

int IdIndex::insert(std::string_view id, int row) {
    if (const auto number = smallNumber(id)) {
        int& first = _rowsByNumber[*number];
        if (first < 0)
            first = row;
        return first;
    }
    const std::uint32_t hash = hashOfId(id);
    Slot& slot = _slots[slotOf(id, hash)];
    if (slot.entry < 0) {
        slot = {hash, static_cast<int>(_entries.size())};
        _entries.emplace_back(id, row);
    }
    return _entries[slot.entry].second;
}

int IdIndex::rowOf(std::string_view id) const {
    if (const auto number = smallNumber(id))
        return _rowsByNumber[*number];
    const int entry = _slots[slotOf(id, hashOfId(id))].entry;
    return entry < 0 ? -1 : _entries[entry].second;
}

void IdIndex::prefetch(std::span<const std::string> ids) const {
    std::vector<std::uint32_t> hashes;
    const std::size_t mask = _slots.size() - 1;
    for (const std::string& id : ids) {
        if (const auto number = smallNumber(id))
            __builtin_prefetch(&_rowsByNumber[*number]);
        else
            __builtin_prefetch(&_slots[hashes.emplace_back(hashOfId(id)) & mask]);
    }
    for (const std::uint32_t hash : hashes) {
        std::size_t at = hash & mask;
        while (_slots[at].entry >= 0 && _slots[at].hash != hash)
            at = (at + 1) & mask;
        if (_slots[at].entry >= 0) {
            // An entry may straddle two cache lines.
            __builtin_prefetch(&_entries[_slots[at].entry].first);
            __builtin_prefetch(&_entries[_slots[at].entry].second);
        }
    }
}

std::optional<int> IdIndex::find(std::string_view id) const {
    int row = rowOf(canonicalId(id));
    if (row < 0)
        if (const auto whole = wholeNumberOfFloat(id))
            row = rowOf(*whole);
    return row < 0 ? std::nullopt : std::optional(row);
}

} // namespace gv
