#include "model/report/command_text.h"

#include "model/data/conditions.h"

#include <QRegularExpression>

namespace gv {
namespace {

void addList(QStringList& words, const QString& option, QStringList names) {
    if (!names.isEmpty())
        words << "--" + option << names.replaceInStrings(",", "\\,").join(',');
}

QString exactly(double number) {
    return QString::number(number, 'g', QLocale::FloatingPointShortest);
}

QStringList layoutWords(const ImportOptions& options) {
    QStringList words;
    const EdgeOptions& edges = options.edges;
    if (options.header)
        words << "--header" << (*options.header ? "yes" : "no");
    addList(words, "names", options.names);
    if (options.firstRow != 0)
        words << "--first-row" << asText(options.firstRow);
    if (!options.encoding.isEmpty())
        words << "--encoding" << options.encoding;
    if (edges.shape)
        words << "--edge-shape" << edgeShapeKeys()[static_cast<int>(*edges.shape)];
    addList(words, "ends", edges.ends);
    if (edges.weighted)
        words << "--weighted";
    if (edges.weighted && !edges.weight.isEmpty())
        words << "--weight" << edges.weight;
    if (edges.things)
        words << "--things";
    return words;
}

QStringList dataWords(const DataRequest& request, const Dataset& dataset) {
    QStringList words;
    for (const auto& [option, path] : {std::pair{"--nodes", request.nodes},
                                       {"--edges", request.edges},
                                       {"--graph", request.graph},
                                       {"--records", request.records},
                                       {"--encoder", dataset.encoder}})
        if (!path.isEmpty())
            words << option << path;
    if (request.example)
        words << "--example";
    const ImportOptions& options = request.options;
    if (options.separator)
        words << "--separator" << separatorNames().key(*options.separator);
    if (options.decimalMark)
        words << "--decimal" << (*options.decimalMark == '.' ? "dot" : "comma");
    if (options.dateOrder)
        words << "--dates" << (*options.dateOrder == DateOrder::DayFirst ? "dmy" : "mdy");
    if (options.id)
        words << "--id" << *options.id;
    for (const auto& [option, kind] : kindOptions().asKeyValueRange())
        addList(words, option, options.kinds.keys(kind));
    for (const auto& [option, named] : {std::pair{"--unknown", &options.unknown},
                                        {"--not-unknown", &options.notUnknown},
                                        {"--merge", &options.merged}})
        for (const auto& [column, values] : named->asKeyValueRange())
            for (const QString& value : values)
                words << option << column + '=' + value;
    for (const QString& path : request.joined)
        words << "--join" << path;
    words += layoutWords(options);
    if (!request.recordOptions.indexDate.isEmpty())
        words << "--index-date" << request.recordOptions.indexDate;
    if (!request.recordOptions.indexDate.isEmpty() && request.recordOptions.window)
        words << "--window" << asText(*request.recordOptions.window);
    addList(words, "text", request.encoded);
    if (!request.onlyEmbedded.isEmpty())
        words << "--only-embedded";
    return words;
}

void addKnown(QStringList& words, const QString& option, const QStringList& names) {
    addList(words, option, names.isEmpty() ? QStringList{"none"} : names);
}

QStringList recipientWords(const Recipient& recipient) {
    QStringList words;
    if (recipient.known)
        addKnown(words, "known", *recipient.known);
    for (const auto& [option, given] : {std::pair{"--knows-graph", recipient.knowsGraph},
                                        {"--keep-ids", recipient.getsIds},
                                        {"--send-task", recipient.getsTask}})
        if (given)
            words << option;
    for (const QString& file : recipient.earlierFiles)
        words << "--earlier" << file;
    for (const auto& [threat, limit] : recipient.limits.asKeyValueRange())
        words << "--limit" << threat + '=' + exactly(limit);
    return words;
}

QStringList planWords(StudyPlan plan, const Dataset& dataset) {
    for (const QString& secret : dataset.conditionColumns)
        if (const auto place = findName(plan.sensitive, secretName(secret)))
            plan.sensitive[*place] = secret;
    QStringList words;
    if (!plan.task.isEmpty())
        addList(words, "task", QStringList{plan.task} + plan.furtherTasks);
    for (const auto& [option, names] : {std::pair{"sensitive", plan.sensitive},
                                        {"ignore", plan.ignored},
                                        {"feature", plan.included},
                                        {"need", plan.needed},
                                        {"rescale", plan.rescaled}})
        addList(words, option, names);
    if (plan.similarity)
        words << "--similarity" << exactly(*plan.similarity);
    if (plan.similarity && plan.similarityUsesSensitive)
        words << "--similarity-with-sensitive";
    if (plan.disclose)
        words << "--disclose" << exactly(*plan.disclose);
    if (plan.linkEpsilon)
        words << "--link-epsilon" << exactly(*plan.linkEpsilon);
    if (plan.linkEpsilon && plan.linkDelta)
        words << "--link-delta" << exactly(*plan.linkDelta);
    for (const QString& text : plan.ignoredTexts)
        words << "--ignore-text" << text;
    if (plan.keepTaskTexts)
        words << "--keep-task-texts";
    if (!plan.group.isEmpty())
        words << "--group" << plan.group;
    if (plan.groupIdentical)
        words << "--group-identical";
    if (plan.fittedFor)
        addKnown(words, "fit-for", *plan.fittedFor);
    return words << recipientWords(plan.recipient) << "--seed" << asText(plan.seed);
}

} // namespace

QStringList recipeWords(const Recipe& recipe) {
    QStringList words;
    QString prefix;
    for (const Step& step : recipe.steps) {
        words << (prefix.isEmpty() ? "--method" : "--then") << step.method->key;
        // Defaults too, as a later release may change them.
        for (const QString& pair : step.settings.text().split(' ', Qt::SkipEmptyParts))
            words << "--set" << prefix + pair;
        prefix = stepPrefix(1);
    }
    return words;
}

QStringList commandWords(const DataRequest& request, const Run& run) {
    const StudyPlan& plan = run.study->plan;
    QStringList words = QStringList{run.recipe.steps.empty() ? "audit" : "run"} +
                        dataWords(request, *run.study->dataset) + planWords(plan, *run.study->dataset);
    if (run.recipe.adjusted(plan) != plan)
        words << "--drop-task-texts";
    if (!run.recipe.embeddingFile.isEmpty())
        words << "--embedding" << run.recipe.embeddingFile;
    if (run.audit.afresh)
        words << "--afresh";
    return words + recipeWords(run.recipe);
}

QStringList splitList(QString text) {
    QStringList items;
    for (QString item : text.replace("\\,", "\n").split(',', Qt::SkipEmptyParts))
        items << item.replace('\n', ',').trimmed();
    return items;
}

QString shellLine(const QStringList& words) {
    static const QRegularExpression plain(R"(\A[A-Za-z0-9_./,=+:@%-]+\z)");
    QStringList lines{QString()};
    for (QString word : words) {
        if (!plain.match(word).hasMatch())
            word = '\'' + word.replace('\'', R"('\'')") + '\'';
        if (lines.last().size() + word.size() > 80 && !lines.last().isEmpty())
            lines << word;
        else
            lines.last() += (lines.last().isEmpty() ? "" : " ") + word;
    }
    return lines.join(" \\\n  ");
}

} // namespace gv
