#include "model/base/platform.h"

#include <QFile>
#include <QFileInfo>

#include <cmath>
#include <csignal>
#include <malloc.h>
#include <sys/resource.h>
#include <thread>
#include <unistd.h>

namespace gv {
namespace {

/// glibc would hand each epoch's temporaries back to the system, and fault them in again for the next.
[[maybe_unused]] const bool keepsFreedMemory =
    mallopt(M_MMAP_THRESHOLD, 16 << 20) + mallopt(M_TRIM_THRESHOLD, 64 << 20) == 2;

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

void releaseFreedMemory() {
    malloc_trim(0);
}

void lowerThreadPriority() {
    setpriority(PRIO_PROCESS, gettid(), 10);
}

void surviveFileSizeLimit() {
    std::signal(SIGXFSZ, SIG_IGN);
}

std::stop_token stopOnInterrupt() {
    sigset_t interrupts;
    sigemptyset(&interrupts);
    for (const int number : {SIGINT, SIGTERM, SIGHUP})
        // One that is ignored, as under nohup, must stay so.
        if (struct sigaction now{}; sigaction(number, nullptr, &now) == 0 && now.sa_handler != SIG_IGN)
            sigaddset(&interrupts, number);
    pthread_sigmask(SIG_BLOCK, &interrupts, nullptr);
    const std::stop_source stop;
    std::thread([stop, interrupts] {
        int number = 0;
        sigwait(&interrupts, &number);
        stop.request_stop();
        sigwait(&interrupts, &number);
        _exit(128 + number);
    }).detach();
    return stop.get_token();
}

void useBundledFonts() {
    const QString settings =
        QFileInfo(QFile::symLinkTarget("/proc/self/exe")).path() + "/../share/graphveil/fonts/fonts.conf";
    if (QFile::exists(settings) && !qEnvironmentVariableIsSet("FONTCONFIG_FILE"))
        qputenv("FONTCONFIG_FILE", QFile::encodeName(settings));
}

} // namespace gv
