#pragma once

#include "model/base/error.h"
#include "model/numeric/matrix.h"

namespace gv {

/// An array of numbers or strings in NumPy's .npy format, versions 1 to 3. Pickled objects are refused.
class NpyArray {
public:
    /// `source` names the data in errors.
    NpyArray(QByteArray bytes, QString source);

    Index dimensions() const { return std::ssize(_shape); }
    Index rows() const { return _shape.empty() ? 1 : _shape[0]; }
    Index columns() const { return _shape.size() < 2 ? 1 : _shape[1]; }
    bool holdsText() const { return _type == 'U' || _type == 'S'; }

    double number(Index row, Index column = 0) const;
    /// Exact for whole numbers of any size.
    std::string text(Index row, Index column = 0) const;

private:
    void readHeader();
    const char* item(Index row, Index column) const;
    std::uint64_t bitsAt(const char* bytes, Index size) const;
    std::int64_t signedValue(std::uint64_t bits) const;

    QByteArray _bytes;
    QString _source;
    std::vector<Index> _shape;
    Index _dataStart = 0;
    Index _itemSize = 0;
    char _type = 0;
    bool _bigEndian = false;
    bool _columnMajor = false;
};

/// The shortest text that reads back as this number; empty for NaN.
std::string numberText(double number);

} // namespace gv
