#include "views/decision_banner.h"

#include "model/audit/summary.h"
#include "model/report/colours.h"

namespace gv {

void sayDecision(Banner& banner, const Run& run, bool withRemarks) {
    if (run.audit.provisional()) {
        banner.say(fill(Text::tr("Provisional: there is no decision yet. From the release alone, a few quick "
                                 "attackers reach AUC %1."),
                        decimals(run.audit.leakage())),
                   outcomeColour({}));
        return;
    }
    const Summary summary = summarise(run.audit.assessment, run.study->plan.recipient);
    banner.say(withRemarks ? summary.text() : summary.headline(), outcomeColour(summary.decision));
}

} // namespace gv
