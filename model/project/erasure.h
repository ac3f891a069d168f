#pragma once

#include "model/project/database.h"

namespace gv {

/// See Project::erasePeople(). Their ids and pseudonyms stay, by which they are kept out of later releases.
QStringList eraseEverywhere(Database& database, const QStringList& ids);

} // namespace gv
