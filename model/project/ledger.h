#pragma once

#include "model/numeric/matrix.h"

#include <QStringList>

namespace gv {

/// What the owner says of a hand-over. Each may be empty.
struct Cover {
    QString to;
    QString purpose;
    QString author;
};

/// One release that left the project.
struct Sending {
    /// Random, so that copies of a project can tell which sendings they share.
    QString key;
    QString date;
    Cover cover;
    /// The package's folder or the release's file.
    QString place;
    /// The project files that were told of it.
    QStringList projects;
    /// In those projects: the run that was sent, and the run whose map made it.
    int run = 0;
    int fit = 0;
    /// Lasting ids, each with its pseudonym and its row of `sent`. There are no pseudonyms if the ids were
    /// kept.
    QStringList ids;
    QStringList pseudonyms;
    /// The vectors, and then the labels if those were sent.
    Matrix sent;
};

struct Ledger {
    std::vector<Sending> sendings;
    /// Lasting ids.
    QStringList withdrawn;
};

} // namespace gv
