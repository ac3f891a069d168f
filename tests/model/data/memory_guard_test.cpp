#include "model/data/memory_guard.h"
#include "tests/support/suite.h"

#include <sys/resource.h>

namespace gv::test {

class MemoryGuardTest : public QObject {
    Q_OBJECT

private slots:
    void findsTheJobsLimitAboveItsOwnGroup() {
        const Scratch root;
        root.write("proc/self/cgroup", "0::/slurm/job_7/step_0\n");
        root.write("sys/fs/cgroup/slurm/job_7/step_0/memory.max", "max\n");
        root.write("sys/fs/cgroup/slurm/job_7/memory.max", "3000000\n");
        root.write("sys/fs/cgroup/slurm/job_8/memory.max", "1000000\n");
        QCOMPARE(installedMemory(root.path()), 3e6);
    }

    void readsVersionOneToo() {
        const Scratch root;
        root.write("proc/self/cgroup", "5:cpu,cpuacct:/other\n4:memory:/slurm/job_7\n0::/\n");
        root.write("sys/fs/cgroup/memory/slurm/job_7/memory.limit_in_bytes", "2000000\n");
        root.write("sys/fs/cgroup/memory/other/memory.limit_in_bytes", "1000000\n");
        QCOMPARE(installedMemory(root.path()), 2e6);
    }

    void followsTheProcessesOwnLimit() {
        const Scratch root;
        const auto lower = static_cast<rlim_t>(installedMemory(root.path()) / 2);
        rlimit before{};
        getrlimit(RLIMIT_DATA, &before);
        const rlimit limited{lower, before.rlim_max};
#ifdef __SANITIZE_ADDRESS__
        QSKIP("The sanitizer's shadow memory is over any such limit.");
#endif
        setrlimit(RLIMIT_DATA, &limited);
        const double found = installedMemory(root.path());
        setrlimit(RLIMIT_DATA, &before);
        QCOMPARE(found, static_cast<double>(lower));
    }
};

GV_SUITE(MemoryGuardTest);

} // namespace gv::test

#include "memory_guard_test.moc"
