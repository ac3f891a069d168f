#pragma once

#include "model/methods/method.h"

namespace gv {

/// Every method. The first is the recommended one.
const std::vector<Method>& allMethods();

/// The features as they are: what every release is compared with.
const Method& unprotectedMethod();

/// Fails with the list of methods if there is none with this key.
const Method& methodNamed(const QString& key);

const Method& recommendedMethod();

} // namespace gv
