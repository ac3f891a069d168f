#include "model/run/explaining.h"

#include "model/run/auditing.h"

namespace gv {

std::shared_ptr<const LeakExplanation> explainedLeak(const Run& run, int finding, const Progress& progress) {
    const std::vector<const Finding*> findings = explainableFindings(run.audit.assessment);
    if (finding >= std::ssize(findings))
        return nullptr;
    return std::make_shared<const LeakExplanation>(
        explainLeak(auditInputOf(run, progress), *findings[finding], progress));
}

} // namespace gv
