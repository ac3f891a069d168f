#pragma once

#include "model/base/error.h"
#include "model/numeric/matrix.h"

namespace gv {

/// Where and how an array's values lie in its bytes.
struct ArrayLayout {
    /// NumPy's letter, or B for bfloat16.
    char type = 0;
    Index itemSize = 0;
    std::vector<Index> shape = {};
    /// In items. Empty if the rows follow each other.
    std::vector<Index> strides = {};
    Index start = 0;
    bool bigEndian = false;
};

/// An array of numbers or strings with at most two dimensions.
class NpyArray {
public:
    /// From NumPy's .npy format, versions 1 to 3. Pickled objects are refused. `source` names the data in
    /// errors.
    NpyArray(QByteArray bytes, QString source);
    /// From the bare values, as tensor files hold them.
    NpyArray(QByteArray bytes, ArrayLayout layout, QString source);

    Index dimensions() const { return std::ssize(_layout.shape); }
    Index rows() const { return dimensions() < 1 ? 1 : _layout.shape[0]; }
    Index columns() const { return dimensions() < 2 ? 1 : _layout.shape[1]; }
    bool holdsText() const { return _layout.type == 'U' || _layout.type == 'S'; }
    bool holdsFloats() const { return _layout.type == 'f' || _layout.type == 'B'; }

    double number(Index row, Index column = 0) const;
    /// Exact for whole numbers of any size.
    std::string text(Index row, Index column = 0) const;

private:
    void readHeader();
    void checkLayout();
    const char* item(Index row, Index column) const;
    std::uint64_t bitsAt(const char* bytes, Index size) const;
    std::int64_t signedValue(std::uint64_t bits) const;

    QByteArray _bytes;
    QString _source;
    ArrayLayout _layout;
};

/// The shortest text that reads back as this number; empty for NaN.
std::string numberText(double number);

} // namespace gv
