#include "model/data/memory_guard.h"

#include <QFile>

#include <sys/resource.h>
#include <unistd.h>

namespace gv {
namespace {

/// Each line of the listing is "number:controllers:path", with no controllers in version 2. A batch system
/// sets its limit on the job, some levels above the process's own group.
double controlGroupLimit(const QString& root) {
    double bytes = HUGE_VAL;
    QFile listing(root + "/proc/self/cgroup");
    const QString groups = listing.open(QIODevice::ReadOnly) ? listing.readAll() : "0::/";
    for (const QString& line : groups.split('\n', Qt::SkipEmptyParts)) {
        const QString controllers = line.section(':', 1, 1);
        if (!controllers.isEmpty() && !controllers.split(',').contains("memory"))
            continue;
        const QStringList levels = line.section(':', 2).split('/');
        for (qsizetype depth = levels.size(); depth > 0; --depth) {
            QFile limit(root + "/sys/fs/cgroup/" + controllers + levels.first(depth).join('/') +
                        (controllers.isEmpty() ? "/memory.max" : "/memory.limit_in_bytes"));
            if (limit.open(QIODevice::ReadOnly))
                if (const double allowed = limit.readAll().trimmed().toDouble(); allowed > 0)
                    bytes = std::min(bytes, allowed);
        }
    }
    return bytes;
}

} // namespace

double installedMemory(const QString& root) {
    double bytes = static_cast<double>(sysconf(_SC_PHYS_PAGES)) * static_cast<double>(sysconf(_SC_PAGESIZE));
    for (const auto resource : {RLIMIT_AS, RLIMIT_DATA})
        if (rlimit limit{}; getrlimit(resource, &limit) == 0)
            bytes = std::min(bytes, static_cast<double>(limit.rlim_cur));
    return std::min(bytes, controlGroupLimit(root));
}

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
