#pragma once

#include "model/base/progress.h"

#include <optional>

// Models by their Hugging Face name, in the cache that the hub's own clients use, and under their environment
// variables. Only a model's name and the user's token are ever sent.
namespace gv {

/// The model's folder, if the cache holds all of it.
std::optional<QString> cachedModel(const QString& name);

/// Whether a download would send the user's access token to the hub.
bool sendsHubToken();

/// Downloads the model into the cache and returns its folder. Call it only with the user's consent.
QString downloadModel(const QString& name, const Progress& progress);

} // namespace gv
