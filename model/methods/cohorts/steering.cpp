#include "model/methods/cohorts/steering.h"

#include "model/numeric/dense.h"
#include "model/numeric/packing.h"
#include "model/numeric/threads.h"

namespace gv {
namespace {

/// Of more features than this, η's teachers read the main components and the strongest proxies.
constexpr Index mostFeaturesRead = 128;
constexpr Index proxiesRead = 24;
constexpr Index mostPeopleForProxies = 60'000;
constexpr Index mostEtaAxes = 8;

Matrix everyFeature(const TrainingView& view, const Rows& people) {
    return view.replacedFeatures ? sideBySide({view.features, *view.replacedFeatures}, people)
                                 : takeRows(view.features, people);
}

Index featureCount(const TrainingView& view) {
    return view.features.cols() + (view.replacedFeatures ? view.replacedFeatures->cols() : 0);
}

/// The features that tell most alone, and those that add most to the inputs. Copies of one proxy would crowd
/// the first list.
Rows strongestProxies(const TrainingView& view, const Matrix& inputs, const Progress& progress) {
    const Rows people = Random(0, "proxies").sample(allRows(view.people()), mostPeopleForProxies);
    const Matrix features = standardised(everyFeature(view, people));
    const Matrix read = takeRows(inputs, people);
    Matrix classes;
    Matrix missed;
    for (const Classes& everyones : view.sensitive) {
        const Classes column = everyones.subset(people);
        const Rows known = column.known();
        const Matrix shown = standardised(column.subset(known).oneHot());
        const Matrix given = takeRows(read, known);
        Matrix own = Matrix::Zero(features.rows(), column.count);
        putRows(own, known, shown);
        classes = sideBySide({classes, own});
        putRows(own, known, shown - fitRidge(given, shown, 1, progress)(given));
        missed = sideBySide({missed, own});
    }
    Rows chosen;
    for (const Matrix* target : {&classes, &missed}) {
        Eigen::ArrayXf ties = transposedProduct(features, *target).cwiseAbs().rowwise().maxCoeff();
        ties(chosen) = -1;
        const Rows order = risingOrder({ties.begin(), ties.end()});
        chosen.insert(chosen.end(), order.end() - proxiesRead, order.end());
    }
    return chosen;
}

Matrix secretEvidence(const Steering& steering, const TrainingView& view, const Matrix& inputs) {
    expectPacked(steering.inputsRead >= 0 && steering.inputsRead <= inputs.cols() &&
                 std::ranges::all_of(steering.featuresRead,
                                     [&](int place) { return place >= 0 && place < featureCount(view); }));
    Matrix evidence(inputs.rows(), std::ssize(steering.featuresRead) + steering.inputsRead);
    parallelBlocks(evidence.rows(), 1024, [&](Index begin, Index end) {
        const Rows people = rowsBetween(begin, end);
        evidence.middleRows(begin, end - begin).leftCols(std::ssize(steering.featuresRead)) =
            everyFeature(view, people)(Eigen::all, steering.featuresRead);
    });
    evidence.rightCols(steering.inputsRead) = inputs.leftCols(steering.inputsRead);
    return evidence;
}

} // namespace

Matrix Steering::operator()(const TrainingView& view, const Matrix& inputs, const std::vector<int>& foldOf,
                            const Progress& progress) const {
    Matrix eta = secrets(secretEvidence(*this, view, inputs), foldOf, progress);
    if (!byKnown.targets.empty())
        eta -= byKnown(view.recipientKnows, foldOf, progress);
    expectPacked(eta.cols() == axes.mean.size());
    return axes.project(eta);
}

FittedSteering fitSteering(const TrainingView& view, const Matrix& inputs, int taskWidth,
                           const std::vector<int>& foldOf, const Progress& progress) {
    const Index width = featureCount(view);
    Steering steering = width <= mostFeaturesRead ? Steering{taskWidth, allRows(width)}
                                                  : Steering{static_cast<int>(inputs.cols()),
                                                             strongestProxies(view, inputs, progress)};
    SecretEstimate secrets = estimateSecrets(view, secretEvidence(steering, view, inputs), foldOf, progress);
    steering.secrets = secrets.propensity;
    Matrix eta = secrets.eta;
    if (view.recipientKnows.cols() > 0) {
        SecretEstimate known = estimateSecrets(view, view.recipientKnows, foldOf, progress);
        steering.byKnown = std::move(known.propensity);
        eta -= known.eta;
    }
    steering.axes = principalAxes(eta, mostEtaAxes, 0.05, progress);
    return {steering, steering.axes.project(eta), std::move(secrets)};
}

void fields(Fields& f, Steering& steering) {
    f("inputs_read", steering.inputsRead)("features_read", steering.featuresRead);
    f("secrets", steering.secrets)("by_known", steering.byKnown)("axes", steering.axes);
}

} // namespace gv
