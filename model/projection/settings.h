#pragma once

namespace gv {

struct LayoutSettings {
    /// UMAP's, counting the point itself.
    int neighbours = 15;
    double minimumDistance = 0.1;
    /// t-SNE's.
    int perplexity = 30;

    bool operator==(const LayoutSettings&) const = default;
};

} // namespace gv
