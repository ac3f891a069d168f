#pragma once

#include "model/audit/assessment.h"
#include "model/study/recipient.h"

namespace gv {

/// The recipient is not told which columns would help an attacker, nor how the groups are mixed.
enum class Audience { Owner, Recipient };

/// A decision in words.
struct Summary {
    Outcome decision = Outcome::CannotTell;
    /// Why, without jargon.
    QString reason;
    QString nextStep;
    /// What else the reader should know, such as a finding that would be over if the recipient knew more.
    QStringList remarks;

    /// The decision, the reason and the next step.
    QString headline() const;
    /// With the remarks too.
    QString text() const;
};

Summary summarise(const Assessment& assessment, const Recipient& recipient,
                  Audience audience = Audience::Owner);

/// A sentence on the highest judged total of each threat and target. Empty if there are no earlier releases.
QStringList totalsInWords(const Assessment& assessment);

/// What would let a release that is not within the limits pass.
QStringList whatToRelax(const Assessment& assessment, const Recipient& recipient);

/// What the finding's attacker knows, in a few words.
QString knowledgeText(const Finding& finding, Audience audience = Audience::Owner);
/// Its threat and its target.
QString findingTitle(const Finding& finding);
/// Its title, and what its attacker knows.
QString findingLabel(const Finding& finding, Audience audience = Audience::Owner);
/// Its outcome in a word or two, or that it is not judged.
QString findingState(const Finding& finding);
/// Its risk and bounds, with decimals that agree with its outcome.
QString riskWithBounds(const Finding& finding);
/// What a reader must know to read its figures rightly.
QStringList findingRemarks(const Finding& finding);
QString ceilingText(const Ceiling& ceiling);
/// What the recipient gets and is assumed to know.
QStringList recipientLines(const Recipient& recipient);

/// Of the columns that can be recovered, and of the checks on a batch or a table, only the worst and those
/// over a limit are kept. Of a secret's further sets of known columns, only the gravest is.
std::vector<const Finding*> mainFindings(const Assessment& assessment);

} // namespace gv
