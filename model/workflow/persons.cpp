#include "model/workflow/persons.h"

#include "model/base/error.h"
#include "model/io/writers/output_files.h"
#include "model/load/batch_data.h"
#include "model/study/row_groups.h"

namespace gv {
namespace {

/// The lasting ids of the rows that have this id, or this lasting id.
QStringList rowsCalled(const StoredData& data, const QString& name) {
    const QStringList ids = lastingIds(data);
    QStringList found;
    for (qsizetype row = 0; row < ids.size(); ++row)
        if (ids[row] == name || idInFile(*data.dataset, data.dataset->ids[row]) == name)
            found << ids[row];
    return found;
}

QStringList rowsSentIn(const QString& package, Project& project, const Ledger& ledger, const QString& name) {
    const RunRecords records = project.records();
    QStringList found;
    for (const Sending& sending : ledger.sendings)
        if (const RunRecord* run = findRecord(records, sending.run);
            run != nullptr && isSameFile(sending.place, package))
            for (const QString& id : rowsCalled(project.data(run->data), name))
                if (sending.ids.contains(id))
                    found << id;
    return found;
}

/// Empty if no row has this id or pseudonym.
QString lastingIdOf(Project& project, const Ledger& ledger, const Pseudonyms& pseudonyms, const QString& name,
                    const QString& package) {
    if (const QString id = pseudonyms.key(name); !id.isEmpty())
        return id;
    // By lasting id, the first file that has it.
    QMap<QString, QString> files;
    for (const int number : project.dataTitles().keys())
        for (const QString& id : rowsCalled(project.data(number), name))
            files[id] = files.value(id, project.data(number).dataset->title);
    if (files.isEmpty())
        return pseudonyms.contains(name) ? name : QString();
    if (const QStringList meant =
            files.size() == 1 ? files.keys() : rowsSentIn(package, project, ledger, name);
        meant.size() == 1)
        return meant[0];
    QStringList choices;
    for (const auto& [id, file] : files.asKeyValueRange())
        choices << fill(QStringLiteral("%1 (%2)"), pseudonyms.value(id, id), file);
    throw InputError(project.path(),
                     fill(Text::tr("Several files have a row %1. Name the one that you mean: %2."),
                          quoted(name), choices.join(", ")));
}

/// The one of this name or, with no name, the one that seems to be. Null if there is none.
const Column* ownerColumn(const StoredData& data, const QString& name) {
    return name.isEmpty() ? personColumn(*data.dataset) : data.dataset->findColumn(name);
}

void addOwners(Owners& owners, const StoredData& data, const Column& column) {
    const QStringList ids = lastingIds(data);
    for (int row = 0; row < ids.size(); ++row)
        if (column.isKnown(row))
            owners[ids[row]] = personName(column, row);
}

} // namespace

Owners ownersOfRows(Workspace& workspace, const Ledger& ledger, const StoredData& data,
                    const StudyPlan& plan) {
    const Column* column = ledger.sendings.empty() ? nullptr : ownerColumn(data, plan.group);
    if (column == nullptr)
        return {};
    Owners owners;
    addOwners(owners, data, *column);
    for (const int number : workspace.project().dataTitles().keys())
        if (const StoredData earlier = workspace.project().data(number);
            const Column* same = ownerColumn(earlier, column->name))
            addOwners(owners, earlier, *same);
    return owners;
}

RowOwners::RowOwners(Project& project) {
    for (const RunRecord& record : project.records())
        _column = record.plan.group.isEmpty() ? _column : record.plan.group;
    for (const int number : project.dataTitles().keys()) {
        const StoredData data = project.data(number);
        if (const Column* column = ownerColumn(data, _column)) {
            _column = column->name;
            addOwners(_owners, data, *column);
        }
    }
}

QString RowOwners::ownerNamed(const QString& name, const QStringList& withdrawn) const {
    const QString prefix = _column + '=';
    const QString owner = prefix + asNumberIfWhole(name.startsWith(prefix) ? name.mid(prefix.size()) : name);
    return _owners.key(owner).isEmpty() && !withdrawn.contains(owner) ? QString() : owner;
}

QStringList RowOwners::withAllTheirRows(QStringList names) const {
    for (const QString& name : QStringList(names))
        names << rowsOf(_owners.value(name, name));
    names.removeDuplicates();
    return names;
}

std::vector<Person> personsNamed(Project& project, const Ledger& ledger, const QStringList& names,
                                 const QString& package) {
    const Pseudonyms pseudonyms = pseudonymsIn(ledger);
    const RowOwners owners(project);
    std::vector<Person> persons;
    for (const QString& name : names) {
        const QString id = lastingIdOf(project, ledger, pseudonyms, name, package);
        const QString owner = owners.ownerNamed(name, ledger.withdrawn);
        if (id.isEmpty() && owner.isEmpty())
            throw InputError(project.path(), fill(Text::tr("No one has the id %1."), quoted(name)));
        if (!id.isEmpty() && !owner.isEmpty() && owners.ownerOf(id) != owner)
            throw InputError(
                project.path(),
                fill(Text::tr("%1 names one person, and a row of another. For the person, write %2."),
                     quoted(name), owner));
        persons.push_back(id.isEmpty() ? Person{owner, owners.rowsOf(owner)}
                                       : Person{owners.ownerOf(id), owners.withAllTheirRows({id})});
    }
    return persons;
}

} // namespace gv
