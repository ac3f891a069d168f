#include "app/cli/arguments.h"

#include "model/audit/threat.h"
#include "model/data/conditions.h"
#include "model/io/bytes/text_source.h"
#include "model/methods/registry.h"
#include "model/study/example.h"

#include <QFileInfo>
#include <QRegularExpression>

namespace gv {

Arguments::Arguments(const QStringList& words, const QString& summary, int groups, const QString& operand)
    : _command(QString(words.first() + ' ' + operand).trimmed()) {
    _parser.setApplicationDescription(summary);
    _parser.addOption({{"h", "help"}, Text::tr("Show this help.")});
    if ((groups & Data) != 0)
        addDataOptions();
    if ((groups & Data) != 0)
        addLayoutOptions();
    if ((groups & ForRecipient) != 0)
        addRecipientOptions();
    if ((groups & Json) != 0)
        _parser.addOption({"json", Text::tr("Print JSON.")});
    if ((groups & Methods) != 0)
        _parser.addOptions(
            {{"method", Text::tr("The method; see the command \"methods\"."), "M"},
             {"then", Text::tr("A second method, run on the first one's release."), "M"},
             {"set", Text::tr("Set a parameter; then.KEY for the second method."), "KEY=VALUE"},
             {"drop-task-texts",
              Text::tr("Remove the texts that give the task away even under preset=paper.")}});
    if ((groups & Afresh) != 0)
        _parser.addOption(
            {"afresh", Text::tr("Audit twice, with different folds, and keep the graver result.")});
    if ((groups & Embedding) != 0)
        _parser.addOptions(
            {{"embedding",
              Text::tr("An embedding made elsewhere: CSV, .npy, word2vec text or Projector TSV."), "FILE"},
             {"only-embedded", Text::tr("Leave out the people who have no vector in that embedding.")}});
    if ((groups & Search) != 0)
        _parser.addOptions({{"method", Text::tr("Search only these methods."), "M[,M]"}});
    if ((groups & Output) != 0)
        _parser.addOptions(
            {{"out", Text::tr("The folder for the results."), "DIR"},
             {"share", Text::tr("Also write release.csv, shuffled and with pseudonyms, and its key.")}});
    addProjectOptions(groups);
    addPackageOptions(groups);
    _parser.addOption({"threads", Text::tr("How many threads to use; one per core by default."), "N"});
    if (!_parser.parse(words))
        throw UsageError(_parser.errorText());
    const qsizetype allowed = operand.endsWith("...") ? operands().size() : (operand.isEmpty() ? 0 : 1);
    if (operands().size() > allowed)
        throw UsageError(fill(Text::tr("%1 belongs to no option."), quoted(operands()[allowed])));
    if (operands().isEmpty() && !operand.isEmpty() && !wantsHelp())
        throw UsageError(fill(Text::tr("Usage: graphveil-cli %1 [options]"), _command));
}

void Arguments::addProjectOptions(int groups) {
    if ((groups & Folder) != 0)
        _parser.addOption({"out", Text::tr("The folder for the results."), "DIR"});
    if ((groups & Sweep) != 0)
        _parser.addOptions(
            {{"method", Text::tr("The methods; A+B runs B on A's release."), "M[,M]"},
             {"vary",
              Text::tr(
                  "Vary a parameter over V1,V2 or LOW..HIGH[:STEPS]; with no values, over its whole range."),
              "KEY=VALUES"},
             {"set", Text::tr("Set a parameter; then.KEY for the second method."), "KEY=VALUE"},
             {"strategy", Text::tr("grid (the default), random or adaptive."), "NAME"},
             {"budget", Text::tr("How many settings a random or adaptive sweep tries; 20 by default."), "N"},
             {"seeds", Text::tr("How many seeds each setting gets, counted from --seed; 1 by default."), "N"},
             {"paper-protocol", Text::tr("Measure as DP-GCN's paper does, with only a quick audit.")},
             {"shard", Text::tr("Run only share I of N; see the command \"merge\"."), "I/N"}});
    if ((groups & OneRun) != 0)
        _parser.addOption(
            {"run", Text::tr("The run; by default the starred one, or the best in which no leak was found."),
             "N"});
    if ((groups & Export) != 0)
        _parser.addOptions(
            {{"out", Text::tr("The release: .csv, .parquet, .npy, or .tsv for Embedding Projector."), "FILE"},
             {"pseudonyms", Text::tr("Replace the ids by pseudonyms, and write their key to a second file")},
             {"keep-ids", Text::tr("Keep the ids even if they are row numbers.")}});
    if ((groups & Report) != 0)
        _parser.addOptions({{"out", Text::tr("The report: .pdf or .html."), "FILE"},
                            {"share", Text::tr("Write the variant that can go with the release.")}});
    if ((groups & Reproduce) != 0)
        _parser.addOptions(
            {{"data", Text::tr("The folder with the paper's data."), "DIR"},
             {"quick", Text::tr("One run for each cell, and fewer points in the figures.")},
             {"runs", Text::tr("How many runs each cell gets."), "N"},
             {"figure-runs", Text::tr("How many runs each point of a figure gets."), "N"},
             {"encoder", Text::tr("The text encoder: a model's folder or hub name, or ngram."), "MODEL"},
             {"download", Text::tr("Allow the encoder to be downloaded. Its name is sent, and any Hugging "
                                   "Face token of yours, but no data.")}});
}

void Arguments::addPackageOptions(int groups) {
    if ((groups & Package) != 0)
        _parser.addOptions(
            {{"out", Text::tr("The folder for the package."), "DIR"},
             {"accept-untested", Text::tr("Pass the findings that have too few people to be judged.")}});
    if ((groups & Share) != 0)
        _parser.addOptions(
            {{"method", Text::tr("Search only these methods."), "M[,M]"},
             {"project",
              Text::tr("An earlier package or project, whose releases are assessed together with this one."),
              "DIR"}});
    if ((groups & Covered) != 0)
        _parser.addOptions({{"to", Text::tr("Who gets it."), "NAME"},
                            {"purpose", Text::tr("What it is for."), "TEXT"},
                            {"author", Text::tr("Who prepared it."), "NAME"}});
    if ((groups & People) != 0)
        _parser.addOption({"person", Text::tr("The ids or pseudonyms of the people."), "ID[,ID]"});
}

void Arguments::addRecipientOptions() {
    _parser.addOptions({
        {"known",
         Text::tr("Exactly what the recipient knows of each person. Without it, the worst is assumed."),
         "A,B|none"},
        {"knows-graph", Text::tr("The recipient has the graph.")},
        {"earlier", Text::tr("An earlier release of the same people that the recipient has."), "FILE"},
        {"keep-ids", Text::tr("The recipient gets the real ids.")},
        {"send-task", Text::tr("The recipient gets the task's labels.")},
        {"limit",
         Text::tr("The highest risk to accept, from 0 to 1. By default inference=0.2,reidentification=0.09."),
         "THREAT=RISK[,...]"},
        {"fit-for", Text::tr("Tell the method that these columns are known, in place of those of --known."),
         "A,B|none"},
    });
}

void Arguments::addDataOptions() {
    _parser.addOptions({
        {"nodes", Text::tr("A table with one row per person."), "FILE"},
        {"edges", Text::tr("An edge list for the node table."), "FILE"},
        {"join", Text::tr("Add the columns of a table, of JSON lists or of a matrix, by id."), "FILE"},
        {"similarity", Text::tr("Link similar rows instead; T lies between 0 and 1."), "T"},
        {"similarity-with-sensitive",
         Text::tr("Compare the sensitive columns too, so that the links carry them.")},
        {"need", Text::tr("Columns that the vectors must keep, at a cost to the rest."), "A,B"},
        {"rescale", Text::tr("Scale these columns to [-1, 1] for --similarity."), "A,B"},
        {"graph", Text::tr("A graph file with node attributes."), "FILE"},
        {"records", Text::tr("A folder of Synthea, FHIR or OMOP health records."), "DIR"},
        {"example", Text::tr("The built-in synthetic clinic network.")},
        {"id", Text::tr("The id column; \"\" for row numbers."), "COL"},
        {"ignore", Text::tr("Leave these columns out."), "A,B"},
        {"feature", Text::tr("Use these columns though they start as ignored."), "A,B"},
        {"category", Text::tr("Read these columns as categories."), "A,B"},
        {"number", Text::tr("Read these columns as numbers."), "A,B"},
        {"date", Text::tr("Read these columns as dates."), "A,B"},
        {"list", Text::tr("Read these columns as lists of items, such as Comedy|Drama."), "A,B"},
        {"plain-text", Text::tr("Read these columns as free text."), "A,B"},
        {"unknown", Text::tr("Take this value of this column as unknown."), "COL=VALUE"},
        {"not-unknown", Text::tr("Take this value of this column, such as NA, as a category."), "COL=VALUE"},
        {"separator", Text::tr("The node table's separator: comma, semicolon, tab, bar or space."), "NAME"},
        {"decimal", Text::tr("The decimal mark: dot or comma."), "NAME"},
        {"dates", Text::tr("How to read 01/02/2024: dmy or mdy."), "ORDER"},
        {"text", Text::tr("Turn these text columns into features with the encoder."), "A,B"},
        {"encoder", Text::tr("The text encoder: a model's folder or hub name, or ngram."), "MODEL"},
        {"download", Text::tr("Allow the encoder to be downloaded. Its name is sent, and any Hugging Face "
                              "token of yours, but no data.")},
        {"index-date",
         Text::tr("Use only the events up to this date, to a joined column's dates, or to first-discharge."),
         "DATE"},
        {"window", Text::tr("The task is what follows within so many days of the index date."), "DAYS"},
        {"ignore-text", Text::tr("Leave this text of the health records out."), "TEXT"},
        {"keep-task-texts", Text::tr("Keep the texts of health records that give the task away.")},
        {"task", Text::tr("What the data is for: a column or, in records, a condition."), "COL"},
        {"sensitive",
         Text::tr("The columns to hide or, in records, conditions such as \"abuse=*abuse*|*overdose*\"."),
         "COL[,COL]"},
        {"disclose",
         Text::tr("Show the method the sensitive values of only this share of the training nodes."), "SHARE"},
        {"group",
         Text::tr("Rows with the same value here are one person's, and stay on one side of every split."),
         "COL"},
        {"group-identical", Text::tr("Keep identical rows on one side of every split.")},
        {"seed", Text::tr("The seed of the split and of training; 0 by default."), "N"},
    });
}

void Arguments::addLayoutOptions() {
    _parser.addOptions({
        {"encoding", Text::tr("The encoding of the text files, such as GBK or Windows-1252."), "NAME"},
        {"header", Text::tr("Whether the node table's first row names its columns."), "yes|no"},
        {"names", Text::tr("Names for the node table's columns."), "A,B"},
        {"first-row", Text::tr("The number of the first row, where the ids are row numbers."), "0|1"},
        {"edge-shape", Text::tr("How the edge file holds its edges: list, adjacency, matrix or index."),
         "SHAPE"},
        {"ends", Text::tr("The edge file's two columns of ids, by name or by number from 1."), "A,B"},
        {"weighted", Text::tr("Use the edges' weights.")},
        {"weight", Text::tr("Use the weights in this column of the edge file."), "COL"},
        {"things", Text::tr("The edges link people to things, such as films or clubs.")},
    });
}

bool Arguments::has(const QString& option) const {
    // Unlike isSet(), this does not warn of an option that the command lacks.
    return _parser.optionNames().contains(option);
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
    if (has("separator"))
        options.separator = separatorNames()[choice("separator", separatorNames().keys())];
    if (has("decimal"))
        options.decimalMark = choice("decimal", {"dot", "comma"}) == "dot" ? '.' : ',';
    if (has("dates"))
        options.dateOrder =
            choice("dates", {"dmy", "mdy"}) == "dmy" ? DateOrder::DayFirst : DateOrder::MonthFirst;
    if (has("id"))
        options.id = value("id");
    for (const auto& [option, kind] : kindOptions().asKeyValueRange())
        for (const QString& name : list(option))
            options.kinds[name] = kind;
    for (const auto& [name, unknown] : pairs("unknown"))
        options.unknown[name] << unknown;
    for (const auto& [name, kept] : pairs("not-unknown"))
        options.notUnknown[name] << kept;
    if (options.encoding = value("encoding"); has("encoding"))
        requireEncoding(options.encoding);
    if (has("header"))
        options.header = choice("header", {"yes", "no"}) == "yes";
    options.names = list("names");
    options.firstRow = has("first-row") ? choice("first-row", {"0", "1"}).toInt() : 0;
    options.edges = {.ends = list("ends"),
                     .weighted = has("weighted") || has("weight"),
                     .weight = value("weight"),
                     .things = has("things")};
    if (has("ends") && (options.edges.ends.size() != 2 || options.edges.ends[0] == options.edges.ends[1]))
        throw UsageError(Text::tr("--ends needs two different columns."));
    if (has("edge-shape"))
        options.edges.shape =
            static_cast<EdgeShape>(edgeShapeKeys().indexOf(choice("edge-shape", edgeShapeKeys())));
    return options;
}

DataRequest Arguments::data() const {
    const QStringList sources{"nodes", "graph", "records", "example"};
    if (std::count_if(sources.begin(), sources.end(), [&](const QString& source) { return has(source); }) !=
        1)
        throw UsageError(Text::tr("Give exactly one of --nodes, --graph, --records and --example."));
    if ((has("edges") || has("similarity")) && (!has("nodes") || has("edges") == has("similarity")))
        throw UsageError(Text::tr("Only --nodes takes --edges or --similarity, and not both."));
    if ((has("index-date") && !has("records")) || (has("window") && !has("index-date")))
        throw UsageError(Text::tr("--index-date needs --records, and --window needs --index-date."));
    return {.nodes = optional("nodes"),
            .edges = optional("edges"),
            .graph = optional("graph"),
            .records = optional("records"),
            .example = has("example"),
            .options = importOptions(),
            .encoded = list("text"),
            .encoder = {optional("encoder"), has("download")},
            .onlyEmbedded = has("only-embedded") ? required("embedding") : QString(),
            .joined = _parser.values("join"),
            .recordOptions = {value("index-date"),
                              has("window") ? std::optional(static_cast<int>(whole("window", 1, 50'000)))
                                            : std::nullopt,
                              has("records") ? list("sensitive") : QStringList()}};
}

QStringList Arguments::columns(const QString& option) const {
    const QStringList names = list(option);
    if (names.isEmpty())
        throw UsageError(fill(Text::tr("--%1 needs the names of columns, or none."), option));
    return names == QStringList{"none"} ? QStringList() : names;
}

Recipient Arguments::recipient() const {
    Recipient recipient{
        .knowsGraph = has("knows-graph"), .getsIds = has("keep-ids"), .getsTask = has("send-task")};
    if (has("known"))
        recipient.known = columns("known");
    for (const QString& file : has("earlier") ? _parser.values("earlier") : QStringList())
        recipient.earlierFiles << QFileInfo(file).absoluteFilePath();
    for (const QString& given : has("limit") ? _parser.values("limit").join(',').split(',') : QStringList()) {
        bool isNumber = false;
        const double risk = given.section('=', 1).toDouble(&isNumber);
        if (!isNumber || !(risk >= 0 && risk <= 1))
            throw UsageError(
                fill(Text::tr("--limit needs the form THREAT=RISK, with a risk from 0 to 1, not %1."),
                     quoted(given)));
        const QString& threat = threatNamed(given.section('=', 0, 0).trimmed()).key;
        if (recipient.limits.value(threat, risk) != risk)
            throw UsageError(fill(Text::tr("--limit gives %1 two limits."), threat));
        recipient.limits[threat] = risk;
    }
    return recipient;
}

StudyPlan Arguments::plan() const {
    StudyPlan plan{.task = list("task").value(0),
                   .sensitive = list("sensitive"),
                   .ignored = list("ignore"),
                   .included = list("feature"),
                   .rescaled = list("rescale"),
                   .ignoredTexts = _parser.values("ignore-text"),
                   .keepTaskTexts = has("keep-task-texts"),
                   .recipient = recipient(),
                   .group = value("group"),
                   .groupIdentical = has("group-identical"),
                   .similarityUsesSensitive = has("similarity-with-sensitive"),
                   .furtherTasks = list("task").mid(1),
                   .needed = list("need")};
    if (has("records"))
        for (QString& name : plan.sensitive)
            name = secretName(name);
    if (has("fit-for"))
        plan.fittedFor = columns("fit-for");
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
        const auto [step, name] = has("then") ? splitStepKey(key) : std::pair(std::size_t{0}, key);
        given[step][name] = setting;
    }
    const Method& first = has("method") ? methodNamed(value("method")) : recommendedMethod();
    Recipe recipe{optional("embedding"), {{&first, resolveSettings(first, given[0])}}};
    if (has("then")) {
        const Method& second = methodNamed(value("then"));
        recipe.steps.push_back({&second, resolveSettings(second, given[1])});
    }
    return recipe;
}

SweepPlan Arguments::sweep() const {
    SweepPlan sweep{.study = plan(),
                    .methods = has("method") ? list("method") : QStringList{recommendedMethod().key},
                    .seeds = count("seeds", 1)};
    sweep.methods.removeDuplicates();

    sweep.paperProtocol = has("paper-protocol");
    sweep.auditedSeeds = sweep.paperProtocol ? 0 : sweep.auditedSeeds;
    sweep.budget = count("budget", sweep.budget);
    if (has("embedding"))
        sweep.embeddingFile = QFileInfo(required("embedding")).absoluteFilePath();
    for (const auto& [key, setting] : pairs("set"))
        sweep.fixed[key] = setting;
    for (const QString& given : _parser.values("vary")) {
        if (given.endsWith('='))
            throw UsageError(fill(Text::tr("--%1 needs the form NAME=VALUE, not %2."), QStringLiteral("vary"),
                                  quoted(given)));
        sweep.axes.push_back({given.section('=', 0, 0).trimmed(), given.section('=', 1)});
    }
    const QStringList strategies{"grid", "random", "adaptive"};
    if (has("strategy"))
        sweep.strategy = static_cast<Strategy>(strategies.indexOf(choice("strategy", strategies)));
    return sweep;
}

Shard Arguments::shard() const {
    if (!has("shard"))
        return {};
    const auto match = QRegularExpression(R"(^(\d{1,6})/(\d{1,6})$)").match(value("shard"));
    const Shard shard{match.captured(1).toInt(), match.captured(2).toInt()};
    if (shard.count < 1 || shard.index > shard.count)
        throw UsageError(fill(Text::tr("--shard needs the form I/N, with I from 1 to N, not %1."),
                              quoted(value("shard"))));
    // The first shard takes the first run. 0 stands for N, so that job arrays may count from either.
    return {shard.index + shard.count - 1, shard.count};
}

void requireSensitive(const StudyPlan& plan) {
    if (plan.sensitive.isEmpty())
        throw UsageError(Text::tr("Name the columns to hide with --sensitive."));
}

} // namespace gv
