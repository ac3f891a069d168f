#include "model/sweep/search.h"

#include "model/methods/registry.h"
#include "model/sweep/decision_search.h"
#include "model/sweep/ordered_search.h"

namespace gv {
namespace {

Recipe endingIn(const Step& last, const SearchRequest& request) {
    Recipe recipe{request.embeddingFile, request.firstSteps};
    recipe.steps.push_back(last);
    return recipe;
}

Recipe changedBy(const QMap<QString, QString>& changes, const Method& method, const SearchRequest& request) {
    QMap<QString, QString> given = request.settings;
    given.insert(changes);
    return endingIn({&method, resolveSettings(method, given)}, request);
}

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
            for (const QMap<QString, QString>& changes : method->candidates())
                recipes.push_back(changedBy(changes, *method, request));
            continue;
        }
        std::vector<Settings> grid{resolveSettings(*method, request.settings)};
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
            recipes.push_back(endingIn({method, settings}, request));
    }
    return recipes;
}

/// The place of the method's defaults among its ordered candidates.
Index usualCandidate(const Method& method) {
    const std::vector<QMap<QString, QString>> candidates = method.candidates();
    return std::ranges::find_if(candidates,
                                [&](const QMap<QString, QString>& changes) {
                                    return resolveSettings(method, changes) == resolveSettings(method);
                                }) -
           candidates.begin();
}

/// For a request of one method that has candidates.
Candidates orderedCandidates(const Study& study, const SearchRequest& request) {
    const Method& method = *request.methods[0];
    Candidates candidates{candidatesFor(study, request), usualCandidate(method)};
    const Settings given = resolveSettings(method, request.settings);
    const Settings defaults = resolveSettings(method);
    // An aim that the owner has set stays.
    if (std::ranges::all_of(method.refit.keys(),
                            [&](const QString& key) { return given.values[key] == defaults.values[key]; })) {
        QMap<QString, QString> changes = method.candidates()[candidates.usual];
        changes.insert(method.refit);
        candidates.refit = changedBy(changes, method, request);
    }
    return candidates;
}

} // namespace

double usefulness(double taskAuc, double retainedR2) {
    // A point of task AUC is worth five of features kept.
    constexpr double retainedWeight = 0.2;
    return std::fmax(0.0, taskAuc) + retainedWeight * std::fmax(0.0, retainedR2);
}

SearchResult findBestRelease(const std::shared_ptr<const Study>& study, const SearchRequest& request,
                             const Progress& progress) {
    Trials trials(study, request, progress);
    const bool isOrdered = request.methods.size() == 1 && request.methods[0]->candidates;
    for (;;)
        if (JudgedRun winner =
                isOrdered ? searchInOrder(trials, orderedCandidates(*study, request), study->people())
                          : searchByUsefulness(trials, candidatesFor(*study, request));
            trials.upholds(winner))
            return trials.resultWith(std::move(winner));
}

bool leavesWidthOpen(const Method& method, const QMap<QString, QString>& given) {
    return method.candidates && std::ranges::none_of(method.candidates()[0].keys() + method.refit.keys(),
                                                     [&](const QString& key) { return given.contains(key); });
}

std::optional<Run> narrowedToLimits(const Run& run, const Progress& progress) {
    if (isWithinLimits(run) || run.recipe.steps.empty() || !run.recipe.steps.back().method->candidates)
        return std::nullopt;
    const auto& [method, settings] = run.recipe.steps.back();
    SearchRequest request{.methods = {method},
                          .embeddingFile = run.recipe.embeddingFile,
                          .sentBefore = run.sentBefore,
                          .firstSteps = {run.recipe.steps.begin(), run.recipe.steps.end() - 1}};
    for (const Parameter& parameter : method->parameters)
        request.settings[parameter.key] = asText(settings.values[parameter.key]);
    const Candidates candidates = orderedCandidates(*run.study, request);
    if (candidates.recipes[candidates.usual] != run.recipe)
        return std::nullopt;
    request.refused = {run};
    Trials trials(run.study, request, progress);
    std::optional<JudgedRun> narrower;
    do
        narrower = narrowInOrder(trials, candidates, run);
    while (narrower && !trials.upholds(*narrower));
    if (!narrower)
        return std::nullopt;
    Run winner = completed(std::move(*narrower), progress);
    winner.audit.notes << fill(
        Text::tr("The default was not shown to be within your limits, so %1 was taken."),
        winner.recipe.changes());
    return winner;
}

} // namespace gv
