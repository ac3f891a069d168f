#include "model/workflow/batches.h"

#include "model/audit/drift.h"
#include "model/base/error.h"
#include "model/clearance/sendings.h"
#include "model/data/later_people.h"
#include "model/load/batch_data.h"
#include "model/numeric/packing.h"
#include "model/project/stored_runs.h"
#include "model/run/auditing.h"
#include "model/study/known_columns.h"
#include "model/study/links/private_links.h"
#include "model/study/row_groups.h"
#include "model/sweep/pareto.h"
#include "model/workflow/recognition.h"

#include <QSet>

namespace gv {
namespace {

/// A fitted map, and what has been sent in its space.
struct Space {
    RunRecord fit;
    /// The latest run that was sent, or else the fit. Its data holds everyone who has a vector.
    RunRecord latest;
    Recipient recipient;
};

Space spaceOf(Project& project, int wanted) {
    const RunRecords records = project.records();
    std::vector<Sending> sendings = project.ledger().sendings;
    std::erase_if(sendings, [](const Sending& sending) { return sending.ids.isEmpty(); });
    const int named = wanted > 0 || sendings.empty() ? wanted : sendings.back().fit;
    const RunRecord* fit = named > 0 ? findRecord(records, named) : runToSend(records);
    if (fit != nullptr)
        fit = findRecord(records, fit->space());
    if (fit == nullptr)
        project.throwNoRun(named);
    Space space{*fit, *fit, fit->plan.recipient};
    for (const Sending& sending : sendings) {
        if (const RunRecord* sent = findRecord(records, sending.run);
            sent != nullptr && sending.fit == fit->number) {
            // The first run may be sent again after a batch.
            space.latest = sent->number > space.latest.number ? *sent : space.latest;
            space.recipient = sending.recipient;
            // The ledger has the latest total, which may have been named in another space.
            space.recipient.linkTotal.reset();
        }
    }
    space.recipient.earlierFiles.clear();
    return space;
}

void requireColumns(const BatchData& batch, const Study& fitted) {
    QStringList needed = fitted.plan.sensitive;
    for (const Column* column : fitted.featureColumns)
        needed << column->name;
    QStringList missing = batch.missingColumns;
    missing.removeIf([&](const QString& name) { return !findName(needed, name); });
    if (!missing.isEmpty())
        throw InputError(
            batch.all.dataset->title,
            fill(Text::tr("these columns of the earlier data are missing: %1. The features place the new "
                          "people, and the sensitive columns are needed to assess them."),
                 listSome(missing, 20)));
}

/// The ranges of a numeric task stay those of the first release.
Labels taskInEarlierRanges(const Labels& earlier, const Column& before, const Column& now) {
    std::vector<double> ends(earlier.classes.count, -HUGE_VAL);
    for (const int row : earlier.classes.known())
        ends[earlier.classes.of[row]] = std::max(ends[earlier.classes.of[row]], before.numbers[row]);
    Labels labels = earlier;
    labels.classes.of.clear();
    for (const double value : now.numbers)
        labels.classes.of.push_back(
            std::isnan(value)
                ? unknownClass
                : static_cast<int>(std::lower_bound(ends.begin(), ends.end() - 1, value) - ends.begin()));
    return labels;
}

/// See TrainingView::fittedRows.
Rows fittedRowsOf(const std::vector<int>& groups, const QStringList& ids, const QStringList& fittedIds) {
    QHash<QString, int> fitted;
    for (int row = 0; row < fittedIds.size() && !groups.empty(); ++row)
        fitted[fittedIds[row]] = row;
    // A group's number is its first row, and the earlier people come first.
    Rows rows;
    for (const int first : groups)
        rows.push_back(fitted.value(ids[first], -1));
    return rows;
}

/// A study of everyone, whose features come from the stored encoder, and whose view holds only the labels of
/// the fit.
std::shared_ptr<const Study> batchStudy(const StoredData& all, const Study& fitted,
                                        const QStringList& fittedIds, const FeatureEncoder& encoder,
                                        const Recipient& recipient, const Progress& progress) {
    StudyPlan plan = fitted.plan.assessedFor(recipient);
    plan.ignoredTexts << fitted.removedTexts;
    plan.keepTaskTexts = true;
    StudyPlan withoutSums = plan;
    withoutSums.linkEpsilon.reset();
    Study study = *makeStudy(all.dataset, withoutSums, progress);
    study.encoder = encoder;
    study.view.features = encoder.encode(*all.dataset, study.network(), study.texts, progress);
    if (study.view.features.cols() == 0)
        throw InputError(Text::tr(
            "This release has no columns, only places in the graph, so it cannot place new people."));
    const auto carriedOver = [&](const Classes& shown) {
        QHash<QString, int> labels;
        for (const int row : shown.known())
            labels[fittedIds[row]] = shown.of[row];
        Classes carried{{}, shown.count};
        for (const QString& id : all.dataset->ids)
            carried.of.push_back(labels.value(id, unknownClass));
        return carried;
    };
    study.view.task = carriedOver(fitted.view.task);
    study.view.fittedRows = fittedRowsOf(study.view.groups, all.dataset->ids, fittedIds);
    std::ranges::transform(fitted.view.furtherTasks, study.view.furtherTasks.begin(), carriedOver);
    if (fitted.task && fitted.task->binned)
        study.task = taskInEarlierRanges(*fitted.task, fitted.dataset->column(plan.task),
                                         all.dataset->column(plan.task));
    return withRecipientOf(study, plan);
}

/// The earlier people keep the vectors that they were sent with.
Matrix everyonesVectors(const QStringList& ids, const Rows& batch, const Matrix& placed,
                        const QStringList& earlierIds, const Matrix& earlier) {
    QHash<QString, int> rows;
    for (int row = 0; row < earlierIds.size(); ++row)
        rows[earlierIds[row]] = row;
    Matrix all = Matrix::Zero(ids.size(), placed.cols());
    for (int person = 0; person < ids.size(); ++person)
        if (const int row = rows.value(ids[person], -1); row >= 0)
            all.row(person) = earlier.row(row);
    putRows(all, batch, placed);
    return all;
}

/// Drops the withdrawn, and whoever was sent in another space, as no vector of theirs is at hand. Returns the
/// rows of the new people.
Rows keepNewPeople(BatchData& loaded, const QStringList& earlierIds, const Ledger& ledger) {
    const QSet<QString> here(earlierIds.begin(), earlierIds.end());
    const Dataset& everyone = *loaded.all.dataset;
    QSet<QString> barred(ledger.withdrawn.begin(), ledger.withdrawn.end());
    const std::vector<bool> ofWithdrawn = rowsOfPersons(everyone, ledger.withdrawn);
    for (int row = 0; row < everyone.people(); ++row)
        if (ofWithdrawn[row])
            barred << everyone.ids[row];
    const auto withdrawn =
        std::ranges::count_if(loaded.listed, [&](const QString& id) { return barred.contains(id); });
    for (const Sending& sending : ledger.sendings)
        for (const QString& id : sending.ids)
            if (!here.contains(id))
                barred << id;
    Dataset kept = subsetOf(everyone, rowsWhere(allRows(everyone.people()), [&](int row) {
                                return !barred.contains(everyone.ids[row]);
                            }));
    Rows batch = rowsWhere(allRows(kept.people()), [&](int row) { return !here.contains(kept.ids[row]); });
    if (withdrawn > 0)
        kept.warnings << fill(Text::tr("%1 withdrawn people were left out."), withdrawn);
    if (const auto returning =
            std::ranges::count_if(
                loaded.listed, [&](const QString& id) { return here.contains(id) || barred.contains(id); }) -
            withdrawn;
        returning > 0)
        kept.warnings << fill(Text::tr("%1 people are not new. They keep their pseudonyms and their vectors, "
                                       "and are not sent again."),
                              returning);
    if (batch.empty())
        throw InputError(kept.title,
                         Text::tr("no one here is new: everyone was sent before, or has been withdrawn."));
    loaded.all.dataset = std::make_shared<const Dataset>(std::move(kept));
    return batch;
}

/// The earlier people, followed by any who are waiting in this space.
StoredData withWaiting(Project& project, const Ledger& ledger, const Space& space) {
    const auto waiting = std::ranges::find(ledger.waiting, space.fit.number, &Waiting::fit);
    StoredData earlier = project.data(space.latest.data);
    if (waiting == ledger.waiting.end())
        return earlier;
    // They may have gone with a batch since.
    StoredData with = project.data(waiting->data);
    const QStringList sent = lastingIds(earlier);
    if (const QSet<QString> here(sent.begin(), sent.end());
        std::ranges::all_of(with.dataset->ids, [&](const QString& id) {
            return here.contains(id) || ledger.withdrawn.contains(id);
        }))
        return earlier;
    Dataset first = *earlier.dataset;
    first.ids = sent;
    with.dataset = std::make_shared<const Dataset>(withLaterPeople(first, *with.dataset));
    return with;
}

/// How many rows a batch needs, so that each vector has as many holders as the map promises.
Index smallestBatch(const Run& fitted) {
    const Method& last = *fitted.recipe.steps.back().method;
    return last.smallestBatch ? last.smallestBatch(fitted.release->transforms.back().map) : 1;
}

PlacedBatch letWait(Project& project, const Ledger& seen, const RunRecord& fit, const StoredData& all,
                    Index people, Index needed) {
    const Waiting waiting{fit.number, project.addData(all)};
    project.changeLedger([&](Ledger& ledger) {
        if (ledger.waiting != seen.waiting ||
            wholeLedger(project, ledger).sendings.size() != seen.sendings.size())
            throw LedgerChanged();
        std::erase_if(ledger.waiting, [&](const Waiting& each) { return each.fit == fit.number; });
        ledger.waiting.push_back(waiting);
    });
    return {{},
            fill(Text::tr("%1 new people are too few for a cohort of %2. They wait in the project, and go "
                          "with the next batch. Nothing was written to send."),
                 people, needed)};
}

} // namespace

Index waitingPeople(Project& project, const Ledger& ledger) {
    QSet<QString> ids;
    for (const Waiting& waiting : ledger.waiting)
        for (const QString& id : project.data(waiting.data).dataset->ids)
            ids << id;
    return (ids - enteredIn(ledger)).size();
}

PlacedBatch placeBatch(Workspace& workspace, const Ledger& ledger, const BatchRequest& request,
                       const Progress& progress) {
    Project& project = workspace.project();
    const Space space = spaceOf(project, request.run);
    const RunRecord& fit = space.fit;
    if (request.linkEpsilon && request.linkEpsilon != fit.plan.linkEpsilon)
        throw UsageError(fill(
            Text::tr("New people's links are as private as those of run %1, which was not made at ε = %2."),
            fit.number, *request.linkEpsilon));
    const Run fitted = reopenRun(project, workspace.studies, fit, progress);
    requireMaps(fit.recipe, fitted.release->transforms);
    const StoredData earlier = project.data(space.latest.data);
    const QStringList earlierIds = lastingIds(earlier);
    const StoredData before = withWaiting(project, ledger, space);
    BatchData loaded = loadBatch(
        request.data, before,
        std::bind_front(recognisedForBatch, std::ref(workspace), std::cref(ledger), lastingIds(before)),
        progress);
    requireColumns(loaded, *fitted.study);
    const Rows batch = keepNewPeople(loaded, earlierIds, ledger);

    auto study = batchStudy(loaded.all, *fitted.study, lastingIds(project.data(fit.data)),
                            project.run(fit.number).maps.encoder,
                            request.recipient.appliedTo(space.recipient), progress);
    requireSameMeaning(*study, batch, request.sameUnits);
    Release release;
    try {
        if (const Index needed = smallestBatch(fitted); std::ssize(batch) < needed) {
            progress.warn(study->dataset->warnings);
            return letWait(project, ledger, fit, loaded.all, std::ssize(batch), needed);
        }
        if (fit.plan.linkEpsilon)
            study = withLaterSums(*study, project.run(space.latest.number).linkDraw, earlierIds, progress);
        release.vectors = everyonesVectors(
            study->dataset->ids, batch,
            applyTransforms(fit.recipe, fitted.release->transforms, study->view, batch, progress), earlierIds,
            project.run(space.latest.number).vectors.value_or(fitted.release->vectors));
    } catch (const BadlyPacked&) {
        project.throwDamagedRun(fit.number);
    }
    release.notes = driftWarnings(*study, batch);
    const Run run = audited({.study = study,
                             .preflight = preflightOf(*study, progress),
                             .recipe = fit.recipe,
                             .release = std::make_shared<const Release>(std::move(release)),
                             .batch = batch,
                             .fittedPeople = std::min(batch.front(), fitted.study->people())},
                            AuditDepth::Full, progress);
    return {{workspace.store({.data = project.addData(loaded.all), .fit = fit.number}, run), run},
            fill(Text::tr("%1 new people were placed in the space of run %2."), batch.size(), fit.number)};
}

} // namespace gv
