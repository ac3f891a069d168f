#pragma once

#include "model/study/study.h"

namespace gv {

/// Tells the study's view of the recipient whom a release is made for, and where the columns lie that they
/// may know or need. Fails clearly on a name that is none of them.
void describeRecipient(Study& study);

} // namespace gv
