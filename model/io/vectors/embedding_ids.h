#pragma once

#include "model/io/nodes/id_index.h"
#include "model/io/tables/row_source.h"
#include "model/numeric/matrix.h"

namespace gv {

/// One way to name the people: their ids, or another column that tells them all apart.
struct PeopleKey {
    PeopleKey(QString column, const QStringList& values, bool byRow = false)
        : name(std::move(column)), ids(values), index(values), countsRows(byRow) {}

    QString name;
    QStringList ids;
    IdIndex index;
    /// See idsCountRows().
    bool countsRows = false;
};

/// The ids come first.
using PeopleKeys = std::vector<PeopleKey>;

/// The start of a table in which each row is someone's.
struct IdSample {
    QString source;
    /// Empty if there is no header.
    std::vector<std::string> names;
    std::vector<Row> rows;
    /// Among vectors, a column of numbers is considered only by its name or if it is one of the first two.
    bool amongVectors = false;
    /// How many of the first columns the format declares to be the index. One that a program wrote by default
    /// is not.
    int indexColumns = 0;
};

/// Which columns of a table say whose each row is. One rule serves every format of embedding:
/// - a column that is named like a key holds that key;
/// - a saved index, which counts the rows under no name or one such as "index", is never the ids;
/// - of the columns that name mostly different people, one under such a name yields to any other;
/// - the rest must agree in every row.
class IdColumns {
public:
    static IdColumns of(const IdSample& sample, const PeopleKeys& keys);

    bool found() const { return !_places.empty(); }
    /// What was found is not merely named like ids.
    bool namesPeople() const { return _namesPeople; }
    const PeopleKey& key() const { return *_key; }
    /// They name people, and are not numbers that a count of the rows could also be.
    bool certain() const { return _certain; }
    /// The column holds ids or an index, and so no part of a vector.
    bool holds(int place) const;
    /// Fails, naming both columns, if two disagree.
    std::string idIn(const Row& row) const;

private:
    IdColumns(const IdSample& sample, const PeopleKey& key);
    bool isNamedLike(const PeopleKey& key) const;
    QString nameOf(int place) const;

    QString _source;
    std::vector<std::string> _names;
    const PeopleKey* _key;
    Rows _places;
    Rows _indexes;
    bool _namesPeople = false;
    bool _certain = false;
};

bool namesAnId(const std::string& cell);

/// With or without the apostrophe that guards a cell against spreadsheets.
std::optional<int> findPerson(const IdIndex& index, const std::string& id);

} // namespace gv
