#pragma once

#include "model/sweep/search.h"

namespace gv {

/// Assesses the candidates from the most useful down, until one is within the limits. Usefulness is measured
/// on validation people, and every bound is corrected for the number of candidates.
SearchResult searchByDecision(const std::shared_ptr<const Study>& study, const std::vector<Recipe>& recipes,
                              const SearchRequest& request, const Progress& progress);

} // namespace gv
