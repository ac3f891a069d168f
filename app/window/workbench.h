#pragma once

#include "app/window/handover.h"
#include "app/window/sweep_control.h"
#include "model/load/opened_files.h"
#include "model/run/training_film.h"
#include "model/sweep/search.h"

namespace gv {

/// The window's state, and the background work that changes it.
class Workbench : public QObject {
    Q_OBJECT

public:
    Workbench();
    ~Workbench() override;

    /// Opens other data in a new project, with no roles yet.
    void open(const DataRequest& request);
    /// Opens the example, and runs three methods on it.
    void openExample();
    /// The project at hand stays if this one cannot be opened.
    void openProject(const QString& given);
    void saveProject(const QString& path, const std::function<void()>& then = {});
    /// Reads the same data again with corrections, keeping the roles that still apply.
    void reread(const DataRequest& request);
    void setPlan(const StudyPlan& plan);

    /// Adds a run with a quick audit, then replaces that by the full one.
    void train(const Recipe& recipe);
    /// Shows a quickly audited release without adding a run. Requests that pile up are merged into the last.
    void preview(const Recipe& recipe);
    void search(const SearchRequest& request);
    /// On the data and the study at hand.
    void startSweep(SweepPlan plan);
    /// Runs the current run's recipe again without this proxy.
    void rerunWithout(const Proxy& proxy);
    /// Assesses the current run again, with its release unchanged.
    void assessFor(const Recipient& recipient);
    /// Reads the data again with only the people who have a vector in this file, and assesses it.
    void assessEmbedded(const QString& path);
    /// Searches for the best release of the study at hand, and packages it.
    void share(const SendRequest& request);
    /// Stops everything but a sweep.
    void cancel();

    const DataRequest& request() const { return _data.request; }
    const std::shared_ptr<const Dataset>& dataset() const { return _data.dataset; }
    const StudyPlan& plan() const { return _plan; }
    const std::shared_ptr<const Study>& study() const { return _study; }
    const QStringList& warnings() const { return _warnings; }
    /// Empty for a draft.
    const QString& projectPath() const { return _projectPath; }
    bool hasUnsavedRuns() const { return shelf.slot()->isDraft() && !shelf.records().empty(); }
    /// With anything but a sweep.
    bool busy() const;

    RunShelf shelf;
    SweepControl sweeps{shelf};
    Handover handover{shelf};

signals:
    void dataChanged();
    void outlined(const gv::SourceOutline& outline);
    void planChanged();
    void studyChanged();
    void projectChanged();
    void projectOpened();
    void busyChanged();
    void progressed(const QString& stage, double share);
    void epochFinished(const gv::EpochLosses& losses);
    void frameMade(const gv::Frame& frame);
    void announced(const QString& message, bool isGood);
    void failed(const QString& message);

private:
    void turnTo(const std::shared_ptr<ProjectSlot>& slot, const RunRecords& records,
                const RunRecords& deleted, const QMap<int, QString>& titles,
                const std::vector<StoredSweep>& stored);
    void setData(const StoredData& data, const StudyPlan& plan);
    void trainOn(const StoredData& data, const StudyPlan& plan, const Recipe& recipe);
    void previewNext();
    /// A quickly audited run that is not stored yet. Not for the UI thread.
    SharedRun quickRun(ProjectSlot& slot, const StoredData& data, const StudyPlan& plan, const Recipe& recipe,
                       bool isPreview, const Progress& progress, const JobLane::Deliver& deliver);

    StoredData _data;
    StudyPlan _plan;
    std::shared_ptr<const Study> _study;
    QStringList _warnings;
    QString _projectPath;
    std::vector<Recipe> _trainWhenReady;
    std::optional<Recipe> _wantedPreview;
    /// What the last preview left, and what it was of. Only the previews' thread uses them.
    WarmStart _warm;
    std::weak_ptr<const Study> _warmStudy;
    QString _warmMethod;
    JobLane _preparation;
    JobLane _training;
    JobLane _previews;
    std::array<JobLane*, 7> _cancellable{&_preparation,   &_training,          &_previews,
                                         &shelf.viewing,  &handover.composing, &handover.shipping,
                                         &handover.saving};
};

} // namespace gv
