#include "model/workflow/sharing.h"

#include "model/base/platform.h"
#include "model/export/package.h"
#include "model/export/release_files.h"
#include "model/load/batch_data.h"
#include "model/methods/registry.h"
#include "model/project/stored_runs.h"
#include "model/report/run_report.h"
#include "model/run/auditing.h"
#include "model/run/explaining.h"
#include "model/sweep/pareto.h"
#include "model/workflow/batches.h"
#include "model/workflow/own_files.h"
#include "model/workflow/persons.h"

namespace gv {
namespace {

RunRecord chosenRun(Project& project, int wanted, Audience audience) {
    const RunRecords records = project.records();
    const RunRecord* record = wanted > 0 ? findRecord(records, wanted)
                                         : (audience == Audience::Owner ? preferredRun : runToSend)(records);
    if (record == nullptr)
        project.throwNoRun(wanted);
    if (const Focus focus = project.focus();
        wanted == 0 && focus.data == record->data && !focus.plan.hasRolesOf(record->plan))
        throw InputError(project.path(), Text::tr("the roles were changed after the last run was made. Make "
                                                  "a new run, or name an old one with --run."));
    return *record;
}

/// The chosen run. If the recipient is another, it is left to be assessed for them, and what is stored stays.
StoredResult runFor(Workspace& workspace, const SendRequest& request, Audience audience,
                    const Progress& progress) {
    const RunRecord record = chosenRun(workspace.project(), request.run, audience);
    if (request.recipient.appliedTo(record.plan.recipient) == record.plan.recipient)
        return assessRun(workspace, record, progress);
    return {record, reopenRun(workspace.project(), workspace.studies, record, progress)};
}

/// A person keeps their pseudonym, so this release could undo what an earlier one promised.
QStringList formerSecretWarnings(Project& project, const Ledger& ledger, const QStringList& ids,
                                 const Study& study) {
    const RunRecords records = project.records();
    QStringList shown;
    for (const Sending& sending : ledger.sendings) {
        const RunRecord* sent = findRecord(records, sending.run);
        QStringList secrets = sent != nullptr ? sent->plan.sensitive : QStringList();
        secrets.removeIf(
            [&](const QString& name) { return findName(study.plan.sensitive, name).has_value(); });
        if (!secrets.isEmpty() &&
            QSet(ids.begin(), ids.end()).intersects({sending.ids.begin(), sending.ids.end()}))
            shown << secrets;
    }
    shown.removeDuplicates();
    if (shown.isEmpty())
        return {};
    return {fill(Text::tr("An earlier release of these people hid %1, and this one does not. If its "
                          "recipient could get this one too, name that as sensitive again."),
                 listSome(shown, 20))};
}

Clearance clearStored(Workspace& workspace, const Ledger& ledger, const StoredResult& stored, Terms terms,
                      const Progress& progress) {
    const StoredData data = workspace.project().data(stored.record.data);
    terms.owners = ownersOfRows(workspace, ledger, data, stored.record.plan);
    // What a search has freed lies in pieces, which the table could not use.
    releaseFreedMemory();
    const QStringList ids = lastingIds(data);
    Clearance clearance = clear(stored.run, ids, ledger, terms, progress);
    progress.warn(formerSecretWarnings(workspace.project(), ledger, ids, *stored.run.study));
    const auto* cleared = std::get_if<ClearedRelease>(&clearance);
    progress.warn((cleared != nullptr ? cleared->run() : std::get<Refusal>(clearance).run).warnings());
    return clearance;
}

Terms termsOf(const SendRequest& request, const StoredResult& stored, Contents contents) {
    return {request.recipient.appliedTo(stored.record.plan.recipient), contents, request.acceptsUntested};
}

Delivery refused(const RunRecord& record, const Refusal& refusal) {
    return {{record, refusal.run},
            true,
            fill(Text::tr("Run %1 was refused, and nothing was written to send."), record.number) + ' ' +
                refusal.reason};
}

/// What is left empty comes from the ledger: what holds for the whole project, and the rest from the latest
/// sending in the space of `fit`.
Cover completed(Cover cover, const Ledger& ledger, int fit) {
    Cover latest;
    for (const Sending& sending : ledger.sendings)
        latest = sending.fit == fit && !sending.cover.to.isEmpty() ? sending.cover : latest;
    for (QString Cover::*field : {&Cover::to, &Cover::purpose, &Cover::author})
        cover.*field = (cover.*field).isEmpty() ? latest.*field : cover.*field;
    for (QString Cover::*field :
         {&Cover::source, &Cover::collected, &Cover::legalBasis, &Cover::retention, &Cover::limitsReason})
        cover.*field = (cover.*field).isEmpty() ? ledger.cover.*field : cover.*field;
    return cover;
}

Cover keptCover(Project& project, Cover cover, int fit) {
    project.changeLedger([&](Ledger& ledger) { ledger.cover = cover = completed(cover, ledger, fit); });
    return cover;
}

void requireLedger(Project& project) {
    if (!project.isWritable())
        throw InputError(project.path(),
                         Text::tr("this project is read-only, so it could not record what is sent."));
}

/// Sends by the ledger as it stands, and begins again if another program sent or withdrew someone meanwhile.
Delivery untilEntered(Workspace& workspace, const Progress& progress,
                      const std::function<Delivery(const Ledger&)>& send) {
    if (workspace.isMade()) {
        Project& project = workspace.project();
        requireLedger(project);
        undoInterrupted(project);
        for (const QString& copy : copiesOf(project, project.ledger()).missing)
            progress.warn({fill(
                Text::tr("The project's copy %1 cannot be found, so what was sent from there is unknown."),
                copy)});
    }
    for (;;) {
        const Ledger ledger = workspace.ledger();
        // What an attempt stores may hold someone who is withdrawn while it runs.
        const auto eraseNewlyWithdrawn = [&] {
            if (const QStringList withdrawn = workspace.ledger().withdrawn; withdrawn != ledger.withdrawn)
                workspace.project().erasePeople(withdrawn);
        };
        try {
            Delivery delivery = send(ledger);
            eraseNewlyWithdrawn();
            return delivery;
        } catch (const LedgerChanged&) {
            eraseNewlyWithdrawn();
        }
    }
}

struct FoundRelease {
    SearchResult search;
    StoredResult stored;
    Clearance clearance;
};

/// Stores the search's winner, and clears it as a package. Only then is a synthetic table drawn and attacked,
/// so if that fails, the search is made again with the failure known.
FoundRelease findToSend(Workspace& workspace, const Ledger& ledger, const OpenedStudy& opened,
                        SearchRequest request, const Progress& progress) {
    const QStringList ids = lastingIds(opened.data);
    request.sentBefore = sideBySide(
        {sentBefore(ledger, ids),
         sentInOtherRows(ledger, ids, ownersOfRows(workspace, ledger, opened.data, opened.study->plan))});
    const Terms terms{opened.study->plan.recipient, Contents::Package, request.acceptsUntested};
    for (;;) {
        SearchResult search = findBestRelease(opened.study, request, progress);
        const Run run = search.winner.value_or(Run());
        StoredResult stored{workspace.store({.data = workspace.project().addData(opened.data)}, run), run};
        Clearance clearance = clearStored(workspace, ledger, stored, terms, progress);
        const auto* refusal = std::get_if<Refusal>(&clearance);
        if (!search.met || refusal == nullptr || refusal->run.audit.assessment.passes(terms.acceptsUntested))
            return {std::move(search), std::move(stored), std::move(clearance)};
        workspace.store(stored.record, request.refused.emplace_back(refusal->run));
    }
}

/// With `reportsRefusal`, a refusal still leaves the owner's report in the folder.
Delivery package(Project& project, const RunRecord& record, Clearance clearance, const SendRequest& request,
                 bool reportsRefusal, const Progress& progress) {
    const Cover cover = keptCover(project, request.cover, record.space());
    const QDir place(request.place);
    if (const auto* refusal = std::get_if<Refusal>(&clearance)) {
        Delivery delivery = refused(record, *refusal);
        if (reportsRefusal) {
            writeOwnersPart(project, reportContent(project, record, refusal->run, cover, progress),
                            request.place);
            delivery.message += '\n' + fill(Text::tr("Its report is in %1."), place.filePath("private"));
        }
        return delivery;
    }
    const Run run = std::get<ClearedRelease>(clearance).run();
    writePackage(project, std::get<ClearedRelease>(std::move(clearance)),
                 reportContent(project, record, run, cover, progress), request.place, progress);
    return {{record, run},
            false,
            fill(Text::tr("Hand over only %1. Keep %2 to yourself."), place.filePath("send"),
                 place.filePath("private"))};
}

/// The files appear only once the ledger has the entry.
void commitEntered(Project& project, OutputFiles& files, const ClearedRelease& cleared,
                   const RunRecord& record, const Cover& cover, const QString& path) {
    const Sending sending{newSendingKey(), {}, cover, path, record.number, record.space()};
    files.flush();
    cleared.enter(project, sending);
    try {
        files.commit();
    } catch (const InputError&) {
        if (!QFileInfo::exists(path))
            removeSending(project, sending.key);
        throw;
    }
}

/// A key holds ids as the file had them, and a row's number may since have gone to someone else.
Pseudonyms keyOfThesePeople(const QString& path, const StoredData& data, const Ledger& ledger) {
    Pseudonyms key = readKey(path);
    if (key.isEmpty())
        return key;
    QHash<QString, QString> holders;
    for (const Sending& sending : ledger.sendings)
        for (qsizetype row = 0; row < sending.pseudonyms.size(); ++row)
            holders[sending.pseudonyms[row]] = sending.ids[row];
    const QStringList ids = lastingIds(data);
    for (qsizetype row = 0; row < ids.size(); ++row)
        if (const QString id = idInFile(*data.dataset, data.dataset->ids[row]);
            key.contains(id) && holders.value(key[id], ids[row]) != ids[row])
            throw InputError(
                path, fill(Text::tr("this key is of another table, in which %1 was someone else. Choose "
                                    "another name for the release."),
                           quoted(id)));
    return key;
}

QStringList inputsOf(Project& project, const RunRecord& record) {
    return project.data(record.data).paths()
           << record.recipe.embeddingFile << record.plan.recipient.earlierFiles;
}

SearchRequest cohortsAfter(const RunRecord& record) {
    const Recipe& recipe = record.recipe;
    if (!recipe.formerName.isEmpty())
        throw InputError(fill(
            Text::tr("This version no longer has %1 as it made this run, so the run cannot be made again."),
            recipe.formerName));
    SearchRequest request{.methods = {&recommendedMethod()}, .embeddingFile = recipe.embeddingFile};
    for (const Step& step : recipe.steps) {
        if (&step == &recipe.steps.back() && step.method == &recommendedMethod()) {
            for (const auto& [key, value] : step.settings.values.asKeyValueRange())
                request.settings[key] = asText(value);
        } else if (step.method != &unprotectedMethod()) {
            request.firstSteps.push_back(step);
        }
    }
    if (request.firstSteps.size() > 1)
        throw InputError(fill(Text::tr("Run %1 already has two methods, so cohorts cannot follow them. Start "
                                       "from a run of one method."),
                              record.number));
    return request;
}

} // namespace

Recipient RecipientChanges::appliedTo(Recipient recipient) const {
    recipient.known = known ? known : recipient.known;
    recipient.knowsGraph = knowsGraph.value_or(recipient.knowsGraph);
    recipient.getsIds = getsIds.value_or(recipient.getsIds);
    recipient.getsTask = getsTask.value_or(recipient.getsTask);
    (recipient.earlierFiles << earlierFiles).removeDuplicates();
    recipient.limits.insert(limits);
    recipient.linkTotal = linkTotal ? linkTotal : recipient.linkTotal;
    return recipient;
}

Delivery shareBest(Workspace& workspace, const StoredData& data, const StudyPlan& plan,
                   const std::vector<const Method*>& methods, const SendRequest& request,
                   const Progress& progress) {
    requireFreshPackage(request.place, workspace.path());
    return untilEntered(workspace, progress, [&](const Ledger& ledger) {
        const OpenedStudy opened = openStudy(workspace, data, plan, progress);
        auto [search, stored, clearance] =
            findToSend(workspace, ledger, opened,
                       {.methods = methods.empty() ? std::vector{&recommendedMethod()} : methods,
                        .acceptsUntested = request.acceptsUntested},
                       progress);
        Project& project = workspace.project();
        project.setFocus({stored.record.data, opened.study->plan});
        Delivery delivery = package(project, stored.record, std::move(clearance), request, true, progress);
        // The search's own words on a miss would repeat the refusal's.
        delivery.message.prepend((search.met ? search.message : search.message.section(". ", 0, 0) + '.') +
                                 '\n');
        if (!search.shortfall.isEmpty())
            delivery.message += '\n' + search.shortfall;
        return delivery;
    });
}

Delivery makeFitToSend(Workspace& workspace, const SendRequest& request, const Progress& progress) {
    Project& project = workspace.project();
    const RunRecord from = chosenRun(project, request.run, Audience::Owner);
    SearchRequest wanted = cohortsAfter(from);
    const OpenedStudy opened =
        openStudy(workspace, project.data(from.data),
                  from.plan.assessedFor(request.recipient.appliedTo(from.plan.recipient)), progress);
    wanted.acceptsUntested = request.acceptsUntested;
    const FoundRelease found = findToSend(workspace, workspace.ledger(), opened, wanted, progress);
    return {found.stored, !found.search.met,
            QString(found.search.message + ' ' + found.search.shortfall).trimmed()};
}

Delivery shareRun(Workspace& workspace, const SendRequest& request, const Progress& progress) {
    requireFreshPackage(request.place, workspace.path());
    return untilEntered(workspace, progress, [&](const Ledger& ledger) {
        const StoredResult stored = runFor(workspace, request, Audience::Recipient, progress);
        const Terms terms = termsOf(request, stored, Contents::Package);
        return package(workspace.project(), stored.record,
                       clearStored(workspace, ledger, stored, terms, progress), request, false, progress);
    });
}

Delivery shareNewPeople(Workspace& workspace, const DataRequest& data, const QStringList& sameUnits,
                        const SendRequest& request, const Progress& progress) {
    requireFreshPackage(request.place, workspace.path());
    return untilEntered(workspace, progress, [&](const Ledger& ledger) {
        const PlacedBatch batch =
            placeBatch(workspace, ledger,
                       {data, request.run, request.recipient, sameUnits, request.linkEpsilon}, progress);
        if (!batch.result.run.study)
            return Delivery{.message = batch.message};
        const RunRecord& record = batch.result.record;
        const Terms terms{record.plan.recipient, Contents::Package, request.acceptsUntested};
        Delivery delivery =
            package(workspace.project(), record,
                    clearStored(workspace, ledger, batch.result, terms, progress), request, true, progress);
        if (!delivery.refused)
            delivery.message.prepend(batch.message + '\n');
        else if (!delivery.result.run.audit.assessment.passes(request.acceptsUntested))
            delivery.message +=
                '\n' + Text::tr("A map of their own may fit these people: share them in this project "
                                "(--project). The recipient's models on the synthetic table will "
                                "carry over, but not those on the vectors.");
        return delivery;
    });
}

Delivery exportRun(Workspace& workspace, const SendRequest& request, const Progress& progress) {
    const QStringList paths = releasePaths(request.place);
    return untilEntered(workspace, progress, [&](const Ledger& ledger) {
        Project& project = workspace.project();
        const StoredResult stored = runFor(workspace, request, Audience::Recipient, progress);
        Terms terms = termsOf(request, stored, Contents::Vectors);
        if (!terms.recipient.getsIds)
            terms.kept =
                keyOfThesePeople(keyPathFor(request.place), project.data(stored.record.data), ledger);
        const Clearance clearance = clearStored(workspace, ledger, stored, terms, progress);
        if (const auto* refusal = std::get_if<Refusal>(&clearance))
            return refused(stored.record, *refusal);
        const auto& cleared = std::get<ClearedRelease>(clearance);
        OutputFiles files(inputsOf(project, stored.record) << terms.recipient.earlierFiles);
        addRelease(files, cleared, request.place, progress);
        commitEntered(project, files, cleared, stored.record, request.cover, request.place);
        QString message =
            fill(Text::tr("Run %1 was exported to %2."), stored.record.number, paths.join(", "));
        if (!terms.recipient.getsIds)
            message += ' ' + fill(Text::tr("Its key is in %1."), keyPathFor(request.place));
        return Delivery{{stored.record, cleared.run()}, false, message};
    });
}

Delivery exportPrivately(Workspace& workspace, int run, const QString& path, const Progress& progress) {
    const QStringList paths = releasePaths(path);
    Project& project = workspace.project();
    const StoredResult stored = assessRun(workspace, chosenRun(project, run, Audience::Owner), progress);
    const QStringList ids = lastingIds(project.data(stored.record.data));
    const QStringList barred = workspace.ledger().withdrawn;
    const QSet<QString> withdrawn(barred.begin(), barred.end());
    OutputFiles files(inputsOf(project, stored.record));
    const Rows people =
        rowsWhere(stored.run.released(), [&](int person) { return !withdrawn.contains(ids[person]); });
    addPrivateCopy(files, stored.run, people, path, progress);
    files.commit();
    QStringList held;
    for (const int person : people)
        held << ids[person];
    noteOwnFile(project, path, held);
    return {stored, false,
            fill(Text::tr("Your own copy of run %1 is in %2. It has real ids, and is not for a recipient."),
                 stored.record.number, paths.join(", "))};
}

ComposedReport composeReport(Workspace& workspace, const SendRequest& request, Audience audience,
                             const Progress& progress) {
    Project& project = workspace.project();
    StoredResult stored = runFor(workspace, request, audience, progress);
    const RunRecord& record = stored.record;
    const Terms terms = termsOf(request, stored, Contents::Report);
    const Cover cover = completed(request.cover, project.ledger(), record.space());
    if (audience == Audience::Owner) {
        if (!isAssessedFor(stored.run, terms.recipient))
            stored.run = assessedFor(stored.run, terms.recipient, progress);
        if (stored.run.audit.utility.distributions.empty() || terms.recipient != record.plan.recipient)
            drawAndMeasure(stored.run, progress);
        ReportContent content = reportContent(project, record, stored.run, cover, progress);
        content.leak = explainedLeak(stored.run, 0, progress);
        return {{stored, false, record.title()}, ownersReport(content), {}, cover};
    }
    const Clearance clearance = clearStored(workspace, workspace.ledger(), stored, terms, progress);
    if (const auto* refusal = std::get_if<Refusal>(&clearance))
        return {refused(record, *refusal), Document(), {}, cover};
    const auto& cleared = std::get<ClearedRelease>(clearance);
    return {{{record, cleared.run()}, false, record.title()},
            sharedReport(cleared, reportContent(project, record, cleared.run(), cover, progress)),
            cleared,
            cover};
}

void saveReport(Workspace& workspace, const ComposedReport& report, const QString& path) {
    Project& project = workspace.project();
    const RunRecord& record = report.delivery.result.record;
    if (report.delivery.refused)
        throw InputError(report.delivery.message);
    OutputFiles files(inputsOf(project, record));
    report.document.write(report.cleared ? files.addForRecipient(path) : files.add(path), path);
    if (!report.cleared) {
        files.commit();
        return;
    }
    requireLedger(project);
    try {
        commitEntered(project, files, *report.cleared, record, report.cover, path);
    } catch (const LedgerChanged&) {
        throw InputError(
            Text::tr("Something was sent or withdrawn after this report was written. Write it again."));
    }
}

QStringList listSendings(Workspace& workspace) {
    if (workspace.project().isWritable())
        undoInterrupted(workspace.project());
    const Ledger ledger = workspace.ledger();
    QStringList lines;
    for (const Sending& sending : ledger.sendings)
        lines << sendingLine(sending);
    lines.sort();
    if (const Index waiting = waitingPeople(workspace.project(), ledger); waiting > 0)
        lines << fill(Text::tr("%1 people are waiting for the next batch."), waiting);
    if (!ledger.withdrawn.isEmpty())
        lines << fill(Text::tr("Withdrawn: %1."), listSome(ledger.withdrawn, 100));
    return lines.isEmpty() ? QStringList{Text::tr("Nothing has been sent from this project.")} : lines;
}

} // namespace gv
