#include "model/run/study_cache.h"

namespace gv {

std::shared_ptr<const Study> StudyCache::get(const std::shared_ptr<const Dataset>& dataset,
                                             const StudyPlan& plan, const Progress& progress,
                                             const std::optional<Draws>& stored, const SharedDraw& linkDraw) {
    if (stored) {
        // Draws that the seed no longer gives are kept out of the cache, where a new run would find them.
        const auto drawn = get(dataset, plan, progress, {}, linkDraw);
        return drawn->draws() == *stored
                   ? drawn
                   : makeStudy(dataset, plan, progress, drawn.get(), stored, {drawn->linkDraw});
    }
    constexpr std::size_t mostKept = 6;
    constexpr Index mostFeatureValues = 20'000'000;
    const auto isAlike = [&](const Study& study) {
        // A stored run's sums may hold links that have been erased since, so no new run gets them unchecked.
        return study.plan.withoutRecipient() == plan.withoutRecipient() &&
               (!study.linkDraw ||
                (linkDraw ? study.linkDraw->id == linkDraw->id : !study.linkDraw->fingerprint.isEmpty()));
    };
    std::shared_ptr<const Study> sibling;
    {
        const std::scoped_lock lock(_mutex);
        for (const auto& study : _recent) {
            if (study->dataset == dataset && study->plan == plan && isAlike(*study))
                return study;
            if (study->dataset == dataset && (!sibling || isAlike(*study)))
                sibling = study;
        }
    }
    auto study = sibling && isAlike(*sibling)
                     ? withRecipientOf(*sibling, plan)
                     : makeStudy(dataset, plan, progress, sibling.get(), {}, {linkDraw, findLinkDraw});
    const std::scoped_lock lock(_mutex);
    _recent.push_front(study);
    _recent.resize(
        std::min(_recent.size(),
                 std::clamp<std::size_t>(mostFeatureValues / study->view.features.size(), 1, mostKept)));
    return study;
}

} // namespace gv
