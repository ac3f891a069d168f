#include "model/export/data_sheet.h"

#include "model/audit/summary.h"

#include <QDate>
#include <QRegularExpression>

namespace gv {
namespace {

/// So that Markdown shows a user's text as it is.
QString literal(const QString& text) {
    static const QRegularExpression mark(R"([\\`*_\[\]<>&|!#~])");
    return text.simplified().replace(mark, R"(\\0)");
}

QString loadingCode(bool withLabels) {
    QStringList python{"import pandas as pd",
                       R"(data = pd.read_csv("release.csv", dtype={"id": str}, index_col="id"))"};
    QStringList r{R"(data <- read.csv("release.csv", colClasses = c(id = "character")))"};
    if (withLabels) {
        python << R"(data = data.join(pd.read_csv("labels.csv", dtype={"id": str}, index_col="id")))";
        r << R"(data <- merge(data, read.csv("labels.csv", colClasses = c(id = "character")), by = "id"))";
    }
    return "```python\n" + python.join('\n') + "\n```\n\n```r\n" + r.join('\n') + "\n```";
}

} // namespace

QString dataSheet(const ClearedRelease& release, const Cover& cover, bool isLaterBatch) {
    const Run& run = release.run();
    const Study& study = *run.study;
    const Recipient& recipient = study.plan.recipient;
    QStringList parts{
        "# " + Text::tr("Data sheet"),
        fill(Text::tr("%1 people, each with a vector of length %2. Written by Graphveil %3 on %4."),
             run.released().size(), run.release->vectors.cols(), GRAPHVEIL_VERSION,
             QDate::currentDate().toString(Qt::ISODate))};
    if (isLaterBatch)
        parts << Text::tr("These are further people in the space of an earlier package. Models that were "
                          "fitted on it apply to them unchanged.");
    if (!cover.to.isEmpty())
        parts << fill(Text::tr("For: %1"), literal(cover.to));
    if (!cover.purpose.isEmpty())
        parts << fill(Text::tr("Purpose: %1"), literal(cover.purpose));
    if (study.task)
        parts << literal(fill(Text::tr("It is meant to serve the task %1."), quoted(study.task->name)));

    QStringList files{"`release.csv`: " +
                      (recipient.getsIds
                           ? Text::tr("each person's id and vector, in a random order.")
                           : Text::tr("each person's pseudonym and vector, in a random order."))};
    if (recipient.getsTask)
        files << "`labels.csv`: " +
                     Text::tr("each person's label for the task, or an empty cell if it is unknown.");
    files << "`report.pdf`, `report.html`: " + Text::tr("the assessment of its risks.")
          << "`SHA256SUMS`: " +
                 Text::tr("checksums, for `graphveil-cli verify .` or `sha256sum -c SHA256SUMS`.");
    parts << "## " + Text::tr("Files") << "- " + files.join("\n- ") << "## " + Text::tr("Loading it")
          << loadingCode(recipient.getsTask) << "## " + Text::tr("Using it");
    if (!run.audit.assessment.ceilings.empty())
        parts << Text::tr("Several people share each vector on purpose. Do not drop them as duplicates.");
    parts << Text::tr("The numbers are inputs for models, and have no meaning one by one. Do not try to "
                      "identify anyone, or to join this with other data about them.")
          << literal(summarise(run.audit.assessment, recipient, Audience::Recipient).headline() + ' ' +
                     Text::tr("That holds for a recipient of this kind:") + ' ' +
                     recipientLines(recipient).join(' '));
    return parts.join("\n\n") + '\n';
}

} // namespace gv
