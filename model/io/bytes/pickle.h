#pragma once

#include "model/base/progress.h"

#include <string>

namespace gv {

/// One value that a Python pickle describes. Its items are places in the list of all values.
struct PickledValue {
    enum Kind {
        Other,
        Whole,
        String,
        /// A list or a tuple.
        Sequence,
        /// Its items are a key, its value, the next key, and so on.
        Dictionary,
        /// The name of a class or a function, as "module.name".
        Name,
        /// Its text names what Python would call, and its items are the arguments.
        Call
    };

    Kind kind = Other;
    std::int64_t number = 0;
    std::string text = {};
    std::vector<int> items = {};
};

/// Parses a pickle of protocol 2 to 5 into plain data, with the pickled object last. Nothing is imported or
/// called. A persistent id stands for itself.
std::vector<PickledValue> parsePickle(const QByteArray& bytes, const QString& path, const Progress& progress);

} // namespace gv
