#include "model/audit/attacks/guessing.h"

#include "model/learn/blending.h"
#include "model/learn/logistic.h"
#include "model/learn/losses.h"
#include "model/learn/perceptron.h"
#include "model/learn/trees.h"
#include "model/numeric/dense.h"

namespace gv {
namespace {

constexpr Index manyVictims = 10'000;
constexpr Index fewVictimsForTrees = 3000;
constexpr Index fewColumnsForTrees = 32;

TreeOptions treesFor(const Matrix& evidence, int classCount) {
    const Index people = evidence.rows();
    // With many classes each round grows a tree for every one, so rounds are fewer and bolder.
    const int rounds = classCount <= 2 ? 60 : std::clamp(180 / classCount, 12, 50);
    return {.rounds = rounds,
            .depth = people < fewVictimsForTrees ? 4 : 6,
            .rate = std::min(0.4F, (people < fewVictimsForTrees ? 6.0F : 10.0F) / static_cast<float>(rounds)),
            .leafWeight = 2,
            .screensColumns = evidence.cols() > fewColumnsForTrees};
}

Attacker penalisedLogistic(const Matrix& evidence) {
    const float penalty = 1 + 100 * static_cast<float>(evidence.cols()) / static_cast<float>(evidence.rows());
    return {"logistic", [&evidence, penalty](const FitRequest& request) {
                return fitPredictLogistic(evidence, request, penalty);
            }};
}

Attacker treeAttacker(const Matrix& evidence, const TreeOptions& options) {
    return {"trees", treesOn(evidence, options)};
}

} // namespace

std::vector<Attacker> generalAttackers(const Matrix& evidence, int classCount) {
    return {{"mlp", [&](const FitRequest& request) { return fitPredictPerceptron(evidence, request); }},
            treeAttacker(evidence, treesFor(evidence, classCount)),
            penalisedLogistic(evidence)};
}

std::vector<Attacker> generalAttackers(const Matrix& evidence, const FoldEvidence& more) {
    const auto attacker = [&](const QString& key, auto fit) {
        return Attacker{key, [&evidence, &more, fit](const FitRequest& request) {
                            return fit(sideBySide({evidence, more(request)}), request);
                        }};
    };
    return {attacker("mlp", fitPredictPerceptron),
            attacker("trees",
                     [](const Matrix& all, const FitRequest& request) {
                         return fitPredictTrees(all, request, treesFor(all, request.classes.count));
                     }),
            attacker("logistic", [](const Matrix& all, const FitRequest& request) {
                return penalisedLogistic(all).fitPredict(request);
            })};
}

std::vector<Attacker> wideAttackers(const Matrix& evidence, int classCount) {
    std::vector<Attacker> attackers{treeAttacker(evidence, treesFor(evidence, classCount)),
                                    penalisedLogistic(evidence)};
    for (Attacker& attacker : attackers)
        attacker.key.prepend("wide-");
    return attackers;
}

std::vector<Attacker> cheapAttackers(const Matrix& evidence, int rounds) {
    const TreeOptions trees{.rounds = rounds,
                            .depth = evidence.rows() < 2 * fewVictimsForTrees ? 4 : 6,
                            .rate = 1.4F / std::sqrt(static_cast<float>(rounds)),
                            .leafWeight = 3,
                            .screensColumns = true};
    return {{"trees", [&evidence, trees](
                          const FitRequest& request) { return fitPredictTrees(evidence, request, trees); }},
            penalisedLogistic(evidence)};
}

Attacker matesAttacker(const Classes& groups) {
    return {"mates", [&](const FitRequest& request) {
                constexpr float priorWeight = 8;
                Matrix votes =
                    (priorWeight * request.classes.priors(request.train)).replicate(groups.count, 1);
                for (const int row : request.train)
                    ++votes(groups.of[row], request.classes.of[row]);
                const Eigen::ArrayXf totals = votes.rowwise().sum();
                votes.array().colwise() /= totals;
                return takeRows(votes, take(groups.of, request.query));
            }};
}

Attacker oneValueAttacker(const Matrix& evidence) {
    return {"one-value", [&](const FitRequest& request) {
                const Matrix classes = centred(request.classes.subset(request.train).oneHot());
                Index best = 0;
                transposedProduct(takeRows(evidence, request.train), classes)
                    .rowwise()
                    .squaredNorm()
                    .maxCoeff(&best);
                return fitPredictLogistic(evidence.col(best), request);
            }};
}

std::vector<Predictions> guessOutOfFold(const std::vector<Attacker>& attackers, const Classes& classes,
                                        std::uint64_t seed, const Progress& progress) {
    const Index people = std::ssize(classes.of);
    return CrossValidation{classes, allRows(people), people >= manyVictims ? 3 : 5, seed}.run(
        attackers, progress, [] {});
}

Predictions blendOf(const std::vector<Predictions>& opinions, const Classes& classes,
                    const Progress& progress) {
    std::vector<Matrix> logits;
    for (const Predictions& opinion : opinions) {
        logits.push_back(logitsOf(opinion.probabilities));
        if (opinion.attacker == "mates")
            logits.emplace_back(-logits.back());
    }
    const Matrix blend = softmax(blendLogits(logits, classes, progress));
    return {"blend", blend, blend};
}

void poolWith(Guesses& group, const Guesses& everyone, const Classes& classes, const Progress& progress) {
    if (group.controls.empty() || everyone.controls.empty())
        return;
    const Rows places = placesIn(everyone.people, group.people);
    const auto pool = [&](std::vector<Predictions>& own, const std::vector<Predictions>& general) {
        std::vector<Predictions> both = takeRows({general.back()}, places);
        both.push_back(own.back());
        own.emplace_back(blendOf(both, classes.subset(group.people), progress)).attacker = "pooled";
    };
    pool(group.attacks, everyone.attacks);
    pool(group.controls, everyone.controls);
    if (group.plainControls && everyone.plainControls && !group.plainControls->empty())
        pool(*group.plainControls, *everyone.plainControls);
}

} // namespace gv
