#pragma once

#include "model/base/progress.h"

#include <optional>

// Models by their Hugging Face name, in the cache that the hub's own clients use. It honours HF_ENDPOINT,
// HF_HOME, HF_HUB_CACHE, SENTENCE_TRANSFORMERS_HOME, HF_TOKEN, HF_HUB_OFFLINE and HF_HUB_DOWNLOAD_TIMEOUT.
// Only a model's name is ever sent.
namespace gv {

/// The model's folder, if the cache holds all of it.
std::optional<QString> cachedModel(const QString& name);

/// Downloads the model into the cache and returns its folder. Call it only with the user's consent.
QString downloadModel(const QString& name, const Progress& progress);

} // namespace gv
