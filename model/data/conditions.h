#pragma once

#include "model/data/dataset.h"
#include "model/learn/classes.h"

// A condition in health records as the task or as the secret.
namespace gv {

/// The places in `dataset.texts` of the diagnoses, the most common first.
Rows conditionsOf(const Dataset& dataset);

/// What can be the task, the most common first: the diagnoses or, with an index date, the outcomes.
std::vector<const RecordText*> possibleTasks(const Dataset& dataset);

/// Who has the condition, as "no" or "yes". With an index date: who gets it within the window, and unknown
/// for those who had it before. Case, and a SNOMED tag such as "(disorder)", need not match.
Column conditionColumn(const Dataset& dataset, const QString& name);

/// The texts that name the task, or that on the training rows tell a class of it with an AUC of 0.9 alone.
Rows textsGivingAway(const Dataset& dataset, const QString& taskName, const Classes& task, const Rows& train);

/// The dataset's graph with only these texts.
Graph graphWithTexts(const Dataset& dataset, const Rows& texts);

// A secret is written as a condition, or as several with "|" between them. "*" stands for any letters, and
// "NAME=" in front names its column.

QString secretName(const QString& secret);

/// Adds a column of who has any of the secret's conditions. Returns false, and adds none, if no one has.
bool addSecretColumn(Dataset& dataset, const QString& secret);

/// Of the secrets whose columns are among `sensitive`: the texts that are theirs, or that name one of their
/// conditions.
Rows ownTextsOf(const Dataset& dataset, const QStringList& sensitive);

/// A few other texts whose vectors lie near one of those, the nearest first.
QStringList textsRelatedTo(const Dataset& dataset, const Rows& own);

} // namespace gv
