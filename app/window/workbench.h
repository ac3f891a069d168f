#pragma once

#include "app/window/job_queue.h"
#include "model/experiment/data_request.h"
#include "model/experiment/search.h"
#include "model/experiment/shown_run.h"

namespace gv {

/// The window's state, and the background work that changes it. It knows no widgets.
class Workbench : public QObject {
    Q_OBJECT

public:
    Workbench();

    /// Opens other data, with no roles yet. The runs so far stay.
    void open(const DataRequest& request);
    /// Opens the example, and runs three methods on it.
    void openExample();
    /// Reads the same data again with corrections, keeping the roles that still apply.
    void reread(const DataRequest& request);
    void setPlan(const StudyPlan& plan);

    /// Adds a run with a quick audit, then replaces that by the full one.
    void train(const Recipe& recipe);
    /// Shows a quickly audited release without adding a run. Requests that pile up are merged into the last.
    void preview(const Recipe& recipe);
    void search(const SearchRequest& request);
    void choose(int number);
    void finishAudit();
    /// Runs the current run's recipe again without this proxy.
    void rerunWithout(const Proxy& proxy);
    void exportRelease(const SharedRun& shown, const QString& path, const QString& keyPath);
    void saveResults(const SharedRun& shown, const QString& folder);
    void cancel();

    const DataRequest& request() const { return _request; }
    const std::shared_ptr<const Dataset>& dataset() const { return _dataset; }
    const StudyPlan& plan() const { return _plan; }
    const std::shared_ptr<const Study>& study() const { return _study; }
    const QStringList& warnings() const { return _warnings; }
    const std::vector<SharedRun>& runs() const { return _runs; }
    const SharedRun& current() const { return _current; }
    bool busy() const { return _preparation.busy() || _training.busy() || _previews.busy(); }

signals:
    void dataChanged();
    void planChanged();
    void studyChanged();
    void runsChanged();
    void busyChanged();
    void progressed(const QString& stage, double share);
    void epochFinished(const gv::EpochLosses& losses);
    void announced(const QString& message, bool isGood);
    void failed(const QString& message);

private:
    using StudyMaker = std::function<std::shared_ptr<const Study>(const Progress&)>;

    /// Gives the prepared study if it fits, and otherwise makes one.
    StudyMaker studyFor(const std::shared_ptr<const Dataset>& dataset, const StudyPlan& plan) const;
    void trainOn(const StudyMaker& makeStudy, const Recipe& recipe);
    void previewNext();
    int addRun(ShownRun shown);
    void replaceRun(int number, const Run& run);

    DataRequest _request;
    std::shared_ptr<const Dataset> _dataset;
    StudyPlan _plan;
    std::shared_ptr<const Study> _study;
    QStringList _warnings;
    std::vector<SharedRun> _runs;
    SharedRun _current;
    std::vector<Recipe> _trainWhenReady;
    std::optional<Recipe> _wantedPreview;
    JobQueue _preparation;
    JobQueue _training;
    JobQueue _previews;
};

} // namespace gv
