#include "model/experiment/shown_run.h"

#include "model/projection/pca.h"

namespace gv {

ShownRun withProjections(Run run, const Progress& progress) {
    auto before =
        run.study->memo.get("projection", [&] { return projectByPca(run.study->view.features, progress); });
    auto after = std::make_shared<const Matrix>(projectByPca(run.release->vectors, progress));
    return {0, std::move(run), std::move(before), std::move(after)};
}

} // namespace gv
