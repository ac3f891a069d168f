#include "model/audit/threat.h"

#include "model/audit/attacks/scenarios.h"
#include "model/audit/ceilings.h"
#include "model/audit/chance.h"
#include "model/audit/row_evidence.h"
#include "model/audit/totals.h"
#include "model/base/error.h"
#include "model/learn/equal_rows.h"
#include "model/study/known_columns.h"

#include <QHash>

namespace gv {

// Each is defined in the file of its name, in threats/.
Threat inferenceThreat();
Threat isolationThreat();
Threat linksThreat();
Threat membershipThreat();
Threat reconstructionThreat();
Threat reidentificationThreat();

namespace {

bool isJudged(const Finding& finding, const Recipient& recipient) {
    if (finding.assumption == Assumption::LabelsAlone || (finding.knows.graph && !recipient.knowsGraph))
        return false;
    if (!recipient.known || finding.assumption == Assumption::Irrelevant)
        return true;
    return finding.assumption == (recipient.known->isEmpty() ? Assumption::Nothing : Assumption::Declared);
}

void setLimit(Finding& finding, const Recipient& recipient) {
    // With ids, people are identified by design.
    const std::optional<double> limit = recipient.getsIds && finding.threat == "reidentification"
                                            ? std::nullopt
                                            : limitFor(recipient, finding.threat);
    const bool judged = isJudged(finding, recipient);
    finding.limit = judged ? limit : std::nullopt;
    finding.waivedLimit = judged ? std::nullopt : limit;
    if (recipient.getsIds && finding.threat == "membership") {
        finding.attack = 1;
        finding.risk = {1, 1, 1};
        finding.beyondChance = true;
        finding.doubt = Doubt::None;
    }
}

/// By threat, then by target as they first appear, and the judged ones first.
void putInOrder(std::vector<Finding>& findings) {
    QHash<std::pair<QString, QString>, Index> appearance;
    for (const Finding& finding : findings)
        if (!appearance.contains({finding.threat, finding.target}))
            appearance.insert({finding.threat, finding.target}, appearance.size());
    std::ranges::stable_sort(findings, {}, [&](const Finding& finding) {
        return std::tuple(&threatNamed(finding.threat), appearance.value({finding.threat, finding.target}),
                          !finding.limit);
    });
}

} // namespace

Matrix AuditInput::sent(const Rows& people) const {
    Matrix rows = takeRows(vectors, people);
    if (table)
        rows = sideBySide({rows, table(people)});
    return recipient().getsTask ? sideBySide({rows, takeRows(study.taskIndicators(), people)})
                                : std::move(rows);
}

Matrix AuditInput::held(const Rows& people) const {
    return earlier.size() > 0 ? sideBySide({sent(people), takeRows(earlier, people)}) : sent(people);
}

Classes AuditInput::crowds(const Rows& people, bool withEarlier) const {
    if (table)
        return {allRows(std::ssize(people)), static_cast<int>(people.size())};
    if (withEarlier && earlier.size() > 0)
        return equalRows(held(people));
    return recipient().getsTask ? equalRows(sent(people)) : equalRows(vectors, people);
}

std::vector<bool> AuditInput::released() const {
    std::vector<bool> marks(study.people(), batch.empty());
    for (const int person : batch)
        marks[person] = true;
    return marks;
}

Random AuditInput::random(std::string_view purpose) const {
    return {study.plan.seed, purpose, screening ? 2U : (newFolds ? 1U : 0U)};
}

double AuditInput::z() const {
    return normalQuantileAbove(0.05 / candidates);
}

bool AuditInput::judges(const Finding& finding) const {
    Finding judged = finding;
    setLimit(judged, recipient());
    return judged.limit.has_value();
}

bool AuditInput::wants(const Finding& finding) const {
    return coverage == Coverage::All || judges(finding) == (coverage == Coverage::Judged);
}

bool AuditInput::stopsAt(const Finding& finding) const {
    Finding judged = finding;
    setLimit(judged, recipient());
    const std::optional<Outcome> outcome = judged.outcome();
    return (screening && outcome == Outcome::OverLimits) ||
           (stopsAtFailure && outcome > Outcome::WithinLimits && finding.doubt == Doubt::None);
}

const std::vector<Threat>& allThreats() {
    static const std::vector<Threat> threats{inferenceThreat(),  reidentificationThreat(),
                                             membershipThreat(), linksThreat(),
                                             isolationThreat(),  reconstructionThreat()};
    return threats;
}

const Threat& threatNamed(const QString& key) {
    QStringList keys;
    for (const Threat& threat : allThreats()) {
        if (threat.key == key)
            return threat;
        keys << threat.key;
    }
    throw UsageError(
        fill(Text::tr("There is no threat %1. The threats are: %2."), quoted(key), keys.join(", ")));
}

std::optional<double> limitFor(const Recipient& recipient, const QString& threat) {
    return recipient.limits.contains(threat) ? recipient.limits[threat] : threatNamed(threat).defaultLimit;
}

Assessment assess(const AuditInput& input, const Progress& progress) {
    Assessment assessment{.candidates = input.candidates};
    const bool unmatched = input.unmatched || !untiedFiles(input.study, progress).isEmpty();
    // The first is the slowest, so a screening may never need it.
    for (std::size_t left = allThreats().size(); left > 0; --left) {
        const Threat& threat = allThreats()[left - 1];
        if (input.coverage == Coverage::Judged && !limitFor(input.recipient(), threat.key))
            continue;
        // Every drawn row is unique, and says nothing of links that its vector does not.
        if (input.scope() == Scope::SyntheticTable && (threat.key == "isolation" || threat.key == "links"))
            continue;
        progress.report(fill(Text::tr("Assessing: %1"), threat.label), 0);
        std::vector<Finding> findings = threat.run(input, progress);
        for (Finding& finding : findings) {
            finding.threat = threat.key;
            finding.scope = std::max(finding.scope, input.scope());
            finding.doubt = unmatched ? Doubt::UnmatchedRows : finding.doubt;
            setLimit(finding, input.recipient());
        }
        settleTotals(findings);
        std::erase_if(findings, [&](const Finding& finding) { return !input.wants(finding); });
        assessment.findings.insert(assessment.findings.begin(), findings.begin(), findings.end());
        if (std::ranges::any_of(findings, [&](const Finding& finding) { return input.stopsAt(finding); }))
            break;
    }
    if (input.coverage != Coverage::Judged)
        assessment.ceilings = ceilingsOf(input);
    putInOrder(assessment.findings);
    return assessment;
}

void addUnjudged(Assessment& assessment, AuditInput input, const Progress& progress) {
    input.coverage = Coverage::Unjudged;
    const Assessment rest = assess(input, progress);
    assessment.findings.insert(assessment.findings.end(), rest.findings.begin(), rest.findings.end());
    assessment.ceilings = rest.ceilings;
    putInOrder(assessment.findings);
}

void addFailedBefore(Assessment& assessment, AuditInput input, const Progress& progress) {
    std::vector<Finding>& findings = assessment.findings;
    std::erase_if(input.failedBefore, [&](const Finding& failed) {
        return !isSearched(failed) || std::ranges::any_of(findings, std::bind_front(isSameAttack, failed));
    });
    if (input.failedBefore.empty())
        return;
    input.onlyFailedBefore = true;
    for (const Finding& finding : threatNamed("inference").run(input, progress))
        setLimit(findings.emplace_back(finding), input.recipient());
    settleTotals(findings);
    putInOrder(findings);
}

std::vector<Finding> matchingScenarios(const AuditInput& input, const QString& threat) {
    const Recipient& recipient = input.recipient();
    const bool linked = input.study.network().graph().edgeCount() > 0;
    const bool earlier = input.earlier.size() > 0;
    std::vector<Finding> scenarios;
    const auto add = [&](const QStringList& columns, Assumption assumption) {
        std::vector<Knowledge> kinds{{columns}};
        if (earlier)
            kinds.push_back({columns, false, true});
        if (linked && (recipient.knowsGraph || columns.isEmpty()))
            kinds.push_back({columns, true, earlier});
        for (const Knowledge& knows : kinds)
            if (const Finding blank{threat, {}, knows, assumption};
                (knows.graph || !columns.isEmpty()) && input.wants(blank))
                scenarios.push_back(blank);
    };
    add(featureNames(input.study), Assumption::AllColumns);
    if (recipient.known && (recipient.knowsGraph || !recipient.known->isEmpty()))
        add(knownNames(input.study, *recipient.known),
            recipient.known->isEmpty() ? Assumption::Nothing : Assumption::Declared);
    return scenarios;
}

} // namespace gv
