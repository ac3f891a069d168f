#pragma once

#include "model/base/progress.h"
#include "model/io/import_options.h"
#include "model/records/record_options.h"
#include "model/records/text/encoder.h"

namespace gv {

/// Where a dataset comes from. One of `nodes`, `graph`, `records` and `example` is set.
struct DataRequest {
    QString nodes;
    QString edges;
    QString graph;
    QString records;
    bool example = false;
    ImportOptions options;
    /// Text columns to turn into features with the encoder.
    QStringList encoded;
    EncoderChoice encoder;
    /// Keeps only the people who have a vector in this file.
    QString onlyEmbedded = {};
    /// Files whose columns are added by id.
    QStringList joined = {};
    RecordOptions recordOptions = {};

    bool operator==(const DataRequest&) const = default;
};

std::shared_ptr<const Dataset> loadDataset(const DataRequest& request, const Progress& progress = {});

/// The command line's names for the separators, and its options that set a column's kind.
const QMap<QString, char>& separatorNames();
const QMap<QString, ColumnKind>& kindOptions();

/// Gives the dataset the edges in a file of any format.
void readEdges(const QString& path, Dataset& dataset, const ImportOptions& options, const Progress& progress);

} // namespace gv
