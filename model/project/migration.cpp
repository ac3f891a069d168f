#include "model/project/migration.h"

#include "model/audit/risk.h"
#include "model/audit/row_evidence.h"
#include "model/numeric/packing.h"
#include "model/project/stored_forms.h"

#include <QDir>
#include <QUuid>

// Format 1 stored enumerations as numbers. The lists here are their orders then, and must never change.
namespace gv {
namespace {

using Edit = std::function<void(QCborMap&)>;

void editMap(QCborMap& parent, const QString& key, const Edit& edit) {
    QCborMap map = parent.value(key).toMap();
    edit(map);
    parent.insert(key, map);
}

void editEach(QCborMap& parent, const QString& key, const Edit& edit) {
    QCborArray edited;
    for (const auto& item : parent.value(key).toArray()) {
        QCborMap map = item.toMap();
        edit(map);
        edited << map;
    }
    parent.insert(key, edited);
}

/// Does nothing if there is no such part.
void editPart(Database& database, const QString& name, const Edit& edit) {
    const QByteArray bytes = database.readPart(name);
    if (bytes.isEmpty())
        return;
    QCborParserError parsing;
    const QCborValue stored = QCborValue::fromCbor(bytes, &parsing);
    if (parsing.error != QCborError::NoError || !stored.isMap())
        database.throwDamaged(name);
    QCborMap map = stored.toMap();
    edit(map);
    database.writePart(name, map.toCborValue().toCbor());
}

/// A number that is out of range gets no name, which reading then refuses.
void nameEnum(QCborMap& map, const QString& key, const QStringList& names) {
    if (const QCborValue number = map.value(key); number.isInteger())
        map.insert(key, names.value(number.toInteger()));
}

QCborValue at(const QCborMap& map, const char* key) {
    return map.value(QLatin1String(key));
}

void put(QCborMap& map, const char* key, const QCborValue& value) {
    map.insert(QLatin1String(key), value);
}

void upgradePlan(QCborMap& plan) {
    put(plan, "similarity_uses_sensitive", at(plan, "similarity").isDouble());
}

void upgradeData(Database& database, int number, const QString& digest) {
    const QString name = "data/" + asText(number);
    const QStringList kinds{"number", "category", "text", "date", "list"};
    editPart(database, name + "/origin", [&](QCborMap& origin) {
        editMap(origin, "request", [&](QCborMap& request) {
            nameEnum(request, "date_order", {"dmy", "mdy"});
            nameEnum(request, "edge_shape", {"list", "adjacency", "matrix", "index"});
            editMap(request, "kinds", [&](QCborMap& given) {
                for (const QCborValue& column : given.keys())
                    nameEnum(given, column.toString(), kinds);
            });
        });
        for (qint64 column = 0; column < at(origin, "columns").toInteger(); ++column)
            editPart(database, name + "/column/" + asText(column),
                     [&](QCborMap& stored) { nameEnum(stored, "kind", kinds); });
    });
    // The digest covers the kinds. That of data with people erased ends in its number.
    database.query("UPDATE data SET digest = ? WHERE number = ?",
                   {digestOf(*readData(database, name).dataset) +
                        (digest.contains('/') ? '/' + asText(number) : QString()),
                    number});
}

/// Cohorts had other parameters, and another scale of strength. These were their defaults.
QMap<QString, double> formerDefaults(const QString& method) {
    if (method == "transport")
        return {{"strength", 0.6}, {"components", 32}, {"task_weight", 3},
                {"noise", 0.05},   {"blur", 0.3},      {"rehearsals", 6}};
    if (method == "cohorts")
        return {{"strength", 0.9}, {"size", 12},        {"components", 32}, {"task_weight", 0.8},
                {"blur", 0},       {"hide_absence", 0}, {"bystanders", 0},  {"use_known", 1}};
    return {};
}

/// A run of transport, or of cohorts as they were, keeps its vectors and its name, but cannot be trained
/// again. Cohorts keep their steps too, as their stored maps still take new people.
void retireMethods(QCborMap& record) {
    QStringList names =
        at(record, "embedding_file").toString().isEmpty() ? QStringList() : QStringList{"external"};
    QStringList changes;
    for (const auto& step : at(record, "steps").toArray()) {
        names << at(step.toMap(), "method").toString();
        const QMap<QString, double> defaults = formerDefaults(names.last());
        for (const auto [key, usual] : defaults.asKeyValueRange())
            if (const double value = at(step.toMap(), "values").toMap().value(key).toDouble(usual);
                value != usual || key == "strength")
                changes << key + '=' + asText(value);
    }
    if (changes.isEmpty())
        return;
    put(record, "former_name", names.join('+'));
    put(record, "former_changes", changes.join(' '));
    if (names.contains("transport"))
        put(record, "steps", QCborArray());
}

void upgradeRecord(QCborMap& record, bool steeredByLeakage) {
    editMap(record, "plan", upgradePlan);
    nameEnum(record, "depth", {"quick", "selection", "full"});
    nameEnum(record, "decision", {"within_limits", "cannot_tell", "over_limits"});
    record.remove(QLatin1String("outcome"));
    retireMethods(record);
    // An adaptive sweep now steers by a scale on which chance is 0.
    editMap(record, "figures", [&](QCborMap& figures) {
        if (const QCborValue leakage = at(figures, "steering_leakage");
            leakage.isDouble() && steeredByLeakage)
            put(figures, "steering_leakage", leakage.toDouble() - 0.5);
    });
}

void upgradeFinding(QCborMap& finding) {
    nameEnum(finding, "assumption",
             {"nothing", "task_label", "worst_columns", "worst_set", "all_columns", "declared",
              "labels_alone", "irrelevant"});
    nameEnum(finding, "doubt", {"none", "too_few", "unmatched_rows", "lower_bound"});
    // So that it shows the outcome that it had, until it is assessed again.
    const double risk =
        riskOf(at(finding, "surest_precision").toDouble(), at(finding, "surest_control").toDouble());
    put(finding, "surest_over_up_to", risk > 0.5 ? risk : 0.0);
}

void upgradeFindings(QCborMap& findings) {
    nameEnum(findings, "depth", {"quick", "selection", "full"});
    editEach(findings, "columns", [](QCborMap& column) {
        for (const char* gone : {"outcome", "verdict"})
            column.remove(QLatin1String(gone));
        for (const char* access : {"release", "release_and_graph", "graph_only"})
            editEach(column, access, [](QCborMap& group) {
                nameEnum(group, "group", {"disclosed", "undisclosed", "everyone"});
                put(group, "beyond_chance", at(group, "leak").toInteger() != 0);
            });
    });
    editMap(findings, "assessment", [](QCborMap& assessment) {
        editEach(assessment, "findings", upgradeFinding);
        put(assessment, "outdated", true);
    });
}

/// The first release stored no split, and drew it from the seed in this way.
QCborValue firstReleasesDraws(const Dataset& dataset, const StudyPlan& plan) {
    const Index people = dataset.people();
    const Rows order = Random(plan.seed, "split").shuffled(allRows(people));
    std::vector<std::uint8_t> split(people, 2);
    for (Index place = 0; place < people * 8 / 10; ++place)
        split[order[place]] = place < people / 2 ? 0 : 1;
    const auto anySecret = [&](auto test) {
        return std::any_of(plan.sensitive.begin(), plan.sensitive.end(),
                           [&](const QString& name) { return test(dataset.column(name)); });
    };
    const Rows known = rowsWhere(allRows(people), [&](int row) {
        return (!plan.disclose || split[row] == 0) &&
               anySecret([&](const Column& column) { return column.isKnown(row); });
    });
    const double share = plan.disclose.value_or(
        anySecret([](const Column& column) { return column.missing() > 0; }) ? 0.8 : 1);
    QCborMap draws;
    put(draws, "split", pack(split));
    put(draws, "disclosed",
        pack(Random(plan.seed, "disclose")
                 .sample(known, std::lround(share * static_cast<double>(known.size())))));
    return draws;
}

void upgradeRun(Database& database, int number, const StoredData& data, bool steeredByLeakage,
                const Progress& progress) {
    const QString name = "run/" + asText(number);
    editPart(database, name + "/record", [&](QCborMap& record) { upgradeRecord(record, steeredByLeakage); });
    const auto record = requiredPart<RunRecord>(database, name + "/record");
    editPart(database, name + "/maps", [](QCborMap& maps) {
        editMap(maps, "encoder", [](QCborMap& encoder) {
            editEach(encoder, "columns", [](QCborMap& column) {
                nameEnum(column, "coding", {"number", "two_classes", "indicators", "text_vectors", "items"});
            });
        });
    });
    editPart(database, name + "/findings", [&](QCborMap& findings) {
        upgradeFindings(findings);
        if (!at(findings, "draws").isMap())
            put(findings, "draws", firstReleasesDraws(*data.dataset, record.plan));
        if (at(findings, "unmatched").isBool())
            return;
        // The first release gave an embedding a note only if it was taken row by row.
        const Matrix vectors = readStored<Matrix>(database, name + "/release").value_or(Matrix());
        put(findings, "unmatched",
            !record.recipe.embeddingFile.isEmpty() && !at(findings, "release_notes").toArray().isEmpty() &&
                vectors.rows() == data.dataset->people() &&
                !areTiedToPeople(*makeStudy(data.dataset, record.plan, progress), allRows(vectors.rows()),
                                 vectors, progress));
    });
    // What cannot be read must stop the migration, before the file is changed.
    readStored<StoredFindings>(database, name + "/findings");
    readStored<StoredMaps>(database, name + "/maps");
}

/// Returns whether it steered by leakage.
bool upgradeSweep(Database& database, int number, int size) {
    const QString name = "sweep/" + asText(number);
    bool byLeakage = true;
    editPart(database, name, [&](QCborMap& plan) {
        editMap(plan, "study", upgradePlan);
        nameEnum(plan, "strategy", {"grid", "random", "adaptive"});
        byLeakage = !plan.take(QLatin1String("by_decision")).toBool();
    });
    const auto plan = requiredPart<SweepPlan>(database, name);
    bool canGoOn = false;
    try {
        canGoOn = plan.methods.filter("cohorts").isEmpty() && sweepSize(plan) == size;
    } catch (const InputError&) {
        // It names a method or a parameter that is gone.
    }
    if (!canGoOn)
        database.query("UPDATE sweeps SET cancelled = 1 WHERE number = ?", {number});
    return byLeakage;
}

/// The folder in which the project lay when it wrote these paths: of the projects that they name, the one
/// whose path ends most like its own.
QDir formerFolder(const QStringList& projects, const QString& path) {
    const QString own = QFileInfo(path).absoluteFilePath();
    const auto likeness = [&](const QString& other) {
        return std::mismatch(own.rbegin(), own.rend(), other.rbegin(), other.rend()).first - own.rbegin();
    };
    const auto likest = std::ranges::max_element(projects, {}, likeness);
    return QFileInfo(likest == projects.end() ? own : *likest).dir();
}

/// Paths were absolute, and each sending listed the project's copies.
void upgradeLedger(Database& database, QCborMap& ledger, const QString& path) {
    QStringList projects;
    editEach(ledger, "sendings", [&](QCborMap& sending) {
        projects << unpacked<QStringList>(sending.take(QLatin1String("projects")));
    });
    projects.removeDuplicates();
    const QDir former = formerFolder(projects, path);
    QStringList copies;
    for (const QString& project : std::as_const(projects))
        // The others were scratch files, which are long gone.
        if (const QString copy = former.relativeFilePath(project);
            copy != QFileInfo(path).fileName() &&
            (copy.endsWith("private/project.graphveil") || QFileInfo(path).dir().exists(copy)))
            copies << copy;
    put(ledger, "copies", pack(copies));
    editEach(ledger, "sendings", [&](QCborMap& sending) {
        put(sending, "place", former.relativeFilePath(at(sending, "place").toString()));
        editPart(database, "run/" + asText(at(sending, "run").toInteger()) + "/record",
                 [&](QCborMap& record) {
                     QCborMap recipient = at(at(record, "plan").toMap(), "recipient").toMap();
                     put(recipient, "gets_ids", at(sending, "pseudonyms").toArray().isEmpty());
                     put(sending, "recipient", recipient);
                     if (at(sending, "fit") != at(sending, "run"))
                         put(record, "fit", at(sending, "fit"));
                 });
    });
}

} // namespace

void migrate(Database& database, const QString& path, const Progress& progress) {
    // Another program may have got here first.
    if (database.number("PRAGMA user_version") == projectVersion)
        return;
    progress.report(Text::tr("Upgrading the project"), 0);
    editPart(database, "focus", [](QCborMap& focus) { editMap(focus, "plan", upgradePlan); });
    QMap<int, bool> byLeakage;
    for (const QVariantList& sweep : database.query("SELECT number, size FROM sweeps"))
        byLeakage[sweep[0].toInt()] = upgradeSweep(database, sweep[0].toInt(), sweep[1].toInt());
    for (const QVariantList& row : database.query("SELECT number, digest FROM data")) {
        upgradeData(database, row[0].toInt(), row[1].toString());
        const StoredData data = readData(database, "data/" + row[0].toString());
        for (const QVariantList& run :
             database.query("SELECT number, sweep FROM runs WHERE data = ?", {row[0]})) {
            progress.throwIfStopped();
            upgradeRun(database, run[0].toInt(), data, byLeakage.value(run[1].toInt()), progress.silent());
        }
    }
    editPart(database, "ledger", [&](QCborMap& ledger) { upgradeLedger(database, ledger, path); });
    readStored<Ledger>(database, "ledger");
    database.writePart("identity", QUuid::createUuid().toByteArray(QUuid::Id128));
    database.query("PRAGMA user_version = " + asText(projectVersion));
}

} // namespace gv
