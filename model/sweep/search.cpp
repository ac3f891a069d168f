#include "model/sweep/search.h"

#include "model/methods/registry.h"
#include "model/run/auditing.h"
#include "model/sweep/decision_search.h"

namespace gv {
namespace {

std::vector<Recipe> candidatesFor(const Study& study, const SearchRequest& request) {
    std::vector<const Method*> methods = request.methods;
    if (methods.empty())
        for (const Method& method : allMethods())
            if ((method.protects || &method == &unprotectedMethod()) &&
                (!method.needsTask || study.view.hasTask()))
                methods.push_back(&method);
    std::vector<Recipe> recipes;
    for (const Method* method : methods) {
        if (method->candidates) {
            for (const QMap<QString, QString>& changes : method->candidates(study.view))
                recipes.push_back({request.embeddingFile, {{method, resolveSettings(*method, changes)}}});
            continue;
        }
        std::vector<Settings> grid{resolveSettings(*method)};
        for (const Parameter& parameter : method->parameters) {
            if (parameter.searched.empty())
                continue;
            std::vector<Settings> wider;
            for (const Settings& settings : grid)
                for (const double value : parameter.searched)
                    wider.emplace_back(settings).values[parameter.key] = value;
            grid = std::move(wider);
        }
        for (const Settings& settings : grid)
            recipes.push_back({request.embeddingFile, {{method, settings}}});
    }
    return recipes;
}

/// Whether every column could be judged and stays within the limit by `margin` standard errors.
bool isWithin(const Audit& audit, double limit, double margin) {
    return std::all_of(audit.columns.begin(), audit.columns.end(), [&](const ColumnAudit& column) {
        if (column.outcome == LeakOutcome::CannotTell)
            return false;
        const Attack& worst = column.release.headline()->worst();
        return worst.leakage() + margin * worst.measured.error <= limit;
    });
}

/// Higher is better. A run with room to spare comes first, as the best of many is partly lucky.
std::pair<bool, double> meritOf(const Run& run, double limit) {
    return {isWithin(run.audit, limit, 1), usefulness(run.audit.utility)};
}

QString messageFor(const SearchResult& result, double limit) {
    if (!result.winner) {
        double lowest = notANumber;
        for (const Trial& trial : result.trials)
            lowest = std::fmin(lowest, trial.leakage);
        if (!(lowest > limit))
            return fill(
                Text::tr("No release meets the limit of %1: there are too few people to measure leakage."),
                limit);
        return fill(Text::tr("No release meets the limit of %1: the least leakage among %2 tried was %3."),
                    limit, result.trials.size(), decimals(lowest, 3));
    }
    const Run& run = *result.winner;
    return fill(
        result.met
            ? Text::tr(
                  "The best of %1 releases is %2. Audited afresh its leakage is %3, within the limit of %4.")
            : Text::tr("No release meets the limit of %4: the best of %1 was %2, but audited afresh its "
                       "leakage is %3."),
        result.trials.size(), QString(run.recipe.name() + ' ' + run.recipe.changes()).trimmed(),
        decimals(run.audit.leakage(), 3), limit);
}

/// Only the winner gets a full audit, and only once: trying the next whenever that failed would turn the
/// audit into one more selection.
SearchResult searchByLeakage(const std::shared_ptr<const Study>& study, const std::vector<Recipe>& recipes,
                             double limit, const Progress& progress) {
    SearchResult result;
    for (const Recipe& recipe : recipes) {
        progress.report(fill(Text::tr("Trying %1"), recipe.name()),
                        static_cast<double>(result.trials.size()) / static_cast<double>(recipes.size()));
        Run run =
            audited(trainRun(study, recipe, progress.silent()), AuditDepth::Selection, progress.silent());
        result.trials.push_back(
            {recipe, run.audit.leakage(), run.audit.utility.auc, run.audit.utility.retainedR2});
        if (isWithin(run.audit, limit, 0) &&
            (!result.winner || meritOf(run, limit) > meritOf(*result.winner, limit)))
            result.winner = std::move(run);
    }
    if (result.winner) {
        result.winner = audited(*result.winner, AuditDepth::Full, progress, static_cast<int>(recipes.size()));
        result.met = isWithin(result.winner->audit, limit, 0);
    }
    result.message = messageFor(result, limit);
    return result;
}

} // namespace

double usefulness(const Utility& utility) {
    // A point of task AUC is worth five of features kept.
    constexpr double retainedWeight = 0.2;
    return std::fmax(0.0, utility.auc) + retainedWeight * std::fmax(0.0, utility.retainedR2);
}

SearchResult findBestRelease(const std::shared_ptr<const Study>& study, const SearchRequest& request,
                             const Progress& progress) {
    const std::vector<Recipe> recipes = candidatesFor(*study, request);
    return request.mostLeakage && !study->plan.recipient.isDeclared()
               ? searchByLeakage(study, recipes, *request.mostLeakage, progress)
               : searchByDecision(study, recipes, request, progress);
}

} // namespace gv
