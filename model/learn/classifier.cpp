#include "model/learn/classifier.h"

#include "model/numeric/threads.h"

namespace gv {

Matrix fitPredictAmong(const Rows& people, const FitRequest& request, const Classifier& classifier) {
    return classifier({request.classes.subset(people), placesIn(people, request.train),
                       placesIn(people, request.query), request.seed, request.progress});
}

Matrix crossFit(const Classifier& classifier, const Classes& classes, int foldCount, std::uint64_t seed,
                const Progress& progress) {
    std::vector<Fold> folds = stratifiedFolds(classes, classes.known(), foldCount, Random(seed, "folds"));
    for (int row = 0; row < std::ssize(classes.of); ++row)
        if (classes.of[row] == unknownClass)
            folds[row % foldCount].held.push_back(row);
    Matrix probabilities(std::ssize(classes.of), classes.count);
    parallelFor(foldCount, [&](Index index) {
        const Fold& fold = folds[index];
        putRows(probabilities, fold.held,
                classifier({classes, fold.train, fold.held, seed + index, progress.silent()}));
    });
    return probabilities;
}

} // namespace gv
