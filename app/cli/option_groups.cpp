#include "app/cli/option_groups.h"

#include "model/audit/threat.h"
#include "model/data/conditions.h"
#include "model/io/bytes/text_source.h"
#include "model/methods/registry.h"
#include "model/report/command_text.h"
#include "model/study/example.h"

namespace gv {
namespace {

void addSourceOptions(Options& options, DataRequest& data) {
    options.text("nodes", "FILE", Text::tr("A table with one row per person."), data.nodes);
    options.text("edges", "FILE", Text::tr("An edge list for the node table."), data.edges);
    options.repeated("join", "FILE",
                     Text::tr("Add the columns of a table, of JSON lists or of a matrix, by id."),
                     [&](const QString& file) { data.joined << file; });
    options.text("graph", "FILE", Text::tr("A graph file with node attributes."), data.graph);
    options.text("records", "DIR", Text::tr("A folder of health records."), data.records);
    options.flag("example", Text::tr("The built-in synthetic clinic network."), data.example);
    options.list("text", "A,B", Text::tr("Turn these text columns into features with the encoder."),
                 data.encoded);
    addEncoderOptions(options, data.encoder);
    options.text(
        "index-date", "DATE",
        Text::tr("Use only the events up to this date, to a joined column's dates, or to first-discharge."),
        data.recordOptions.indexDate);
    options.whole("window", Text::tr("The task is what follows within so many days of the index date."),
                  data.recordOptions.window, 1, 50'000);
}

void addTableOptions(Options& options, ImportOptions& table) {
    options.once("id", "COL", Text::tr("The id column; \"\" for row numbers."),
                 [&](const QString& id) { table.id = id; });
    for (const auto& [name, help] :
         {std::pair{"category", Text::tr("Read these columns as categories.")},
          {"number", Text::tr("Read these columns as numbers.")},
          {"date", Text::tr("Read these columns as dates.")},
          {"list", Text::tr("Read these columns as lists of items, such as Comedy|Drama.")},
          {"plain-text", Text::tr("Read these columns as free text.")}})
        options.repeated(name, "A,B", help, [&table, kind = kindOptions()[name]](const QString& columns) {
            for (const QString& column : splitList(columns))
                table.kinds[column] = kind;
        });
    options.pairs("unknown", "COL=VALUE", Text::tr("Take this value of this column as unknown."),
                  [&](const QString& column, const QString& value) { table.unknown[column] << value; });
    options.pairs("not-unknown", "COL=VALUE",
                  Text::tr("Take this value of this column, such as NA, as a category."),
                  [&](const QString& column, const QString& value) { table.notUnknown[column] << value; });
    options.pairs("merge", "COL=VALUE",
                  Text::tr("Read all the values that are named for this column as one class."),
                  [&](const QString& column, const QString& value) { table.merged[column] << value; });
    options.choice("separator", Text::tr("The node table's separator: comma, semicolon, tab, bar or space."),
                   separatorNames().keys(),
                   [&](int place) { table.separator = separatorNames().values().at(place); });
    options.choice("decimal", Text::tr("The decimal mark: dot or comma."), {"dot", "comma"},
                   [&](int place) { table.decimalMark = place == 0 ? '.' : ','; });
    options.choice("dates", Text::tr("How to read 01/02/2024: dmy or mdy."), {"dmy", "mdy"}, [&](int place) {
        table.dateOrder = place == 0 ? DateOrder::DayFirst : DateOrder::MonthFirst;
    });
    options.once("encoding", "NAME", Text::tr("The encoding of the text files, such as GBK or Windows-1252."),
                 [&](const QString& name) { requireEncoding(table.encoding = name); });
    options.choice("header", Text::tr("Whether the node table's first row names its columns."), {"yes", "no"},
                   [&](int place) { table.header = place == 0; });
    options.list("names", "A,B", Text::tr("Names for the node table's columns."), table.names);
    options.choice("first-row", Text::tr("The number of the first row, where the ids are row numbers."),
                   {"0", "1"}, [&](int place) { table.firstRow = place; });
}

void addEdgeOptions(Options& options, EdgeOptions& edges) {
    options.choice("edge-shape",
                   Text::tr("How the edge file holds its edges: list, adjacency, matrix or index."),
                   edgeShapeKeys(), [&](int place) { edges.shape = static_cast<EdgeShape>(place); });
    options.list("ends", "A,B", Text::tr("The edge file's two columns of ids, by name or by number from 1."),
                 edges.ends);
    options.flag("weighted", Text::tr("Use the edges' weights."), edges.weighted);
    options.text("weight", "COL", Text::tr("Use the weights in this column of the edge file."), edges.weight);
    options.flag("things", Text::tr("The edges link people to things, such as films or clubs."),
                 edges.things);
    options.then([&] {
        edges.weighted = edges.weighted || !edges.weight.isEmpty();
        if (options.has("ends") && (edges.ends.size() != 2 || edges.ends[0] == edges.ends[1]))
            throw UsageError(Text::tr("--ends needs two different columns."));
    });
}

void addRoleOptions(Options& options, StudyPlan& plan) {
    options.once("task", "COL[,COL]", Text::tr("What the data is for: columns or, in records, conditions."),
                 [&](const QString& tasks) { plan.task = tasks; });
    options.list(
        "sensitive", "COL[,COL]",
        Text::tr("The columns to hide or, in records, conditions such as \"abuse=*abuse*|*overdose*\"."),
        plan.sensitive);
    options.list("ignore", "A,B", Text::tr("Leave these columns out."), plan.ignored);
    options.list("feature", "A,B", Text::tr("Use these columns though they start as ignored."),
                 plan.included);
    options.list("need", "A,B", Text::tr("Columns that the vectors must keep, at a cost to the rest."),
                 plan.needed);
    options.repeated("ignore-text", "TEXT", Text::tr("Leave this text of the health records out."),
                     [&](const QString& text) { plan.ignoredTexts << text; });
    options.flag("keep-task-texts", Text::tr("Keep the texts of health records that give the task away."),
                 plan.keepTaskTexts);
    options.number("similarity", "T", Text::tr("Link similar rows instead; T lies between 0 and 1."),
                   plan.similarity);
    options.flag("similarity-with-sensitive",
                 Text::tr("Compare the sensitive columns too, so that the links carry them."),
                 plan.similarityUsesSensitive);
    options.list("rescale", "A,B", Text::tr("Scale these columns to [-1, 1] for --similarity."),
                 plan.rescaled);
    options.number("disclose", "SHARE",
                   Text::tr("Show the method the sensitive values of only this share of the training nodes."),
                   plan.disclose);
    options.text(
        "group", "COL",
        Text::tr("Rows with the same value here are one person's, and stay on one side of every split."),
        plan.group);
    options.flag("group-identical", Text::tr("Keep identical rows on one side of every split."),
                 plan.groupIdentical);
    options.whole("seed", Text::tr("The seed of the split and of training; 0 by default."), plan.seed, 0,
                  (std::int64_t{1} << 53) - 1);
}

void addLinkOptions(Options& options, StudyPlan& plan) {
    options.number("link-epsilon", "E",
                   Text::tr("Make the links differentially private at this ε. Lower is more private."),
                   plan.linkEpsilon, lowestLinkEpsilon, highestLinkEpsilon);
    options.number("link-delta", "D",
                   Text::tr("The δ of private links; by default a power of ten, at most 1 / (100 × people)."),
                   plan.linkDelta, lowestLinkDelta, highestLinkDelta);
    options.then([&] {
        if (plan.linkDelta && !plan.linkEpsilon && !options.has("vary"))
            throw UsageError(fill(Text::tr("%1 needs --%2."), "--link-delta", "link-epsilon"));
    });
}

double linkTotalIn(const QString& given) {
    const double total = given == "none" ? HUGE_VAL : given.toDouble();
    if (!(total > 0))
        throw UsageError(
            fill(Text::tr("--link-total needs a number above 0, or none, not %1."), quoted(given)));
    return total;
}

void finishStudy(const Options& options, StudyRequest& request) {
    const auto has = [&](const char* name) { return options.has(name); };
    if (std::ranges::count_if(std::array{"nodes", "graph", "records", "example"}, has) != 1)
        throw UsageError(Text::tr("Give exactly one of --nodes, --graph, --records and --example."));
    if ((has("edges") || has("similarity")) && (!has("nodes") || has("edges") == has("similarity")))
        throw UsageError(Text::tr("Only --nodes takes --edges or --similarity, and not both."));
    if ((has("index-date") && !has("records")) || (has("window") && !has("index-date")))
        throw UsageError(Text::tr("--index-date needs --records, and --window needs --index-date."));
    StudyPlan& plan = request.plan;
    if (has("records")) {
        request.data.recordOptions.secrets = plan.sensitive;
        std::ranges::transform(plan.sensitive, plan.sensitive.begin(), secretName);
    }
    if (has("example") && !has("task") && !has("sensitive")) {
        plan.task = examplePlan().task;
        plan.sensitive = examplePlan().sensitive;
    }
}

/// Names, or "none".
void addKnownColumns(Options& options, const QString& name, const QString& help,
                     std::optional<QStringList>& target) {
    options.repeated(name, "A,B|none", help, [name, &target](const QString& given) {
        const QStringList names = splitList(given);
        if (names.isEmpty())
            throw UsageError(fill(Text::tr("--%1 needs the names of columns, or none."), name));
        target = target.value_or(QStringList()) + (names == QStringList{"none"} ? QStringList() : names);
    });
}

void readLimit(QMap<QString, double>& limits, const QString& given) {
    bool isNumber = false;
    const double risk = given.section('=', 1).toDouble(&isNumber);
    if (!isNumber || !(risk >= 0 && risk <= 1))
        throw UsageError(fill(
            Text::tr("--limit needs the form THREAT=RISK, with a risk from 0 to 1, not %1."), quoted(given)));
    const QString& threat = threatNamed(given.section('=', 0, 0).trimmed()).key;
    if (limits.value(threat, risk) != risk)
        throw UsageError(fill(Text::tr("--limit gives %1 two limits."), threat));
    limits[threat] = risk;
}

} // namespace

void addStudyOptions(Options& options, StudyRequest& request, bool takesBoth) {
    addSourceOptions(options, request.data);
    addRoleOptions(options, request.plan);
    addLinkOptions(options, request.plan);
    addTableOptions(options, request.data.options);
    addEdgeOptions(options, request.data.options.edges);
    options.then([&, takesBoth] {
        if (takesBoth || options.operands().isEmpty())
            finishStudy(options, request);
        else if (request.data != DataRequest() || request.plan != StudyPlan())
            throw UsageError(Text::tr("Give either a project, or data and roles."));
    });
}

void addRecipientOptions(Options& options, RecipientChanges& changes) {
    addKnownColumns(
        options, "known",
        Text::tr("Exactly what the recipient knows of each person. Without it, the worst is assumed."),
        changes.known);
    options.flag("knows-graph", Text::tr("The recipient has the graph."), changes.knowsGraph);
    options.repeated(
        "earlier", "FILE", Text::tr("An earlier release of the same people that the recipient has."),
        [&](const QString& file) { changes.earlierFiles << QFileInfo(file).absoluteFilePath(); });
    options.flag("keep-ids", Text::tr("The recipient gets the real ids."), changes.getsIds);
    options.flag("pseudonyms", Text::tr("The recipient gets pseudonyms, as by default."), changes.getsIds,
                 false);
    options.flag("send-task", Text::tr("The recipient gets the task's labels."), changes.getsTask);
    options.flag("no-labels", Text::tr("The recipient gets no labels, as by default."), changes.getsTask,
                 false);
    options.repeated(
        "limit", "THREAT=RISK[,...]",
        Text::tr("The highest risk to accept, from 0 to 1. By default inference=0.2,reidentification=0.09."),
        [&](const QString& limits) {
            for (const QString& given : limits.split(','))
                readLimit(changes.limits, given);
        });
    options.once(
        "link-total", "E|none",
        Text::tr("The most ε that all sendings may spend on the links; by default that of the first."),
        [&](const QString& given) { changes.linkTotal = linkTotalIn(given); });
}

void addRecipientOptions(Options& options, RecipientChanges& changes, StudyPlan& plan) {
    addRecipientOptions(options, changes);
    addKnownColumns(options, "fit-for",
                    Text::tr("Tell the method that these columns are known, in place of those of --known."),
                    plan.fittedFor);
    options.then([&] { plan.recipient = changes.appliedTo({}); });
}

void addEmbeddingOptions(Options& options, QString& file, DataRequest& data) {
    options.text("embedding", "FILE", Text::tr("An embedding made elsewhere."), file);
    options.repeated("only-embedded", {},
                     Text::tr("Leave out the people who have no vector in that embedding."),
                     [&](const QString&) {
                         options.require("embedding");
                         data.onlyEmbedded = file;
                     });
}

void addEncoderOptions(Options& options, EncoderChoice& encoder) {
    options.text("encoder", "MODEL", Text::tr("The text encoder: a model's folder or hub name, or ngram."),
                 encoder.model);
    options.flag("download",
                 Text::tr("Allow the encoder to be downloaded. Its name is sent, and any Hugging "
                          "Face token of yours, but no data."),
                 encoder.mayDownload);
}

void addMethodOptions(Options& options, RunRequest& request) {
    Recipe& recipe = request.recipe;
    using Given = std::array<QMap<QString, QString>, 2>;
    const auto given = std::make_shared<Given>();
    recipe.steps = {{&recommendedMethod(), {}}};
    options.once("method", "M", Text::tr("The method; see the command \"methods\"."),
                 [&](const QString& key) { recipe.steps[0].method = &methodNamed(key); });
    options.once("then", "M", Text::tr("A second method, run on the first one's release."),
                 [&](const QString& key) {
                     recipe.steps.push_back({&methodNamed(key), {}});
                 });
    options.pairs("set", "KEY=VALUE", Text::tr("Set a parameter; then.KEY for the second method."),
                  [&recipe, given](const QString& key, const QString& value) {
                      const auto [step, name] =
                          recipe.steps.size() > 1 ? splitStepKey(key) : std::pair(std::size_t{0}, key);
                      (*given)[step][name] = value;
                  });
    options.then([&, given] {
        for (std::size_t step = 0; step < recipe.steps.size(); ++step)
            recipe.steps[step].settings = resolveSettings(*recipe.steps[step].method, (*given)[step]);
        request.mayNarrow = leavesWidthOpen(*recipe.steps.back().method, (*given)[recipe.steps.size() - 1]);
    });
}

void addSearchedMethods(Options& options, std::vector<const Method*>& methods) {
    options.repeated("method", "M[,M]", Text::tr("Search only these methods."), [&](const QString& keys) {
        for (const QString& key : splitList(keys))
            methods.push_back(&methodNamed(key));
    });
}

void addResultsFolder(Options& options, QString& folder) {
    options.text("out", "DIR", Text::tr("The folder for the results."), folder);
    options.require("out");
}

void addSendOptions(Options& options, SendRequest& request, const QString& outValue, const QString& outHelp) {
    options.text("out", outValue, outHelp, request.place);
    options.require("out");
    options.whole("run",
                  Text::tr("The project's run; by default the starred one, or the best within your limits."),
                  request.run);
    options.flag("accept-untested", Text::tr("Pass the findings that have too few people to be judged."),
                 request.acceptsUntested);
    Cover& cover = request.cover;
    options.text("to", "NAME", Text::tr("Who gets it."), cover.to);
    options.text("purpose", "TEXT", Text::tr("What it is for."), cover.purpose);
    options.text("author", "NAME", Text::tr("Who prepared it."), cover.author);
    options.text("source", "TEXT",
                 Text::tr("Where the data comes from. The project keeps this and the next four."),
                 cover.source);
    options.text("collected", "TEXT", Text::tr("When it was collected."), cover.collected);
    options.text("legal-basis", "TEXT", Text::tr("The legal basis for sharing it."), cover.legalBasis);
    options.text("retention", "TEXT", Text::tr("How long the recipient may keep it."), cover.retention);
    options.text("limits-reason", "TEXT", Text::tr("Why these limits were chosen."), cover.limitsReason);
}

} // namespace gv
