#pragma once

#include "model/clearance/sendings.h"
#include "model/workflow/workspace.h"

namespace gv {

/// Whose each of a project's rows is, where a column says so.
class RowOwners {
public:
    explicit RowOwners(Project& project);

    /// By lasting id. See personName().
    QString ownerOf(const QString& id) const { return _owners.value(id); }
    /// The same for a value, with or without its column. Those who were withdrawn keep their names.
    QString ownerNamed(const QString& name, const QStringList& withdrawn) const;
    QStringList rowsOf(const QString& owner) const { return _owners.keys(owner); }
    /// Each name is a row's or an owner's.
    QStringList withAllTheirRows(QStringList names) const;

private:
    QString _column;
    Owners _owners;
};

/// Those of the project's rows and of the data's. Empty if nothing has been sent, or the study names no
/// persons.
Owners ownersOfRows(Workspace& workspace, const Ledger& ledger, const StoredData& data,
                    const StudyPlan& plan);

struct Person {
    /// Empty unless a column names them.
    QString owner;
    /// The lasting ids of all their rows.
    QStringList rows;
};

/// Each name is an id, a pseudonym or an owner's. Every file may have a row of the same number, and then the
/// one that was sent in `package` is meant. Fails clearly unless each name is of one person.
std::vector<Person> personsNamed(Project& project, const Ledger& ledger, const QStringList& names,
                                 const QString& package);

} // namespace gv
