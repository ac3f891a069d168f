#pragma once

#include "model/base/progress.h"
#include "model/numeric/matrix.h"
#include "model/numeric/random.h"

// Linear algebra on data matrices. Second moments are formed in double: a leak can sit in a direction
// that is far too faint for float sums.
namespace gv {

Matrix centred(Matrix x);
/// Each column at mean 0 and variance 1. A constant column becomes 0.
Matrix standardised(Matrix x);

/// (x − mean) · scale, column by column.
struct Scaler {
    Eigen::RowVectorXd mean;
    Eigen::RowVectorXd scale;

    Matrix operator()(Matrix x) const;
};

/// What centred() and standardised() do to `x`, as maps for other rows.
Scaler fitCentring(const Matrix& x);
Scaler fitScaler(const Matrix& x);

struct PrincipalAxes {
    Eigen::RowVectorXd mean;
    Eigen::MatrixXd axes;       ///< One unit column per component, the widest first.
    Eigen::VectorXd deviations; ///< The standard deviation along each.

    Matrix project(const Matrix& x) const;
    /// The components at variance 1.
    Matrix whiten(const Matrix& x) const;
    std::size_t bytes() const { return sizeof(double) * (mean.size() + axes.size() + deviations.size()); }
};

/// A component whose deviation is under this share of the widest one's is not worth releasing.
constexpr double negligibleDeviation = 1e-3;

/// At most `most` components, less those whose deviation is under `floor` times the widest one's.
PrincipalAxes principalAxes(const Matrix& x, Index most, double floor = 1e-4, const Progress& progress = {});

struct LinearMap {
    Matrix weights;
    RowVector offset;

    Matrix operator()(const Matrix& x) const;
};

/// Minimises ‖x·W + b − y‖² + penalty·‖W‖².
LinearMap fitRidge(const Matrix& x, const Matrix& y, double penalty, const Progress& progress = {});
/// One map for each penalty, at the cost of one.
std::vector<LinearMap> fitRidges(const Matrix& x, const Matrix& y, const std::vector<double>& penalties,
                                 const Progress& progress = {});

void fields(Fields& f, Scaler& scaler);
void fields(Fields& f, PrincipalAxes& axes);
void fields(Fields& f, LinearMap& map);

} // namespace gv
