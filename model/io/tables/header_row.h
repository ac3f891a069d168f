#pragma once

#include "model/io/tables/row_source.h"

#include <deque>

namespace gv {

/// Whether the first of these rows is data like the others, and not their names.
bool looksLikeData(const std::deque<Row>& rows);

/// How many of the first rows below a header describe its columns: Qualtrics' questions and import ids, a row
/// of units, or REDCap's and SurveyMonkey's labels.
std::size_t countSubheadings(const std::vector<std::string>& header, const std::deque<Row>& rows);

} // namespace gv
