#pragma once

#include "model/load/source_files.h"
#include "model/project/database.h"
#include "model/project/ledger.h"
#include "model/sweep/sweep_plan.h"

namespace gv {

// What a project stores. The names of the fields are the file format: see docs/projects.md.

/// What the window shows on opening the project.
struct Focus {
    int data = 0;
    StudyPlan plan;
};

struct StoredFindings {
    Audit audit;
    Seconds seconds;
    QStringList releaseNotes;
    Draws draws;
    /// See Release::unmatched.
    bool unmatched = false;
    /// See Run::batch.
    Rows batch;
    int fittedPeople = 0;
    std::vector<LossCurve> losses = {};
};

/// What turns other people into vectors in the same space.
struct StoredMaps {
    FeatureEncoder encoder;
    std::vector<Transform> transforms;
};

/// A picture that the owner has kept for the report.
struct Pin {
    /// From 1.
    qint64 id = 0;
    int run = 0;
    QString title;
    QString caption;
    QByteArray png;

    bool operator==(const Pin&) const = default;
};

inline QString runPart(int number, const char* part) {
    return "run/" + asText(number) + '/' + part;
}

/// For RunRecord, Ledger, LinkDraw, Matrix, SweepPlan and the structs above.
template <typename T>
void writeStored(Database& database, const QString& name, const T& value);
/// Empty if there is no such part.
template <typename T>
std::optional<T> readStored(Database& database, const QString& name);

template <typename T>
T requiredPart(Database& database, const QString& name) {
    std::optional<T> value = readStored<T>(database, name);
    if (!value)
        database.throwDamaged(fill(Text::tr("%1 is missing"), name));
    return std::move(*value);
}

/// A checksum of the content alone: it is the same wherever the files lay.
QString digestOf(const Dataset& dataset);
void writeData(Database& database, const QString& name, const StoredData& data);
StoredData readData(Database& database, const QString& name);

bool fitsDataset(const Draws& draws, const Dataset& dataset);
/// Whether stored findings fit the study, so that showing them reads nothing out of range.
bool fitsStudy(const Audit& audit, const Study& study);

} // namespace gv
