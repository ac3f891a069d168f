#include "model/data/conditions.h"

#include "model/base/error.h"

#include <QRegularExpression>

namespace gv {
namespace {

QString withoutTag(QString text) {
    static const QRegularExpression tag(R"(\s*\((disorder|finding|situation|morphologic abnormality)\)$)");
    return text.remove(tag).simplified().toCaseFolded();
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

Column conditionColumn(const Dataset& dataset, const QString& name) {
    const QString wanted = withoutTag(name);
    QStringList cells(dataset.people(), "no");
    QStringList similar;
    QStringList common;
    for (const int place : conditionsOf(dataset)) {
        const RecordText& condition = dataset.texts[place];
        const QString plain = withoutTag(condition.text);
        (plain.contains(wanted) ? similar : common) << condition.text;
        if (plain == wanted)
            for (const int person : condition.diagnosed)
                cells[person] = "yes";
    }
    if (!cells.contains("yes"))
        throw InputError(dataset.title,
                         fill(Text::tr("there is no column or condition %1. Conditions include %2."),
                              quoted(name), listSome(similar + common, 8)));
    return categoryColumn(name.simplified(), cells);
}

Rows textsGivingAway(const Dataset& dataset, const QString& taskName, const Classes& task,
                     const Rows& train) {
    const bool isCondition = dataset.findColumn(taskName) == nullptr;
    const QRegularExpression naming(R"((?<!\w))" + QRegularExpression::escape(withoutTag(taskName)) +
                                    R"((?!\w))");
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

} // namespace gv
