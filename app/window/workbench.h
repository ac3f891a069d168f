#pragma once

#include "app/window/handover.h"
#include "app/window/pin_board.h"
#include "app/window/sweep_control.h"
#include "model/load/opened_files.h"
#include "model/run/previews.h"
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

    /// Shows a run, and takes over its roles, its seed and its recipient, so that the next run is a
    /// refinement of it.
    void choose(int number);
    /// Shows the unprotected features of the study at hand, unless the current run is of that study. They are
    /// assessed if they have not been.
    void showBaseline();
    /// Forms cohorts after the current run, at the widest setting that is within the limits.
    void makeFit();
    /// Adds a run with a quick audit, then replaces that by the full one.
    void train(const Recipe& recipe);
    /// Shows a quickly audited release without adding a run. Requests that pile up are merged into the last.
    void preview(const Recipe& recipe);
    /// Gets ready for previews along this parameter, in the background.
    void approach(const Recipe& recipe, const QString& parameter);
    bool isPreparing() const { return _ahead.busy(); }
    /// Tries every method that protects.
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
    PinBoard pins{shelf};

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
    /// Stores the unprotected run of this study, unless there is one. With `exactly`, its seed and recipient
    /// must match too. Returns its number. Not for the UI thread.
    static int storeBaseline(ProjectSlot& slot, const StoredData& data, const StudyPlan& plan, bool exactly,
                             const Progress& progress);
    void addBaseline(const StudyPlan& plan);
    /// A quickly audited run that is not stored yet. Not for the UI thread.
    SharedRun quickRun(ProjectSlot& slot, const StoredData& data, const StudyPlan& plan, const Recipe& recipe,
                       bool isPreview, const Progress& progress, const JobLane::Deliver& deliver);

    StoredData _data;
    StudyPlan _plan;
    std::shared_ptr<const Study> _study;
    QStringList _warnings;
    QString _projectPath;
    int _chosenByUser = 0;
    std::vector<Recipe> _trainWhenReady;
    std::optional<Recipe> _wantedPreview;
    Previews _stops;
    /// The slider whose previews are being prepared, with the other settings.
    std::pair<QString, Recipe> _approached;

    JobLane _ahead{JobLane::Background};
    JobLane _preparation;
    JobLane _training;
    JobLane _previews;
    JobLane _baseline;
    std::array<JobLane*, 9> _cancellable{&_preparation,       &_training,         &_previews,
                                         &_baseline,          &shelf.viewing,     &shelf.explaining,
                                         &handover.composing, &handover.shipping, &handover.saving};
};

} // namespace gv
