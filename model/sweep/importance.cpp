#include "model/sweep/importance.h"

namespace gv {

double importance(const RunRecords& runs, const QString& parameter, const QString& metric) {
    Column settings;
    std::vector<double> values;
    for (const RunRecord& run : runs) {
        const double setting = run.parameters().value(parameter, notANumber);
        if (std::isnan(setting + run.metric(metric)))
            continue;
        settings.numbers.push_back(setting);
        values.push_back(run.metric(metric));
    }
    const Classes groups = labelsOf(settings, allRows(settings.size())).classes;
    if (groups.count < 2 || settings.size() <= groups.count)
        return notANumber;
    const Eigen::Map<const Eigen::ArrayXd> all(values.data(), settings.size());
    if (all.minCoeff() == all.maxCoeff())
        return 0;
    const std::vector<int> sizes = groups.sizes(groups.known());
    std::vector<double> means(groups.count, 0);
    for (int run = 0; run < settings.size(); ++run)
        means[groups.of[run]] += values[run] / sizes[groups.of[run]];
    double within = 0;
    for (int run = 0; run < settings.size(); ++run)
        within += std::pow(values[run] - means[groups.of[run]], 2) / (settings.size() - groups.count);
    return std::max(0.0, 1 - within * (settings.size() - 1) / (all - all.mean()).square().sum());
}

} // namespace gv
