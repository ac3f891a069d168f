#pragma once

#include "model/project/project.h"

#include <QSet>

namespace gv {

using Pseudonyms = QHash<QString, QString>;

struct Copies {
    std::vector<std::shared_ptr<Project>> found;
    QStringList missing;
};

/// The projects that the ledger names as copies, and those that theirs do.
Copies copiesOf(const Project& project, const Ledger& ledger);

/// The project's own ledger, joined with those of its copies. Its places are absolute.
Ledger wholeLedger(const Project& project, Ledger own);

/// The lasting ids of all who were sent or withdrawn.
QSet<QString> enteredIn(const Ledger& ledger);

/// By lasting id.
Pseudonyms pseudonymsIn(const Ledger& ledger);

/// All that was sent of these people, side by side, but for `same`: a release that is sent again adds
/// nothing.
Matrix sentBefore(const Ledger& ledger, const QStringList& ids, const Matrix& same = {});

/// Whether one sending already holds these very `rows`. Empty ids are of people who are left out.
bool wasSent(const Ledger& ledger, const QStringList& ids, const Matrix& rows);

/// By lasting id, whose each row is, where a column says so.
using Owners = QMap<QString, QString>;

/// What was sent of the same persons in rows that are not among `ids`, as each person's mean in each sending.
Matrix sentInOtherRows(const Ledger& ledger, const QStringList& ids, const Owners& owners);

QString sendingLine(const Sending& sending);

} // namespace gv
