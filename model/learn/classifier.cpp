#include "model/learn/classifier.h"

#include "model/numeric/threads.h"

namespace gv {

Matrix crossFit(const Classifier& classifier, const Classes& classes, int foldCount, std::uint64_t seed,
                const Progress& progress) {
    const std::vector<Fold> folds =
        stratifiedFolds(classes, classes.known(), foldCount, Random(seed, "folds"));
    const Rows unknown =
        rowsWhere(allRows(std::ssize(classes.of)), [&](int row) { return classes.of[row] == unknownClass; });
    std::vector<Matrix> predictions(foldCount);
    parallelFor(foldCount, [&](Index index) {
        Rows query = folds[index].held;
        query.insert(query.end(), unknown.begin(), unknown.end());
        predictions[index] =
            classifier({classes, folds[index].train, query, seed + index, progress.silent()});
    });
    Matrix probabilities(std::ssize(classes.of), classes.count);
    Matrix mean = Matrix::Zero(std::ssize(unknown), classes.count);
    for (int index = 0; index < foldCount; ++index) {
        putRows(probabilities, folds[index].held, predictions[index].topRows(std::ssize(folds[index].held)));
        mean += predictions[index].bottomRows(mean.rows()) / static_cast<float>(foldCount);
    }
    putRows(probabilities, unknown, mean);
    return probabilities;
}

} // namespace gv
