#include "model/clearance/clearance.h"

#include "model/audit/summary.h"
#include "model/base/platform.h"
#include "model/clearance/link_budget.h"
#include "model/load/batch_data.h"
#include "model/run/auditing.h"

#include <QDate>
#include <QRandomGenerator>
#include <QUuid>

namespace gv {
namespace {

QStringList stateOf(const Ledger& ledger) {
    QStringList state = ledger.withdrawn;
    for (const Sending& sending : ledger.sendings)
        if (!sending.ids.isEmpty() || sending.links.muSquared > 0)
            state << sending.key;
    state.sort();
    return state;
}

/// Without withdrawn people, and assessed for this recipient together with what was sent before.
Run asSent(Run run, const QStringList& ids, const Ledger& ledger, const Terms& terms,
           const Progress& progress) {
    const Recipient& recipient = terms.recipient;
    const QSet<QString> withdrawn(ledger.withdrawn.begin(), ledger.withdrawn.end());
    const Rows released =
        rowsWhere(run.released(), [&](int person) { return !withdrawn.contains(ids[person]); });
    if (released.empty())
        throw InputError(Text::tr("Everyone in this release has been withdrawn."));
    QStringList releasedIds(ids.size());
    for (const int person : released)
        releasedIds[person] = ids[person];
    const Matrix& vectors = run.release->vectors;
    const auto sent = [&] {
        return recipient.getsTask ? sideBySide({vectors, run.study->taskIndicators()}) : vectors;
    };
    const Matrix before =
        sideBySide({sentBefore(ledger, releasedIds, sent()), sentInOtherRows(ledger, ids, terms.owners)});
    const bool isRepeated = before.size() > 0 && wasSent(ledger, releasedIds, sent());
    if (!isAssessedFor(run, recipient) || released != run.released() ||
        digestOf(before) != digestOf(run.sentBefore)) {
        run.batch = std::ssize(released) < ids.size() ? released : Rows();
        run.sentBefore = before;
        run = assessedFor(std::move(run), recipient, progress);
    }
    // The total is what it was, and must not fail for having been measured again.
    if (isRepeated)
        for (Finding& finding : run.audit.assessment.findings)
            finding.inAll.overUpTo = 0;
    return run;
}

/// A drawn row tells no more than its vector does, so that bound holds. This would catch a generator that
/// breaks it.
void attackWithTable(Run& run, const SyntheticTable& table, const Progress& progress) {
    const AuditInput plain = auditInputOf(run, progress);
    for (const Finding& finding :
         assess({.study = plain.study,
         .vectors = plain.vectors,
         .earlier = plain.earlier,
         .screening = true,
         .batch = plain.batch,
         .fittedPeople = plain.fittedPeople,
         .table = [&](const Rows& people) { return table.encoded(plain.study, people); },
         .plainFindings = run.audit.assessment.findings,
         .coverage = Coverage::Judged},
                progress)
             .findings)
        if (finding.doubt == Doubt::None)
            run.audit.assessment.findings.push_back(finding);
}

Refusal refusalOf(const Run& run) {
    const Assessment& assessment = run.audit.assessment;
    const Summary summary = summarise(assessment, run.study->plan.recipient);
    return {run, (QStringList{fill(Text::tr("%1."), outcomeLabel(summary.decision)), summary.reason} +
                  whatToRelax(assessment, run.study->plan.recipient))
                     .join(' ')};
}

QString drawPseudonym(QSet<QString>& taken) {
    for (;;) {
        const QString name =
            'p' + QString::number(QRandomGenerator::system()->generate64() >> 16, 16).rightJustified(12, '0');
        if (!taken.contains(name))
            return *taken.insert(name);
    }
}

QStringList namesFor(const Run& run, const QStringList& ids, const Ledger& ledger, const Terms& terms) {
    const Dataset& dataset = *run.study->dataset;
    const Pseudonyms known = pseudonymsIn(ledger);
    QSet<QString> taken(known.begin(), known.end());
    taken += QSet<QString>(terms.kept.begin(), terms.kept.end());
    QStringList names(dataset.people());
    for (const int person : run.released()) {
        const QString id = idInFile(dataset, dataset.ids[person]);
        names[person] = terms.recipient.getsIds ? id : terms.kept.value(id, known.value(ids[person]));
        if (names[person].isEmpty())
            names[person] = drawPseudonym(taken);
    }
    return names;
}

} // namespace

Clearance clear(Run run, const QStringList& ids, const Ledger& ledger, const Terms& terms,
                const Progress& progress) {
    run = asSent(std::move(run), ids, ledger, terms, progress);
    ClearedRelease cleared;
    cleared._links = linkSpendingOf(*run.study, ids);
    run.linkTotal = linkTotalWith(ledger, cleared._links, terms.recipient.linkTotal);
    if (run.linkTotal && run.linkTotal->isOver())
        return Refusal{run, linkRefusal(*run.linkTotal, cleared._links)};
    if (!run.audit.assessment.passes(terms.acceptsUntested))
        return refusalOf(run);
    if (terms.contents == Contents::Package) {
        SyntheticTable table = drawAndMeasure(run, progress);
        if (!table.columns.empty())
            attackWithTable(run, table, progress);
        if (!run.audit.assessment.passes(terms.acceptsUntested))
            return refusalOf(run);
        cleared._table = std::move(table.columns);
    }
    cleared._order = run.released();
    std::shuffle(cleared._order.begin(), cleared._order.end(), *QRandomGenerator::system());
    cleared._names = namesFor(run, ids, ledger, terms);
    cleared._ids = ids;
    cleared._contents = terms.contents;
    cleared._ledgerState = stateOf(ledger);
    cleared._shown = run.study->linkDraw ? withoutLinkEvidence(run) : run;
    cleared._run = std::move(run);
    return cleared;
}

void ClearedRelease::enter(Project& project, Sending sending) const {
    sending.date = QDate::currentDate().toString(Qt::ISODate);
    const QFileInfo place(sending.place);
    sending.place = project.folder().relativeFilePath(
        QDir(QFileInfo(place.absolutePath()).canonicalFilePath()).filePath(place.fileName()));
    sending.recipient = _run.study->plan.recipient;
    sending.untested = isUntested();
    sending.links = _links;
    const Rows people = _contents == Contents::Report ? Rows() : _run.released();
    for (const int person : people) {
        sending.ids << _ids[person];
        if (!sending.recipient.getsIds)
            sending.pseudonyms << _names[person];
    }
    // On a large study the entry is the peak of memory.
    releaseFreedMemory();
    sending.sent = AuditInput{*_run.study, _run.release->vectors}.sent(people);
    project.changeLedger([&](Ledger& ledger) {
        if (stateOf(wholeLedger(project, ledger)) != _ledgerState)
            throw LedgerChanged();
        ledger.sendings.push_back(std::move(sending));
    });
}

SyntheticTable drawAndMeasure(Run& run, const Progress& progress) {
    SyntheticTable table = drawTable(*run.study, run.release->vectors, progress);
    run.audit.utility.table = measureTable(*run.study, table, progress);
    run.audit.utility.distributions = table.distributions;
    return table;
}

QString newSendingKey() {
    return QUuid::createUuid().toString(QUuid::Id128);
}

void removeSending(Project& project, const QString& key) {
    project.changeLedger([&](Ledger& ledger) {
        std::erase_if(ledger.sendings, [&](const Sending& each) { return each.key == key; });
    });
}

} // namespace gv
