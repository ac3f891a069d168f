#include "model/workflow/shipments.h"

#include "model/audit/summary.h"
#include "model/base/error.h"
#include "model/load/batch_data.h"
#include "model/methods/registry.h"
#include "model/numeric/packing.h"
#include "model/run/auditing.h"
#include "model/run/drift.h"
#include "model/study/known_columns.h"
#include "model/sweep/pareto.h"
#include "model/sweep/search.h"
#include "model/workflow/stored_runs.h"

#include <QSet>

namespace gv {
namespace {

/// Those of the ledger who are in the data are left out, with a warning.
StoredData withoutWithdrawn(StoredData data, const Ledger& ledger) {
    const QStringList ids = lastingIds(data);
    const Rows kept =
        rowsWhere(allRows(ids.size()), [&](int person) { return !ledger.withdrawn.contains(ids[person]); });
    if (std::ssize(kept) == ids.size())
        return data;
    Dataset rest = subsetOf(*data.dataset, kept);
    rest.warnings << fill(Text::tr("%1 withdrawn people were left out."), ids.size() - std::ssize(kept));
    data.dataset = std::make_shared<const Dataset>(std::move(rest));
    return data;
}

/// The run that fitted the map, and the latest that was sent in its space.
std::pair<RunRecord, RunRecord> runsOfSpace(Project& project, int wanted) {
    const RunRecords records = project.records();
    const std::vector<Sending> sendings = project.ledger().sendings;
    int fit = wanted;
    for (const Sending& sending : sendings)
        fit = wanted == 0 || sending.run == wanted ? sending.fit : fit;
    const RunRecord* first = fit > 0 ? findRecord(records, fit) : runToSend(records);
    if (first == nullptr)
        throw InputError(project.path(), fit > 0 ? fill(Text::tr("there is no run %1."), fit)
                                                 : Text::tr("this project holds no finished run."));
    const RunRecord* latest = first;
    for (const Sending& sending : sendings)
        if (const RunRecord* sent = findRecord(records, sending.run);
            sent != nullptr && sending.fit == first->number)
            latest = sent;
    return {*first, *latest};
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

/// A study of everyone, whose features come from the stored encoder, and whose view holds only the labels of
/// the fit.
std::shared_ptr<const Study> batchStudy(const StoredData& all, const Study& fitted,
                                        const QStringList& fittedIds, const FeatureEncoder& encoder,
                                        const Recipient& recipient, const Progress& progress) {
    StudyPlan plan = fitted.plan.assessedFor(recipient);
    plan.ignoredTexts << fitted.removedTexts;
    plan.keepTaskTexts = true;
    Study study = *makeStudy(all.dataset, plan, progress);
    study.encoder = encoder;
    study.view.features = encoder.encode(*all.dataset, study.network(), study.texts, progress);
    if (study.view.features.cols() == 0)
        throw InputError(Text::tr(
            "This release has no columns, only places in the graph, so it cannot place new people."));
    QHash<QString, int> labels;
    for (const int row : fitted.view.task.known())
        labels[fittedIds[row]] = fitted.view.task.of[row];
    study.view.task = {{}, fitted.view.task.count};
    for (const QString& id : all.dataset->ids)
        study.view.task.of.push_back(labels.value(id, unknownClass));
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

} // namespace

Shipment prepareShare(Project& project, StudyCache& studies, StoredData data, const StudyPlan& plan,
                      const ShareRequest& request, const Progress& progress) {
    const Ledger ledger = wholeLedger(project);
    data = withoutWithdrawn(std::move(data), ledger);
    const SearchResult result = findBestRelease(
        studies.get(data.dataset, plan, progress),
        {.methods = request.methods.empty() ? std::vector{&recommendedMethod()} : request.methods,
         .acceptsUntested = request.acceptsUntested,
         .sentBefore = sentBefore(ledger, lastingIds(data))},
        progress);
    const Run run = result.winner.value_or(Run());
    const RunRecord record = project.putRun({.data = project.addData(data)}, &run);
    project.setFocus({record.data, plan});
    return {record, run, record.number, result.met, result.message};
}

Shipment prepareBatch(Project& project, StudyCache& studies, const BatchRequest& request,
                      const Progress& progress) {
    const auto [fit, latest] = runsOfSpace(project, request.run);
    const Run fitted = reopenRun(project, studies, fit, progress);
    requireMaps(fit.recipe, fitted.release->transforms);
    const Ledger ledger = wholeLedger(project);
    const StoredData earlier = project.data(latest.data);
    const QStringList earlierIds = lastingIds(earlier);
    BatchData loaded = loadBatch(request.data, earlier, progress);
    requireColumns(loaded, *fitted.study);

    // Whoever was sent from another copy of the project is dropped, as no vector of theirs is at hand.
    const QSet<QString> here(earlierIds.begin(), earlierIds.end());
    QSet<QString> barred(ledger.withdrawn.begin(), ledger.withdrawn.end());
    const auto withdrawn = std::count_if(loaded.listed.begin(), loaded.listed.end(),
                                         [&](const QString& id) { return barred.contains(id); });
    for (const Sending& sending : ledger.sendings)
        for (const QString& id : sending.ids)
            if (!here.contains(id))
                barred << id;
    const Dataset& everyone = *loaded.all.dataset;
    Dataset kept = subsetOf(everyone, rowsWhere(allRows(everyone.people()), [&](int row) {
                                return !barred.contains(everyone.ids[row]);
                            }));
    const Rows batch =
        rowsWhere(allRows(kept.people()), [&](int row) { return !here.contains(kept.ids[row]); });
    if (withdrawn > 0)
        kept.warnings << fill(Text::tr("%1 withdrawn people were left out."), withdrawn);
    if (const Index returning = loaded.listed.size() - withdrawn - std::ssize(batch); returning > 0)
        kept.warnings << fill(Text::tr("%1 people are not new. They keep their pseudonyms and their vectors, "
                                       "and are not sent again."),
                              returning);
    if (batch.empty())
        throw InputError(kept.title,
                         Text::tr("no one here is new: everyone was sent before, or has been withdrawn."));
    loaded.all.dataset = std::make_shared<const Dataset>(std::move(kept));

    Recipient recipient = latest.plan.recipient;
    recipient.earlierFiles.clear();
    const auto study =
        batchStudy(loaded.all, *fitted.study, lastingIds(project.data(fit.data)),
                   project.run(fit.number).maps.encoder, request.recipient.value_or(recipient), progress);
    Release release;
    try {
        release.vectors = everyonesVectors(
            study->dataset->ids, batch,
            applyTransforms(fit.recipe, fitted.release->transforms, study->view, batch, progress), earlierIds,
            project.run(latest.number).vectors.value_or(fitted.release->vectors));
    } catch (const BadlyPacked&) {
        project.throwDamagedRun(fit.number);
    }
    release.notes = driftWarnings(*study, batch);
    const Run run = audited({.study = study,
                             .preflight = preflightOf(*study, progress),
                             .recipe = fit.recipe,
                             .release = std::make_shared<const Release>(std::move(release)),
                             .batch = batch},
                            AuditDepth::Full, progress);

    const Assessment& assessment = run.audit.assessment;
    Shipment shipment{project.putRun({.data = project.addData(loaded.all)}, &run), run, fit.number,
                      assessment.decision() == Outcome::WithinLimits ||
                          (request.acceptsUntested && assessment.failsOnlyForTooFew())};
    shipment.message = shipment.cleared ? fill(Text::tr("%1 new people were placed in the space of run %2."),
                                               batch.size(), fit.number)
                                        : (QStringList{Text::tr("This batch is not within your limits."),
                                                       summarise(assessment, study->plan.recipient).reason} +
                                           whatToRelax(assessment, study->plan.recipient))
                                              .join(' ');
    return shipment;
}

Cover coverFor(Project& project, const Shipment& shipment, Cover given) {
    Cover earlier;
    for (const Sending& sending : project.ledger().sendings)
        earlier = sending.fit == shipment.fit ? sending.cover : earlier;
    for (QString Cover::*field : {&Cover::to, &Cover::purpose, &Cover::author})
        if ((given.*field).isEmpty())
            given.*field = earlier.*field;
    return given;
}

} // namespace gv
