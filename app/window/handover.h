#pragma once

#include "app/window/run_shelf.h"
#include "model/export/report_content.h"
#include "model/io/writers/output_files.h"
#include "views/report/document.h"
#include "views/report/package_documents.h"

namespace gv {

/// Makes what leaves the workbench: reports, releases and result files.
class Handover : public QObject {
    Q_OBJECT

public:
    explicit Handover(RunShelf& shelf);

    /// Gives the current run the audit that it needs to be handed over, then calls back.
    void settle(const std::function<void(const RunRecord&, const Run&)>& then,
                const std::optional<Recipient>& recipient = {});
    /// Writes the current run's report, and emits reportReady().
    void composeReport(Audience audience);
    void saveReport(const QString& path);
    /// As settle(), and then assesses the run beside what the project has sent.
    void settleForSending(const std::function<void(const RunRecord&, const Run&)>& then);
    using Prepare = std::function<Shipment(ProjectSlot&, const Progress&)>;
    /// Makes a shipment, shows its run, and writes its package.
    void ship(const Prepare& prepare, const Cover& cover, const QString& folder);
    void withdrawPeople(const QStringList& names);
    void listSendings();
    void exportRelease(const RunRecord& record, const Run& run, const QString& path, const QString& keyPath);
    void saveResults(int number, const Run& run, const QString& folder);

    bool isDrawing() const { return _drawing.isActive() || _drawingPackage.isActive(); }

    JobQueue composing;
    JobQueue shipping;
    JobQueue saving;

signals:
    /// Empty when work on a new one begins.
    void reportReady(const QString& html);
    void announced(const QString& message, bool isGood);
    /// The project's data has changed under the window.
    void peopleErased();

private:
    /// Writes files in the background, then announces `message`.
    void save(const std::function<void(OutputFiles&, const Progress&)>& add, const QString& message);

    RunShelf& _shelf;
    Document _report;
    Audience _audience = Audience::Owner;
    /// One picture for each turn of the event loop.
    QTimer _drawing;
    QTimer _drawingPackage;
};

} // namespace gv
