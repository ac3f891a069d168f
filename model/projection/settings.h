#pragma once

#include <limits>

namespace gv {

struct LayoutSettings {
    /// UMAP's, counting the point itself.
    int neighbours = 15;
    double minimumDistance = 0.1;
    /// t-SNE's.
    int perplexity = 30;
    /// Of more people, a sample is laid out and the rest are put beside their nearest in it.
    int mostLaidOut = 100'000;
    /// Of more people, only a sample is in a picture.
    int mostShown = std::numeric_limits<int>::max();

    bool operator==(const LayoutSettings&) const = default;
};

} // namespace gv
