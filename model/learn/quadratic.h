#pragma once

#include "model/learn/classifier.h"
#include "model/numeric/linear.h"

namespace gv {

/// Quadratic discriminant analysis on whitened data. It sees what no linear model can: classes that differ
/// only in spread, or in how two dimensions go together.
struct QuadraticDiscriminant {
    RowVector priors;
    /// Of each class.
    std::vector<PrincipalAxes> shapes;
    std::vector<int> sizes;

    Matrix predict(const Matrix& whitened) const;
};

void fields(Fields& f, QuadraticDiscriminant& model);

QuadraticDiscriminant fitQuadratic(const Matrix& whitened, const FitRequest& request);
Matrix fitPredictQuadratic(const Matrix& whitened, const FitRequest& request);

} // namespace gv
