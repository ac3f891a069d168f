#pragma once

#include "app/cli/options.h"
#include "model/workflow/sharing.h"

// The options that several commands share. What they fill must outlive Options::parse().
namespace gv {

/// The data and the roles. They are left empty if the command has an operand, unless it `takesBoth`.
void addStudyOptions(Options& options, StudyRequest& request, bool takesBoth = false);
void addRecipientOptions(Options& options, RecipientChanges& changes);
/// The same for a new study, whose plan gets the recipient.
void addRecipientOptions(Options& options, RecipientChanges& changes, StudyPlan& plan);
void addEmbeddingOptions(Options& options, QString& file, DataRequest& data);
void addEncoderOptions(Options& options, EncoderChoice& encoder);
/// Sets the recipe's steps.
void addMethodOptions(Options& options, RunRequest& request);
void addSearchedMethods(Options& options, std::vector<const Method*>& methods);
void addResultsFolder(Options& options, QString& folder);
/// The place, which `outHelp` describes, the run, the cover, and whether untested findings pass.
void addSendOptions(Options& options, SendRequest& request, const QString& outValue, const QString& outHelp);

} // namespace gv
