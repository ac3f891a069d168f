#include "model/base/platform.h"
#include "model/methods/cohorts/cohort_fit.h"
#include "model/methods/cohorts/first_map.h"
#include "model/methods/method.h"
#include "model/numeric/packing.h"

namespace gv {
namespace {

/// By the recipient, the digest of what they know, whether the needed columns count, and the margin.
using CohortFitKey = MemoKey<struct CohortFitTag, CohortFit, RecipientView, QByteArray, bool, double>;

std::shared_ptr<const CohortFit> cohortFitOf(const TrainingView& view, double margin,
                                             const Progress& progress) {
    return view.memo.get(
        CohortFitKey(view.recipient, digestOf(view.recipientKnows), view.needed.empty(), margin), [&] {
            CohortFit fit = fitCohorts(view, margin, progress);
            releaseFreedMemory();
            return fit;
        });
}

/// The share of the variance of `values` that a linear map recovers from `from`.
double shareExplained(const Matrix& values, const Matrix& from) {
    return centred(fitRidge(from, values, 1e-3)(from)).squaredNorm() /
           std::max(1e-9F, centred(values).squaredNorm());
}

QStringList tieNotes(const CohortFit& fit, const Matrix& vectors) {
    const Matrix task = fit.people.inputs.leftCols(fit.map.inputs.taskWidth);
    const Matrix& eta = fit.people.eta;
    if (task.cols() == 0 || eta.cols() == 0)
        return {};
    const double tied = shareExplained(task, sideBySide({eta, Matrix(eta.cwiseAbs2())}));
    if (constexpr double closelyTied = 0.5; tied < closelyTied)
        return {};
    return {fill(Text::tr("The task and the secret are closely tied: %1 of what predicts the one also gives "
                          "away the other, and the release keeps %2 of it. A lower strength keeps more, at a "
                          "higher risk; a sweep over strength shows what can be had."),
                 percent(tied), percent(shareExplained(task, vectors)))};
}

/// Against the release that would be made if no column were needed.
QStringList neededNotes(const TrainingView& view, const Matrix& vectors, double strength, double margin,
                        int size, const Progress& progress) {
    std::vector<bool> isNeeded(view.studyFeatures().cols(), false);
    for (const auto& [begin, width] : view.needed)
        std::fill_n(isNeeded.begin() + begin, width, true);
    const auto featuresWhere = [&](bool needed) -> Matrix {
        return view.studyFeatures()(Eigen::all, rowsWhere(allRows(std::ssize(isNeeded)), [&](int place) {
                                        return isNeeded[place] == needed;
                                    }));
    };
    const Matrix needed = featuresWhere(true);
    const Matrix others = featuresWhere(false);
    if (others.cols() == 0)
        return {};
    TrainingView plain = view;
    plain.needed.clear();
    const auto fit = cohortFitOf(plain, margin, progress);
    if (fit->people.inputs.cols() == 0)
        return {};
    const Matrix without = CohortMap(fit->map).group(fit->people, strength, size, progress);
    return {fill(Text::tr("The release keeps %1 of the needed columns and %2 of the others. With no column "
                          "needed it would keep %3 and %4."),
                 percent(shareExplained(needed, vectors)), percent(shareExplained(others, vectors)),
                 percent(shareExplained(needed, without)), percent(shareExplained(others, without)))};
}

Release trainCohorts(const TrainingView& view, const Settings& settings, const Progress& progress) {
    const double strength = settings.number("strength");
    const double margin = settings.number("margin");
    requireOneCohort(view.people(), settings.whole("size"));
    // A person's rows are alike, and would fill a cohort by themselves.
    const int size = std::min(
        {view.people(), static_cast<int>(mostFinelyGrouped), settings.whole("size") * view.rowsEach()});
    const auto fit = cohortFitOf(view, margin, progress);
    if (fit->people.inputs.cols() == 0)
        return {Matrix(view.people(), 0)};
    CohortMap map = fit->map;
    Release release{map.group(fit->people, strength, size, progress)};
    release.transforms = {{pack(map)}};
    if (view.recipientKnows.cols() > 0)
        release.notes << Text::tr(
            "Only what the recipient does not already know was hidden. To anyone else this "
            "release may show more.");
    if (view.people() < 2 * size) {
        release.notes << fill(
            Text::tr("%1 people make only one cohort of %2, so everyone has the same vector. Two "
                     "cohorts need %3 people."),
            view.people(), size, 2 * size);
        return release;
    }
    release.notes += tieNotes(*fit, release.vectors);
    if (!view.needed.empty())
        release.notes += neededNotes(view, release.vectors, strength, margin, size, progress);
    return release;
}

Matrix applyCohorts(const QCborValue& stored, const TrainingView& view, const Rows& rows,
                    const Progress& progress) {
    if (isFirstCohortMap(stored))
        return applyFirstCohortMap(stored, view, rows, progress);
    const auto map = unpacked<CohortMap>(stored);
    requireOneCohort(std::ssize(rows), map.tree.size);
    return map.vectorsOf(map.describe(view, progress), rows, progress);
}

int rowsInCohort(const QCborValue& stored) {
    return unpacked<CohortTree>(stored[QLatin1String("tree")]).size;
}

std::vector<QMap<QString, QString>> cohortCandidates() {
    std::vector<QMap<QString, QString>> candidates;
    for (const double strength :
         {1.0, 0.92, 0.85, 0.8, 0.75, 0.7, 0.65, 0.6, 0.55, defaultStrength, 0.45, 0.4})
        candidates.push_back({{"strength", asText(strength)}});
    return candidates;
}

} // namespace

Method cohortsMethod() {
    return {
        .key = "cohorts",
        .label = Text::tr("Cohorts (recommended)"),
        .help = Text::tr(
            "Keeps as much as your limit allows, and gives one vector to each small group of people."),
        .parameters = {{.key = "strength",
                        .label = Text::tr("Strength"),
                        .help = Text::tr("At 0.5 the release is fitted to your inference limit. Higher hides "
                                         "more and keeps less. At 0 people are only grouped."),
                        .defaultValue = defaultStrength},
                       {.key = "size",
                        .label = Text::tr("Cohort size"),
                        .help = Text::tr("The fewest people who share a vector."),
                        .lowest = 2,
                        .highest = 200,
                        .defaultValue = defaultCohortSize,
                        .scale = Scale::Integer},
                       {.key = "margin",
                        .label = Text::tr("Margin"),
                        .help = Text::tr("How far below your inference limit the training aims, as a share "
                                         "of it. A new margin needs new training."),
                        .highest = 0.5,
                        .advanced = true}},
        .train = trainCohorts,
        .apply = applyCohorts,
        .smallestBatch = rowsInCohort,
        .candidates = cohortCandidates,
        .refit = {{"margin", "0.3"}},
        .protects = true,
        .live = true};
}

} // namespace gv
