#pragma once

#include "model/learn/classes.h"

// In this file, row i of `scores` belongs to classes.of[i], and every class is known.
namespace gv {

/// Each value's mid-rank, scaled into (0, 1).
std::vector<float> unitRanks(const std::vector<float>& values);
/// unitRanks() of each column.
Matrix unitRanks(const Matrix& values);

/// One class against the rest.
struct ClassAuc {
    double auc = notANumber;
    /// Each row's part in the AUC's error, which is their norm. That of a difference is the norm of their
    /// difference.
    Eigen::VectorXd influence;
};

ClassAuc classAuc(const std::vector<float>& scores, const Classes& classes, int label);

struct AucEstimate {
    double mean = notANumber;     ///< Over the classes that were judged.
    double error = notANumber;    ///< Its standard error, after DeLong et al. 1988.
    std::vector<double> perClass; ///< One against the rest; NaN where the class or the rest is too small.
};

AucEstimate estimateAuc(const Matrix& scores, const Classes& classes, int smallestClass = 1);

struct RocPoint {
    double falseRate;
    double trueRate;
};

/// The ROC curve of one class against the rest, from (0, 0) to (1, 1).
std::vector<RocPoint> rocCurve(const Eigen::VectorXf& scores, const Classes& classes, int label);
/// The true-positive rate at a false-positive rate, on straight lines between the curve's points.
double trueRateAt(const std::vector<RocPoint>& curve, double falseRate);

struct PredictionQuality {
    double accuracy = notANumber;
    double balancedAccuracy = notANumber;
    double macroF1 = notANumber;
};

std::vector<int> likeliestClasses(const Matrix& scores);
PredictionQuality scorePredictions(const std::vector<int>& predictions, const Classes& classes);

} // namespace gv
