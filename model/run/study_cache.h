#pragma once

#include "model/study/study.h"

#include <deque>
#include <mutex>

namespace gv {

/// The last few studies, so that runs share their graph, their estimates and their graph-only audit.
class StudyCache {
public:
    std::shared_ptr<const Study> get(const std::shared_ptr<const Dataset>& dataset, const StudyPlan& plan,
                                     const Progress& progress, const std::optional<Draws>& stored = {});

private:
    std::mutex _mutex;
    std::deque<std::shared_ptr<const Study>> _recent;
};

} // namespace gv
