#pragma once

#include "model/io/vectors/array_files.h"

namespace gv {

/// The tensors and lists that torch.save() wrote, alone or within dictionaries, lists and tuples. Nothing in
/// the file is ever run, and any other Python object is refused by its name.
FileArrays readTorchFile(const QString& path, const Progress& progress);

} // namespace gv
