#include "views/report/run_report.h"

#include "model/audit/threat.h"
#include "model/audit/verdict.h"
#include "model/export/command_text.h"
#include "views/explore/people_view.h"
#include "views/leakage/threat_table.h"
#include "views/plots/attack_plots.h"
#include "views/plots/finding_plots.h"
#include "views/plots/projection_plot.h"
#include "views/plots/tradeoff_plot.h"
#include "views/style/colours.h"

namespace gv {
namespace {

class RunReportWriter {
    Q_DECLARE_TR_FUNCTIONS(gv::Report)

public:
    explicit RunReportWriter(std::shared_ptr<const ReportContent> content)
        : document(tr("Privacy audit of an embedding")), _content(std::move(content)), _run(_content->run),
          _study(*_run.study), _forOwner(_content->audience == Audience::Owner) {}

    void verdict() {
        const Summary summary = summarise(_run.audit.assessment, _study.plan.recipient, _content->audience);
        document.banner(summary.headline(), outcomeColour(summary.decision));
        if (!summary.remarks.isEmpty())
            document.list(summary.remarks);
        document.paragraph(_forOwner
                               ? tr("This is the owner's report. It shows people as points and names the "
                                    "seed: do not hand it over with the release.")
                               : tr("This report is meant to go with the release. It shows no single person, "
                                    "and nothing from which the split or the noise could be worked out."));
        if (!_forOwner)
            return;
        document.paragraph(_content->record.title());
        if (!_content->record.notes.note.isEmpty())
            document.paragraph(_content->record.notes.note);
    }

    void findings() {
        const Assessment& assessment = _run.audit.assessment;
        document.heading(tr("The recipient and the risks"));
        document.paragraph(recipientLines(_study.plan.recipient).join(' '));
        std::vector<Finding> listed;
        QList<QStringList> rows;
        QStringList remarks;
        for (const Finding* finding : mainFindings(assessment)) {
            listed.push_back(*finding);
            const QString knows = knowledgeText(*finding, _content->audience);
            rows << QStringList{
                findingTitle(*finding),       knows,
                decimals(finding->attack, 3), decimals(finding->control, 3),
                riskWithBounds(*finding),     finding->limit ? asText(*finding->limit) : decimals(notANumber),
                findingState(*finding)};
            if (const QStringList own = findingRemarks(*finding); !own.isEmpty() && _forOwner)
                remarks << fill(tr("%1, with %2"), findingTitle(*finding), knows) + ". " + own.join(' ');
        }
        document.pictures(
            {[listed, audience = _content->audience] {
                FindingsPlot plot;
                plot.showFindings(listed, audience);
                return plot.printed({Document::pageWidth, std::min(800, plot.neededHeight())});
            }},
            tr("Each finding with its 95% bounds. Hollow marks are not judged for this recipient."));
        document.table({tr("Threat"), tr("The attacker knows"), tr("Attack"), tr("Control"), tr("Risk"),
                        tr("Limit"), tr("Finding")},
                       rows);
        remarks.prepend(tr("Risk is (attack − control) / (1 − control), where the control is the same "
                           "attacker without the release."));
        for (const Ceiling& ceiling : assessment.ceilings)
            if (_forOwner || ceiling.target.isEmpty())
                remarks << ceilingText(ceiling);
        for (const Threat& threat : allThreats())
            remarks << threat.label + ". " + threat.help;
        document.list(remarks);
    }

    void data() {
        document.heading(tr("The data"));
        document.paragraph(fill(tr("%1 people and %2 edges. The release has %3 numbers for each person. It "
                                   "is meant to hide %4."),
                                _study.people(), _study.network().graph().edgeCount(),
                                _run.release->vectors.cols(), listSome(_study.plan.sensitive, 100)) +
                           ' ' +
                           (_study.task
                                ? fill(tr("It is meant to serve the task %1."), quoted(_study.task->name))
                                : tr("No task was chosen.")) +
                           ' ' +
                           fill(tr("The method saw the sensitive values of %1 people."),
                                std::count(_study.disclosed.begin(), _study.disclosed.end(), true)));
        if (_forOwner && !_content->data.files.empty()) {
            QStringList lines;
            for (const SourceFile& file : _content->data.files)
                lines << file.sha256 + "  " + QFileInfo(file.path).fileName();
            document.paragraph(tr("The SHA-256 checksums of the files, as they were read:"));
            document.code(lines.join('\n'));
        }
        if (_content->data.request.example)
            document.paragraph(
                tr("This is the built-in synthetic example, in which no row is a real person."));
        if (!_forOwner)
            document.paragraph(tr(
                "The data's own checksums are left out, as they would let someone test a guess about it."));
        document.paragraph(tr(
            "This command shows whether a release in CSV form holds the audited vectors, and nothing else:"));
        document.code("tail -n +2 release.csv | rev | cut -d, -f-" + asText(_run.release->vectors.cols()) +
                      " | rev | LC_ALL=C sort | sha256sum\n" + _content->releaseChecksum);
    }

    void threats() {
        document.heading(tr("The release alone, in detail"));
        document.paragraph(tr("An attacker knows the true values of some people, and guesses those of the "
                              "rest. Leakage is the AUC of the worst attacker: 0.5 is a coin toss, and 1 is "
                              "certainty. What the graph alone gives away, no embedding can hide."));
        for (std::size_t place = 0; place < _run.audit.columns.size(); ++place) {
            const ColumnAudit& column = _run.audit.columns[place];
            const ThreatTable table = threatTable(column, _study.sensitive[place]);
            QStringList headers = table.headers.first(table.headers.size() - 1);
            for (QString& header : headers)
                header = header.section('\n', 0, 0);
            document.paragraph(column.verdict);
            document.table(headers, table.rows);
            if (const GroupAudit* headline = column.release.headline())
                document.pictures({[group = *headline] {
                                      AttackerPlot plot;
                                      plot.showGroup(group);
                                      return plot.printed({Document::pageWidth, 230});
                                  }},
                                  fill(tr("Each attacker on the release alone, against %1 %2."),
                                       headline->victims, victimsLabel(headline->group)));
        }
    }

    void tradeoff() {
        document.heading(tr("What it costs"));
        QList<QStringList> rows;
        const RunRecord* raw = unprotectedRun(_content->rivals, _content->record);
        for (const Metric& metric : allMetrics())
            if (const double value = _content->record.metric(metric.key);
                !std::isnan(value) && metric.key != "seconds" && metric.key != "attacker_accuracy")
                rows << QStringList{
                    metric.label,
                    metric.key == "accuracy" ? fill(tr("%1 (majority %2)"), decimals(value, 3),
                                                    decimals(_run.audit.utility.majority, 3))
                                             : decimals(value, 3),
                    decimals(raw != nullptr ? raw->metric(metric.key) : notANumber, 3), metric.help};
        document.table({tr("Figure"), tr("This release"), tr("Unprotected"), tr("Meaning")}, rows);
        document.pictures({[content = _content] {
                              TradeoffPlot plot;
                              plot.showRuns({content->rivals, content->record, {}},
                                            metricNamed(riskKey("inference")),
                                            metricNamed(content->record.utilityKey()));
                              return plot.printed({Document::pageWidth, 290});
                          }},
                          fill(tr("All runs on this data (%1), with this one's setting ringed. Bars are a "
                                  "standard deviation over seeds, and hollow marks are provisional."),
                               _content->rivals.size()));
    }

    void projections() {
        const Labels& labels = _study.sensitive[_run.audit.worstPlace()];
        const RunRecord* raw = unprotectedRun(_content->rivals, _content->record);
        document.heading(tr("Projections"));
        document.paragraph(
            fill(tr("Coloured by %1. Contours hold the densest 50% and 85% of each class of %2 or more "
                    "people. A mixed picture can still leak: trust the audited figure."),
                 quoted(labels.name), smallestOutlinedClass));
        for (const ReportPictures& pictures : _content->pictures)
            document.pictures(
                projectionPainters(
                    pictures, labels,
                    projectionCaptions(_run, raw != nullptr ? raw->metric("leakage") : notANumber),
                    _forOwner),
                projectionLabel(pictures.kind) + ". " + projectionHelp(pictures.kind) + ' ' +
                    pictures.after.picture->projection.note);
    }

    void settings() {
        document.heading(tr("Settings"));
        if (!_run.recipe.embeddingFile.isEmpty())
            document.paragraph(tr("The release starts from an embedding that was made elsewhere."));
        for (const Step& step : _run.recipe.steps) {
            document.paragraph(step.method->label + (step.settings.paperPreset ? " (preset=paper). " : ". ") +
                               step.method->help);
            QList<QStringList> rows;
            for (const Parameter& parameter : step.method->parameters)
                rows << QStringList{parameter.key, asText(step.settings.values[parameter.key]),
                                    parameter.help};
            if (!rows.isEmpty())
                document.table({tr("Parameter"), tr("Value"), tr("Meaning")}, rows);
        }
    }

    void limits() {
        document.heading(tr("Limits"));
        QStringList limits{tr("The audit says what these attackers achieved. A better attacker, or one who "
                              "knows more about a person, may learn more."),
                           tr("This is not differential privacy. It is evidence for a judgement, and does "
                              "not say that the data is anonymous or lawful to share. The columns that were "
                              "not marked as sensitive are not hidden."),
                           tr("An earlier release of the same people counts only if it was declared.")};
        if (_content->rivals.size() > 1)
            limits
                << (_run.audit.afresh
                        ? tr("This run was picked from many, so it was attacked a second time with new "
                             "folds, and the graver result is shown. Its utility may be slightly overstated.")
                        : tr("This run was picked from several, so its figures may be slightly favourable."));
        // Warnings name files, ids and values.
        document.list(limits + (_forOwner ? _run.warnings() : _run.audit.notes));
    }

    void command() {
        document.heading(tr("To reproduce it"));
        if (!_forOwner)
            document.paragraph(
                tr("The owner's report has the whole command. Its data and its seed are private."));
        const QStringList words =
            _forOwner ? commandWords(_content->data.request, _run)
                      : QStringList{_run.recipe.steps.empty() ? "audit" : "run", "DATA", "ROLES"} +
                            recipeWords(_run.recipe);
        document.code("graphveil-cli " + shellLine(words) + " --out out");
        //: Name the language of the translation, and say that a machine made it.
        document.paragraph(tr("This report is in English."));
        document.paragraph(fill(tr("Written by Graphveil %1 on %2."), QStringLiteral(GRAPHVEIL_VERSION),
                                QDate::currentDate().toString(Qt::ISODate)));
    }

    Document document;

private:
    std::shared_ptr<const ReportContent> _content;
    const Run& _run;
    const Study& _study;
    bool _forOwner;
};

} // namespace

QList<Document::Painter> projectionPainters(const ReportPictures& pictures, const Labels& labels,
                                            const std::array<QString, 2>& captions, bool showsPoints) {
    QList<Document::Painter> painters;
    for (const OutlinedPicture* side : {&pictures.before, &pictures.after}) {
        painters << [scene = ProjectionScene{side->picture, colourByClass(labels), side->contours,
                                             captions[painters.size()], showsPoints}] {
            ProjectionPlot plot({});
            plot.showScene(scene);
            return plot.printed({Document::pageWidth / 2, 250});
        };
    }
    return painters;
}

Document runReport(const std::shared_ptr<const ReportContent>& content) {
    RunReportWriter writer(content);
    writer.verdict();
    writer.findings();
    writer.data();
    writer.threats();
    writer.tradeoff();
    writer.projections();
    writer.settings();
    writer.limits();
    writer.command();
    return writer.document;
}

} // namespace gv
