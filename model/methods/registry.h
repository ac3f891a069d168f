#pragma once

#include "model/methods/method.h"

namespace gv {

/// Every method. The first is the default.
const std::vector<Method>& allMethods();

/// Fails with the list of methods if there is none with this key.
const Method& methodNamed(const QString& key);

} // namespace gv
