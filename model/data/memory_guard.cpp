#include "model/data/memory_guard.h"

namespace gv {

void requireMemory(Index people, Index width, std::int64_t edges, double availableBytes) {
    // A run holds about ten copies of the features between the method, the release and the attackers.
    const double needed = static_cast<double>(people) * (40.0 * static_cast<double>(width) + 2000) +
                          40.0 * static_cast<double>(edges);
    if (needed > availableBytes)
        throw InputError(fill(Text::tr("A run on %1 people with %2 features needs about %3 GB of memory, and "
                                       "there are %4 GB. Ignore the categories that have many values."),
                              people, width, decimals(needed / 1e9, 1), decimals(availableBytes / 1e9, 1)));
}

} // namespace gv
