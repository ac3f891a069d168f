#pragma once

#include "model/audit/cross_validation.h"
#include "model/study/study.h"

namespace gv {

/// Inference is tried on a sample of at most so many people: in full, and in a screening.
constexpr Index mostAttacked = 40'000;
constexpr Index mostScreened = 12'000;
constexpr Index mostCheckedWithTable = 4000;

/// Which findings are looked for.
enum class Coverage { All, Judged, Unjudged };

/// All that a threat may read: a release, the recipient's knowledge and the truth, and nothing of the method.
struct AuditInput {
    const Study& study;
    const Matrix& vectors;
    /// The recipient's earlier releases side by side, with a row for each person; or empty.
    Matrix earlier = {};
    /// Only looks for a reason to drop a candidate: on fewer people, none of them test people, and only until
    /// a judged finding is over its limit.
    bool screening = false;
    bool newFolds = false;
    /// How many releases this one was picked from.
    int candidates = 1;
    /// Nothing ties the rows to these people.
    bool unmatched = false;
    /// If set, only these people are in the release. The map is judged on everyone who has been through it,
    /// and these people are checked alone too.
    Rows batch = {};
    /// See Run::fittedPeople.
    int fittedPeople = 0;
    /// Makes the release again from these people alone. Unset if that cannot be done.
    std::function<Matrix(const Rows& people)> refit = {};
    /// Empty unless it has run.
    Panel panel = {};
    /// If set, the encoded rows of the synthetic table, which is attacked beside the vectors.
    RowsOf table = {};
    /// With a table, the findings on the vectors alone. Their sets of known columns are tried again.
    std::vector<Finding> plainFindings = {};
    /// Findings that a release like this one has failed. Their attacks are made first, whatever the search
    /// for known columns finds.
    std::vector<Finding> failedBefore = {};
    /// No other attack on inference is made.
    bool onlyFailedBefore = false;
    Coverage coverage = Coverage::All;
    /// Ends with the first finding that a narrower release might pass, and this one does not.
    bool stopsAtFailure = false;

    const Recipient& recipient() const { return study.plan.recipient; }
    Scope scope() const { return table ? Scope::SyntheticTable : Scope::Everyone; }
    /// These people's vectors, with the table and the task's labels if those are sent too.
    Matrix sent(const Rows& people) const;
    /// The same, and then their earlier releases.
    Matrix held(const Rows& people) const;
    /// Which of these people cannot be told apart by what is sent or, `withEarlier`, held. Every drawn row
    /// counts as unique.
    Classes crowds(const Rows& people, bool withEarlier) const;
    /// The batch is not just everyone less a few who were withdrawn.
    bool hasBatch() const { return !batch.empty() && 10 * std::ssize(batch) < Index{9} * study.people(); }
    /// Whether each person is in the release.
    std::vector<bool> released() const;
    Random random(std::string_view purpose) const;
    /// Of a one-sided 95% bound, corrected for the candidates.
    double z() const;
    /// Whether a finding of this kind has a limit.
    bool judges(const Finding& finding) const;
    /// Whether to look for a finding of this kind.
    bool wants(const Finding& finding) const;
    /// Whether nothing more is looked for once this has been found.
    bool stopsAt(const Finding& finding) const;
};

struct Threat {
    QString key;
    QString label;
    /// What the attacker tries, and what its figure is.
    QString help;
    std::optional<double> defaultLimit;
    std::function<std::vector<Finding>(const AuditInput&, const Progress&)> run;
    /// What a finding that is over its limit means, without jargon. `who` is a subject such as "Someone who
    /// knows…".
    std::function<QString(const Finding&, const QString& who)> describe;
};

const std::vector<Threat>& allThreats();
/// Fails clearly if there is none.
const Threat& threatNamed(const QString& key);

std::optional<double> limitFor(const Recipient& recipient, const QString& threat);

/// Runs every threat, and judges the findings for the study's recipient.
Assessment assess(const AuditInput& input, const Progress& progress = {});

/// Adds the findings that a judged assessment lacks. It is then the one that assess() gives at once.
void addUnjudged(Assessment& assessment, AuditInput input, const Progress& progress = {});
/// Adds the attacks of AuditInput::failedBefore that the assessment has not made.
void addFailedBefore(Assessment& assessment, AuditInput input, const Progress& progress);

/// For a threat whose attacker matches people to rows: one blank finding for each thing that they may know.
std::vector<Finding> matchingScenarios(const AuditInput& input, const QString& threat);

} // namespace gv
