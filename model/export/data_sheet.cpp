#include "model/export/data_sheet.h"

#include "model/audit/drift.h"
#include "model/audit/summary.h"
#include "model/clearance/link_budget.h"

#include <QDate>

namespace gv {
namespace {

/// A code span, which shows a user's text as it is both in Markdown and as plain text.
QString literal(const QString& text) {
    QString fence = "`";
    while (text.contains(fence))
        fence += '`';
    const QString pad = text.contains('`') ? " " : "";
    return fence + pad + text.simplified() + pad + fence;
}

QString literals(QStringList names) {
    std::ranges::transform(names, names.begin(), literal);
    return names.join(", ");
}

// The recipes name no column, so no name can break them. Only an empty cell is unknown: "NA" and "None" may
// be labels.

QString pythonRecipe(bool withLabels, bool withTable) {
    QString code = R"(import pandas as pd

def read(name, dtype={"id": str}):
    return pd.read_csv(name, dtype=dtype, keep_default_na=False, na_values=[""]).set_index("id")

vectors = read("release.csv")
cohorts = vectors.groupby(list(vectors)).ngroup()
)";
    code += withTable ? "rows = read(\"synthetic.csv\")\n" : "rows = vectors\n";
    if (withLabels)
        code += R"(labels = read("labels.csv", str)

from sklearn.compose import make_column_selector, make_column_transformer
from sklearn.ensemble import HistGradientBoostingClassifier
from sklearn.model_selection import GroupKFold, cross_val_score
from sklearn.pipeline import make_pipeline
from sklearn.preprocessing import OneHotEncoder

outcome = labels.iloc[:, 0].dropna()
rows, cohorts = rows.loc[outcome.index], cohorts[outcome.index]
levels = OneHotEncoder(handle_unknown="ignore", max_categories=50, sparse_output=False)
model = make_pipeline(
    make_column_transformer((levels, make_column_selector(dtype_exclude="number")), remainder="passthrough"),
    HistGradientBoostingClassifier(max_depth=4),
)
print(cross_val_score(model, rows, outcome, groups=cohorts, cv=GroupKFold(5)))
model.fit(rows, outcome)
)";
    return "```python\n" + code + "```";
}

QString rRecipe(bool withLabels, bool withTable) {
    QString code = R"(read <- function(name, classes = c(id = "character"))
  read.csv(name, colClasses = classes, na.strings = "", check.names = FALSE, stringsAsFactors = TRUE)

vectors <- read("release.csv")
cohorts <- as.integer(factor(do.call(paste, vectors[-1])))
folds <- sample(rep_len(1:5, max(cohorts)))[cohorts]
)";
    code += withTable ? "rows <- read(\"synthetic.csv\")[-1]\n" : "rows <- vectors[-1]\n";
    if (withLabels)
        code += R"(labels <- read("labels.csv", "character")
model <- rpart::rpart(.outcome ~ ., data.frame(rows, .outcome = factor(labels[[2]])), xval = folds[!is.na(labels[[2]])])
)";
    return "```r\n" + code + "```";
}

QStringList fileLines(const Recipient& recipient, bool withTable) {
    QStringList files{"`release.csv`: " +
                      (recipient.getsIds
                           ? Text::tr("each person's id and vector, in a random order.")
                           : Text::tr("each person's pseudonym and vector, in a random order."))};
    if (withTable)
        files << "`synthetic.csv`: " +
                     Text::tr("a drawn row for each person, in the owner's columns and in the same order.");
    if (recipient.getsTask)
        files << "`labels.csv`: " + Text::tr("each person's true label for each task, or an empty cell if it "
                                             "is unknown, in the same order.");
    return files << "`report.pdf`, `report.html`: " + Text::tr("the assessment of its risks.")
                 << "`SHA256SUMS`: " +
                        Text::tr("checksums, for `graphveil-cli verify .` or `sha256sum -c SHA256SUMS`.");
}

QStringList tableAdvice(const Run& run) {
    const bool withLabels = run.study->plan.recipient.getsTask;
    QStringList advice{
        Text::tr("The table is good for describing these people as a whole, and for fitting and explaining a "
                 "model that you then run on real rows of your own people."),
        Text::tr("It is no good for any one person, for rare levels or extreme values, which are never "
                 "drawn, or for testing a hypothesis: its errors are larger than its size suggests."),
        withLabels
            ? Text::tr("The labels shaped the draws. An outcome that was not sent is served only as far as "
                       "the vectors hold it.")
            : Text::tr(
                  "No labels shaped the draws, so an outcome is served only as far as the vectors hold it.")};
    for (const TableUtility& model : run.audit.utility.table)
        advice << fill(Text::tr("Fitted on the synthetic table, %1 for %2: AUC %3 on real people, against %4 "
                                "if fitted on real rows."),
                       attackerLabel(model.model), literal(model.task), decimals(model.auc, 3),
                       decimals(model.rawAuc, 3));
    QStringList kept;
    for (const Score& column : run.audit.utility.columns)
        if (run.study->dataset->findColumn(column.name) != nullptr)
            kept << literal(column.name) + ' ' + percent(column.value);
    return advice << fill(
               Text::tr("How much of each column the vectors keep, the rest being filled in by chance: %1."),
               kept.join(", "));
}

} // namespace

QString dataSheet(const ClearedRelease& release, const Cover& cover, bool isLaterBatch) {
    const Run& run = release.shown();
    const Study& study = *run.study;
    const Recipient& recipient = study.plan.recipient;
    const bool withTable = !release.table().empty();
    QStringList parts{"# " + Text::tr("Data sheet")};
    if (withTable)
        parts << "**" + Text::tr("The values in synthetic.csv are drawn at random. They are no one's own.") +
                     "** " +
                     Text::tr("Each row was drawn from a person's vector, and from their labels if those are "
                              "sent, by a model of other people.");
    const Rows rows = run.released();
    const int people = study.view.personsOf(rows).count;
    parts << fill(Text::tr("%1 people, each with a vector of length %2. Written by Graphveil %3 on %4."),
                  people, run.release->vectors.cols(), GRAPHVEIL_VERSION,
                  QDate::currentDate().toString(Qt::ISODate));
    if (people < std::ssize(rows))
        parts << fill(Text::tr("Some have several rows, which makes %1 in all. You cannot tell whose a row "
                               "is, so folds of these rows can flatter a model. Test it on your own people."),
                      rows.size());
    if (isLaterBatch) {
        parts << Text::tr("These are further people in the space of an earlier package. Models that were "
                          "fitted on it apply to them unchanged.") +
                     ' ' + Text::tr("The figures below are pooled over them and the earlier people.");
        QStringList drifted = driftedColumns(study, run.batch);
        // The name of a rare clinical text could point to a person.
        for (QString& name : drifted)
            name = study.dataset->findColumn(name) != nullptr ? name : Text::tr("clinical texts");
        drifted.removeDuplicates();
        if (!drifted.isEmpty())
            parts << fill(
                Text::tr("These people drift from the earlier ones in %1, so check your models on them."),
                literals(drifted));
    }
    for (const auto& [line, said] : {std::pair{Text::tr("For: %1"), cover.to},
                                     {Text::tr("Purpose: %1"), cover.purpose},
                                     {Text::tr("May be kept: %1"), cover.retention}})
        if (!said.isEmpty())
            parts << fill(line, literal(said));
    if (study.task)
        parts << fill(Text::tr("It is meant to serve the task %1."), literals(study.taskNames()));

    QStringList advice = withTable ? tableAdvice(run) : QStringList();
    advice << Text::tr("People may share a vector on purpose. Do not drop them as duplicates, and keep them "
                       "in one fold, as the recipes do.")
           << Text::tr("The vectors are inputs for models, and their numbers have no meaning one by one. Do "
                       "not try to identify anyone, or to join this with other data about them.");
    parts << "## " + Text::tr("Files") << "- " + fileLines(recipient, withTable).join("\n- ")
          << "## " + Text::tr("Using it") << "- " + advice.join("\n- ") << "## " + Text::tr("Loading it")
          << pythonRecipe(recipient.getsTask, withTable) << rRecipe(recipient.getsTask, withTable)
          << "## " + Text::tr("Its risks")
          << literal(summarise(run.audit.assessment, recipient, Audience::Recipient).headline() + ' ' +
                     Text::tr("That holds for a recipient of this kind:") + ' ' +
                     recipientLines(recipient).join(' '));
    if (const QStringList links = linkGuarantee(run); !links.isEmpty())
        parts << links.join(' ');
    return parts.join("\n\n") + '\n';
}

} // namespace gv
