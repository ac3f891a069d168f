#include "app/window/handover.h"

#include "model/export/exports.h"
#include "model/export/release_files.h"
#include "views/report/run_report.h"

namespace gv {

Handover::Handover(RunShelf& shelf) : _shelf(shelf) {
    saving.finishAllOnExit();
    connect(&_drawing, &QTimer::timeout, this, [this] {
        if (_report.drawNext())
            return;
        _drawing.stop();
        composing.submit([this, report = _report](const Progress&, const JobQueue::Deliver& deliver) {
            deliver([this, html = report.html()] { emit reportReady(html); });
        });
    });
}

void Handover::settle(const std::function<void(const RunRecord&, const Run&)>& then,
                      const std::optional<Recipient>& recipient) {
    composing.submit([=, this, slot = _shelf.slot(), current = _shelf.current()->record](
                         const Progress& progress, const JobQueue::Deliver& deliver) {
        const auto settled = settledRun(slot->project(), slot->studies, current, progress, recipient);
        _shelf.post(slot, settled.first);
        deliver([=, this] {
            _shelf.update(settled.first, settled.second);
            if (settled.first.number != current.number)
                _shelf.choose(settled.first.number);
            then(settled.first, settled.second);
        });
    });
}

void Handover::composeReport(Audience audience) {
    composing.cancel();
    _drawing.stop();
    _audience = audience;
    emit reportReady({});
    settle([this, audience](const RunRecord& record, const Run& run) {
        composing.submit(
            [=, this, slot = _shelf.slot()](const Progress& progress, const JobQueue::Deliver& deliver) {
                deliver([this, report = runReport(std::make_shared<const ReportContent>(
                                   reportContent(slot->project(), record, run, audience, progress)))] {
                    _report = report;
                    _drawing.start();
                });
            });
    });
}

void Handover::save(const std::function<void(OutputFiles&, const Progress&)>& add, const QString& message) {
    saving.submit([=, this](const Progress& progress, const JobQueue::Deliver& deliver) {
        progress.report(tr("Saving"), 0);
        OutputFiles files;
        add(files, progress);
        files.commit();
        deliver([=, this] { emit announced(message, true); });
    });
}

void Handover::saveReport(const QString& path) {
    save([report = _report, path, secret = _audience == Audience::Owner](
             OutputFiles& files, const Progress&) { report.write(files.add(path, secret), path); },
         fill(tr("The report was saved as %1."), path));
}

void Handover::exportRelease(int number, const Run& run, const QString& path, const QString& keyPath) {
    const QString message = fill(tr("Run %1 was exported to %2."), number, releasePaths(path).join(", "));
    save([=](OutputFiles& files,
             const Progress& progress) { addSharedRelease(files, run, path, keyPath, progress); },
         keyPath.isEmpty() ? message : message + ' ' + fill(tr("Its key is in %1."), keyPath));
}

void Handover::saveResults(int number, const Run& run, const QString& folder) {
    save([=](OutputFiles& files, const Progress& progress) { addRunFiles(files, run, folder, progress); },
         fill(tr("The results of run %1 were saved in %2."), number, folder));
}

} // namespace gv
