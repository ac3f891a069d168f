#pragma once

#include "model/io/vectors/array_files.h"
#include "model/io/vectors/vector_file.h"

namespace gv {

/// The embedding among a file's arrays: its one matrix, with the ids in an array or a list beside it, or else
/// a vector under each person's id. Fails if several matrices could be it.
FileVectors vectorsAmong(const FileArrays& file, const QString& path, const PeopleKeys& keys);

} // namespace gv
