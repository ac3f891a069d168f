#pragma once

#include "model/audit/summary.h"
#include "model/clearance/clearance.h"
#include "model/report/document.h"
#include "model/workflow/studies.h"

// The façade, second half: all that leaves the project. Each way out leads through clear().
namespace gv {

/// What is not named stays as it was.
struct RecipientChanges {
    std::optional<QStringList> known;
    std::optional<bool> knowsGraph;
    std::optional<bool> getsIds;
    std::optional<bool> getsTask;
    QStringList earlierFiles;
    QMap<QString, double> limits;
    std::optional<double> linkTotal = {};

    Recipient appliedTo(Recipient recipient) const;
};

struct SendRequest {
    /// The package's folder, or the file.
    QString place;
    Cover cover = {};
    RecipientChanges recipient = {};
    bool acceptsUntested = false;
    /// 0 for runToSend().
    int run = 0;
    /// For new people, whose links are as private as the fit's: the ε that the owner expects of it.
    std::optional<double> linkEpsilon = {};
};

/// What came of a request to send.
struct Delivery {
    /// Its run has no study if nothing was assessed.
    StoredResult result;
    bool refused = false;
    QString message;
};

/// Searches these methods, or the recommended one, for the most useful release within the limits, and
/// packages it.
Delivery shareBest(Workspace& workspace, const StoredData& data, const StudyPlan& plan,
                   const std::vector<const Method*>& methods, const SendRequest& request,
                   const Progress& progress);
/// Makes a run fit to send: searches for the widest cohorts after its recipe that are within the limits,
/// beside all that was sent before. Cohorts that end the recipe are replaced. It stores a new run, which is
/// the nearest miss if it is refused, and sends nothing. The request's place and cover are not used.
Delivery makeFitToSend(Workspace& workspace, const SendRequest& request, const Progress& progress);
/// Packages that very run.
Delivery shareRun(Workspace& workspace, const SendRequest& request, const Progress& progress);
/// Puts new people in the space of a run, or of the latest sending, and packages them. `sameUnits` are
/// columns whose values may differ widely from the earlier ones.
Delivery shareNewPeople(Workspace& workspace, const DataRequest& data, const QStringList& sameUnits,
                        const SendRequest& request, const Progress& progress);
/// Writes a run's vectors for the recipient.
Delivery exportRun(Workspace& workspace, const SendRequest& request, const Progress& progress);
/// The owner's copy: whatever the decision, with real ids, and as no sending. A withdrawal will find it.
Delivery exportPrivately(Workspace& workspace, int run, const QString& path, const Progress& progress);

struct ComposedReport {
    Delivery delivery;
    /// Empty if it was refused.
    Document document;
    /// Set if it is for the recipient.
    std::optional<ClearedRelease> cleared;
    Cover cover;
};

/// The request's place is not used. The owner's report is by default on preferredRun().
ComposedReport composeReport(Workspace& workspace, const SendRequest& request, Audience audience,
                             const Progress& progress);
void saveReport(Workspace& workspace, const ComposedReport& report, const QString& path);

/// A line for each sending.
QStringList listSendings(Workspace& workspace);

/// Erases these people, by id or pseudonym, and bars them from later releases. It refits nothing. Returns
/// what had been sent of them, in sentences. If a file that may hold them cannot be reached, it erases the
/// rest and fails. For `package`, see personsNamed().
QStringList withdraw(Workspace& workspace, const QStringList& names, const QString& package = {});

} // namespace gv
