#include "app/window/handover.h"

#include "model/export/package.h"
#include "model/export/run_files.h"
#include "model/project/project_link.h"

namespace gv {

Handover::Handover(RunShelf& shelf) : _shelf(shelf) {
    saving.finishAllOnExit();
}

void Handover::assess(const std::optional<Recipient>& recipient) {
    composing.submit([=, this, slot = _shelf.slot(), current = _shelf.current()->record](
                         const Progress& progress, const JobLane::Deliver& deliver) {
        deliver([=, this, assessed = assessRun(*slot, current, progress, recipient)] {
            _shelf.update(assessed.record, assessed.run);
            if (assessed.record.number != current.number)
                _shelf.choose(assessed.record.number);
        });
    });
}

void Handover::composeReport(Audience audience) {
    composing.cancel();
    emit reportReady({});
    assess();
    composing.submit([=, this, slot = _shelf.slot(), run = _shelf.current()->record.number](
                         const Progress& progress, const JobLane::Deliver& deliver) {
        const auto report = std::make_shared<const ComposedReport>(
            gv::composeReport(*slot, {.run = run}, audience, progress));
        deliver([this, report, html = report->document.html()] {
            _report = report;
            if (report->delivery.refused)
                emit reportRefused(report->delivery.message);
            else
                emit reportReady(html);
        });
    });
}

void Handover::saveReport(const QString& path) {
    saving.submit([this, path, report = _report, slot = _shelf.slot()](const Progress& progress,
                                                                       const JobLane::Deliver& deliver) {
        progress.report(tr("Saving"), 0);
        gv::saveReport(*slot, *report, path);
        deliver([=, this] { emit announced(fill(tr("The report was saved as %1."), path), true); });
    });
}

void Handover::send(const Send& work, const QString& package) {
    shipping.submit(
        [=, this, slot = _shelf.slot(), shown = _shelf.current() ? _shelf.current()->record.number : 0](
            const Progress& progress, const JobLane::Deliver& deliver) {
            if (!package.isEmpty() && slot->isDraft()) {
                requireFreshPackage(package, {});
                slot->saveAs(packageProjectPath(package));
                // Not through `deliver`, which a cancellation would drop.
                QMetaObject::invokeMethod(this, [=, this] {
                    if (slot == _shelf.slot())
                        emit draftSaved(packageProjectPath(package));
                });
            }
            const Delivery delivery = work(*slot, progress);
            if (const auto& [record, run] = delivery.result; run.study && record.number != shown)
                deliver([this, ready = shownRun(record, run, progress)] { _shelf.show(ready); });
            deliver([=, this] { emit announced(delivery.message, !delivery.refused); });
        });
}

void Handover::withdrawPeople(const QStringList& names) {
    saving.submit([=, this, slot = _shelf.slot()](const Progress&, const JobLane::Deliver& deliver) {
        // Even one that fails has erased what it could reach.
        const auto refresh = qScopeGuard([&] { deliver([this] { emit peopleErased(); }); });
        deliver([this, message = withdraw(*slot, names).join(' ')] { emit announced(message, true); });
    });
}

void Handover::listSendings() {
    composing.submit([this, slot = _shelf.slot()](const Progress&, const JobLane::Deliver& deliver) {
        deliver([this, lines = gv::listSendings(*slot)] { emit announced(lines.join('\n'), true); });
    });
}

void Handover::saveResults(int number, const Run& run, const QString& folder) {
    saving.submit([=, this, slot = _shelf.slot(), data = _shelf.current()->record.data](
                      const Progress& progress, const JobLane::Deliver& deliver) {
        progress.report(tr("Saving"), 0);
        OutputFiles files(slot->project().data(data).paths());
        addRunFiles(
            files, run, [number] { return number; }, folder, progress);
        files.commit();
        deliver([=, this] {
            emit announced(fill(tr("The results of run %1 were saved in %2."), number, folder), true);
        });
    });
}

} // namespace gv
