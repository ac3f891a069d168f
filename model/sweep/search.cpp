#include "model/sweep/search.h"

#include "model/methods/registry.h"
#include "model/sweep/decision_search.h"
#include "model/sweep/ordered_search.h"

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
    const auto add = [&](const Step& last) {
        recipes.emplace_back(Recipe{request.embeddingFile, request.firstSteps}).steps.push_back(last);
    };
    for (const Method* method : methods) {
        if (method->candidates) {
            for (const QMap<QString, QString>& changes : method->candidates()) {
                QMap<QString, QString> given = request.settings;
                given.insert(changes);
                add({method, resolveSettings(*method, given)});
            }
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
            add({method, settings});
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

} // namespace

double usefulness(double taskAuc, double retainedR2) {
    // A point of task AUC is worth five of features kept.
    constexpr double retainedWeight = 0.2;
    return std::fmax(0.0, taskAuc) + retainedWeight * std::fmax(0.0, retainedR2);
}

SearchResult findBestRelease(const std::shared_ptr<const Study>& study, const SearchRequest& request,
                             const Progress& progress) {
    const std::vector<Recipe> recipes = candidatesFor(*study, request);
    Trials trials(study, request, progress);
    const bool isOrdered = request.methods.size() == 1 && request.methods[0]->candidates;
    for (;;)
        if (JudgedRun winner = isOrdered ? searchInOrder(trials, recipes, usualCandidate(*request.methods[0]),
                                                         study->people())
                                         : searchByUsefulness(trials, recipes);
            trials.upholds(winner))
            return trials.resultWith(std::move(winner));
}

bool leavesWidthOpen(const Method& method, const QMap<QString, QString>& given) {
    return method.candidates && std::ranges::none_of(method.candidates()[0].keys(),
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
    const std::vector<Recipe> recipes = candidatesFor(*run.study, request);
    const Index usual = usualCandidate(*method);
    if (recipes[usual] != run.recipe)
        return std::nullopt;
    request.refused = {run};
    Trials trials(run.study, request, progress);
    std::optional<JudgedRun> narrower;
    do
        narrower = narrowInOrder(trials, recipes, usual, run);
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
