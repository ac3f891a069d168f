#include "app/window/handover.h"

#include "model/audit/id_order.h"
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
    saving.submit([=, this, slot = _shelf.slot(), data = _shelf.current()->record.data](
                      const Progress& progress, const JobQueue::Deliver& deliver) {
        progress.report(tr("Saving"), 0);
        OutputFiles files(slot->project().data(data).paths() << slot->project().path());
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

void Handover::settleForSending(const std::function<void(const RunRecord&, const Run&)>& then) {
    settle([=, this](const RunRecord& record, const Run& run) {
        composing.submit([=, slot = _shelf.slot()](const Progress& progress,
                                                   const JobQueue::Deliver& deliver) {
            deliver([=, sent = asSentNow(slot->project(), record, run, progress)] { then(record, sent); });
        });
    });
}

void Handover::exportRelease(const RunRecord& record, const Run& run, const QString& path,
                             const QString& keyPath) {
    saving.submit(
        [=, this, slot = _shelf.slot()](const Progress& progress, const JobQueue::Deliver& deliver) {
            progress.report(tr("Saving"), 0);
            gv::exportRelease(slot->project(), record, run, path, keyPath, progress);
            const QStringList warnings = keyPath.isEmpty() ? idWarnings(*run.study) : QStringList();
            const QStringList message{
                fill(tr("Run %1 was exported to %2."), record.number, releasePaths(path).join(", ")),
                keyPath.isEmpty() ? warnings.join(' ') : fill(tr("Its key is in %1."), keyPath)};
            deliver([=, this] { emit announced(message.join(' '), warnings.isEmpty()); });
        });
}

void Handover::ship(const Prepare& prepare, const Cover& cover, const QString& folder) {
    shipping.submit([=, this, slot = _shelf.slot()](const Progress& progress,
                                                    const JobQueue::Deliver& deliver) {
        requireFreshPackage(folder);
        const Shipment shipment = prepare(*slot, progress);
        _shelf.post(slot, shipment.record);
        deliver([this, shown = shownRun(shipment.record, shipment.run, progress)] { _shelf.show(shown); });
        const Cover whole = coverFor(slot->project(), shipment, cover);
        const auto documents =
            std::make_shared<PackageDocuments>(shipmentContent(slot->project(), shipment, whole, progress));
        const JobQueue::Job write = [=, this](const Progress& writing, const JobQueue::Deliver& done) {
            writing.report(tr("Saving"), 0);
            writePackage(slot->project(), shipment, whole, documents->reports(), folder, writing);
            done([=, this] {
                emit announced(shipment.message + ' ' + packageMessage(shipment, folder), shipment.cleared);
            });
        };
        deliver([=, this] {
            _drawingPackage.disconnect(this);
            connect(&_drawingPackage, &QTimer::timeout, this, [=, this] {
                if (documents->drawNext())
                    return;
                _drawingPackage.stop();
                saving.submit(write);
            });
            _drawingPackage.start();
        });
    });
}

void Handover::withdrawPeople(const QStringList& names) {
    saving.submit([=, this, slot = _shelf.slot()](const Progress&, const JobQueue::Deliver& deliver) {
        deliver([this, message = withdraw(slot->project(), names).join(' ')] {
            emit peopleErased();
            emit announced(message, true);
        });
    });
}

void Handover::listSendings() {
    composing.submit([this, slot = _shelf.slot()](const Progress&, const JobQueue::Deliver& deliver) {
        deliver([this, lines = sendingLines(wholeLedger(slot->project()))] {
            emit announced(lines.join('\n'), true);
        });
    });
}

void Handover::saveResults(int number, const Run& run, const QString& folder) {
    save([=](OutputFiles& files, const Progress& progress) { addRunFiles(files, run, folder, progress); },
         fill(tr("The results of run %1 were saved in %2."), number, folder));
}

} // namespace gv
