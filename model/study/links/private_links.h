#pragma once

#include "model/study/study.h"

// The one way from a study's true links to what a method sees of them.
namespace gv {

/// Fails, with the reason, if the plan asks for private links on data for which the proof does not hold.
void requireProvableLinks(const Dataset& dataset, const StudyPlan& plan);

/// Adds the noisy sums to the features of a study whose view has its columns and its labels.
void addNoisySums(Study& study, const LinkSource& source, const Progress& progress);

/// The same for a later batch, whose features hold no sums yet. Only the people who are not among
/// `earlierIds` get new sums, so no link between earlier people is spent on again.
std::shared_ptr<const Study> withLaterSums(Study study, const SharedDraw& earlier,
                                           const QStringList& earlierIds, const Progress& progress);

/// The same people, features and sums, with no true link left in the study or in its dataset.
std::shared_ptr<const Study> withoutTrueLinks(const Study& study);

} // namespace gv
