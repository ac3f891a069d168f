#pragma once

#include "model/load/source_files.h"
#include "model/study/study.h"

namespace gv {

/// One of the five data sets of DP-GCN's paper, and what the paper found on it (Hu et al. 2022, Tables 1 to
/// 3).
struct DpGcnData {
    QString key;
    DataRequest request;
    StudyPlan plan;
    /// Percentages, in the order of dpGcnPaperMethods().
    std::array<double, 5> accuracy;
    std::array<double, 5> attack;
    double accuracyWithoutSensitive;
};

QStringList dpGcnPaperMethods();

/// With the paths that their files would have in `folder`.
std::vector<DpGcnData> dpGcnDataSets(const QString& folder);

/// Reads the data as the literature does.
StoredData loadDpGcnData(const DpGcnData& data, const Progress& progress);

} // namespace gv
