#pragma once

#include "model/study/study.h"

#include <deque>
#include <mutex>

namespace gv {

/// The last few studies, so that runs share their graph, their estimates and their graph-only audit.
class StudyCache {
public:
    /// `stored` and `linkDraw` are those of a stored run.
    std::shared_ptr<const Study> get(const std::shared_ptr<const Dataset>& dataset, const StudyPlan& plan,
                                     const Progress& progress, const std::optional<Draws>& stored = {},
                                     const SharedDraw& linkDraw = {});

    /// Finds a draw of noisy sums that the project holds, so that a run can be repeated.
    decltype(LinkSource::find) findLinkDraw;

private:
    std::mutex _mutex;
    std::deque<std::shared_ptr<const Study>> _recent;
};

} // namespace gv
