#include "app/cli/arguments.h"

#include "model/data/example.h"
#include "model/methods/registry.h"

namespace gv {

Arguments::Arguments(const QStringList& words, const QString& summary, int groups) : _command(words.first()) {
    _parser.setApplicationDescription(summary);
    _parser.addOption({{"h", "help"}, Text::tr("Show this help.")});
    if ((groups & Data) != 0)
        addDataOptions();
    if ((groups & Json) != 0)
        _parser.addOption({"json", Text::tr("Print JSON.")});
    if ((groups & Methods) != 0)
        _parser.addOptions(
            {{"method", Text::tr("The method; see the command \"methods\"."), "M"},
             {"then", Text::tr("A second method, run on the first one's release."), "M"},
             {"set", Text::tr("Set a parameter; then.KEY for the second method."), "KEY=VALUE"}});
    if ((groups & Embedding) != 0)
        _parser.addOption(
            {"embedding", Text::tr("An embedding made elsewhere: CSV, .npy, word2vec text or Projector TSV."),
             "FILE"});
    if ((groups & Search) != 0)
        _parser.addOptions({{"max-leakage", Text::tr("The highest attacker AUC to accept."), "L"},
                            {"method", Text::tr("Search only these methods."), "M[,M]"}});
    if ((groups & Output) != 0)
        _parser.addOptions(
            {{"out", Text::tr("The folder for the results."), "DIR"},
             {"share", Text::tr("Also write release.csv, shuffled and with pseudonyms, and its key.")}});
    if (!_parser.parse(words))
        throw UsageError(_parser.errorText());
    if (!_parser.positionalArguments().isEmpty())
        throw UsageError(
            fill(Text::tr("%1 belongs to no option."), quoted(_parser.positionalArguments().first())));
}

void Arguments::addDataOptions() {
    _parser.addOptions({
        {"nodes", Text::tr("A table with one row per person."), "FILE"},
        {"edges", Text::tr("An edge list for the node table."), "FILE"},
        {"similarity", Text::tr("Link similar rows instead; T lies between 0 and 1."), "T"},
        {"rescale", Text::tr("Scale these columns to [-1, 1] for --similarity."), "A,B"},
        {"graph", Text::tr("A graph file with node attributes."), "FILE"},
        {"records", Text::tr("A folder of Synthea CSV or FHIR health records."), "DIR"},
        {"example", Text::tr("The built-in synthetic clinic network.")},
        {"id", Text::tr("The id column; \"\" for row numbers."), "COL"},
        {"ignore", Text::tr("Leave these columns out."), "A,B"},
        {"feature", Text::tr("Use these columns though they start as ignored."), "A,B"},
        {"category", Text::tr("Read these columns as categories."), "A,B"},
        {"number", Text::tr("Read these columns as numbers."), "A,B"},
        {"unknown", Text::tr("Take this value of this column as unknown."), "COL=VALUE"},
        {"separator", Text::tr("The node table's separator: comma, semicolon, tab, bar or space."), "NAME"},
        {"decimal", Text::tr("The decimal mark: dot or comma."), "NAME"},
        {"dates", Text::tr("How to read 01/02/2024: dmy or mdy."), "ORDER"},
        {"text", Text::tr("Turn these text columns into features with the encoder."), "A,B"},
        {"encoder", Text::tr("The text encoder: a model's folder or hub name, or ngram."), "MODEL"},
        {"download", Text::tr("Allow the encoder to be downloaded. No data is sent.")},
        {"ignore-text", Text::tr("Leave this text of the health records out."), "TEXT"},
        {"keep-task-texts", Text::tr("Keep the texts of health records that give the task away.")},
        {"task", Text::tr("What the data is for: a column or, in records, a condition."), "COL"},
        {"sensitive", Text::tr("The columns to hide."), "COL[,COL]"},
        {"disclose",
         Text::tr("Show the method the sensitive values of only this share of the training nodes."), "SHARE"},
        {"seed", Text::tr("The seed of the split and of training; 0 by default."), "N"},
        {"threads", Text::tr("How many threads to use; one per core by default."), "N"},
    });
}

QString Arguments::help() const {
    return fill(Text::tr("Usage: graphveil-cli %1 [options]"), _command) + '\n' +
           _parser.helpText().section('\n', 1);
}

QString Arguments::value(const QString& option) const {
    if (_parser.values(option).size() > 1)
        throw UsageError(fill(Text::tr("--%1 was given more than once."), option));
    return _parser.value(option);
}

QString Arguments::required(const QString& option) const {
    if (value(option).isEmpty())
        throw UsageError(fill(Text::tr("%1 needs --%2."), _command, option));
    return value(option);
}

double Arguments::number(const QString& option, double lowest, double highest) const {
    bool isNumber = false;
    const double parsed = required(option).toDouble(&isNumber);
    if (!isNumber || !(parsed >= lowest && parsed <= highest))
        throw UsageError(fill(Text::tr("%1 must be a number from %2 to %3, not %4."), "--" + option, lowest,
                              highest, quoted(value(option))));
    return parsed;
}

std::int64_t Arguments::whole(const QString& option, std::int64_t lowest, std::int64_t highest) const {
    bool isNumber = false;
    const std::int64_t parsed = value(option).toLongLong(&isNumber);
    if (!isNumber || parsed < lowest || parsed > highest)
        throw UsageError(fill(Text::tr("%1 must be a whole number from %2 to %3, not %4."), "--" + option,
                              lowest, highest, quoted(value(option))));
    return parsed;
}

QString Arguments::choice(const QString& option, const QStringList& allowed) const {
    if (!allowed.contains(value(option)))
        throw UsageError(fill(Text::tr("--%1 must be one of %2, not %3."), option, allowed.join(", "),
                              quoted(value(option))));
    return value(option);
}

QStringList Arguments::list(const QString& option) const {
    QStringList items;
    // "\," stands for a comma inside a name.
    for (QString given : _parser.values(option))
        for (QString item : given.replace("\\,", "\n").split(',', Qt::SkipEmptyParts))
            items << item.replace('\n', ',').trimmed();
    return items;
}

QList<std::pair<QString, QString>> Arguments::pairs(const QString& option) const {
    QList<std::pair<QString, QString>> all;
    for (const QString& given : _parser.values(option)) {
        if (given.indexOf('=') < 1)
            throw UsageError(
                fill(Text::tr("--%1 needs the form NAME=VALUE, not %2."), option, quoted(given)));
        all.emplace_back(given.section('=', 0, 0).trimmed(), given.section('=', 1));
    }
    return all;
}

ImportOptions Arguments::importOptions() const {
    ImportOptions options;
    const QMap<QString, char> separators{
        {"comma", ','}, {"semicolon", ';'}, {"tab", '\t'}, {"bar", '|'}, {"space", ' '}};
    if (has("separator"))
        options.separator = separators[choice("separator", separators.keys())];
    if (has("decimal"))
        options.decimalMark = choice("decimal", {"dot", "comma"}) == "dot" ? '.' : ',';
    if (has("dates"))
        options.dateOrder =
            choice("dates", {"dmy", "mdy"}) == "dmy" ? DateOrder::DayFirst : DateOrder::MonthFirst;
    if (has("id"))
        options.id = value("id");
    for (const ColumnKind kind : {ColumnKind::Category, ColumnKind::Number})
        for (const QString& name : list(kindKey(kind)))
            options.kinds[name] = kind;
    for (const auto& [name, unknown] : pairs("unknown"))
        options.unknown[name] << unknown;
    return options;
}

DataRequest Arguments::data() const {
    const QStringList sources{"nodes", "graph", "records", "example"};
    if (std::count_if(sources.begin(), sources.end(), [&](const QString& source) { return has(source); }) !=
        1)
        throw UsageError(Text::tr("Give exactly one of --nodes, --graph, --records and --example."));
    if ((has("edges") || has("similarity")) && (!has("nodes") || has("edges") == has("similarity")))
        throw UsageError(Text::tr("Only --nodes takes --edges or --similarity, and not both."));
    const auto path = [&](const QString& option) { return has(option) ? required(option) : QString(); };
    return {.nodes = path("nodes"),
            .edges = path("edges"),
            .graph = path("graph"),
            .records = path("records"),
            .example = has("example"),
            .options = importOptions(),
            .encoded = list("text"),
            .encoder = {path("encoder"), has("download")}};
}

StudyPlan Arguments::plan() const {
    StudyPlan plan{.task = value("task"),
                   .sensitive = list("sensitive"),
                   .ignored = list("ignore"),
                   .included = list("feature"),
                   .rescaled = list("rescale"),
                   .ignoredTexts = _parser.values("ignore-text"),
                   .keepTaskTexts = has("keep-task-texts")};
    if (has("example") && !has("task") && !has("sensitive")) {
        plan.task = examplePlan().task;
        plan.sensitive = examplePlan().sensitive;
    }
    if (has("disclose"))
        plan.disclose = number("disclose", 0, 1);
    if (has("similarity"))
        plan.similarity = number("similarity", 0, 1);
    if (has("seed"))
        plan.seed = whole("seed", 0, (std::int64_t{1} << 53) - 1);
    return plan;
}

Recipe Arguments::recipe() const {
    std::array<QMap<QString, QString>, 2> given;
    for (const auto& [key, setting] : pairs("set")) {
        const bool second = key.startsWith("then.") && has("then");
        given[second ? 1 : 0][second ? key.mid(5) : key] = setting;
    }
    const Method& first = has("method") ? methodNamed(value("method")) : allMethods().front();
    Recipe recipe{has("embedding") ? required("embedding") : QString(),
                  {{&first, resolveSettings(first, given[0])}}};
    if (has("then")) {
        const Method& second = methodNamed(value("then"));
        recipe.steps.push_back({&second, resolveSettings(second, given[1])});
    }
    return recipe;
}

} // namespace gv
