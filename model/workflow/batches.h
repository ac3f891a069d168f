#pragma once

#include "model/workflow/sharing.h"

namespace gv {

struct BatchRequest {
    DataRequest data;
    /// The run whose map is used; 0 for that of the latest sending.
    int run = 0;
    /// To the recipient of the latest sending in that space.
    RecipientChanges recipient;
    QStringList sameUnits;
    /// See SendRequest.
    std::optional<double> linkEpsilon = {};
};

struct PlacedBatch {
    /// Its run has no study if the people must wait.
    StoredResult result;

    QString message;
};

/// How many have neither been sent since, nor withdrawn.
Index waitingPeople(Project& project, const Ledger& ledger);

/// Puts new people in a run's space, assesses them, and stores that as a run.
PlacedBatch placeBatch(Workspace& workspace, const Ledger& ledger, const BatchRequest& request,
                       const Progress& progress);

} // namespace gv
