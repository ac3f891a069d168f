#include "model/project/stored_forms.h"

#include "model/audit/threat.h"
#include "model/base/sha256.h"
#include "model/learn/equal_rows.h"
#include "model/methods/registry.h"
#include "model/numeric/packing.h"

namespace gv {

namespace {

bool allBelow(const std::vector<int>& values, Index end, int lowest = 0) {
    return std::all_of(values.begin(), values.end(),
                       [&](int value) { return value >= lowest && value < end; });
}

/// Vectors as they are stored. If most rows repeat, as those of cohorts do, each is there once.
struct StoredRows {
    Matrix distinct;
    /// For each row, its place among those.
    Rows places;
};

void fields(Fields& f, StoredRows& rows) {
    f("distinct", rows.distinct)("places", rows.places);
    expectPacked(allBelow(rows.places, rows.distinct.rows()));
}

QCborValue packRows(const Matrix& vectors) {
    Classes equal = equalRows(vectors);
    if (vectors.size() == 0 || 2 * Index{equal.count} > vectors.rows())
        return pack(vectors);
    return pack(StoredRows{takeRows(vectors, firstMembers(equal)), std::move(equal.of)});
}

Matrix unpackedRows(const QCborValue& packed) {
    if (!packed.isMap())
        return unpacked<Matrix>(packed);
    const auto rows = unpacked<StoredRows>(packed);
    return takeRows(rows.distinct, rows.places);
}

} // namespace

QStringList keysOf(ColumnKind /*unused*/) {
    QStringList keys;
    for (int kind = 0; kind <= static_cast<int>(ColumnKind::List); ++kind)
        keys << kindKey(static_cast<ColumnKind>(kind));
    return keys;
}

QStringList keysOf(EdgeShape /*unused*/) {
    return edgeShapeKeys();
}

QStringList keysOf(DateOrder /*unused*/) {
    return {"dmy", "mdy"};
}

void fields(Fields& f, Recipient& recipient) {
    f("known", recipient.known)("knows_graph", recipient.knowsGraph)("earlier_files", recipient.earlierFiles);
    f("gets_ids", recipient.getsIds)("gets_task", recipient.getsTask)("limits", recipient.limits);
    f("link_total", recipient.linkTotal);
}

void fields(Fields& f, StudyPlan& plan) {
    f("task", plan.task)("sensitive", plan.sensitive)("ignored", plan.ignored)("included", plan.included);
    f("disclose", plan.disclose)("similarity", plan.similarity)("rescaled", plan.rescaled);
    f("ignored_texts", plan.ignoredTexts)("keep_task_texts", plan.keepTaskTexts)("seed", plan.seed);
    f("recipient", plan.recipient)("fitted_for", plan.fittedFor);
    f("group", plan.group)("group_identical", plan.groupIdentical);
    f("similarity_uses_sensitive", plan.similarityUsesSensitive);
    f("further_tasks", plan.furtherTasks)("needed", plan.needed)("made_for", plan.madeFor);
    f("link_epsilon", plan.linkEpsilon)("link_delta", plan.linkDelta);
}

void fields(Fields& f, Step& step) {
    QString key = f.reading ? QString() : step.method->key;
    f("method", key)("values", step.settings.values)("paper_preset", step.settings.paperPreset);
    if (!f.reading)
        return;
    step.method = &methodNamed(key);
    for (const Parameter& parameter : step.method->parameters)
        if (!step.settings.values.contains(parameter.key))
            step.settings.values[parameter.key] = parameter.defaultFor(step.settings.paperPreset);
}

void fields(Fields& f, Finding& finding);

void fields(Fields& f, RunRecord& record) {
    f("plan", record.plan)("embedding_file", record.recipe.embeddingFile)("steps", record.recipe.steps);
    f("fit", record.fit)("deciding", record.deciding);
    f("former_name", record.recipe.formerName)("former_changes", record.recipe.formerChanges);
    f("depth", record.depth)("figures", record.metrics)("failure", record.failure)("decision",
                                                                                   record.decision);
}

void fields(Fields& f, Axis& axis) {
    f("key", axis.key)("values", axis.values);
}

void fields(Fields& f, SweepPlan& plan) {
    f("study", plan.study)("methods", plan.methods)("fixed", plan.fixed)("axes", plan.axes);
    f("strategy", plan.strategy)("seeds", plan.seeds)("budget", plan.budget);
    f("embedding_file", plan.embeddingFile)("audited_seeds", plan.auditedSeeds);
    f("paper_protocol", plan.paperProtocol)("follow_presets", plan.followPresets)("input_digest",
                                                                                  plan.inputDigest);
}

void fields(Fields& f, Focus& focus) {
    f("data", focus.data)("plan", focus.plan);
}

void fields(Fields& f, Attack& attack) {
    f("attacker", attack.attacker)("auc", attack.measured.mean)("error", attack.measured.error);
    f("class_auc", attack.measured.perClass)("accuracy", attack.accuracy)("exposed_class",
                                                                          attack.exposedClass);
    f("true_rate", attack.trueRateAtOnePercent)("surest_class", attack.surest.label)("surest_count",
                                                                                     attack.surest.count);
    f("surest_hits", attack.surest.hits)("surest_expected", attack.surest.expectedHits)(
        "surest_log_chance", attack.surest.logChance);
    std::vector<float> curve;
    for (const RocPoint& point : attack.roc)
        curve.insert(curve.end(), {static_cast<float>(point.falseRate), static_cast<float>(point.trueRate)});
    f("roc", curve);
    for (std::size_t i = 0; f.reading && i + 1 < curve.size(); i += 2)
        attack.roc.push_back({curve[i], curve[i + 1]});
}

void fields(Fields& f, GroupAudit& group) {
    f("group", group.group)("victims", group.victims)("class_sizes", group.classSizes);
    f("majority", group.majority)("attacks", group.attacks)("chance_high", group.chanceHigh);
    f("beyond_chance", group.beyondChance);
}

void fields(Fields& f, ExposedSubgroup& subgroup) {
    f("name", subgroup.name)("people", subgroup.people)("exposure", subgroup.exposure)("rows", subgroup.rows);
}

void fields(Fields& f, PredictionQuality& quality) {
    f("accuracy", quality.accuracy)("balanced_accuracy", quality.balancedAccuracy)("macro_f1",
                                                                                   quality.macroF1);
}

void fields(Fields& f, PaperMeasure& measure) {
    f("knn", measure.knn)("guess", measure.guess);
}

void fields(Fields& f, ColumnAudit& column) {
    f("name", column.name)("majority", column.majority);
    for (const Access& access : allAccesses())
        f(qPrintable(access.key), (column.*access.attacks).groups);
    f("confidence", column.confidence);
    f("exposure", column.exposure)("subgroups", column.subgroups)("knn3", column.paperMeasure);
}

void fields(Fields& f, Score& score) {
    f("name", score.name)("value", score.value);
}

void fields(Fields& f, TableUtility& utility) {
    f("task", utility.task)("model", utility.model)("auc", utility.auc)("raw_auc", utility.rawAuc);
}

void fields(Fields& f, ColumnDistribution& column) {
    f("name", column.name)("values", column.values)("before", column.before)("after", column.after);
    expectPacked(std::ssize(column.before) == column.values.size() &&
                 column.before.size() == column.after.size());
}

void fields(Fields& f, Utility& utility) {
    f("distributions", utility.distributions);
    f("further_tasks", utility.furtherTasks)("columns", utility.columns)("table", utility.table);
    f("model", utility.model)("quality", utility.quality)("auc", utility.auc)("validation_auc",
                                                                              utility.validationAuc);
    f("auc_error", utility.aucError)("scored", utility.scored);
    f("majority", utility.majority)("retained_r2", utility.retainedR2)("link_auc", utility.linkAuc)(
        "knn3", utility.paperMeasure);
}

void fields(Fields& f, Finding& finding) {
    f("threat", finding.threat)("target", finding.target)("columns", finding.knows.columns);
    f("graph", finding.knows.graph)("earlier", finding.knows.earlier);
    f("assumption", finding.assumption)("doubt", finding.doubt);
    f("attack", finding.attack)("control", finding.control)("beyond_chance", finding.beyondChance);
    f("risk", finding.risk.value)("low", finding.risk.low)("high", finding.risk.high);
    Total& total = finding.inAll;
    f("in_all", total.risk.value)("in_all_low", total.risk.low)("in_all_high", total.risk.high);
    f("in_all_over_up_to", total.overUpTo);
    f("limit", finding.limit)("waived_limit", finding.waivedLimit);
    Surest& surest = finding.surest;
    f("surest_count", surest.count)("surest_precision", surest.precision)("surest_control", surest.control);
    f("surest_beyond_chance", surest.beyondChance)("surest_over_up_to", surest.overUpTo);
    f("scope", finding.scope)("parts_pass_from", finding.partsPassFrom);
    Detail& detail = finding.detail;
    f("aspect", detail.aspect)("scored", detail.scored)("attackers", detail.attackers)("curve", detail.curve);
    f("exposed", detail.exposed)("true_rate", detail.trueRateAtOnePercent);
    // Fails on a threat that this version does not know.
    threatNamed(finding.threat);
}

void fields(Fields& f, Ceiling& ceiling) {
    f("threat", ceiling.threat)("target", ceiling.target)("value", ceiling.value);
}

void fields(Fields& f, Assessment& assessment) {
    f("findings", assessment.findings)("ceilings", assessment.ceilings)("candidates", assessment.candidates);
    f("outdated", assessment.outdated);
    expectPacked(assessment.candidates > 0);
}

void fields(Fields& f, Draws& draws) {
    f("split", draws.split)("disclosed", draws.disclosed);
}

void fields(Fields& f, LossCurve& curve) {
    f("name", curve.name)("values", curve.values);
}

void fields(Fields& f, StoredFindings& findings) {
    Audit& audit = findings.audit;
    f("depth", audit.depth)("utility", audit.utility)("columns", audit.columns)("notes", audit.notes)(
        "afresh", audit.afresh);
    f("load_seconds", findings.seconds.load)("train_seconds", findings.seconds.train)("audit_seconds",
                                                                                      findings.seconds.audit);
    f("release_notes", findings.releaseNotes)("draws", findings.draws)("losses", findings.losses);
    f("assessment", audit.assessment)("unmatched", findings.unmatched)("batch", findings.batch);
    f("fitted_people", findings.fittedPeople);
}

void fields(Fields& f, Cover& cover) {
    f("to", cover.to)("purpose", cover.purpose)("author", cover.author)("source", cover.source);
    f("collected", cover.collected)("legal_basis", cover.legalBasis)("retention", cover.retention);
    f("limits_reason", cover.limitsReason);
}

void fields(Fields& f, Waiting& waiting) {
    f("fit", waiting.fit)("data", waiting.data);
}

void fields(Fields& f, Pin& pin) {
    f("id", pin.id)("run", pin.run)("title", pin.title)("caption", pin.caption)("png", pin.png);
}

void fields(Fields& f, LinkSpending& spending) {
    f("mu_squared", spending.muSquared)("epsilon", spending.epsilon)("delta", spending.delta);
    f("draw", spending.draw)("first", spending.first)("later", spending.later);
    expectPacked(spending.muSquared >= 0 && (spending.draw.isEmpty() || spending.delta > 0));
}

void fields(Fields& f, OwnFile& file) {
    f("place", file.place)("ids", file.ids);
}

void fields(Fields& f, Sending& sending) {
    fields(f, sending.cover);
    f("links", sending.links);
    f("key", sending.key)("date", sending.date)("place", sending.place)("run", sending.run);
    f("fit", sending.fit)("recipient", sending.recipient)("untested", sending.untested);
    f("ids", sending.ids)("pseudonyms", sending.pseudonyms);
    QCborValue sent = packRows(sending.sent);
    f("sent", sent);
    if (f.reading)
        sending.sent = unpackedRows(sent);
    expectPacked(sending.sent.rows() == sending.ids.size() &&
                 (sending.pseudonyms.isEmpty() || sending.pseudonyms.size() == sending.ids.size()));
}

void fields(Fields& f, Ledger& ledger) {
    f("sendings", ledger.sendings)("withdrawn", ledger.withdrawn)("copies", ledger.copies);
    f("waiting", ledger.waiting)("cover", ledger.cover)("own_files", ledger.ownFiles);
}

void fields(Fields& f, Transform& transform) {
    f("map", transform.map)("input", transform.input);
}

void fields(Fields& f, StoredMaps& maps) {
    f("encoder", maps.encoder)("transforms", maps.transforms);
}

void fields(Fields& f, Column& column) {
    f("name", column.name)("kind", column.kind)("numbers", column.numbers)("codes", column.codes);
    f("levels", column.levels)("level_vectors", column.levelVectors)("starts_ignored", column.startsIgnored);
    // What is empty is left out, so that the digest of data without it stays as stored.
    if (f.reading || !column.spelt.empty())
        f("spelt", column.spelt)("spellings", column.spellings);
    if (f.reading || !column.joinedByRow.isEmpty())
        f("joined_by_row", column.joinedByRow);
}

void fields(Fields& f, RecordText& text) {
    f("text", text.text)("diagnosed", text.diagnosed);
}

/// The people and their graph; the columns are parts of their own.
void fields(Fields& f, Dataset& dataset) {
    Rows ends;
    ends.reserve(2 * dataset.graph.edgeCount());
    for (const auto& [a, b] : dataset.graph.edges())
        ends.insert(ends.end(), {a, b});
    f("ids", dataset.ids)("id_column", dataset.idColumn)("edges", ends)("texts", dataset.texts)(
        "text_vectors", dataset.textVectors);
    // What is empty is left out, so that the digest of data without it stays as stored.
    std::vector<float> weights = dataset.graph.weights();
    if (f.reading || !weights.empty())
        f("weights", weights);
    if (f.reading || !dataset.outcomes.empty())
        f("outcomes", dataset.outcomes);
    if (f.reading || !dataset.conditionColumns.isEmpty())
        f("condition_columns", dataset.conditionColumns);
    if (!f.reading)
        return;
    expectPacked((weights.empty() || 2 * weights.size() == ends.size()) &&
                 std::all_of(weights.begin(), weights.end(),
                             [](float weight) { return weight > 0 && std::isfinite(weight); }));
    const int nodes = dataset.people() + static_cast<int>(dataset.texts.size());
    expectPacked(dataset.people() > 0 && allBelow(ends, nodes));
    std::vector<Edge> edges(ends.size() / 2);
    for (std::size_t i = 0; i < edges.size(); ++i)
        edges[i] = {ends[2 * i], ends[2 * i + 1]};
    dataset.graph = Graph(nodes, edges, weights);
}

void fields(Fields& f, DataRequest& request) {
    ImportOptions& options = request.options;
    f("nodes", request.nodes)("edges", request.edges)("graph", request.graph)("records", request.records)(
        "example", request.example);
    f("separator", options.separator)("decimal_mark",
                                      options.decimalMark)("date_order", options.dateOrder)("id", options.id);
    f("kinds", options.kinds)("unknown", options.unknown)("encoded", request.encoded)("encoder",
                                                                                      request.encoder.model);
    f("only_embedded", request.onlyEmbedded)("joined", request.joined)("not_unknown", options.notUnknown);
    f("encoding", options.encoding)("header", options.header)("names", options.names)("first_row",
                                                                                      options.firstRow);
    f("merged", options.merged);
    f("index_date", request.recordOptions.indexDate)("window", request.recordOptions.window)(
        "secrets", request.recordOptions.secrets);
    EdgeOptions& edges = options.edges;
    f("edge_shape", edges.shape)("ends", edges.ends)("weighted", edges.weighted)("weight", edges.weight)(
        "things", edges.things);
}

void fields(Fields& f, SourceFile& file) {
    f("path", file.path)("bytes", file.bytes)("sha256", file.sha256);
}

struct DataOrigin {
    DataRequest request;
    std::vector<SourceFile> files;
    QString title;
    QString encoder;
    QStringList warnings;
    QStringList dropped;
    int columns = 0;
    QMap<QString, QStringList> unknownWords;
    /// The keys and the values of StoredData::knownAs.
    QStringList recognised;
    QStringList knownAs;
};

void fields(Fields& f, DataOrigin& origin) {
    f("request", origin.request)("files", origin.files)("title", origin.title)("encoder", origin.encoder);
    f("warnings", origin.warnings)("dropped", origin.dropped)("columns", origin.columns);
    f("unknown_words", origin.unknownWords)("recognised", origin.recognised)("known_as", origin.knownAs);
    expectPacked(origin.recognised.size() == origin.knownAs.size());
}

template <typename T>
void writeStored(Database& database, const QString& name, const T& value) {
    // Its own statement, so that the packed copy is freed before the writing starts.
    QByteArray bytes;
    if constexpr (std::is_same_v<T, Matrix>)
        bytes = packRows(value).toCbor();
    else
        bytes = pack(value).toCbor();
    database.writePart(name, bytes);
}

template <typename T>
std::optional<T> readStored(Database& database, const QString& name) {
    QCborParserError parsing;
    const QCborValue packed = QCborValue::fromCbor(database.readPart(name), &parsing);
    if (database.number("SELECT count(*) FROM parts WHERE name = ?", {name}) == 0)
        return std::nullopt;
    try {
        // What Qt hands back of broken CBOR may be a map with half a pair, which is not safe to search.
        expectPacked(parsing.error == QCborError::NoError);
        if constexpr (std::is_same_v<T, Matrix>)
            return unpackedRows(packed);
        else
            return unpacked<T>(packed);
    } catch (const BadlyPacked&) {
        database.throwDamaged(name);
    } catch (const UsageError& error) {
        database.throwDamaged(name + ": " + describe(error));
    }
}

template void writeStored(Database&, const QString&, const RunRecord&);
template std::optional<RunRecord> readStored(Database&, const QString&);
template void writeStored(Database&, const QString&, const StoredFindings&);
template std::optional<StoredFindings> readStored(Database&, const QString&);
template void writeStored(Database&, const QString&, const StoredMaps&);
template std::optional<StoredMaps> readStored(Database&, const QString&);
template void writeStored(Database&, const QString&, const Matrix&);
template std::optional<Matrix> readStored(Database&, const QString&);
template void writeStored(Database&, const QString&, const SweepPlan&);
template std::optional<SweepPlan> readStored(Database&, const QString&);
template void writeStored(Database&, const QString&, const Ledger&);
template std::optional<Ledger> readStored(Database&, const QString&);
template void writeStored(Database&, const QString&, const Focus&);
template std::optional<Focus> readStored(Database&, const QString&);
template void writeStored(Database&, const QString&, const LinkDraw&);
template std::optional<LinkDraw> readStored(Database&, const QString&);
template void writeStored(Database&, const QString&, const Pin&);
template std::optional<Pin> readStored(Database&, const QString&);

QString digestOf(const Dataset& dataset) {
    Sha256 hash;
    hash.add(pack(dataset).toCbor());
    for (const Column& column : dataset.columns)
        hash.add(pack(column).toCbor());
    return hash.result().toHex();
}

void writeData(Database& database, const QString& name, const StoredData& data) {
    const Dataset& dataset = *data.dataset;
    const auto columns = static_cast<int>(dataset.columns.size());
    writeStored(database, name + "/origin",
                DataOrigin{data.request, data.files, dataset.title, dataset.encoder, dataset.warnings,
                           dataset.dropped, columns, dataset.unknownWords, data.knownAs.keys(),
                           data.knownAs.values()});
    writeStored(database, name + "/people", dataset);
    for (int column = 0; column < columns; ++column)
        writeStored(database, name + "/column/" + asText(column), dataset.columns[column]);
}

StoredData readData(Database& database, const QString& name) {
    const auto origin = requiredPart<DataOrigin>(database, name + "/origin");
    auto dataset = requiredPart<Dataset>(database, name + "/people");
    std::tie(dataset.title, dataset.encoder, dataset.warnings, dataset.dropped) =
        std::tie(origin.title, origin.encoder, origin.warnings, origin.dropped);
    dataset.unknownWords = origin.unknownWords;
    const auto hasRows = [](const Matrix& vectors, Index rows) {
        return vectors.size() == 0 || vectors.rows() == rows;
    };
    bool sound = hasRows(dataset.textVectors, std::ssize(dataset.texts));
    for (int place = 0; place < origin.columns; ++place) {
        const Column& column =
            dataset.columns.emplace_back(requiredPart<Column>(database, name + "/column/" + asText(place)));
        sound = sound && column.size() == dataset.people() &&
                allBelow(column.codes, column.levels.size(), -1) &&
                hasRows(column.levelVectors, column.levels.size());
    }
    for (const RecordText& text : dataset.texts)
        sound = sound && allBelow(text.diagnosed, dataset.people());
    for (const RecordText& outcome : dataset.outcomes)
        sound = sound && allBelow(outcome.diagnosed, dataset.people());
    if (!sound)
        database.throwDamaged(name);
    StoredData data{origin.request, origin.files, std::make_shared<const Dataset>(std::move(dataset))};
    for (qsizetype place = 0; place < origin.recognised.size(); ++place)
        data.knownAs[origin.recognised[place]] = origin.knownAs[place];
    return data;
}

bool fitsDataset(const Draws& draws, const Dataset& dataset) {
    return std::ssize(draws.split) == dataset.people() && allBelow(draws.disclosed, dataset.people()) &&
           allBelow({draws.split.begin(), draws.split.end()}, static_cast<int>(Part::Test) + 1);
}

bool fitsStudy(const Audit& audit, const Study& study) {
    bool fits = audit.columns.size() == study.sensitive.size();
    for (const Finding& finding : audit.assessment.findings)
        fits = fits && allBelow(finding.detail.exposed, study.people());
    for (std::size_t place = 0; fits && place < audit.columns.size(); ++place) {
        const ColumnAudit& column = audit.columns[place];
        const int classes = study.sensitive[place].classes.count;
        fits =
            std::ssize(column.exposure) == study.people() && std::ssize(column.confidence) == study.people();
        for (const ExposedSubgroup& subgroup : column.subgroups)
            fits = fits && allBelow(subgroup.rows, study.people());
        for (const Access& access : allAccesses()) {
            for (const GroupAudit& group : (column.*access.attacks).groups) {
                fits = fits && std::ssize(group.classSizes) == classes;
                for (const Attack& attack : group.attacks)
                    fits = fits && std::ssize(attack.measured.perClass) == classes &&
                           allBelow({attack.exposedClass, attack.surest.label}, classes);
            }
        }
    }
    return fits;
}

} // namespace gv
