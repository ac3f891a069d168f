#pragma once

#include "model/run/study_cache.h"
#include "model/workflow/sendings.h"

namespace gv {

/// A stored and assessed release, and whether it may be sent.
struct Shipment {
    RunRecord record;
    Run run;
    /// The run whose map made it.
    int fit = 0;
    bool cleared = false;
    QString message;
};

struct ShareRequest {
    /// Empty for the recommended one.
    std::vector<const Method*> methods;
    bool acceptsUntested = false;
};

/// Searches for the most useful release within the limits, beside what the project has sent of these people
/// before.
Shipment prepareShare(Project& project, StudyCache& studies, StoredData data, const StudyPlan& plan,
                      const ShareRequest& request, const Progress& progress);

struct BatchRequest {
    DataRequest data;
    /// The run whose map is used; 0 for that of the latest sending.
    int run = 0;
    /// Unset for the recipient of that run.
    std::optional<Recipient> recipient;
    bool acceptsUntested = false;
};

/// Puts new people in a run's space and assesses them. Earlier people train the attackers, but are not
/// scored.
Shipment prepareBatch(Project& project, StudyCache& studies, const BatchRequest& request,
                      const Progress& progress);

/// What is left empty in `given` comes from the latest sending in the same space.
Cover coverFor(Project& project, const Shipment& shipment, Cover given);

} // namespace gv
