#include "model/study/study.h"

#include "model/base/platform.h"
#include "model/data/conditions.h"
#include "model/data/similarity.h"
#include "model/study/links/private_links.h"
#include "model/study/recipient_view.h"
#include "model/study/row_groups.h"

#include <set>

namespace gv {
namespace {

constexpr int mostClasses = 100;
constexpr double shareShownIfSomeUnknown = 0.8;

std::set<const Column*> columnsNamed(const Dataset& dataset, const QStringList& names) {
    std::set<const Column*> columns;
    for (const QString& name : names)
        columns.insert(&dataset.column(name));
    return columns;
}

/// Null for a condition of health records.
const Column* taskColumn(const Dataset& dataset, const QString& task) {
    return dataset.texts.empty() ? &dataset.column(task) : dataset.findColumn(task);
}

std::vector<const Column*> taskColumns(const Dataset& dataset, const StudyPlan& plan) {
    std::vector<const Column*> columns;
    for (const QString& task : QStringList{plan.task} + plan.furtherTasks)
        if (const Column* column = task.isEmpty() ? nullptr : taskColumn(dataset, task))
            columns.push_back(column);
    return columns;
}

/// Every column that is neither ignored nor the task.
std::vector<const Column*> describingColumns(const Dataset& dataset, const StudyPlan& plan) {
    const auto ignored =
        columnsNamed(dataset, plan.group.isEmpty() ? plan.ignored : plan.ignored + QStringList{plan.group});
    const auto wanted = columnsNamed(dataset, plan.included + plan.needed + plan.sensitive);
    const std::vector<const Column*> tasks = taskColumns(dataset, plan);
    std::vector<const Column*> columns;
    for (const Column& column : dataset.columns)
        if (std::ranges::count(tasks, &column) == 0 && !ignored.contains(&column) &&
            (!column.startsIgnored || wanted.contains(&column)))
            columns.push_back(&column);
    return columns;
}

/// What a similarity graph is built from.
std::vector<const Column*> comparedColumns(const Dataset& dataset, const StudyPlan& plan) {
    std::vector<const Column*> columns = describingColumns(dataset, plan);
    if (const auto sensitive = columnsNamed(dataset, plan.sensitive); !plan.similarityUsesSensitive)
        std::erase_if(columns, [&](const Column* column) { return sensitive.contains(column); });
    return columns;
}

void requireDistinctRoles(const Dataset& dataset, const StudyPlan& plan) {
    if (plan.sensitive.isEmpty())
        throw UsageError(Text::tr("Choose at least one sensitive column."));
    if (plan.disclose && !(*plan.disclose >= 0 && *plan.disclose <= 1))
        throw UsageError(Text::tr("The disclosed share must lie between 0 and 1."));
    for (const QString& name : plan.sensitive) {
        if (dataset.findColumn(name) != nullptr || conditionsOf(dataset).empty())
            continue;
        QStringList names;
        for (const Column& column : dataset.columns)
            names << column.name;
        throw InputError(dataset.title,
                         fill(Text::tr("there is no column %1, and no one has such a condition. The columns "
                                       "are %2; \"inspect\" lists the conditions."),
                              quoted(name), listSome(names, 40)));
    }
    std::set<const Column*> taken = columnsNamed(dataset, plan.ignored);
    QStringList names = plan.sensitive;
    for (const Column* task : taskColumns(dataset, plan))
        names << task->name;
    names += plan.needed;
    if (!plan.group.isEmpty() && !taken.contains(&dataset.column(plan.group)))
        names << plan.group;
    for (const QString& name : names)
        if (!taken.insert(&dataset.column(name)).second)
            throw InputError(dataset.title,
                             fill(Text::tr("the column %1 was given two roles."), quoted(name)));
}

/// 50/30/20. It ignores the labels, so that no test label shapes what a method sees.
std::vector<Part> drawSplit(const Study& study) {
    const int people = study.people();
    Random random(study.plan.seed, "split");
    const Rows order = study.shuffledPeople(random);
    std::vector<Part> split(people, Part::Test);
    for (Index place = 0; place < Index{people} * 8 / 10; ++place)
        split[order[place]] = place < people / 2 ? Part::Train : Part::Validation;
    // A group that straddles a cut follows its first row.
    const std::vector<int>& groups = study.view.groups;
    for (int row = 0; row < std::ssize(groups); ++row)
        split[row] = split[groups[row]];
    return split;
}

void assignGroups(Study& study) {
    const Dataset& dataset = *study.dataset;
    std::vector<const Column*> columns = describingColumns(dataset, study.plan);
    std::ranges::copy(taskColumns(dataset, study.plan), std::back_inserter(columns));
    if (!study.plan.group.isEmpty())
        study.view.groups = rowsByValue(dataset.column(study.plan.group));
    else if (study.plan.groupIdentical)
        study.view.groups = identicalRows(dataset, columns);
    else
        study.view.groups = repeatedPeople(dataset, columns, study.warnings);

    const std::vector<int>& groups = study.view.groups;
    if (const Index count = std::ssize(std::set(groups.begin(), groups.end()));
        count > 0 && count < fewestGroups)
        throw InputError(dataset.title,
                         fill(Text::tr("the rows fall into only %1 groups, too few to split. Group them by a "
                                       "column that tells people apart (--group)."),
                              count));
}

Rows drawDisclosed(Study& study) {
    const auto columns = columnsNamed(*study.dataset, study.plan.sensitive);
    const auto anyKnown = [&](int row) {
        return std::any_of(columns.begin(), columns.end(),
                           [&](const Column* column) { return column->isKnown(row); });
    };
    const Rows known =
        rowsWhere(study.plan.disclose ? study.rowsIn(Part::Train) : allRows(study.people()), anyKnown);
    double share = study.plan.disclose.value_or(1);
    if (!study.plan.disclose && std::any_of(columns.begin(), columns.end(),
                                            [](const Column* column) { return column->missing() > 0; })) {
        share = shareShownIfSomeUnknown;
        study.warnings << Text::tr(
            "Some sensitive values are unknown. A fifth of the known ones are withheld from the method, so "
            "that the audit can judge how such people fare.");
    }
    const std::vector<int>& groups = study.view.groups;
    Rows candidates = groups.empty() ? known : take(groups, known);
    std::sort(candidates.begin(), candidates.end());
    candidates.erase(std::unique(candidates.begin(), candidates.end()), candidates.end());
    const Rows drawn = Random(study.plan.seed, "disclose")
                           .sample(candidates, std::lround(share * static_cast<double>(candidates.size())));
    return groups.empty() ? drawn : rowsWhere(known, [&](int row) {
        return std::binary_search(drawn.begin(), drawn.end(), groups[row]);
    });
}

Labels checkedLabels(Study& study, const Column& column, const Rows& binRows) {
    Labels labels = labelsOf(column, binRows);
    labels.classes.groups = study.view.groups;
    const QString& title = study.dataset->title;
    if (labels.classes.count < 2)
        throw InputError(title, fill(Text::tr("the column %1 has only one class, or none. A task or a "
                                              "sensitive column needs two or more."),
                                     quoted(column.name)));
    if (labels.classes.count > mostClasses)
        throw InputError(
            title,
            fill(Text::tr("the column %1 has %2 classes. A task or a sensitive column can have at most %3."),
                 quoted(column.name), labels.classes.count, mostClasses));
    if (const QStringList& names = labels.classNames;
        names.value(0) == "-1" && names.contains("0") && names.contains("1"))
        study.warnings << fill(Text::tr("%1 has -1 beside 0 and 1, and it was read as a class. If it means "
                                        "unknown, say so (--unknown %2=-1)."),
                               quoted(column.name), column.name);
    if (labels.binned)
        study.warnings << fill(Text::tr("%1 is numeric, and was cut into the bins %2."), quoted(column.name),
                               listSome(labels.classNames));
    return labels;
}

Labels checkedTask(Study& study, const QString& name, const Rows& train) {
    const Column* column = taskColumn(*study.dataset, name);
    Labels task =
        checkedLabels(study, column != nullptr ? *column : conditionColumn(*study.dataset, name), train);
    if (task.classes.showingOnly(train).count < 2)
        throw InputError(study.dataset->title,
                         fill(Text::tr("the training half of the people holds only one class of the task %1, "
                                       "so nothing can be learnt."),
                              quoted(task.name)));
    return task;
}

void assignTask(Study& study) {
    if (study.plan.task.isEmpty())
        return;
    const Rows train = study.rowsIn(Part::Train);
    const Labels task = checkedTask(study, study.plan.task, train);
    for (const QString& name : std::as_const(study.plan.furtherTasks))
        study.furtherTasks.push_back(checkedTask(study, name, train));
    TrainingView& view = study.view;
    const Rows shown =
        rowsWhere(allRows(study.people()), [&](int row) { return study.split[row] != Part::Test; });
    view.task = task.classes.showingOnly(shown);
    for (const Labels& further : study.furtherTasks)
        view.furtherTasks.push_back(further.classes.showingOnly(shown));
    view.taskRows = {view.task.knownAmong(train), view.task.knownAmong(study.rowsIn(Part::Validation))};
    study.task = task;
}

void warnOfSecretTexts(Study& study, const Rows& own) {
    QStringList names;
    for (const int text : own)
        names << study.dataset->texts[text].text;
    if (!names.isEmpty())
        study.warnings << fill(Text::tr("These texts are the secret, or name it, and were removed: %1."),
                               listSome(names, 30));
    QStringList related = textsRelatedTo(*study.dataset, own);
    related.removeIf([&](const QString& text) { return findName(study.plan.ignoredTexts, text); });
    if (!related.isEmpty())
        study.warnings << fill(Text::tr("These texts seem related to the secret, and were kept: %1. Consider "
                                        "ignoring them (--ignore-text)."),
                               listSome(related, related.size()));
}

/// The texts that stay: not those that the user ignores, nor the secret's own, nor those that give the task
/// away.
Rows chooseTexts(Study& study) {
    const Dataset& dataset = *study.dataset;
    QStringList all;
    for (const RecordText& text : dataset.texts)
        all << text.text;
    std::set<int> gone;
    for (const QString& name : study.plan.ignoredTexts) {
        const auto place = findName(all, name);
        if (!place)
            throw InputError(dataset.title, fill(Text::tr("the records have no text %1."), quoted(name)));
        gone.insert(*place);
    }
    const Rows own = ownTextsOf(dataset, study.plan.sensitive);
    gone.insert(own.begin(), own.end());
    warnOfSecretTexts(study, own);
    // What came before an index date is fair evidence, and must not be chosen by what came after.
    std::set<int> telling;
    for (const Labels* task : dataset.outcomes.empty() ? study.tasks() : std::vector<const Labels*>()) {
        const Rows train = task->classes.knownAmong(study.rowsIn(Part::Train));
        const Rows texts = textsGivingAway(dataset, task->name, task->classes.showingOnly(train), train);
        telling.insert(texts.begin(), texts.end());
    }
    QStringList tellingTexts;
    for (const int text : telling)
        tellingTexts << all[text];
    if (!study.plan.keepTaskTexts) {
        gone.insert(telling.begin(), telling.end());
        study.removedTexts = tellingTexts;
    }
    if (!telling.empty())
        study.warnings << fill(
            study.plan.keepTaskTexts
                ? Text::tr("These texts give the task away and were kept, so utility is overstated: %1.")
                : Text::tr("These texts give the task away and were removed: %1."),
            listSome(tellingTexts, tellingTexts.size()));
    Rows kept = rowsWhere(allRows(all.size()), [&](int text) { return !gone.contains(text); });
    for (const int text : kept)
        study.texts << all[text];
    return kept;
}

bool hasSameGraph(const Study& study, const Study& other) {
    return other.dataset == study.dataset && study.dataset->texts.empty() &&
           study.plan.withoutRecipient().sameButForDraws(other.plan.withoutRecipient());
}

void assignNetwork(Study& study, const Study* sibling, const Progress& progress) {
    const Dataset& dataset = *study.dataset;
    const bool borrowed = sibling != nullptr && hasSameGraph(study, *sibling);
    std::shared_ptr<const Graph> graph(study.dataset, &dataset.graph);
    if (!borrowed && study.plan.similarity)
        graph = std::make_shared<const Graph>(plannedGraph(dataset, study.plan, progress));
    if (study.plan.similarity && isSimilarityApproximate(comparedColumns(dataset, study.plan)))
        study.warnings << fill(
            Text::tr("The table is large and wide, so each row was linked only among about its %1 nearest."),
            similarityCandidates);
    if (study.plan.similarity && study.plan.similarityUsesSensitive)
        study.warnings << Text::tr("The similarity graph is built from the sensitive columns too, as in the "
                                   "literature, so its edges carry them.");
    if (const Rows kept = chooseTexts(study); !dataset.texts.empty()) {
        graph = std::make_shared<const Graph>(graphWithTexts(dataset, kept));
        if (dataset.textVectors.size() > 0)
            study.view.textVectors = takeRows(dataset.textVectors, kept);
    }
    study.view.network = study.trueNetwork =
        borrowed ? sibling->trueNetwork : std::make_shared<const Network>(std::move(graph), dataset.people());
    if (study.network().graph().edgeCount() == 0)
        study.warnings << Text::tr("The graph has no edges, so only the columns are used.");
}

void assignFeatures(Study& study, const LinkSource& links, const Progress& progress) {
    const auto sensitive = columnsNamed(*study.dataset, study.plan.sensitive);
    study.featureColumns = describingColumns(*study.dataset, study.plan);
    std::erase_if(study.featureColumns, [&](const Column* column) { return sensitive.contains(column); });
    study.encoder = fitFeatureEncoder(study.featureColumns, study.network(), study.texts, progress);
    study.view.features = study.encoder.encode(*study.dataset, study.network(), study.texts, progress);
    if (study.plan.linkEpsilon)
        addNoisySums(study, links, progress);
    if (study.view.features.cols() > 0)
        return;
    if (study.network().graph().edgeCount() == 0)
        throw InputError(
            study.dataset->title,
            Text::tr("there is nothing to embed: no feature column varies, and there are no edges."));
    study.view.features = structuralFeatures(study.network());
    study.warnings << Text::tr(
        "No feature column varies, so the features describe each person's place in the graph.");
}

/// The ends of a number are easier to tell than its quarters, and the assessment asks about them.
Classes shownTails(const Column& column, const Labels& labels, const Rows& disclosed) {
    constexpr Index fewestInTail = 15;
    const Rows shown = labels.classes.knownAmong(disclosed);
    const auto inTail = static_cast<Index>(tailShare * static_cast<double>(shown.size()));
    if (!labels.binned || inTail < fewestInTail)
        return {};
    std::vector<double> sorted = take(column.numbers, shown);
    std::ranges::sort(sorted);
    Classes tails{std::vector(column.size(), unknownClass), 3};
    for (const int row : shown)
        tails.of[row] = column.numbers[row] <= sorted[inTail - 1]
                            ? 0
                            : (column.numbers[row] < sorted.end()[-inTail] ? 1 : 2);
    return tails.showingOnly(shown);
}

/// That a person has no value is shown for the same share of people as a value is.
Rows shownWithoutValue(const Study& study, const Classes& column) {
    const Rows rows = rowsWhere(study.plan.disclose ? study.rowsIn(Part::Train) : allRows(study.people()),
                                [&](int row) { return column.of[row] == unknownClass; });
    return Random(study.plan.seed, "without value")
        .sample(rows, std::lround(study.plan.disclose.value_or(shareShownIfSomeUnknown) *
                                  static_cast<double>(rows.size())));
}

/// Whether a method is told the same of both, apart from the columns that they know.
bool trainsAlike(const Recipient& a, const Recipient& b) {
    const auto told = [](const Recipient& recipient) {
        return std::tuple(recipient.limits.value("inference", defaultInferenceLimit), recipient.getsTask,
                          recipient.known == QStringList());
    };
    return told(a) == told(b);
}

/// Room for what the runs of one study share, but not for every setting of a sweep.
std::size_t cacheBudget(const Study& study) {
    constexpr std::size_t leastBytes = 2 << 20;
    constexpr std::size_t bytesPerPerson = 1024;
    constexpr std::size_t copiesOfFeatures = 3;
    return leastBytes + bytesPerPerson * study.people() + copiesOfFeatures * bytesOf(study.view.features);
}

} // namespace

bool StudyPlan::sameButForDraws(StudyPlan other) const {
    other.seed = seed;
    other.disclose = disclose;
    return other == *this;
}

StudyPlan StudyPlan::assessedFor(const Recipient& other) const {
    StudyPlan plan = *this;
    plan.recipient = other;
    plan.fittedFor = fittedFor.value_or(recipient.known.value_or(QStringList()));
    if (plan.fittedFor == other.known.value_or(QStringList()))
        plan.fittedFor.reset();
    plan.madeFor = madeFor.value_or(recipient);
    if (trainsAlike(*plan.madeFor, other))
        plan.madeFor.reset();
    return plan;
}

StudyPlan StudyPlan::withoutRecipient() const {
    StudyPlan plan = *this;
    plan.recipient = {};
    plan.madeFor.reset();
    plan.fittedFor.reset();
    return plan;
}

bool StudyPlan::hasRolesOf(const StudyPlan& other) const {
    const auto roles = [](const StudyPlan& plan) {
        std::array lists{plan.sensitive,    plan.ignored,      plan.included,
                         plan.ignoredTexts, plan.furtherTasks, plan.needed};
        for (QStringList& names : lists)
            names.sort();
        return lists;
    };
    return task == other.task && group == other.group && groupIdentical == other.groupIdentical &&
           roles(*this) == roles(other);
}

std::vector<const Labels*> Study::tasks() const {
    std::vector<const Labels*> all;
    if (task)
        all.push_back(&*task);
    for (const Labels& further : furtherTasks)
        all.push_back(&further);
    return all;
}

QStringList Study::taskNames() const {
    QStringList names;
    for (const Labels* each : tasks())
        names << each->name;
    return names;
}

Matrix Study::taskIndicators() const {
    Matrix indicators;
    for (const Labels* each : tasks())
        indicators = sideBySide({indicators, each->classes.oneHot()});
    return indicators;
}

Rows Study::rowsIn(Part part) const {
    return rowsWhere(allRows(people()), [&](int row) { return split[row] == part; });
}

Rows Study::shuffledPeople(Random& random) const {
    return gatheredByGroup(random.shuffled(allRows(people())), view.groups);
}

Draws Study::draws() const {
    Draws drawn{{}, rowsWhere(allRows(people()), [&](int row) { return disclosed[row]; })};
    for (const Part part : split)
        drawn.split.push_back(static_cast<std::uint8_t>(part));
    return drawn;
}

std::shared_ptr<const Study> withRecipientOf(const Study& study, const StudyPlan& plan) {
    const auto copy = std::make_shared<Study>(study);
    copy->plan = plan;
    describeRecipient(*copy);
    return copy;
}

Graph plannedGraph(const Dataset& dataset, const StudyPlan& plan, const Progress& progress) {
    const std::vector<const Column*> columns = comparedColumns(dataset, plan);
    if (!plan.similarity)
        return dataset.graph;
    if (dataset.graph.edgeCount() > 0)
        throw UsageError(Text::tr("A similarity graph is for a table that has no edges."));
    return similarityGraph(columns, columnsNamed(dataset, plan.rescaled), *plan.similarity, progress);
}

std::shared_ptr<const Study> makeStudy(std::shared_ptr<const Dataset> dataset, const StudyPlan& plan,
                                       const Progress& progress, const Study* sibling,
                                       const std::optional<Draws>& stored, const LinkSource& links) {
    progress.report(Text::tr("Preparing the study"), 0);
    requireDistinctRoles(*dataset, plan);
    requireProvableLinks(*dataset, plan);
    const auto study = std::make_shared<Study>();
    study->dataset = std::move(dataset);
    study->plan = plan;
    study->warnings = study->dataset->warnings;
    study->view.seed = plan.seed;
    assignGroups(*study);
    study->split = drawSplit(*study);

    Rows disclosed = drawDisclosed(*study);
    if (stored) {
        std::transform(stored->split.begin(), stored->split.end(), study->split.begin(),
                       [](std::uint8_t part) { return static_cast<Part>(part); });
        disclosed = stored->disclosed;
    }
    study->disclosed.assign(study->people(), false);
    for (const int row : disclosed)
        study->disclosed[row] = true;
    for (const QString& name : plan.sensitive) {
        const Column& column = study->dataset->column(name);
        if (const QStringList words = study->dataset->unknownWords.value(column.name); !words.isEmpty())
            study->warnings << fill(Text::tr("In the sensitive column %1, %2 was read as unknown. If it is a "
                                             "class, keep it (--not-unknown %3=%4)."),
                                    quoted(column.name), listSome(words), column.name, words[0]);
        study->sensitive.push_back(checkedLabels(*study, column, disclosed));
        study->view.sensitive.push_back(study->sensitive.back().classes.showingOnly(disclosed));
        study->view.tails.push_back(shownTails(column, study->sensitive.back(), disclosed));
        study->view.withoutValue.push_back(shownWithoutValue(*study, study->sensitive.back().classes));
    }
    assignTask(*study);
    assignNetwork(*study, sibling, progress);
    assignFeatures(*study, links, progress);
    describeRecipient(*study);
    study->memo = Memo(cacheBudget(*study));
    study->view.memo = Memo(cacheBudget(*study));
    releaseFreedMemory();
    return study;
}

std::shared_ptr<const Study> studyOfSome(const Study& study, const Rows& people, const Progress& progress) {
    std::shared_ptr<LinkDraw> draw;
    if (study.linkDraw) {
        draw = std::make_shared<LinkDraw>(*study.linkDraw);
        draw->sums = takeRows(draw->sums, people);
        draw->later.clear();
    }
    return makeStudy(std::make_shared<const Dataset>(subsetOf(*study.dataset, people)), study.plan, progress,
                     nullptr, {}, {draw});
}

} // namespace gv
