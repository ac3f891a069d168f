#include "model/report/run_report.h"

#include "model/audit/threat.h"
#include "model/report/board_page.h"
#include "model/report/charts.h"
#include "model/report/colours.h"
#include "model/report/command_text.h"
#include "model/report/evidence.h"
#include "model/report/study_report.h"
#include "model/report/threat_table.h"
#include "model/sweep/pareto.h"

#include <QDate>

namespace gv {
namespace {

class RunReportWriter {
    Q_DECLARE_TR_FUNCTIONS(gv::Report)

public:
    RunReportWriter(const ReportContent& content, Audience audience)
        : document(tr("Privacy assessment of a release")), _content(content), _run(content.run),
          _study(*_run.study), _forOwner(audience == Audience::Owner) {
        writeBoardPage(document, content, audience);
        writeEvidence(document, content, audience);
        projections();
        writeUntested(document, content, audience);
        if (_forOwner)
            writeStudy(document, content);
        data();
        threats();
        tradeoff();
        settings();
        notes();
        command();
    }

    Document document;

private:
    void data() {
        document.pageBreak();
        document.heading(tr("Technical appendix"));
        if (_forOwner)
            document.paragraph(
                QString(_content.record.title() + '\n' + _content.record.notes.note).trimmed());
        document.paragraph((_study.linkDraw && !_forOwner
                                ? fill(tr("The data has %1 people."), _study.people())
                                : fill(tr("The data has %1 people and %2 edges."), _study.people(),
                                       _study.network().graph().edgeCount())) +
                           ' ' +
                           fill(tr("The method saw the sensitive values of %1 people."),
                                std::count(_study.disclosed.begin(), _study.disclosed.end(), true)));
        if (_forOwner && !_content.data.files.empty()) {
            QStringList lines;
            for (const SourceFile& file : _content.data.files)
                lines << file.sha256 + "  " + QFileInfo(file.path).fileName();
            document.paragraph(tr("The SHA-256 checksums of the files, as they were read:"));
            document.code(lines.join('\n'));
        }
        if (_content.data.request.example)
            document.paragraph(
                tr("This is the built-in synthetic example, in which no row is a real person."));
        if (!_forOwner)
            document.paragraph(tr(
                "The data's own checksums are left out, as they would let someone test a guess about it."));
        document.paragraph(tr(
            "This command shows whether a release in CSV form holds the audited vectors, and nothing else:"));
        document.code(
            R"(tail -n +2 release.csv | sed -E 's/^("([^"]|"")*"|[^,]*),//' | LC_ALL=C sort | sha256sum)"
            "\n" +
            _content.releaseChecksum);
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
            document.paragraph(quoted(column.name));
            document.table(headers, table.rows);
            const GroupAudit* headline = column.release.headline();
            if (headline == nullptr)
                continue;
            std::vector<IntervalRow> rows;
            for (const Attack& attack : headline->attacks)
                rows.push_back({attackerLabel(attack.attacker),
                                {},
                                {attack.leakage(), attack.low(), attack.high()},
                                classColour(0)});
            document.pictures(
                {intervalChart(rows, tr("Leakage (AUC, with its 95% interval)"), 0.5, headline->chanceHigh)},
                fill(tr("Each attacker on the release alone, against %1 %2. Chance alone can reach the "
                        "shaded part."),
                     headline->victims, victimsLabel(headline->group)));
        }
    }

    void tradeoff() {
        // One run has nothing to be set against.
        if (_content.rivals.size() < 2)
            return;
        document.heading(tr("The other runs"));
        const Metric& x = metricNamed(riskKey("inference"));
        const Metric& y = metricNamed(_content.record.utilityKey());
        QMap<QString, Series> methods;
        for (const SeedGroup& group : groupOverSeeds(_content.rivals)) {
            const auto [across, up] = std::pair(group.spread(x.key), group.spread(y.key));
            if (std::isnan(across.mean + up.mean))
                continue;
            Series& series = methods[group.first().recipe.name()];
            series.name = group.first().recipe.name();
            series.points.push_back(
                {{across.mean, up.mean},
                 {std::fmax(0.0, across.deviation), std::fmax(0.0, up.deviation)},
                 !group.first().provisional(),
                 std::ranges::count(group.runs, _content.record.number, &RunRecord::number) > 0});
        }
        document.pictures(
            {seriesChart(
                {methods.begin(), methods.end()},
                {x.label, y.label, {}, limitFor(_study.plan.recipient, "inference").value_or(notANumber)},
                {Document::pageWidth, 290})},
            fill(tr("All runs on this data (%1), with this one's setting ringed. Bars are a "
                    "standard deviation over seeds, and hollow marks are provisional."),
                 _content.rivals.size()));
    }

    void projections() {
        for (std::size_t column = 0; column < _study.sensitive.size(); ++column) {
            const Labels& labels = _study.sensitive[column];
            document.heading(fill(tr("Pictures of %1"), quoted(labels.name)));
            document.paragraph(
                fill(tr("Coloured by %1. Contours hold the densest 50% and 85% of each class of %2 or more "
                        "people. A mixed picture can still leak: trust the audited figure."),
                     quoted(labels.name), smallestOutlinedClass));
            const auto captions =
                projectionCaptions(_run, _content.unprotected.columns[column].release.leakage(), column);
            for (const ReportPictures& pictures : _content.pictures[column])
                // The attacker's view would show a recipient where to look.
                if (_forOwner || pictures.kind != ProjectionKind::Attacker)
                    document.pictures({projectionChart(pictures.before, labels, captions[0], _forOwner),
                                       projectionChart(pictures.after, labels, captions[1], _forOwner)},
                                      projectionLabel(pictures.kind) + ". " + projectionHelp(pictures.kind) +
                                          ' ' + pictures.note());
        }
    }

    void settings() {
        document.heading(tr("Settings"));
        if (!_run.recipe.embeddingFile.isEmpty())
            document.paragraph(tr("The release starts from an embedding that was made elsewhere."));
        if (!_run.recipe.formerName.isEmpty()) {
            document.paragraph(_run.recipe.formerName + ' ' + _run.recipe.formerChanges);
            return;
        }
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

    void notes() {
        // Warnings name files, ids and values.
        QStringList lines = _forOwner ? _run.warnings() : QStringList();
        if (_run.audit.afresh)
            lines.prepend(
                tr("This run was attacked a second time with new folds, and the graver result is shown."));
        if (lines.isEmpty())
            return;
        document.heading(tr("Notes"));
        document.list(lines);
    }

    void command() {
        document.heading(tr("To reproduce it"));
        if (_run.recipe.formerName.isEmpty())
            commandLines();
        else
            document.paragraph(fill(
                Text::tr(
                    "This version no longer has %1 as it made this run, so the run cannot be made again."),
                _run.recipe.formerName));
        //: Name the language of the translation, and say that a machine made it.
        document.paragraph(tr("This report is in English."));
        document.paragraph(fill(tr("Written by Graphveil %1 on %2."), QStringLiteral(GRAPHVEIL_VERSION),
                                QDate::currentDate().toString(Qt::ISODate)));
    }

    void commandLines() {
        if (!_run.batch.empty())
            document.paragraph(tr("This release holds only some of the project's people, so the command "
                                  "gives its method and settings, but not the same vectors."));
        if (!_forOwner)
            document.paragraph(
                tr("The owner's report has the whole command. Its data and its seed are private."));
        const QStringList words =
            _forOwner ? commandWords(_content.data.request, _run)
                      : QStringList{_run.recipe.steps.empty() ? "audit" : "run", "DATA", "ROLES"} +
                            recipeWords(_run.recipe);
        document.code("graphveil-cli " + shellLine(words) + " --out out");
    }

    const ReportContent& _content;
    const Run& _run;
    const Study& _study;
    bool _forOwner;
};

} // namespace

Document ownersReport(const ReportContent& content) {
    return RunReportWriter(content, Audience::Owner).document;
}

Document sharedReport(const ClearedRelease& release, ReportContent content) {
    content.run = release.shown();
    // Other runs have read the links with other noise, or with none.
    if (content.run.study->linkDraw)
        content.rivals.clear();
    content.untested = release.isUntested();
    return RunReportWriter(content, Audience::Recipient).document;
}

} // namespace gv
