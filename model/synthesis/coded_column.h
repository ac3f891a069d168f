#pragma once

#include "model/data/dataset.h"
#include "model/numeric/random.h"

namespace gv {

/// No level is drawn, and no number beyond an extreme, that fewer people hold.
constexpr int fewestHolders = 12;

/// Two bytes a cell, since a table's codes would otherwise take as much memory as its features.
using Codes = std::vector<std::int16_t>;

/// A column whose cells are picked from a few values.
struct DrawnColumn {
    Column values;
    /// For each person, a row of `values`.
    std::vector<std::uint16_t> picks;

    const QString& name() const { return values.name; }
    Column cellsOf(const Rows& people) const;
};

/// A column as a choice among a few codes: levels, values, ranges of a number, and "unknown".
class CodedColumn {
public:
    CodedColumn() = default;
    CodedColumn(const Column& column, int mostRanges);

    int count() const { return static_cast<int>(_values.size()); }
    /// Each person's; -1 if too few share it to be learnt.
    const Codes& codes() const { return _codes; }
    /// For a number, a row for each code: its scaled mean, its rank, and whether it is unknown. Else empty.
    const Matrix& traits() const { return _traits; }
    QStringList names() const;

    /// A column of the same kind whose cells have these codes. Within a range, the value is drawn.
    DrawnColumn decoded(const Codes& codes, Random& random) const;

private:
    void codeLevels();
    void codeNumbers(int mostRanges);
    void addCode(const Rows& holders, std::vector<double> values);
    void describeNumbers();

    const Column* _column = nullptr;
    Codes _codes;
    /// For each code, the numbers, or the one level, that it may stand for. NaN is unknown.
    std::vector<std::vector<double>> _values;
    Matrix _traits;
};

} // namespace gv
