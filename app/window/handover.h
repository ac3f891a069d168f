#pragma once

#include "app/window/run_shelf.h"
#include "model/workflow/sharing.h"

namespace gv {

/// Runs the façade's use cases that write files, and shows what came of them.
class Handover : public QObject {
    Q_OBJECT

public:
    explicit Handover(RunShelf& shelf);

    /// Gives the current run a full assessment, for its own recipient or for another.
    void assess(const std::optional<Recipient>& recipient = {});
    /// Writes the current run's report, and emits reportReady().
    void composeReport(Audience audience);
    void saveReport(const QString& path);
    using Send = std::function<Delivery(Workspace&, const Progress&)>;
    /// A draft first becomes the project of `package`, since the ledger must outlast the window.
    void send(const Send& work, const QString& package = {});
    void withdrawPeople(const QStringList& names);
    void listSendings();
    void saveResults(int number, const Run& run, const QString& folder);

    JobLane composing;
    JobLane shipping;
    JobLane saving;

signals:
    /// Empty when work on a new one begins.
    void reportReady(const QString& html);
    void reportRefused(const QString& reason);
    void announced(const QString& message, bool isGood);
    void draftSaved(const QString& path);
    /// The project's data has changed under the window.
    void peopleErased();

private:
    RunShelf& _shelf;
    std::shared_ptr<const ComposedReport> _report;
};

} // namespace gv
