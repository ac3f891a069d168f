#include "model/sweep/presets.h"

namespace gv {

std::vector<SweepPreset> sweepPresets() {
    std::vector<SweepPreset> presets{{Text::tr("DP-GCN, Tables 1 and 2: the methods"),
                                      {"gcn", "sgcn", "rgcn", "la-gcn", "dp-gcn"},
                                      {{"infer", "1"}, {"disclose", "0.3"}}}};
    const QStringList weights{"alpha", "beta", "gamma"};
    for (const QString& varied : weights) {
        presets.push_back(
            {fill(Text::tr("DP-GCN, Figure 5: %1"), varied), {"dp-gcn"}, {{"disclose", "0.3"}}});
        for (const QString& weight : weights)
            presets.back().axes.push_back({weight, weight == varied ? "0.1, 0.5, 1, 5, 10" : "1"});
    }
    presets.push_back({Text::tr("DP-GCN, Figure 6: the share seen"),
                       {"dp-gcn"},
                       {{"disclose", "0.1, 0.3, 0.5, 0.7, 0.9"}}});
    presets.push_back({Text::tr("PHINE and its baselines"), {"knn-hn", "sanitize", "phine"}, {}});
    return presets;
}

} // namespace gv
