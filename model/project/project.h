#pragma once

#include "model/io/writers/output_files.h"
#include "model/project/stored_forms.h"

#include <QDir>
#include <QTemporaryFile>
#include <mutex>

namespace gv {

inline constexpr const char* projectSuffix = "graphveil";

struct StoredSweep {
    int number = 0;
    int data = 0;
    /// Point i is run firstRun + i, in whatever order the runs finish.
    int firstRun = 0;
    int size = 0;
    bool cancelled = false;
    SweepPlan plan;

    FinishedPoints finishedIn(const RunRecords& records) const;
};

struct StoredRun {
    StoredFindings findings;
    /// Empty if the release was not kept.
    std::optional<Matrix> vectors;
    StoredMaps maps;
    /// See Release::input and Run::sentBefore.
    Matrix input;
    Matrix sentBefore;
    SharedDraw linkDraw;
};

/// A project file. Each call that changes it is on disk when it returns. Any thread may call; none is quick
/// enough for the UI thread but path().
class Project {
public:
    /// Opens the file, checks all of it, and brings it up to the present format.
    static std::shared_ptr<Project> open(const QString& path, const Progress& progress = {});
    static std::shared_ptr<Project> create(const QString& path);
    static std::shared_ptr<Project> openOrCreate(const QString& path, const Progress& progress = {});
    /// Use open() or create().
    explicit Project(const QString& path);

    QString path() const;
    bool isWritable() const;
    /// What the ledger's paths are relative to.
    QDir folder() const { return QFileInfo(path()).canonicalPath(); }
    /// Random. By it a package knows its project.
    QString identity();
    /// Copies the project to `path`, and goes on in the copy. If it has sent anything, the two know of each
    /// other from then on, unless the caller is about to remove this one.
    void saveAs(const QString& path, bool staysToo = true);

    Ledger ledger();
    /// Changes the ledger in one step, so that two programs cannot undo each other.
    void changeLedger(const std::function<void(Ledger&)>& change);
    /// Erases these people, by lasting id, from every dataset, every run and the ledger, and removes all
    /// pins, as a picture may show them. Returns the categories and texts that only they had.
    QStringList erasePeople(const QStringList& ids);

    /// Stores the dataset, unless its content is there already. Returns its number.
    int addData(const StoredData& data);
    StoredData data(int number);
    QMap<int, QString> dataTitles();

    void setFocus(const Focus& focus);
    Focus focus();

    /// In the order in which they were added.
    std::vector<Pin> pins();
    /// Returns it with its new id.
    Pin addPin(Pin pin);
    /// One that has been removed stays so.
    void updatePin(const Pin& pin);
    void removePin(qint64 id);

    /// Stores the run under `record.number`, or under a new one if that is 0, and returns its record. `run`
    /// is null for one that failed. The user's notes on an earlier state of the run stay.
    RunRecord putRun(RunRecord record, const Run* run);
    void annotate(int number, const RunNotes& notes);
    /// Hides runs, or brings them back. Fails clearly for one that was sent, or whose map was.
    void setDeleted(const QSet<int>& numbers, bool deleted);
    /// Erases the vectors, maps and findings of deleted runs for good.
    void purgeDeleted();
    /// By rising number, without those that were deleted.
    RunRecords records();
    /// A sweep does not make these again.
    RunRecords deletedRecords();
    StoredRun run(int number);
    /// The stored noisy sums that have this fingerprint, or null.
    SharedDraw linkDraw(const QByteArray& fingerprint);
    /// `wanted` is 0 if any finished run would have done.
    [[noreturn]] void throwNoRun(int wanted) const;
    /// For a run that does not fit its data.
    [[noreturn]] void throwDamagedRun(int number);
    /// Copies a run as it is stored in another project.
    void copyRun(Project& from, int number, const RunRecord& as);

    StoredSweep addSweep(int data, const SweepPlan& plan);
    /// The latest sweep with this data and plan, or else a new one.
    StoredSweep findOrAddSweep(int data, const SweepPlan& plan);
    std::vector<StoredSweep> sweeps();
    void cancelSweep(int number);
    /// The deleted ones too.
    RunRecords recordsOf(const StoredSweep& sweep);

private:
    void copyInto(QIODevice& copy) const;

    template <typename Work>
    auto with(Database::Access access, Work work);

    mutable std::mutex _pathMutex;
    QString _path;
    /// What is read in place of a read-only file of an older format.
    std::unique_ptr<QTemporaryFile> _upgraded;
    /// Held for each use of the file.
    std::mutex _fileMutex;
    std::mutex _dataMutex;
    QMap<int, StoredData> _loaded;
};

} // namespace gv
