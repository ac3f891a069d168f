#include "model/report/study_report.h"

#include "model/audit/reasons.h"
#include "model/audit/summary.h"
#include "model/report/charts.h"
#include "model/sweep/pareto.h"
#include "model/sweep/run_filter.h"

namespace gv {

namespace {

void writePins(Document& document, const std::vector<Pin>& pins) {
    if (!pins.empty())
        document.heading(Text::tr("Pinned views"));
    for (const Pin& pin : pins)
        document.pictures({QImage::fromData(pin.png)},
                          QString(pin.caption + ' ' +
                                  (pin.run > 0 ? fill(Text::tr("(%1; run %2)"), pin.title, pin.run)
                                               : '(' + pin.title + ')'))
                              .trimmed());
}

void writeRuns(Document& document, const RunRecords& runs, const QString& utility) {
    constexpr qsizetype mostListed = 200;
    const QStringList figures{riskKey("inference"), utility, "retained_r2"};
    QStringList headers{Text::tr("Runs"), Text::tr("Method"), Text::tr("Decision")};
    for (const QString& key : figures.first(utility == figures.last() ? 2 : 3))
        headers << metricNamed(key).label;
    QList<QStringList> rows;
    for (const SeedGroup& group : groupOverSeeds(runs)) {
        QStringList numbers;
        for (const RunRecord* run : group.runs)
            numbers << asText(run->number);
        const RunRecord& gravest = group.gravest();
        QStringList row{
            numbers.join(", "),
            QString(gravest.recipe.label() + ' ' + gravest.recipe.changes() + ' ' + gravest.notes.name)
                .trimmed(),
            gravest.state() + (gravest.deciding ? ": " + outcomeReason(*gravest.deciding) : QString())};
        for (const QString& key : figures)
            row << group.spread(key).text();
        rows << row;
    }
    document.heading(Text::tr("The table of runs"));
    document.table(headers, rows.mid(0, mostListed));
    document.note(fill(Text::tr("%1 of %2 settings. Over seeds, a figure is the mean and a standard "
                                "deviation, and the decision is the gravest."),
                       std::min(mostListed, rows.size()), rows.size()));
}

void writeParameter(Document& document, const RunRecords& runs, const QString& parameter,
                    const QString& utility) {
    Column settings;
    for (const RunRecord& run : runs)
        settings.numbers.push_back(run.parameters().value(parameter, notANumber));
    const Labels steps = labelsOf(settings, allRows(settings.size()), 6);
    QList<QImage> charts;
    for (const QString& key : {riskKey("inference"), utility}) {
        std::vector<std::vector<double>> values(steps.classes.count);
        for (const int run : steps.classes.known())
            values[steps.classes.of[run]].push_back(runs[run].metric(key));
        Series series{runs[0].recipe.name()};
        for (int step = 0; step < steps.classes.count; ++step)
            if (const Spread spread = spreadOf(values[step]); spread.count > 0)
                series.points.push_back({{1.0 * step, spread.mean}, {0, std::fmax(0.0, spread.deviation)}});
        if (!series.points.empty())
            charts << seriesChart({series}, {parameter, metricNamed(key).label, steps.classNames},
                                  {Document::pageWidth / 2, 210});
    }
    document.pictures(charts, fill(Text::tr("The mean and standard deviation of the runs of %1 at each %2."),
                                   runs[0].recipe.name(), parameter));
}

void writeParameters(Document& document, const RunRecords& runs, const QString& utility) {
    QMap<QString, RunRecords> byMethod;
    for (const RunRecord& run : runs)
        byMethod[run.recipe.name()].push_back(run);
    bool isFirst = true;
    for (const RunRecords& siblings : std::as_const(byMethod)) {
        for (const QString& parameter : variedParameters(siblings)) {
            if (std::exchange(isFirst, false))
                document.heading(Text::tr("What each parameter does"));
            writeParameter(document, siblings, parameter, utility);
        }
    }
}

void writeGroups(Document& document, const std::vector<ExposedSubgroup>& groups) {
    QList<QStringList> rows;
    for (const ExposedSubgroup& group : groups)
        rows << QStringList{group.name, asText(group.people), percent(group.exposure)};
    if (rows.isEmpty())
        document.paragraph(Text::tr("No group is more exposed than the rest, beyond chance."));
    else
        document.table({Text::tr("Group"), Text::tr("People"), Text::tr("Exposure")}, rows);
}

void writeExposed(Document& document, const ReportContent& content) {
    document.heading(Text::tr("Who is exposed, and why"));
    if (!content.leak) {
        document.paragraph(fill(Text::tr("To an attacker who has only the release, and guesses %1:"),
                                quoted(content.run.audit.worstColumn().name)));
        writeGroups(document, content.run.audit.worstColumn().subgroups);
        return;
    }
    document.paragraph(findingLabel(content.leak->finding) + ". " + attackerText(*content.leak));
    writeGroups(document, content.leak->who);
    QList<QStringList> rows;
    for (const Carrier& carrier : content.leak->why)
        rows << QStringList{carrier.name, percent(carrier.part)};
    if (!rows.isEmpty())
        document.table({Text::tr("What carries the secret"), Text::tr("Share of what the attacker learns")},
                       rows);
}

} // namespace

void writeStudy(Document& document, const ReportContent& content) {
    RunRecords runs = content.rivals;
    std::erase_if(runs, [](const RunRecord& run) { return run.depth == AuditDepth::Quick; });
    writeExposed(document, content);
    writePins(document, content.pins);
    if (runs.size() < 2)
        return;
    writeRuns(document, runs, content.record.utilityKey());
    writeParameters(document, runs, content.record.utilityKey());
}

} // namespace gv
