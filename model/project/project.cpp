#include "model/project/project.h"

#include "model/io/writers/output_files.h"
#include "model/project/erasure.h"
#include "model/project/migration.h"
#include "model/project/stored_links.h"

#include <QFileInfo>

namespace gv {
namespace {

constexpr const char* isDeletedRun =
    "EXISTS (SELECT 1 FROM parts WHERE parts.name = 'run/' || number || '/deleted')";

int nextRunNumber(Database& database) {
    return std::max(database.number("SELECT max(number) FROM runs") + 1,
                    database.number("SELECT max(first_run + size) FROM sweeps"));
}

void insertRun(Database& database, const RunRecord& record) {
    database.query("INSERT OR IGNORE INTO runs VALUES (?, ?, ?, ?, ?, ?)",
                   {record.number, record.data, record.sweep, record.notes.name, record.notes.note,
                    record.notes.starred});
}

RunRecords readRecordsWhere(Database& database, const QString& condition) {
    RunRecords records;
    for (const QVariantList& row :
         database.query("SELECT number, data, sweep, name, note, starred FROM runs WHERE " + condition +
                        " ORDER BY number")) {
        RunRecord& record =
            records.emplace_back(requiredPart<RunRecord>(database, runPart(row[0].toInt(), "record")));
        record.number = row[0].toInt();
        record.data = row[1].toInt();
        record.sweep = row[2].toInt();
        record.notes = {row[3].toString(), row[4].toString(), row[5].toBool()};
    }
    return records;
}

QString pinPart(qint64 id) {
    return "pin/" + asText(id);
}

} // namespace

FinishedPoints StoredSweep::finishedIn(const RunRecords& records) const {
    FinishedPoints finished;
    for (const RunRecord& record : records)
        if (record.sweep == number)
            finished[record.number - firstRun] = record;
    return finished;
}

template <typename Work>
auto Project::with(Database::Access access, Work work) {
    const std::scoped_lock lock(_fileMutex);
    if (_upgraded && access == Database::Writing)
        throw InputError(path(), Text::tr("this project is read-only."));
    Database database(_upgraded ? _upgraded->fileName() : path(), access);
    if constexpr (std::is_void_v<decltype(work(database))>) {
        work(database);
        database.commit();
    } else {
        auto result = work(database);
        database.commit();
        return result;
    }
}

Project::Project(const QString& path) : _path(path) {}

std::shared_ptr<Project> Project::open(const QString& path, const Progress& progress) {
    progress.report(Text::tr("Checking the project"), 0);
    const int version = Database::verify(path, [&] { progress.throwIfStopped(); });
    auto project = std::make_shared<Project>(path);
    if (version == projectVersion)
        return project;
    if (!project->isWritable()) {
        project->_upgraded = std::make_unique<QTemporaryFile>();
        if (!project->_upgraded->open())
            throw InputError(
                project->_upgraded->fileTemplate(),
                fill(Text::tr("it could not be written: %1."), project->_upgraded->errorString()));
        project->copyInto(*project->_upgraded);
        project->_upgraded->flush();
    }
    Database database(project->_upgraded ? project->_upgraded->fileName() : path, Database::Writing);
    migrate(database, path, progress);
    database.commit();
    return project;
}

std::shared_ptr<Project> Project::create(const QString& path) {
    Database::create(path);
    return std::make_shared<Project>(path);
}

std::shared_ptr<Project> Project::openOrCreate(const QString& path, const Progress& progress) {
    return QFileInfo::exists(path) ? open(path, progress) : create(path);
}

QString Project::path() const {
    const std::scoped_lock lock(_pathMutex);
    return _path;
}

bool Project::isWritable() const {
    // SQLite writes its journal beside the file.
    return QFileInfo(path()).isWritable() && QFileInfo(QFileInfo(path()).path()).isWritable();
}

void Project::copyInto(QIODevice& copy) const {
    Database database(path(), Database::Reading);
    // Reading takes the lock that keeps other programs from writing during the copy.
    database.number("SELECT count(*) FROM runs");

    QFile original(path());
    for (bool open = original.open(QIODevice::ReadOnly); !open || !original.atEnd();) {
        const QByteArray bytes = open ? original.read(8 << 20) : QByteArray();
        if (bytes.isEmpty())
            throw InputError(path(), fill(Text::tr("it could not be opened: %1."), original.errorString()));
        copy.write(bytes);
    }
}

QString Project::identity() {
    return with(Database::Reading, [](Database& database) { return database.readPart("identity"); });
}

void Project::saveAs(const QString& target, bool staysToo) {
    if (isSameFile(path(), target))
        return;
    {
        const std::scoped_lock lock(_fileMutex);
        OutputFiles files;
        copyInto(files.add(target));
        files.commit();
        // SQLite would roll a stray journal into this project.
        QFile::remove(target + "-journal");
    }
    const auto copy = open(target);
    const bool linked = staysToo && !ledger().sendings.empty();
    copy->changeLedger([&](Ledger& own) {
        const auto rebase = [&](QString& place) {
            place = copy->folder().relativeFilePath(folder().absoluteFilePath(place));
        };
        if (linked)
            own.copies << QFileInfo(path()).fileName();
        std::ranges::for_each(own.copies, rebase);
        std::ranges::for_each(own.sendings, rebase, &Sending::place);
        std::ranges::for_each(own.ownFiles, rebase, &OwnFile::place);
    });
    if (linked && isWritable())
        changeLedger([&](Ledger& own) {
            own.copies << folder().relativeFilePath(QFileInfo(target).canonicalFilePath());
        });
    const std::scoped_lock lock(_fileMutex, _pathMutex);
    _upgraded.reset();
    _path = target;
}

int Project::addData(const StoredData& data) {
    const std::scoped_lock lock(_dataMutex);
    for (const auto& [number, loaded] : _loaded.asKeyValueRange())
        if (loaded.dataset == data.dataset)
            return number;
    const QString digest = digestOf(*data.dataset);
    const int number = with(Database::Writing, [&](Database& database) {
        if (const int known = database.number("SELECT number FROM data WHERE digest = ?", {digest});
            known > 0)
            return known;
        const int added = database.number("SELECT max(number) FROM data") + 1;
        database.query("INSERT INTO data VALUES (?, ?, ?)",
                       {added, digest, QFileInfo(data.dataset->title).fileName()});
        writeData(database, "data/" + asText(added), data);
        return added;
    });
    _loaded[number] = data;
    return number;
}

StoredData Project::data(int number) {
    const std::scoped_lock lock(_dataMutex);
    if (!_loaded.contains(number))
        _loaded.insert(number, with(Database::Reading, [&](Database& database) {
                           return readData(database, "data/" + asText(number));
                       }));
    return _loaded[number];
}

QMap<int, QString> Project::dataTitles() {
    QMap<int, QString> titles;
    for (const QVariantList& row : with(Database::Reading, [](Database& database) {
             return database.query("SELECT number, title FROM data");
         }))
        titles[row[0].toInt()] = row[1].toString();
    return titles;
}

Ledger Project::ledger() {
    return with(Database::Reading,
                [](Database& database) { return readStored<Ledger>(database, "ledger").value_or(Ledger()); });
}

void Project::changeLedger(const std::function<void(Ledger&)>& change) {
    with(Database::Writing, [&](Database& database) {
        Ledger changed = readStored<Ledger>(database, "ledger").value_or(Ledger());
        change(changed);
        writeStored(database, "ledger", changed);
    });
}

QStringList Project::erasePeople(const QStringList& ids) {
    const std::scoped_lock lock(_dataMutex);
    _loaded.clear();
    return with(Database::Writing, [&](Database& database) {
        database.query("DELETE FROM parts WHERE name GLOB 'pin/*'");
        eraseFromLinkDraws(database, ids);
        return eraseEverywhere(database, ids);
    });
}

void Project::setFocus(const Focus& focus) {
    with(Database::Writing, [&](Database& database) { writeStored(database, "focus", focus); });
}

Focus Project::focus() {
    return with(Database::Reading,
                [](Database& database) { return readStored<Focus>(database, "focus").value_or(Focus()); });
}

std::vector<Pin> Project::pins() {
    return with(Database::Reading, [](Database& database) {
        std::vector<Pin> all;
        for (const QVariantList& row :
             database.query("SELECT DISTINCT name FROM parts WHERE name GLOB 'pin/*'"))
            all.push_back(requiredPart<Pin>(database, row[0].toString()));
        std::ranges::sort(all, {}, &Pin::id);
        return all;
    });
}

Pin Project::addPin(Pin pin) {
    with(Database::Writing, [&](Database& database) {
        // No id is used twice, so a change to a removed pin cannot land on another.
        pin.id = database.readPart("last_pin").toLongLong() + 1;
        database.writePart("last_pin", QByteArray::number(pin.id));
        writeStored(database, pinPart(pin.id), pin);
    });
    return pin;
}

void Project::updatePin(const Pin& pin) {
    with(Database::Writing, [&](Database& database) {
        if (!database.readPart(pinPart(pin.id)).isEmpty())
            writeStored(database, pinPart(pin.id), pin);
    });
}

void Project::removePin(qint64 id) {
    with(Database::Writing, [&](Database& database) { database.writePart(pinPart(id), {}); });
}

RunRecord Project::putRun(RunRecord record, const Run* run) {
    if (run != nullptr)
        record.describe(*run);
    if (!record.recipe.embeddingFile.isEmpty())
        record.recipe.embeddingFile = QFileInfo(record.recipe.embeddingFile).absoluteFilePath();
    return with(Database::Writing, [&](Database& database) {
        record.number = record.number > 0 ? record.number : nextRunNumber(database);
        insertRun(database, record);
        writeStored(database, runPart(record.number, "record"), record);
        if (run != nullptr) {
            writeStored(database, runPart(record.number, "findings"),
                        StoredFindings{run->audit, run->seconds, run->release->notes, run->study->draws(),
                                       run->release->unmatched, run->batch, run->fittedPeople,
                                       run->release->losses});
            if (run->study->linkDraw)
                writeLinkDraw(database, record.data, record.number, *run->study->linkDraw);
            if (record.sweep == 0 || record.depth != AuditDepth::Quick) {
                writeStored(database, runPart(record.number, "release"), run->release->vectors);
                writeStored(database, runPart(record.number, "maps"),
                            StoredMaps{run->storedEncoder ? *run->storedEncoder : run->study->encoder,
                                       run->release->transforms});
                writeStored(database, runPart(record.number, "input"), run->release->input);
                writeStored(database, runPart(record.number, "sent_before"), run->sentBefore);
            }
        }
        return readRecordsWhere(database, "number = " + asText(record.number)).at(0);
    });
}

void Project::annotate(int number, const RunNotes& notes) {
    with(Database::Writing, [&](Database& database) {
        database.query("UPDATE runs SET name = ?, note = ?, starred = ? WHERE number = ?",
                       {notes.name, notes.note, notes.starred, number});
    });
}

RunRecords Project::records() {
    return with(Database::Reading, [](Database& database) {
        return readRecordsWhere(database, QString("NOT ") + isDeletedRun);
    });
}

RunRecords Project::deletedRecords() {
    return with(Database::Reading,
                [](Database& database) { return readRecordsWhere(database, isDeletedRun); });
}

void Project::setDeleted(const QSet<int>& numbers, bool deleted) {
    with(Database::Writing, [&](Database& database) {
        const Ledger sent = readStored<Ledger>(database, "ledger").value_or(Ledger());
        for (const Sending& sending : sent.sendings)
            for (const int number : {sending.run, sending.fit})
                if (deleted && numbers.contains(number) && !sending.ids.isEmpty())
                    throw InputError(fill(Text::tr("Run %1 was sent, so the project must keep it."), number));
        for (const int number : numbers)
            database.writePart(runPart(number, "deleted"), deleted ? "yes" : "");
    });
}

void Project::purgeDeleted() {
    const RunRecords deleted = deletedRecords();
    if (deleted.empty() || !isWritable())
        return;
    with(Database::Writing, [&](Database& database) {
        for (const RunRecord& record : deleted)
            for (const char* part : {"findings", "release", "maps", "input", "sent_before"})
                database.writePart(runPart(record.number, part), {});
    });
}

StoredRun Project::run(int number) {
    return with(Database::Reading, [&](Database& database) {
        return StoredRun{requiredPart<StoredFindings>(database, runPart(number, "findings")),
                         readStored<Matrix>(database, runPart(number, "release")),
                         readStored<StoredMaps>(database, runPart(number, "maps")).value_or(StoredMaps()),
                         readStored<Matrix>(database, runPart(number, "input")).value_or(Matrix()),
                         readStored<Matrix>(database, runPart(number, "sent_before")).value_or(Matrix()),
                         readLinkDraw(database, number)};
    });
}

SharedDraw Project::linkDraw(const QByteArray& fingerprint) {
    return with(Database::Reading, [&](Database& database) { return findLinkDraw(database, fingerprint); });
}

void Project::throwNoRun(int wanted) const {
    throw InputError(path(), wanted > 0 ? fill(Text::tr("there is no run %1."), wanted)
                                        : Text::tr("this project holds no finished run."));
}

void Project::throwDamagedRun(int number) {
    Database(path(), Database::Reading).throwDamaged(runPart(number, "findings"));
}

void Project::copyRun(Project& from, int number, const RunRecord& as) {
    QMap<const char*, QByteArray> parts;
    SharedDraw draw;
    from.with(Database::Reading, [&](Database& database) {
        draw = readLinkDraw(database, number);
        for (const char* part : {"record", "findings", "release", "maps", "input", "deleted"})
            parts[part] = database.readPart(runPart(number, part));
    });
    with(Database::Writing, [&](Database& database) {
        insertRun(database, as);
        if (draw)
            writeLinkDraw(database, as.data, as.number, *draw);
        for (const auto& [part, bytes] : parts.asKeyValueRange())
            database.writePart(runPart(as.number, part), bytes);
    });
}

StoredSweep Project::addSweep(int data, const SweepPlan& plan) {
    const int size = sweepSize(plan);
    return with(Database::Writing, [&](Database& database) {
        const StoredSweep sweep{database.number("SELECT max(number) FROM sweeps") + 1,
                                data,
                                nextRunNumber(database),
                                size,
                                false,
                                plan};
        database.query("INSERT INTO sweeps VALUES (?, ?, ?, ?, 0)",
                       {sweep.number, data, sweep.firstRun, size});
        writeStored(database, "sweep/" + asText(sweep.number), plan);
        writeStored(database, "focus", Focus{data, plan.study});
        return sweep;
    });
}

StoredSweep Project::findOrAddSweep(int data, const SweepPlan& plan) {
    const std::vector<StoredSweep> all = sweeps();
    const auto found = std::find_if(all.rbegin(), all.rend(), [&](const StoredSweep& sweep) {
        return sweep.data == data && sweep.plan == plan;
    });
    return found != all.rend() ? *found : addSweep(data, plan);
}

std::vector<StoredSweep> Project::sweeps() {
    return with(Database::Reading, [](Database& database) {
        std::vector<StoredSweep> all;
        for (const QVariantList& row :
             database.query("SELECT number, data, first_run, size, cancelled FROM sweeps ORDER BY number"))
            all.push_back({row[0].toInt(), row[1].toInt(), row[2].toInt(), row[3].toInt(), row[4].toBool(),
                           requiredPart<SweepPlan>(database, "sweep/" + row[0].toString())});
        return all;
    });
}

void Project::cancelSweep(int number) {
    with(Database::Writing, [&](Database& database) {
        database.query("UPDATE sweeps SET cancelled = 1 WHERE number = ?", {number});
    });
}

RunRecords Project::recordsOf(const StoredSweep& sweep) {
    return with(Database::Reading, [&](Database& database) {
        return readRecordsWhere(database, "sweep = " + asText(sweep.number));
    });
}

} // namespace gv
