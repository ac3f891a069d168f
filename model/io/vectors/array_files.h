#pragma once

#include "model/base/progress.h"
#include "model/io/bytes/npy.h"

// Files of arrays: NumPy's .npy and .npz, safetensors, and what torch.save() writes.
namespace gv {

struct FileArrays {
    /// An item of a list or a tuple is named by its place, as [0].
    std::vector<std::pair<QString, NpyArray>> arrays;
    /// Lists of strings or whole numbers, which may be the ids.
    std::vector<std::pair<QString, std::vector<std::string>>> lists;
    /// Why each other array could not be read.
    QStringList faults;

    /// Keeps the array, or else its fault.
    void add(const QString& name, const std::function<NpyArray()>& read);
};

/// By the file's ending.
bool isArrayFile(const QString& path);

FileArrays readArrayFile(const QString& path, const Progress& progress);

} // namespace gv
