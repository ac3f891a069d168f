#include "model/methods/cohorts/teacher.h"

#include "model/base/memo.h"
#include "model/learn/logistic.h"
#include "model/learn/losses.h"
#include "model/numeric/packing.h"
#include "model/numeric/threads.h"

namespace gv {
namespace {

constexpr Index mostTaught = 60'000;
constexpr std::size_t fewestForPerceptron = 2000;

} // namespace

Teacher fitTeacher(const Matrix& x, const Classes& classes, const std::vector<int>& foldOf,
                   const TeacherOptions& options, const Progress& progress) {
    const Rows known = Random(0, "taught").sample(classes.known(), mostTaught);
    Teacher teacher{std::vector<Teacher::Models>(teacherFolds)};
    parallelFor(Index{3} * teacherFolds, [&](Index task) {
        const Index fold = task % teacherFolds;
        const Rows train = rowsWhere(known, [&](int row) { return foldOf[row] != fold; });
        const FitRequest request{classes, train, train, static_cast<std::uint64_t>(fold), progress.silent()};
        Teacher::Models& models = teacher.folds[fold];
        if (task / teacherFolds == 1)
            models.trees = fitTrees(x, request, options.trees);
        else if (task / teacherFolds == 2)
            models.logistic = train.empty() ? LinearMap{Matrix::Zero(x.cols(), classes.count),
                                                        RowVector::Zero(classes.count)}
                                            : fitLogistic(takeRows(x, train), classes.subset(train),
                                                          options.penalty, request.progress);
        else if (options.withPerceptron && known.size() >= fewestForPerceptron)
            models.perceptron = fitPerceptron(x, request);
    });
    return teacher;
}

std::vector<Matrix> Teacher::opinions(const Matrix& x, const std::vector<int>& foldOf,
                                      const Progress& progress) const {
    const Models& first = folds.at(0);
    expectPacked(first.logistic.weights.rows() == x.cols());
    std::vector<Matrix> all(first.perceptron.layers.empty() ? 2 : 3,
                            Matrix::Zero(x.rows(), first.logistic.offset.size()));
    parallelBlocks(x.rows(), 4096, [&](Index begin, Index end) {
        const Rows block = rowsBetween(begin, end);
        for (int fold = 0; fold < teacherFolds; ++fold) {
            const Rows rows =
                rowsWhere(block, [&](int row) { return foldOf[row] == fold || foldOf[row] == everyFold; });
            if (rows.empty())
                continue;
            const Models& models = folds[fold];
            const Matrix own = takeRows(x, rows);
            std::vector<Matrix> chances{softmax(models.logistic(own)),
                                        models.trees.predict(x, rows, progress)};
            if (all.size() > chances.size())
                chances.push_back(softmax(models.perceptron.logits(own)));
            for (std::size_t model = 0; model < all.size(); ++model) {
                const Matrix logits = logitsOf(chances[model]);
                for (Index i = 0; i < logits.rows(); ++i)
                    all[model].row(rows[i]) +=
                        logits.row(i) / (foldOf[rows[i]] == fold ? 1.0F : teacherFolds);
            }
        }
    });
    return all;
}

std::size_t Teacher::bytes() const {
    std::size_t total = 0;
    for (const Models& models : folds)
        for (const DecisionTree& tree : models.trees.trees)
            total += bytesOf(tree.columns, tree.edges, tree.values);
    return total;
}

void fields(Fields& f, Teacher::Models& models) {
    f("logistic", models.logistic)("trees", models.trees)("perceptron", models.perceptron);
}

void fields(Fields& f, Teacher& teacher) {
    f("folds", teacher.folds);
    expectPacked(teacher.folds.empty() || teacher.folds.size() == teacherFolds);
}

} // namespace gv
