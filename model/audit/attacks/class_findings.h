#pragma once

#include "model/audit/attacks/aspects.h"
#include "model/audit/cross_validation.h"
#include "model/audit/threat.h"

namespace gv {

/// The figures of one class of one aspect, among one group of people.
struct ClassFinding {
    Finding finding;
    /// The class is derived, or the group is a part: its people are also judged in another way.
    bool further = false;
    /// Its margin of error, if it was measured, with no more than a two-sided bound's correction.
    double margin = notANumber;
};

/// What follows a class's name in a finding, to say who was attacked and how. Empty for the plain attack.
QString victimsSuffix(const Guesses& guesses);

/// One for each class, or for the second of two. Those on whom the known columns were `searched` for, if any
/// are marked, count only among the surest guesses, which are too few to spare them.
std::vector<ClassFinding> scoreClasses(const Aspect& aspect, const Guesses& guesses, const AuditInput& input,
                                       Scope scope, const std::vector<bool>& searched,
                                       const Progress& progress);

/// The gravest at this limit, with the highest upper bound and the gravest surest guesses of all. A further
/// finding whose margin of error is over about a third of the limit counts only if it is shown to be over.
Finding gravestOf(const std::vector<ClassFinding>& parts, double limit);

} // namespace gv
