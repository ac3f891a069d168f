#pragma once

#include "model/study/study.h"

namespace gv {

/// Where one column, or one text of health records, lies among the study's features.
struct FeatureBlock {
    QString name;
    Index begin = 0;
    Index width = 0;
    /// Its features are indicators of classes.
    bool isCategory = false;
};

/// Those that vary. There are none if the features only describe places in the graph.
std::vector<FeatureBlock> featureBlocks(const Study& study);
QStringList featureNames(const Study& study);

/// The task, the columns that are not sensitive, and the texts of health records.
QStringList knowableNames(const Dataset& dataset, const StudyPlan& plan);

/// The names as the data spells them. Fails clearly on one that is sensitive, or that is no column, text or
/// task.
QStringList knownNames(const Study& study, const QStringList& given);

/// The columns of knownNames() as numbers, with a row for each person.
Matrix encodeKnown(const Study& study, const QStringList& names);
Matrix encodeKnown(const Study& study, const QStringList& names, const Rows& people);

} // namespace gv
