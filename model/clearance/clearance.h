#pragma once

#include "model/clearance/sendings.h"
#include "model/synthesis/synthetic_table.h"

#include <variant>

// The only door. Every writer for a recipient demands a ClearedRelease, and only clear() can make one.
namespace gv {

enum class Contents { Package, Vectors, Report };

struct Terms {
    Recipient recipient;
    Contents contents = Contents::Package;
    /// Passes findings that are undecided only because there are too few people.
    bool acceptsUntested = false;
    /// Those of a key that is written again, by the ids of the file. A release may have been sent under them.
    Pseudonyms kept = {};
    Owners owners = {};
};

struct Refusal {
    /// As it was assessed.
    Run run;
    /// The finding, and what would let it pass.
    QString reason;
};

class ClearedRelease;
using Clearance = std::variant<Refusal, ClearedRelease>;

/// Assesses exactly what would be sent of the run, whose people have these lasting ids, beside all that the
/// whole ledger has sent of them.
Clearance clear(Run run, const QStringList& ids, const Ledger& ledger, const Terms& terms,
                const Progress& progress);

/// A sending or a withdrawal came between clear() and the ledger, so the release must be cleared again.
class LedgerChanged : public std::exception {};

class ClearedRelease {
public:
    /// Assessed for its recipient.
    const Run& run() const { return _run; }
    /// What may be told of it to the recipient. With private links, no true link is left in it, and no figure
    /// that was measured with them.
    const Run& shown() const { return _shown; }
    /// The people who are sent, in a secret random order.
    const Rows& order() const { return _order; }
    /// For each person of the study, what they are sent as.
    const QStringList& names() const { return _names; }
    /// The synthetic table's columns, with a row for each person of the study. Only a package has any.
    const std::vector<DrawnColumn>& table() const { return _table; }
    /// Once it is written. On a large study it would add to the peak of memory, which is the ledger's entry.
    void dropTable() { _table.clear(); }
    bool isUntested() const { return _run.audit.assessment.decision() != Outcome::WithinLimits; }

    /// Enters it in the ledger, or throws LedgerChanged. The sending brings its key, cover, place and runs.
    void enter(Project& project, Sending sending) const;

private:
    ClearedRelease() = default;
    friend Clearance clear(Run, const QStringList&, const Ledger&, const Terms&, const Progress&);

    Run _run;
    Run _shown;
    Rows _order;
    QStringList _names;
    std::vector<DrawnColumn> _table;
    QStringList _ids;
    Contents _contents = Contents::Package;
    LinkSpending _links;
    /// What the ledger held when this was cleared.
    QStringList _ledgerState;
};

/// Draws the run's synthetic table, and adds what that is good for to the run's utility.
SyntheticTable drawAndMeasure(Run& run, const Progress& progress);

QString newSendingKey();
/// Takes back an entry whose files never appeared.
void removeSending(Project& project, const QString& key);

} // namespace gv
