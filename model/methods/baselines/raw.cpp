#include "model/methods/method.h"

namespace gv {

Method rawMethod() {
    return {
        .key = "raw",
        .label = Text::tr("Raw features (no protection)"),
        .help = Text::tr(
            "The encoded feature columns. It shows what leaks if the sensitive column is merely left out."),
        .train =
            [](const TrainingView& view, const Settings&, const Progress&) {
                return Release{view.features, {}};
            },
        .apply = [](const QCborValue&, const TrainingView& view, const Rows& rows,
                    const Progress&) { return takeRows(view.features, rows); }};
}

} // namespace gv
