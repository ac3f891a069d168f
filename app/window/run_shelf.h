#pragma once

#include "app/window/project_slot.h"
#include "model/run/shown_run.h"
#include "views/jobs.h"

#include <QTimer>
#include <QUndoStack>

namespace gv {

/// The project's runs, and the one that is shown.
class RunShelf : public QObject {
    Q_OBJECT

public:
    RunShelf();

    /// Turns to another project.
    void reset(std::shared_ptr<ProjectSlot> slot, RunRecords records = {}, RunRecords deleted = {},
               QMap<int, QString> dataTitles = {});

    void choose(int number);
    /// Shows a run that is at hand, or a preview.
    void show(const SharedRun& shown);
    /// Takes over a newer audit of the run, if it is the one shown.
    void update(const RunRecord& record, const Run& run);
    void annotate(int number, const RunNotes& notes);
    /// Deletes runs in a step that `history` can undo.
    void remove(const QSet<int>& numbers);
    void setProjection(ProjectionKind kind, const LayoutSettings& settings);
    /// Explains one of the current run's explainableFindings().
    void explain(int finding);
    /// The run to compare with; 0 for the unprotected one.
    void setBeside(int number);

    const std::shared_ptr<ProjectSlot>& slot() const { return _slot; }
    const RunRecords& records() const { return _records; }
    /// How many runs of the sweep are done, the deleted ones too.
    int finishedOf(const StoredSweep& sweep) const;
    const QMap<int, QString>& dataTitles() const { return _titles; }
    const SharedRun& current() const { return _current; }

signals:
    void recordsChanged();
    void currentChanged();
    /// `chosen` is its number if the user chose it.
    void besideChanged(const gv::SharedRun& beside, int chosen);
    /// The user chose a run from the project.
    void chosen(const gv::StoredData& data, const gv::StudyPlan& plan);

private:
    class Deletion;

    /// Has the slot list each run that is stored, even if its job is cancelled just then.
    void follow(const std::shared_ptr<ProjectSlot>& slot);
    /// Any thread may call.
    void post(const std::shared_ptr<ProjectSlot>& slot, const RunRecord& record);
    void setCurrent(ShownRun shown);
    void project();
    /// Loads the run to compare with, unless it is at hand.
    void refreshBeside();
    /// `then` is called once the project has agreed.
    void setDeleted(const QSet<int>& numbers, bool deleted, const std::function<void()>& then = {});

    std::shared_ptr<ProjectSlot> _slot = std::make_shared<ProjectSlot>();
    RunRecords _records;
    RunRecords _deleted;
    QMap<int, QString> _titles;
    SharedRun _current;
    int _loading = 0;
    int _explained = -1;
    int _besideNumber = 0;
    /// What was last asked for: the run, whether the user chose it, and how it is projected.
    std::tuple<int, bool, ProjectionKind, LayoutSettings> _besideLoaded;
    ProjectionKind _kind = ProjectionKind::Pca;
    LayoutSettings _layout;
    /// Gathers the runs of a quick sweep into one redraw.
    QTimer _gathering;

public:
    QUndoStack history;
    // Last, so that their jobs end before anything else does.
    JobLane viewing;
    JobLane comparing;
    JobLane explaining;
    /// Small writes, which are never cancelled.
    JobLane writing;
};

} // namespace gv
