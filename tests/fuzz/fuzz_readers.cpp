// The libFuzzer targets. GRAPHVEIL_FUZZ_TARGET picks the parser. An InputError is a proper answer to bad
// input; any other exception, like any sanitizer report, is a finding.

#include "model/data/features.h"
#include "model/io/bytes/byte_source.h"
#include "model/io/bytes/pickle.h"
#include "model/io/vectors/embedding_file.h"
#include "model/load/data_request.h"
#include "model/project/stored_runs.h"
#include "model/records/records.h"
#include "model/records/text/tensor_file.h"

#include <QCoreApplication>
#include <QTemporaryDir>

namespace {

using namespace gv;

QString writeFile(const QString& name, const QByteArray& bytes) {
    static const QTemporaryDir folder;
    QFile file(folder.filePath(name));
    if (!file.open(QIODevice::WriteOnly) || file.write(bytes) != bytes.size())
        qFatal("cannot write the input");
    return file.fileName();
}

/// The input is a part's name, a line break, and the bytes that replace that part of a sound project.
/// They get a right checksum, or they would never reach the parser.
void readProjectPart(const QByteArray& input) {
    static const QByteArray sound =
        readWholeFile(GRAPHVEIL_SOURCE_DIR "/tests/fixtures/projects/version-1.graphveil", {});
    const QString path = writeFile("project.graphveil", sound);
    const QString part = input.left(input.indexOf('\n'));
    {
        Database database(path, Database::Writing);
        database.writePart(part, input.mid(input.indexOf('\n') + 1));
        database.commit();
    }
    Project project(path);
    project.focus();
    project.sweeps();
    StudyCache studies;
    reopenRun(project, studies, project.records().front());
}

void allowingInputError(const std::function<void()>& read) {
    try {
        read();
    } catch (const InputError&) {
        return;
    }
}

void readAs(const QString& target, const QByteArray& bytes) {
    const QString suffix = target.section('.', -1);
    const QString path = writeFile(target, bytes);
    if (target.startsWith("nodes")) {
        loadDataset({.nodes = path});
    } else if (target == "edges.txt") {
        loadDataset({.nodes = writeFile("people.csv", "id,v\na,1\nb,2\n0,1\n1,2\n"), .edges = path});
    } else if (target == "shapes.txt") {
        // The length picks the options, so that one corpus reaches them all.
        const EdgeOptions edges{.shape = bytes.size() % 5 < 4
                                             ? std::optional(static_cast<EdgeShape>(bytes.size() % 5))
                                             : std::nullopt,
                                .weighted = bytes.size() % 2 == 0,
                                .things = bytes.size() % 3 == 0};
        for (const EdgeOptions& each : {EdgeOptions(), edges})
            allowingInputError([&] {
                loadDataset({.nodes = writeFile("people.csv", "id,v\n0,a\n1,b\n2,c\n3,d\n4,e\n"),
                             .edges = path,
                             .options = {.edges = each}});
            });
    } else if (target.startsWith("joined")) {
        const auto dataset =
            loadDataset({.nodes = writeFile("people.csv", "id,v\na,1\nb,2\n0,1\n1,2\n"), .joined = {path}});
        for (const Column& column : dataset->columns)
            fitColumnEncoder(column).encode(column);
    } else if (target == "measurement.csv") {
        readRecords(QFileInfo(writeFile("person.csv", "person_id,year_of_birth\n1,1950\n2,1990\n")).path(),
                    {});
    } else if (target == "admissions.csv" || target == "labevents.csv") {
        const QString patients =
            writeFile("patients.csv", "subject_id,anchor_age,anchor_year\n1,50,2140\n2,60,2150\n");
        readRecords(QFileInfo(patients).path(), {}, {{bytes.size() % 2 == 0 ? firstDischarge : "", 30}});
    } else if (target.startsWith("embedding")) {
        allowingInputError([&] { readEmbedding(path, {"4", "7", "12", "19", "31", "50"}); });
        readEmbedding(path, {"0", "1", "a", "b", "c", "d"});
    } else if (suffix == "pickle") {
        // Within a .pt file, the archive's checksum would stop nearly every change.
        parsePickle(bytes, path, {});
    } else if (suffix == "ndjson") {
        readRecords(path, {}, {{bytes.size() % 3 == 0 ? "2020-06-15" : "", 30}});
    } else if (target == "observations.csv") {
        readRecords(QFileInfo(writeFile("patients.csv", "Id,BIRTHDATE\na,2000-01-01\nb,\n")).path(), {});
    } else if (target == "project.part") {
        readProjectPart(bytes);
    } else if (suffix == "safetensors") {
        TensorFile(path).read("t", -1, 2);
    } else {
        loadDataset({.graph = path});
    }
}

} // namespace

// NOLINTNEXTLINE(readability-identifier-naming,readability-non-const-parameter): libFuzzer's signature
extern "C" int LLVMFuzzerInitialize(int* count, char*** arguments) {
    // Qt finds its SQLite driver through the application.
    static const QCoreApplication application(*count, *arguments);
    return 0;
}

// NOLINTNEXTLINE(readability-identifier-naming): libFuzzer's name
extern "C" int LLVMFuzzerTestOneInput(const std::uint8_t* data, std::size_t size) {
    static const QString target = qEnvironmentVariable("GRAPHVEIL_FUZZ_TARGET", "nodes.csv");
    allowingInputError([&] {
        readAs(target, QByteArray(reinterpret_cast<const char*>(data), static_cast<qsizetype>(size)));
    });
    return 0;
}
