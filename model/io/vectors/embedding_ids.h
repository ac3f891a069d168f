#pragma once

#include "model/io/nodes/id_index.h"
#include "model/io/tables/row_source.h"
#include "model/numeric/matrix.h"

namespace gv {

/// Which columns of a table say whose each row is. One rule serves every format of embedding:
/// - a saved index, which counts the rows under no name or one such as "index", is never the ids;
/// - of the columns that name mostly different people, one under such a name yields to any other;
/// - the rest must agree in every row.
class IdColumns {
public:
    /// `names` is empty if there is no header. Among vectors, a column of numbers is considered only by its
    /// name or if it is one of the first two.
    IdColumns(QString source, std::vector<std::string> names, const std::vector<Row>& sample,
              const IdIndex& index, bool amongVectors);

    bool found() const { return !_places.empty(); }
    /// They name people, and are not numbers that a saved index could also be.
    bool certain() const { return _certain; }
    /// The column holds ids or an index, and so no part of a vector.
    bool holds(int place) const;
    /// Fails, naming both columns, if two disagree.
    std::string idIn(const Row& row) const;

private:
    QString nameOf(int place) const;

    QString _source;
    std::vector<std::string> _names;
    const IdIndex& _index;
    Rows _places;
    Rows _indexes;
    bool _certain = true;
};

bool namesAnId(const std::string& cell);

/// With or without the apostrophe that guards a cell against spreadsheets.
std::optional<int> findPerson(const IdIndex& index, const std::string& id);

} // namespace gv
