#include "model/audit/explanation.h"

#include "model/audit/attacks/evidence.h"
#include "model/audit/audit.h"
#include "model/audit/exposure.h"
#include "model/audit/subgroups.h"
#include "model/audit/summary.h"
#include "model/audit/threats/inference.h"
#include "model/learn/logistic.h"
#include "model/numeric/dense.h"
#include "model/numeric/linear.h"
#include "model/study/known_columns.h"

#include <map>

namespace gv {

namespace {

bool beatsChance(const Finding& finding) {
    return finding.beyondChance || finding.surest.beyondChance;
}

/// The log-odds of the class, refitted so that an attacker who is sure but wrong exposes no one. With no
/// chances they are those of its share.
Eigen::ArrayXf calibratedOdds(const std::vector<float>& chances, const Classes& truth,
                              const Progress& progress) {
    constexpr float surest = 1e-5F;
    constexpr float sureOdds = 4;
    const Index people = std::ssize(truth.of);
    Matrix given = Matrix::Zero(people, 1);
    if (!chances.empty()) {
        const Eigen::ArrayXf held = Eigen::ArrayXf::Map(chances.data(), people).max(surest).min(1 - surest);
        given = standardised(Matrix((held / (1 - held)).log().matrix()));
    }
    const Matrix logits = fitLogistic(given, truth, 1, progress)(given);
    // Odds beyond about 50 to 1 are squeezed, so that a few wild ones do not outweigh everyone else.
    const Eigen::ArrayXf odds = logits.col(1) - logits.col(0);
    return odds.sign() * (odds.abs().min(sureOdds) + (odds.abs() - sureOdds).max(0).log1p());
}

Eigen::ArrayXf chancesAtOdds(const Eigen::ArrayXf& odds) {
    return 1 / (1 + (-odds).exp());
}

/// The mean over each person's neighbours of their main features and of their class, their number, and any
/// noisy sums over them.
Matrix linkEvidence(const Study& study, const Replay& replay, const Progress& progress) {
    constexpr Index widest = 12;
    Matrix isClass = Matrix::Zero(study.people(), 1);
    putRows(isClass, replay.people, centred(replay.truth.oneHot().rightCols(1)));
    const Matrix own = sideBySide({narrowed(study.view.features, widest, progress), isClass});
    const Graph& graph = study.network().graph();
    Matrix around = Matrix::Zero(std::ssize(replay.people), own.cols());
    for (Index row = 0; row < around.rows(); ++row)
        for (const int node : graph.neighbours(replay.people[row]))
            around.row(row) += own.row(node) / static_cast<float>(graph.degree(replay.people[row]));
    const Matrix noisySums = study.view.features.rightCols(study.linkDraw ? study.linkDraw->sums.cols() : 0);
    return standardised(
        sideBySide({around, takeRows(sideBySide({study.network().logDegrees(), noisySums}), replay.people)}));
}

/// Lists the carriers, and returns what each is made of.
std::vector<Matrix> addCarriers(LeakExplanation& leak, const Study& study, const Replay& replay,
                                const Matrix& features, const Progress& progress) {
    constexpr Index widestCurved = 150;

    std::vector<Matrix> inputs;
    for (const FeatureBlock& block : featureBlocks(study)) {
        Matrix own = features.middleCols(block.begin, block.width);
        // Two hinges let a number matter at its ends alone.
        if (const auto value = own.col(0).array();
            !block.isCategory && block.width <= 2 && features.cols() <= widestCurved)
            own = sideBySide(
                {own, Matrix((value - 0.6F).max(0).matrix()), Matrix((value + 0.6F).min(0).matrix())});
        inputs.push_back(centred(own));
        leak.carriers.push_back(
            {study.dataset->findColumn(block.name) != nullptr ? Carrier::Kind::Column : Carrier::Kind::Text,
             block.name});
    }
    if (study.network().graph().edgeCount() > 0 && !study.network().hasTexts()) {
        inputs.push_back(linkEvidence(study, replay, progress));
        leak.carriers.push_back({Carrier::Kind::Links, Text::tr("their links")});
    }
    // Without it, a release that held the secret outright would be blamed on its proxies.
    inputs.push_back(standardised(replay.truth.oneHot().rightCols(1)));
    leak.carriers.push_back({Carrier::Kind::Secret, Text::tr("the secret itself")});
    leak.carriers.push_back({Carrier::Kind::Rest, Text::tr("all else")});
    return inputs;
}

/// Puts first the pairs of columns whose products tell most of what the single ones leave.
void addPairs(LeakExplanation& leak, std::vector<Matrix>& inputs, const Study& study, const Matrix& features,
              const Eigen::VectorXf& left) {
    constexpr float leastZ = 4.5F;
    constexpr std::size_t mostProducts = 40;
    const std::vector<FeatureBlock> blocks = featureBlocks(study);
    const Matrix weighted = centred(left).col(0).asDiagonal() * features;
    const Matrix z =
        transposedProduct(weighted, features).array().abs() /
        (transposedProduct(Matrix(weighted.cwiseAbs2()), Matrix(features.cwiseAbs2())).array() + 1e-9F)
            .sqrt();
    std::vector<std::pair<Edge, Edge>> products;
    for (int a = 0; a < std::ssize(blocks); ++a)
        for (int b = a + 1; b < std::ssize(blocks); ++b)
            for (Index i = blocks[a].begin; i < blocks[a].begin + blocks[a].width; ++i)
                for (Index j = blocks[b].begin; j < blocks[b].begin + blocks[b].width; ++j)
                    if (z(i, j) > leastZ)
                        products.emplace_back(Edge(a, b), Edge(i, j));
    std::ranges::stable_sort(products, std::greater(),
                             [&](const auto& each) { return z(each.second.first, each.second.second); });
    products.resize(std::min(mostProducts, products.size()));
    std::map<Edge, Matrix> pairs;
    for (const auto& [pair, columns] : products) {
        const Matrix own = centred(features.col(columns.first).cwiseProduct(features.col(columns.second)));
        pairs[pair] = pairs[pair].size() == 0 ? own : sideBySide({pairs[pair], own});
    }
    for (auto& [pair, input] : pairs) {
        inputs.insert(inputs.begin(), std::move(input));
        leak.carriers.insert(leak.carriers.begin(),
                             {Carrier::Kind::Pair,
                              blocks[pair.first].name + QStringLiteral(" × ") + blocks[pair.second].name});
    }
}

/// An additive model of the shift in the attacker's log-odds.
struct Surrogate {
    /// Cross-fitted: a column for each input, and one for what is left.
    Matrix parts;
    /// For each fold's model and each input, its part's sum of products with what the control got wrong.
    Eigen::ArrayXXd covariances;
};

Surrogate fitSurrogate(const std::vector<Matrix>& inputs, const Eigen::ArrayXf& shift,
                       const Eigen::ArrayXf& missed, const Classes& truth, const Progress& progress) {
    constexpr Index mostLearnt = 12'000;
    constexpr int foldCount = 6;
    // Any more would spread a column's weight over its look-alikes.
    constexpr double penalty = 3;
    const Matrix all = sideBySide({inputs.begin(), inputs.end()});
    const Matrix target = shift.matrix();
    const RowVector withMissed = missed.matrix().transpose() * all;
    Surrogate model{Matrix::Zero(all.rows(), std::ssize(inputs) + 1),
                    Eigen::ArrayXXd::Zero(foldCount, std::ssize(inputs))};
    Random random(0, "carriers");
    const std::vector<Fold> folds = stratifiedFolds(truth, truth.known(), foldCount, random);
    for (Index fold = 0; fold < std::ssize(folds); ++fold) {
        const Rows learnt = random.sample(folds[fold].train, mostLearnt);
        const RowVector weights =
            fitRidge(takeRows(all, learnt), takeRows(target, learnt), penalty, progress).weights.transpose();
        for (Index input = 0, begin = 0; input < std::ssize(inputs); begin += inputs[input++].cols()) {
            const auto own = weights.segment(begin, inputs[input].cols());
            model.covariances(fold, input) = own.dot(withMissed.segment(begin, own.size()));
            for (const int row : folds[fold].held)
                model.parts(row, input) = own.dot(inputs[input].row(row));
        }
    }
    model.parts.rightCols(1) = target - model.parts.rowwise().sum();
    return model;
}

void sortByPart(std::vector<Carrier>& carriers) {
    std::ranges::stable_sort(carriers, std::greater(),
                             [](const Carrier& carrier) { return std::abs(carrier.part); });
}

/// Each carrier's share in the covariance of the shift with what the control got wrong. One that could be
/// chance counts with the rest.
std::vector<Carrier> sharesOfLeak(std::vector<Carrier> carriers, const Surrogate& model,
                                  const Eigen::ArrayXf& missed) {
    constexpr double leastShare = 0.02;
    constexpr double leastZ = 3;
    const Eigen::ArrayXXd products = model.parts.cast<double>().array().colwise() * missed.cast<double>();
    const double total = products.sum();
    Carrier rest = carriers.back();
    rest.part = 1;
    std::vector<Carrier> shares;
    for (Index place = 0; total > 0 && place + 1 < products.cols(); ++place) {
        const double sum = products.col(place).sum();
        carriers[place].part = sum / total;
        // The error from the people, and the jackknife's from the model's weights.
        const auto byFold = model.covariances.col(place);
        const double error =
            std::sqrt(products.col(place).square().sum() +
                      static_cast<double>(byFold.size() - 1) * (byFold - byFold.mean()).square().mean());
        if (sum < leastShare * total || sum < leastZ * error)
            continue;
        shares.push_back(carriers[place]);
        rest.part -= sum / total;
    }
    sortByPart(shares);
    // Carriers that pull the other way are not listed, so the others can add up to more than all.
    for (Carrier& share : shares)
        share.part /= std::max(1.0, 1 - rest.part);
    if (rest.part > 0)
        shares.push_back(rest);
    return shares;
}

} // namespace

std::vector<Carrier> LeakExplanation::reasonsFor(int person) const {
    const auto place = std::lower_bound(people.begin(), people.end(), person);
    if (place == people.end() || *place != person)
        return {};
    std::vector<Carrier> reasons = carriers;
    for (Index carrier = 0; carrier < parts.cols(); ++carrier)
        reasons[carrier].part = parts(place - people.begin(), carrier);
    sortByPart(reasons);
    return reasons;
}

std::vector<const Finding*> explainableFindings(const Assessment& assessment) {
    std::vector<const Finding*> findings;
    for (const Finding& finding : assessment.findings)
        if (finding.threat == "inference" && finding.limit && finding.scope != Scope::SyntheticTable &&
            !std::isnan(finding.risk.value))
            findings.push_back(&finding);
    std::ranges::stable_sort(
        findings, std::greater(), [deciding = assessment.deciding("inference")](const Finding* finding) {
            return std::tuple(beatsChance(*finding), finding == deciding, finding->risk.low);
        });
    return findings;
}

LeakExplanation explainLeak(AuditInput input, const Finding& finding, const Progress& progress) {
    const Study& study = input.study;
    const Progress quiet = progress.silent();
    progress.report(Text::tr("Explaining the leak"), 0);
    if (finding.assumption == Assumption::Nothing && !finding.knows.earlier)
        auditRelease(study, input.vectors, AuditDepth::Full, quiet, false, &input.panel);
    const Replay replay = replayInference(input, finding, quiet);
    const std::vector<float> unset(study.people(), std::numeric_limits<float>::quiet_NaN());
    LeakExplanation leak{finding, replay.attacker, replay.className, unset, unset, unset};
    if (replay.people.empty())
        return leak;

    progress.report(Text::tr("Explaining the leak"), 0.7);
    const Eigen::ArrayXf attack = calibratedOdds(replay.attack, replay.truth, quiet);
    const Eigen::ArrayXf control = calibratedOdds(replay.control, replay.truth, quiet);
    const Eigen::ArrayXf truth = replay.truth.oneHot().col(1);
    const Eigen::ArrayXf sign = 2 * truth - 1;
    const Eigen::ArrayXf with = chancesAtOdds(sign * attack);
    const Eigen::ArrayXf without = chancesAtOdds(sign * control);
    std::vector<float> gains = unset;
    std::vector<float> doubts = unset;
    for (Index row = 0; row < truth.size(); ++row) {
        const int person = replay.people[row];
        leak.belief[person] = with[row];
        leak.control[person] = without[row];
        leak.exposure[person] = exposureOf(with[row], without[row]);
        gains[person] = with[row] - without[row];
        doubts[person] = 1 - without[row];
    }
    leak.removed = (with - without).sum() / (1 - without).sum();

    const Eigen::ArrayXf missed = truth - chancesAtOdds(control);
    const Matrix features = robustlyScaled(takeRows(study.view.features, replay.people));
    std::vector<Matrix> inputs = addCarriers(leak, study, replay, features, quiet);
    const auto fit = [&] { return fitSurrogate(inputs, attack - control, missed, replay.truth, quiet); };
    addPairs(leak, inputs, study, features, fit().parts.rightCols(1));
    const Surrogate model = fit();
    Rows order = allRows(truth.size());
    std::ranges::sort(order, {}, [&](int row) { return replay.people[row]; });
    leak.people = take(replay.people, order);
    leak.parts = takeRows(Matrix(sign.matrix().asDiagonal() * model.parts), order);
    if (beatsChance(finding)) {
        leak.why = sharesOfLeak(leak.carriers, model, missed);
        leak.who = exposedSubgroups(study, gains, doubts, quiet);
    }
    return leak;
}

QString attackerText(const LeakExplanation& leak) {
    const Finding& finding = leak.finding;
    if (leak.people.empty())
        return Text::tr("There are too few people to attack.");
    const QString text = fill(
        Text::tr(
            "The best attacker (%1) tells %2 from the rest with AUC %3, against %4 without the release."),
        attackerLabel(leak.attacker), quoted(finding.target + " = " + leak.className),
        decimals(finding.attack), decimals(finding.control));
    return beatsChance(finding) ? text : text + ' ' + Text::tr("That could be chance.");
}

} // namespace gv
