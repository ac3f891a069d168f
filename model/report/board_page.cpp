#include "model/report/board_page.h"

#include "model/audit/threat.h"
#include "model/clearance/link_budget.h"
#include "model/learn/equal_rows.h"
#include "model/report/colours.h"

namespace gv {
namespace {

struct BoardPage {
    Q_DECLARE_TR_FUNCTIONS(gv::BoardPage)
};

/// The gravest judged finding of each threat and secret.
QList<QStringList> judgedRows(const Assessment& assessment, Audience audience) {
    std::vector<const Finding*> gravest;
    const auto severity = [](const Finding& finding) {
        return std::pair(finding.outcome(), std::fmax(0.0, finding.risk.value));
    };
    for (const Finding& finding : assessment.findings) {
        if (!finding.limit || (finding.scope != Scope::Everyone && finding.outcome() != Outcome::OverLimits))
            continue;
        if (gravest.empty() || gravest.back()->threat != finding.threat ||
            (finding.threat == "inference" && gravest.back()->target != finding.target))
            gravest.push_back(&finding);
        else if (severity(finding) > severity(*gravest.back()))
            gravest.back() = &finding;
    }
    QList<QStringList> rows;
    for (const Finding* finding : gravest)
        rows << QStringList{findingTitle(*finding), knowledgeText(*finding, audience),
                            riskWithBounds(*finding), asText(finding->limit.value_or(1)),
                            findingState(*finding)};
    return rows;
}

QString recoverableText(const Run& run, Audience audience) {
    constexpr double largely = 0.5;
    QStringList names;
    for (const Finding& finding : run.audit.assessment.findings)
        if (finding.threat == "reconstruction" && finding.scope == Scope::Everyone &&
            finding.risk.value >= largely)
            // The name of a rare clinical text could point to a person.
            names << (audience == Audience::Owner || run.study->dataset->findColumn(finding.target) != nullptr
                          ? finding.target
                          : Text::tr("clinical texts"));
    names.removeDuplicates();
    return names.isEmpty()
               ? BoardPage::tr("No other column can be largely recovered from a person's row.")
               : fill(BoardPage::tr("These other columns are not hidden, and can be largely recovered: %1."),
                      listSome(names, 40));
}

QStringList rowLines(const ReportContent& content, Audience audience) {
    const Run& run = content.run;
    const Study& study = *run.study;
    const Recipient& recipient = study.plan.recipient;
    const Rows people = run.released();
    const Classes persons = study.view.personsOf(people);
    const std::vector<int> crowds = headcounts(equalRows(run.release->vectors, people), persons);
    const int smallest = std::ranges::min(crowds);
    QStringList lines{
        fill(BoardPage::tr("Each of %1 people has a row of %2 numbers, made from what is known of them so as "
                           "to hide %3."),
             persons.count, run.release->vectors.cols(), listSome(study.plan.sensitive, 100)) +
        ' ' +
        (smallest > 1
             ? fill(BoardPage::tr("At least %1 people share the very same numbers."), smallest)
             : fill(BoardPage::tr("%1 people share theirs with no one."), std::ranges::count(crowds, 1)))};
    if (persons.count < std::ssize(people))
        lines << fill(BoardPage::tr("Some have several such rows, which makes %1 in all. Those are not "
                                    "marked as one person's, but the attackers were told."),
                      people.size());
    if (content.hasTable)
        lines << BoardPage::tr("Each also has a row in a synthetic table. Its values are drawn at random "
                               "from those numbers, and are no one's own.");
    QStringList clear =
        recipient.getsIds ? QStringList{BoardPage::tr("each person's real id")} : QStringList();
    if (recipient.getsTask)
        clear << fill(BoardPage::tr("each person's true %1"), listSome(study.taskNames(), 100));
    lines << (clear.isEmpty()
                  ? BoardPage::tr("Nothing is sent in the clear, and each person has a pseudonym.")
                  : fill(BoardPage::tr("Sent in the clear: %1."), clear.join("; ")));
    if (recipient.getsTask)
        lines.last() +=
            ' ' +
            fill(BoardPage::tr("The labels make %1 more people unique."),
                 std::ranges::count(
                     headcounts(AuditInput{study, run.release->vectors}.crowds(people, false), persons), 1) -
                     std::ranges::count(crowds, 1));
    return lines << recoverableText(run, audience);
}

/// Where the owner accepted more than by default.
QStringList concessionsOf(const ReportContent& content) {
    QStringList lines;
    for (const Threat& threat : allThreats())
        if (const auto limit = limitFor(content.run.study->plan.recipient, threat.key);
            threat.defaultLimit && limit > threat.defaultLimit)
            lines << fill(BoardPage::tr("%1: the limit was raised from %2 to %3."), threat.label,
                          threat.defaultLimit.value_or(1), limit.value_or(1));
    if (content.untested)
        lines << BoardPage::tr("The owner sends this as untested: there are too few people to show that "
                               "every risk is within its limit.");
    if (!content.untestedBefore.isEmpty())
        lines << fill(BoardPage::tr("Releases were sent as untested on %1."),
                      content.untestedBefore.join(", "));
    return lines;
}

QString benefitText(const ReportContent& content, const Summary& summary) {
    const Utility& own = content.run.audit.utility;
    const Study& study = *content.run.study;
    QStringList sentences{fill(BoardPage::tr("The release keeps %1 of the variation in the other columns."),
                               percent(own.retainedR2))};
    if (study.task)
        sentences << fill(BoardPage::tr("It predicts %1 with an AUC of %2, against %3 unprotected (0.5 is a "
                                        "coin toss, and 1 is perfect)."),
                          quoted(study.task->name), decimals(own.auc, 3),
                          decimals(content.unprotected.utility.auc, 3));
    const double limit = limitFor(study.plan.recipient, "inference").value_or(1);
    for (std::size_t secret = 0; secret < study.sensitive.size() && summary.decision != Outcome::OverLimits;
         ++secret)
        if (2 * content.run.preflight->columns[secret].taskImpliedAuc - 1 > limit)
            sentences << fill(BoardPage::tr("The task itself tells of %1, so the limit costs it %2 of AUC."),
                              quoted(study.sensitive[secret].name),
                              decimals(std::max(0.0, content.unprotected.utility.auc - own.auc), 3));
    return sentences.join(' ');
}

} // namespace

void writeBoardPage(Document& document, const ReportContent& content, Audience audience) {
    const Run& run = content.run;
    const Recipient& recipient = run.study->plan.recipient;
    const Cover& cover = content.cover;
    const Summary summary = summarise(run.audit.assessment, recipient, audience);
    document.banner(summary.headline(), outcomeColour(summary.decision));
    document.note(
        audience == Audience::Owner
            ? BoardPage::tr(
                  "This is the owner's report. It shows people as points and names the seed: do not "
                  "hand it over with the release.")
            : BoardPage::tr(
                  "This report is meant to go with the release. It shows no single person, and nothing "
                  "from which the split or the noise could be worked out."));
    document.fields({{BoardPage::tr("For"), cover.to},
                     {BoardPage::tr("Purpose"), cover.purpose},
                     {BoardPage::tr("Source"), cover.source},
                     {BoardPage::tr("Collected"), cover.collected},
                     {BoardPage::tr("Legal basis"), cover.legalBasis},
                     {BoardPage::tr("May be kept"), cover.retention},
                     {BoardPage::tr("Why these limits"), cover.limitsReason}});

    document.heading(BoardPage::tr("What each person's row holds"));
    document.list(rowLines(content, audience));

    document.heading(BoardPage::tr("Risks against their limits"));
    QStringList assumed =
        QStringList{BoardPage::tr("This is assumed of the recipient:")} + recipientLines(recipient);
    if (run.sentBefore.size() > 0 || !recipient.earlierFiles.isEmpty())
        assumed << BoardPage::tr("They have an earlier release of these people.");
    document.paragraph(assumed.join(' '));
    document.table({BoardPage::tr("Threat"), BoardPage::tr("The attacker knows"), BoardPage::tr("Risk"),
                    BoardPage::tr("Limit"), BoardPage::tr("Finding")},
                   judgedRows(run.audit.assessment, audience));
    if (const QStringList totals = totalsInWords(run.audit.assessment); !totals.isEmpty())
        document.paragraph(totals.join(' '));
    document.note((QStringList{BoardPage::tr("A risk is the share of an attacker's remaining doubt that the "
                                             "release removes, here with its 95% bounds.")} +
                   summary.remarks)
                      .join(' '));
    if (const QStringList concessions = concessionsOf(content); !concessions.isEmpty())
        document.banner(concessions.join(' '), outcomeColour(Outcome::CannotTell));

    if (QStringList links = linkGuarantee(run); !links.isEmpty()) {
        if (audience == Audience::Recipient && run.study->linkDraw)
            links << BoardPage::tr("Findings that rest on the true links, or on earlier releases, are in the "
                                   "owner's report only.");
        document.heading(BoardPage::tr("Who is linked to whom"));
        document.paragraph(links.join(' '));
    }

    document.heading(BoardPage::tr("Benefit"));
    document.paragraph(benefitText(content, summary));

    document.heading(BoardPage::tr("Sign-off"));
    document.signatures(
        {BoardPage::tr("Role"), BoardPage::tr("Name"), BoardPage::tr("Date"), BoardPage::tr("Signature")},
        {{BoardPage::tr("Author"), cover.author}, {BoardPage::tr("Reviewer")}, {BoardPage::tr("Approver")}});
    document.note(
        content.fingerprint.isEmpty()
            ? BoardPage::tr("This page belongs to the vectors that have this checksum. The appendix has the "
                            "command that shows it.")
            : BoardPage::tr("To check that this page belongs to the files, run \"graphveil-cli verify .\" or "
                            "\"cat *.csv | sha256sum\" in their folder. Either must print:"));
    document.code(content.fingerprint.isEmpty() ? content.releaseChecksum : content.fingerprint);
    document.pageBreak();
}

} // namespace gv
