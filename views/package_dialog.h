#pragma once

#include "model/project/ledger.h"

#include <QWidget>

#include <functional>

namespace gv {

struct PackageChoice {
    QString folder;
    Cover cover;
    bool acceptsUntested = false;
};

/// Asks where a package goes, and what its report should say of it.
void askForPackage(QWidget* parent, const QString& title,
                   const std::function<void(const PackageChoice&)>& chosen);

} // namespace gv
