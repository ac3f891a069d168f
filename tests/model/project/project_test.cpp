#include "model/export/release_files.h"
#include "model/export/result_json.h"
#include "model/io/vectors/embedding_file.h"
#include "model/load/source_files.h"
#include "model/project/stored_runs.h"
#include "model/run/auditing.h"
#include "tests/support/samples.h"

#include <csignal>
#include <sys/resource.h>

#include <QCryptographicHash>

namespace gv::test {

class ProjectTest : public QObject {
    Q_OBJECT

    Scratch _scratch;
    StoredData _data;
    Run _run;
    StudyCache _studies;

    QString filledProject(const QString& name) const {
        const auto project = Project::create(_scratch.path(name));
        project->putRun({.data = project->addData(_data)}, &_run);
        return project->path();
    }

    void exportAs(const QString& name, bool pseudonyms) const {
        const Terms terms{{.getsIds = !pseudonyms, .limits = {{"inference", 1}, {"reidentification", 1}}},
                          Contents::Vectors,
                          true};
        OutputFiles files;
        addRelease(files, std::get<ClearedRelease>(clear(_run, _data.dataset->ids, {}, terms, {})),
                   _scratch.path(name), {});
        files.commit();
    }

private slots:
    void initTestCase() {
        _data = loadWithChecksums({.records = writeRecords(_scratch, 80)});
        _run = audited(
            trainRun(makeStudy(_data.dataset,
                               {.task = "Asthma", .sensitive = {"GENDER"}, .disclose = 0.9, .seed = 4}),
                     recipeOf("leace")),
            AuditDepth::Full);
    }

    void pinsAreKeptInOrderUntilSomeoneWithdraws() {
        const auto project = Project::open(filledProject("pins.graphveil"));
        QVERIFY(project->pins().empty());
        std::vector<Pin> pins;
        pins.reserve(11);
        while (pins.size() < 11)
            pins.push_back(project->addPin({0, 1, "Title", asText(pins.size()), QByteArray("\0PNG", 4)}));
        pins[3].caption = "Changed";
        project->updatePin(pins[3]);
        project->removePin(pins.back().id);
        project->updatePin(pins.back());
        pins.back() = project->addPin({});
        QCOMPARE(pins.back().id, 12);
        QVERIFY(Project::open(project->path())->pins() == pins);
        project->erasePeople({_data.dataset->ids[0]});
        QVERIFY(project->pins().empty());
    }

    void sharedVectorsAreStoredOnce() {
        constexpr int people = 2000;
        Sending sending{.ids = QStringList(people, "id")};
        Random random(0, "shared");
        Rows places(people);
        std::ranges::generate(places, [&] { return random.below(20); });
        sending.sent = takeRows(random.normal(20, 100), places);
        const auto project = Project::create(_scratch.path("shared.graphveil"));
        project->changeLedger([&](Ledger& ledger) { ledger.sendings = {sending}; });
        QVERIFY(Project::open(project->path())->ledger().sendings.at(0).sent == sending.sent);
        QVERIFY(QFileInfo(project->path()).size() < sending.sent.size());
    }

    void aRunComesBackWholeWithoutItsFiles() {
        const QString path = filledProject("whole.graphveil");
        Project::open(path)->annotate(1, {"=name", "a\nnote", true});
        Project::open(path)->saveAs(_scratch.path("copy.graphveil"));
        for (const QString& each : {path, _scratch.path("copy.graphveil")}) {
            QVERIFY(!QFile::permissions(each).testAnyFlags(QFile::ReadGroup | QFile::ReadOther));
            const auto project = Project::open(each);
            const RunRecord record = project->records().at(0);
            QVERIFY((record.notes == RunNotes{"=name", "a\nnote", true}));
            const Run run = reopenRun(*project, _studies, record);
            QVERIFY(run.study->dataset != _data.dataset && run.release->vectors == _run.release->vectors);
            QCOMPARE(resultJson(run), resultJson(_run));
            QCOMPARE(project->addData(_data), record.data);
            QCOMPARE(project->data(record.data).files.back().sha256,
                     QCryptographicHash::hash(contentOf(_scratch.path("records/patients.csv")),
                                              QCryptographicHash::Sha256)
                         .toHex());
        }
    }

    void aRunKeepsItsSplitWhateverTheSeedGivesLater() {
        StudyPlan otherSeed = _run.study->plan;
        ++otherSeed.seed;
        const Draws draws = makeStudy(_data.dataset, otherSeed)->draws();
        QVERIFY(draws != _run.study->draws());
        const Run run = audited(
            trainRun(makeStudy(_data.dataset, _run.study->plan, {}, nullptr, draws), recipeOf("leace")),
            AuditDepth::Quick);
        const auto project = Project::create(_scratch.path("split.graphveil"));
        const RunRecord record = project->putRun({.data = project->addData(_data)}, &run);
        QVERIFY(reopenRun(*project, _studies, record).study->draws() == draws);
        QVERIFY(_studies.get(_data.dataset, record.plan, {})->draws() == _run.study->draws());
    }

    void aDamagedOrNewerFileIsRefusedAndLeftAlone() {
        const QByteArray whole = contentOf(filledProject("sound.graphveil"));
        const auto changed = [&](qsizetype at, char byte) {
            return QByteArray(whole).replace(at, 1, QByteArray(1, byte));
        };
        const qsizetype inRelease =
            whole.indexOf(QByteArray(reinterpret_cast<const char*>(_run.release->vectors.data()), 8));
        const QList<std::pair<QByteArray, QString>> cases{
            {changed(63, 3), "newer Graphveil"},
            {whole.left(whole.size() / 2), "damaged"},
            {changed(inRelease, static_cast<char>(~whole[inRelease])), "wrong checksum"},
            {changed(4096, 99), "damaged"},
            {changed(70, 0), "not a Graphveil project"},
            {"id,a\n", "not a Graphveil project"},
            {"", "not a Graphveil project"}};
        for (const auto& [bytes, cause] : cases) {
            const QString path = _scratch.write("bad.graphveil", bytes);
            const QString message = errorOf([&] { Project::openOrCreate(path); });
            GV_MENTIONS(message, "bad.graphveil", cause);
            QCOMPARE(contentOf(path), bytes);
        }
    }

    void aPartThatIsCutShortAnywhereIsRefused() {
        const QString path = filledProject("cut.graphveil");
        Database database(path, Database::Writing);
        writeStored(database, "focus", Focus{1, _run.study->plan});
        const QByteArray whole = database.readPart("focus");
        for (qsizetype length = 1; length < whole.size(); ++length) {
            database.writePart("focus", whole.left(length));
            GV_FAILS(readStored<Focus>(database, "focus"), "cut.graphveil", "damaged (focus)");
        }
    }

    void aFullDiskLosesNoStoredRun() {
        const auto project = Project::open(filledProject("full.graphveil"));
        rlimit before{};
        getrlimit(RLIMIT_FSIZE, &before);
        const rlimit tight{static_cast<rlim_t>(QFileInfo(project->path()).size()) + 4096, before.rlim_max};
        std::signal(SIGXFSZ, SIG_IGN);
        setrlimit(RLIMIT_FSIZE, &tight);
        const QString message = errorOf([&] { project->putRun({.data = 1}, &_run); });
        setrlimit(RLIMIT_FSIZE, &before);
        GV_MENTIONS(message, "full.graphveil", "intact");
        QCOMPARE(Project::open(project->path())->records().size(), 1U);
        QCOMPARE(project->putRun({.data = 1}, &_run).number, 2);
    }

    void everyReleaseFormatIsShuffledAndReadsBackExactly() {
        for (const char* name : {"a.b.csv", "a.b.npy", "a.b.tsv"}) {
            exportAs(name, false);
            QVERIFY2(readEmbedding(_scratch.path(name), _data.dataset->ids).vectors == _run.release->vectors,
                     name);
            exportAs(QString("hidden-") + name, true);
            // Matching its shuffled rows in order would pass any release.
            GV_FAILS(readEmbedding(_scratch.path(QString("hidden-") + name), _data.dataset->ids),
                     "hidden-a.b");
        }
        QVERIFY(!contentOf(_scratch.path("a.b_metadata.tsv")).startsWith("p0\np1\np2\np3\n"));
        QCOMPARE(contentOf(_scratch.path("a.b.npy")).size(), 128 + 4 * _run.release->vectors.size());
        GV_FAILS(exportAs("a.xlsx", false), ".csv, .npy, .tsv");
    }
};

GV_SUITE(ProjectTest);

} // namespace gv::test

#include "project_test.moc"
