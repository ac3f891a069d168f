#pragma once

#include "model/workflow/sharing.h"

#include <QWidget>

#include <functional>

namespace gv {

/// Asks where a package goes, and what its report should say of it.
void askForPackage(QWidget* parent, const QString& title, bool ofNewPeople,
                   const std::function<void(const SendRequest&, const QStringList& sameUnits)>& chosen);

} // namespace gv
