#include "model/data/conditions.h"

#include "model/base/error.h"
#include "model/numeric/linear.h"

#include <QRegularExpression>

namespace gv {
namespace {

QString withoutTag(QString text) {
    static const QRegularExpression tag(R"(\s*\((disorder|finding|situation|morphologic abnormality)\)$)");
    return text.remove(tag).simplified().toCaseFolded();
}

/// It finds these words within a longer text.
QRegularExpression wordsPattern(const QString& name) {
    return QRegularExpression(R"((?<!\w))" + QRegularExpression::escape(withoutTag(name)) + R"((?!\w))");
}

/// The texts that the secret lists.
Rows textsMatching(const Dataset& dataset, const QString& secret) {
    QStringList options;
    for (const QString& name : secret.mid(secret.indexOf('=') + 1).split('|', Qt::SkipEmptyParts))
        options << QRegularExpression::escape(withoutTag(name.trimmed())).replace("\\*", ".*");
    const QRegularExpression pattern(QRegularExpression::anchoredPattern(options.join('|')));
    return rowsWhere(allRows(std::ssize(dataset.texts)), [&](int text) {
        return pattern.match(withoutTag(dataset.texts[text].text)).hasMatch();
    });
}

bool tellsTask(std::span<const int> holders, const Classes& trainTask, const std::vector<int>& sizes,
               double total) {
    const std::vector<int> held = trainTask.sizes({holders.begin(), holders.end()});
    const double heldTotal = std::accumulate(held.begin(), held.end(), 0.0);
    for (int label = 0; label < trainTask.count; ++label) {
        const double others = total - sizes[label];
        if (sizes[label] >= 5 && others >= 5 &&
            std::abs(static_cast<double>(held[label]) / sizes[label] - (heldTotal - held[label]) / others) >=
                0.8)
            return true;
    }
    return false;
}

} // namespace

Rows conditionsOf(const Dataset& dataset) {
    Rows conditions = rowsWhere(allRows(std::ssize(dataset.texts)),
                                [&](int text) { return !dataset.texts[text].diagnosed.empty(); });
    std::stable_sort(conditions.begin(), conditions.end(), [&](int a, int b) {
        return dataset.texts[a].diagnosed.size() > dataset.texts[b].diagnosed.size();
    });
    return conditions;
}

std::vector<const RecordText*> possibleTasks(const Dataset& dataset) {
    std::vector<const RecordText*> tasks;
    for (const RecordText& each : dataset.outcomes.empty() ? dataset.texts : dataset.outcomes)
        if (!each.diagnosed.empty())
            tasks.push_back(&each);
    std::stable_sort(tasks.begin(), tasks.end(), [](const RecordText* a, const RecordText* b) {
        return a->diagnosed.size() > b->diagnosed.size();
    });
    return tasks;
}

Column conditionColumn(const Dataset& dataset, const QString& name) {
    const QString wanted = withoutTag(name);
    QStringList cells(dataset.people(), "no");
    QStringList similar;
    QStringList common;
    for (const RecordText* condition : possibleTasks(dataset)) {
        const QString plain = withoutTag(condition->text);
        (plain.contains(wanted) ? similar : common) << condition->text;
        if (plain == wanted)
            for (const int person : condition->diagnosed)
                cells[person] = "yes";
    }
    if (!cells.contains("yes"))
        throw InputError(
            dataset.title,
            fill(
                dataset.outcomes.empty()
                    ? Text::tr("there is no column or condition %1. Conditions include %2.")
                    : Text::tr(
                          "there is no column %1, and no one has it within the window. Outcomes include %2."),
                quoted(name), listSome(similar + common, 8)));
    // Whoever had it before cannot get it anew.
    for (std::size_t text = 0; text < dataset.texts.size() && !dataset.outcomes.empty(); ++text)
        if (withoutTag(dataset.texts[text].text) == wanted)
            for (const int person : dataset.texts[text].diagnosed)
                cells[person].clear();
    return categoryColumn(name.simplified(), cells);
}

Rows textsGivingAway(const Dataset& dataset, const QString& taskName, const Classes& task,
                     const Rows& train) {
    const bool isCondition = dataset.findColumn(taskName) == nullptr;
    const QRegularExpression naming = wordsPattern(taskName);
    const Classes trainTask = task.showingOnly(train);
    const std::vector<int> sizes = trainTask.sizes(train);
    return rowsWhere(allRows(std::ssize(dataset.texts)), [&](int text) {
        return (isCondition && withoutTag(dataset.texts[text].text).contains(naming)) ||
               tellsTask(dataset.graph.neighbours(dataset.people() + text), trainTask, sizes,
                         static_cast<double>(train.size()));
    });
}

Graph graphWithTexts(const Dataset& dataset, const Rows& texts) {
    Rows nodes(dataset.graph.nodeCount(), -1);
    int count = dataset.people();
    for (const int text : texts)
        nodes[dataset.people() + text] = count++;
    return dataset.graph.mapped(count, [&](Edge edge) {
        return nodes[edge.second] >= 0 ? std::optional(Edge{edge.first, nodes[edge.second]}) : std::nullopt;
    });
}

QString secretName(const QString& secret) {
    return secret.section('=', 0, 0).simplified();
}

bool addSecretColumn(Dataset& dataset, const QString& secret) {
    QStringList cells(dataset.people(), "no");
    for (const int text : textsMatching(dataset, secret))
        for (const int person : dataset.texts[text].diagnosed)
            cells[person] = "yes";
    if (!cells.contains("yes"))
        return false;
    dataset.columns.push_back(categoryColumn(secretName(secret), cells));
    dataset.conditionColumns << secret;
    return true;
}

Rows ownTextsOf(const Dataset& dataset, const QStringList& sensitive) {
    std::vector<QRegularExpression> namings;
    for (const QString& secret : dataset.conditionColumns)
        if (findName(sensitive, secretName(secret)))
            for (const int text : textsMatching(dataset, secret))
                namings.push_back(wordsPattern(dataset.texts[text].text));
    return rowsWhere(allRows(namings.empty() ? 0 : std::ssize(dataset.texts)), [&](int text) {
        const QString plain = withoutTag(dataset.texts[text].text);
        return std::any_of(namings.begin(), namings.end(),
                           [&](const QRegularExpression& naming) { return plain.contains(naming); });
    });
}

QStringList textsRelatedTo(const Dataset& dataset, const Rows& own) {
    constexpr float leastCosine = 0.35F;
    constexpr qsizetype most = 10;
    if (own.empty() || dataset.textVectors.size() == 0)
        return {};
    // Without their mean, as all clinical texts are somewhat alike.
    const Matrix units = centred(dataset.textVectors).rowwise().normalized();
    std::vector<float> distances;
    const Matrix owned = takeRows(units, own);
    for (Index text = 0; text < units.rows(); ++text)
        distances.push_back(1 - std::fmax(-1.0F, (owned * units.row(text).transpose()).maxCoeff()));
    QStringList related;
    for (const int text : risingOrder(distances))
        if (distances[text] <= 1 - leastCosine && related.size() < most &&
            !std::binary_search(own.begin(), own.end(), text))
            related << dataset.texts[text].text;
    return related;
}

} // namespace gv
