#pragma once

#include "model/io/writers/output_files.h"
#include "model/run/run.h"
#include "model/workflow/sendings.h"

namespace gv {

// A release for sharing holds the audited vectors in a secret random order, and nothing else.

/// The files that a release at `path` consists of. Its suffix picks the format: .csv; .npy, with its ids
/// beside it; or .tsv, with a metadata file, for Embedding Projector.
QStringList releasePaths(const QString& path);
/// Where the key of a release at `path` goes.
QString keyPathFor(const QString& path);

/// The names under which the released people leave, and the order.
class ReleaseNames {
public:
    /// With a `keyPath` they are pseudonyms. Those in a key that is already there stay, since a release may
    /// have been sent under them; so do the `known` ones, by the lasting `ids`.
    ReleaseNames(const Run& run, QString keyPath, const QStringList& ids = {}, const Pseudonyms& known = {});

    /// Those of Run::released(); empty if the ids are kept.
    QStringList pseudonyms() const;
    void writeVectors(QIODevice& file, const Progress& progress) const;
    /// Each person's task label; empty where it is unknown.
    void writeLabels(QIODevice& file) const;
    /// Adds the key for its owner alone, if there is one.
    void addKey(OutputFiles& files) const;
    /// Adds the files of releasePaths(), the labels beside them if those are sent, and the key.
    void addRelease(OutputFiles& files, const QString& path, const Progress& progress = {}) const;

private:
    const Run& _run;
    QString _keyPath;
    QStringList _names;
    Rows _order;
    /// Pseudonyms and ids.
    QList<QStringList> _key;
};

/// Writes a release of the project's run, and enters it in the ledger unless the project is read-only.
void exportRelease(Project& project, const RunRecord& record, const Run& run, const QString& path,
                   const QString& keyPath, const Progress& progress);

/// The SHA-256 of the vectors' CSV lines, without ids and sorted bytewise, so that no order or name changes
/// it.
QString releaseChecksum(const Matrix& vectors, const Progress& progress = {});

} // namespace gv
