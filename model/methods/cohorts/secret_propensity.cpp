#include "model/methods/cohorts/secret_propensity.h"

#include "model/learn/blending.h"
#include "model/learn/losses.h"
#include "model/numeric/packing.h"

namespace gv {
namespace {

constexpr int mostPairedClasses = 12;
constexpr std::size_t fewestWithoutValue = 10;
constexpr float rarestShare = 0.03F;

using Target = SecretPropensity::Target;

/// Each with its classes, and with no teacher yet.
std::vector<std::pair<Target, Classes>> targetsOf(const TrainingView& view) {
    std::vector<std::pair<Target, Classes>> targets;
    targets.reserve(view.sensitive.size());
    for (int place = 0; place < std::ssize(view.sensitive); ++place)
        targets.emplace_back(Target{.columns = {place}}, view.sensitive[place]);
    for (int place = 0; place < std::ssize(view.sensitive); ++place) {
        const Classes& column = view.sensitive[place];
        if (place < std::ssize(view.tails) && view.tails[place].count >= 2)
            targets.emplace_back(Target{.columns = {place}}, view.tails[place]);
        for (int earlier = 0; earlier < place; ++earlier) {
            const Classes& other = view.sensitive[earlier];
            Classes joint{std::vector(view.people(), unknownClass), column.count * other.count};
            const Rows both = other.knownAmong(column.known());
            for (const int row : both)
                joint.of[row] = column.of[row] * other.count + other.of[row];
            if (joint = joint.showingOnly(both); joint.count >= 2 && joint.count <= mostPairedClasses)
                targets.emplace_back(Target{.columns = {earlier, place}}, joint);
        }
    }
    for (int place = 0; place < std::ssize(view.withoutValue); ++place) {
        if (view.withoutValue[place].size() < fewestWithoutValue)
            continue;
        Classes absence{view.sensitive[place].of, 2};
        for (int& label : absence.of)
            label = std::min(label, 0);
        for (const int row : view.withoutValue[place])
            absence.of[row] = 1;
        targets.emplace_back(Target{.columns = {place}, .isAbsence = true}, absence);
    }
    return targets;
}

TeacherOptions optionsFor(const Classes& target) {
    const bool many = target.known().size() >= 5000;
    const int rounds = target.count <= 2 ? 50 : std::clamp(160 / target.count, 12, 40);
    return {.penalty = 3,
            .trees = {.rounds = rounds,
                      .depth = many ? 6 : 4,
                      .rate = std::min(0.4F, 8.0F / static_cast<float>(rounds)),
                      .leafWeight = 2},
            .withPerceptron = true};
}

/// From each target's probabilities.
Matrix etaOf(const SecretPropensity& propensity, const std::vector<Matrix>& chances) {
    const std::vector<Target>& targets = propensity.targets;
    Matrix eta;
    for (std::size_t place = 0; place < targets.size(); ++place) {
        const Target& target = targets[place];
        const Eigen::ArrayXf shares = target.shares.transpose().array().max(rarestShare).min(1 - rarestShare);
        Matrix own = (chances[place].rowwise() - target.shares) *
                     (4 * shares * (1 - shares)).inverse().matrix().asDiagonal();
        // Someone who has no value cannot even out the classes of those who have one.
        for (const int other : propensity.absencesFor(target))
            own = (chances[other].col(0) / targets[other].shares[0]).asDiagonal() * own;
        // Of two classes, one says it all.
        eta = sideBySide({eta, own.cols() == 2 ? Matrix(own.rightCols(1)) : own});
    }
    return eta;
}

} // namespace

Matrix SecretPropensity::operator()(const Matrix& x, const std::vector<int>& foldOf,
                                    const Progress& progress) const {
    std::vector<Matrix> chances;
    chances.reserve(targets.size());
    for (const Target& target : targets)
        chances.push_back(softmax(blendAt(target.blend, target.teacher.opinions(x, foldOf, progress))));
    return etaOf(*this, chances);
}

Index SecretPropensity::absences() const {
    return std::count_if(targets.begin(), targets.end(),
                         [](const Target& target) { return target.isAbsence; });
}

Rows SecretPropensity::absencesFor(const Target& target) const {
    return rowsWhere(allRows(std::ssize(targets)), [&](int other) {
        return !target.isAbsence && targets[other].isAbsence &&
               std::ranges::count(target.columns, targets[other].columns.at(0)) > 0;
    });
}

SecretEstimate estimateSecrets(const TrainingView& view, const Matrix& x, const std::vector<int>& foldOf,
                               const Progress& progress) {
    SecretEstimate found;
    auto targets = targetsOf(view);
    for (auto& [target, classes] : targets) {
        progress.report(Text::tr("Learning what gives the secret away"),
                        static_cast<double>(found.chances.size()) / static_cast<double>(targets.size()));
        target.teacher = fitTeacher(x, classes, foldOf, optionsFor(classes), progress);
        const std::vector<Matrix> opinions = target.teacher.opinions(x, foldOf, progress);
        target.blend = fitBlend(opinions, classes, progress);
        target.shares = classes.priors(classes.known());
        found.chances.push_back(softmax(blendAt(target.blend, opinions)));
        found.classes.push_back(std::move(classes));
        found.propensity.targets.push_back(std::move(target));
    }
    found.eta = etaOf(found.propensity, found.chances);
    return found;
}

void fields(Fields& f, Target& target) {
    f("teacher", target.teacher)("blend", target.blend)("shares", target.shares)("columns", target.columns)(
        "is_absence", target.isAbsence);
}

void fields(Fields& f, SecretPropensity& propensity) {
    f("targets", propensity.targets);
}

} // namespace gv
