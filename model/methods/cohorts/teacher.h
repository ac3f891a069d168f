#pragma once

#include "model/learn/perceptron.h"
#include "model/learn/trees.h"

namespace gv {

constexpr int teacherFolds = 4;
/// In place of a fold: the mean of all folds' models, for a person whose class none of them saw.
constexpr int everyFold = -1;

/// Cross-fitted models that are kept, so that they can judge other people. A person is judged by the models
/// of their fold, which never saw the classes of that fold.
struct Teacher {
    struct Models {
        LinearMap logistic;
        BoostedTrees trees;
        /// It has no layers if there were too few people for it.
        FittedPerceptron perceptron;
    };

    /// Each model's logits for every row.
    std::vector<Matrix> opinions(const Matrix& x, const std::vector<int>& foldOf,
                                 const Progress& progress) const;
    std::size_t bytes() const;

    std::vector<Models> folds;
};

void fields(Fields& f, Teacher& teacher);

struct TeacherOptions {
    float penalty = 3;
    TreeOptions trees;
    bool withPerceptron = false;
};

/// The folds must not depend on the classes.
Teacher fitTeacher(const Matrix& x, const Classes& classes, const std::vector<int>& foldOf,
                   const TeacherOptions& options, const Progress& progress);

} // namespace gv
