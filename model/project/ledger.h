#pragma once

#include "model/numeric/matrix.h"
#include "model/study/recipient.h"

namespace gv {

/// What the owner says of a hand-over. Each may be empty.
struct Cover {
    QString to;
    QString purpose;
    QString author;
    // These hold for all that a project sends.
    QString source = {};
    QString collected = {};
    QString legalBasis = {};
    QString retention = {};
    QString limitsReason = {};
};

/// What one sending tells of any one link.
struct LinkSpending {
    /// See link_accounting.h. It is infinite if the links got no noise, and 0 if there are none.
    double muSquared = HUGE_VAL;
    // The rest is as in LinkDraw, and is set only for private links.
    double epsilon = 0;
    double delta = 0;
    QString draw = {};
    QString first = {};
    /// Lasting ids. There are none if the people have no id column.
    QStringList later = {};
};

/// One release that left the project, or a report that did.
struct Sending {
    /// Random.
    QString key;
    QString date;
    Cover cover;
    /// The package's folder, or the file. Like every path in a ledger, it is relative to the project's
    /// folder.
    QString place;
    /// The run that was sent, and the run whose map made it.
    int run = 0;
    int fit = 0;
    Recipient recipient = {};
    /// Lasting ids, each with its pseudonym and its row of `sent`. There are no pseudonyms if the ids were
    /// kept, and no ids if only a report was sent.
    QStringList ids = {};
    QStringList pseudonyms = {};
    /// The vectors, and then the labels if those were sent.
    Matrix sent = {};
    /// It was sent though some findings had too few people to be judged.
    bool untested = false;
    LinkSpending links = {};
};

/// New people who are too few to be sent yet.
struct Waiting {
    int fit = 0;
    /// The dataset that holds them, after the earlier people.
    int data = 0;

    bool operator==(const Waiting&) const = default;
};

/// A file of the owner's that holds vectors under real ids. It is no sending, but a withdrawal must find it.
struct OwnFile {
    QString place;
    /// Lasting ids.
    QStringList ids;
};

struct Ledger {
    std::vector<Sending> sendings;
    /// Lasting ids, and the personName() of anyone whom a column names, which bars their later rows too.
    QStringList withdrawn;
    /// Other project files that hold some of these sendings: those saved from this one, and the copies that
    /// packages held in format 1.
    QStringList copies = {};
    std::vector<Waiting> waiting = {};
    /// The latest that the owner has said.
    Cover cover = {};
    std::vector<OwnFile> ownFiles = {};
};

} // namespace gv
