#include "model/audit/attacks/scenarios.h"

#include "model/audit/attacks/evidence.h"
#include "model/audit/attacks/worst_columns.h"
#include "model/study/known_columns.h"

#include <span>

namespace gv {
namespace {

/// Sets of known columns are compared on so many people, by attackers who learn from so many others. Some
/// leaks show only to an attacker who has learnt from thousands.
constexpr Index mostSearched = 4000;
constexpr Index mostTaughtInSearch = 10'000;
/// Among fewer, a set would be picked for a pattern that the others share by chance, and they are then
/// scored.
constexpr Index fewestTaughtInSearch = 4000;
/// The surest guesses are few, so their sets are compared on the people who are then scored too. That can
/// only raise a finding.
constexpr Index mostSearchedForSurest = 20'000;

Index searchedCount(const AttackedPeople& attacked) {
    return std::min(mostSearched, std::ssize(attacked.people) / 3);
}

/// Marks so many of the attacked, from the place `first` on.
std::vector<bool> marksOf(const AttackedPeople& attacked, Index first, Index count) {
    std::vector<bool> marks(attacked.input.study.people(), false);
    for (const int person : std::span(attacked.people).subspan(first, count))
        marks[person] = true;
    return marks;
}

class ScenarioList {
public:
    ScenarioList(const AttackedPeople& attacked, const Secret& secret, const Progress& progress)
        : _attacked(attacked), _input(attacked.input), _study(_input.study), _secret(secret),
          _progress(progress), _searched(searchedPeople(attacked)) {}

    std::vector<Finding> run() const {
        const Recipient& recipient = _input.recipient();
        std::vector<Finding> blanks;
        const auto add = [&](const Knowledge& knows, Assumption assumption) {
            blanks.push_back({"inference", _secret.name, knows, assumption});
        };
        add({}, Assumption::Nothing);
        if (_study.task && !recipient.getsTask)
            add({_study.taskNames()}, Assumption::TaskLabel);
        if (_input.scope() == Scope::SyntheticTable)
            addFoundColumns(blanks);
        else
            addWorstColumns(blanks);
        if (const QStringList all = featureNames(_study); !all.isEmpty())
            add({all}, Assumption::AllColumns);
        if (recipient.known && !recipient.known->isEmpty())
            add({knownNames(_study, *recipient.known)}, Assumption::Declared);

        const bool linked = _study.network().graph().edgeCount() > 0;
        const bool earlier = _input.earlier.size() > 0;
        for (const Finding& plain : std::vector(blanks)) {
            const bool alone = plain.assumption == Assumption::Nothing;
            if (!alone && recipient.known && plain.assumption != Assumption::Declared)
                continue;
            if (earlier)
                add({plain.knows.columns, false, true}, plain.assumption);
            if (linked && (alone || recipient.knowsGraph))
                add({plain.knows.columns, true, earlier}, plain.assumption);
        }
        if (earlier && !recipient.known && _input.scope() != Scope::SyntheticTable)
            addWorstInAll(blanks);
        if (recipient.getsTask)
            add({}, Assumption::LabelsAlone);
        std::erase_if(blanks, [&](const Finding& blank) { return !_input.wants(blank); });
        return blanks;
    }

private:
    /// Of `group`, those who are in `judged`, and some of the others to learn from if they are many.
    SearchSample sampleOf(const Aspect& aspect, const Rows& group, const std::vector<bool>& judged) const {
        const Rows known = aspect.labels.classes.knownAmong(group);
        Rows taught = rowsWhere(known, [&](int person) { return !judged[person]; });
        taught.resize(
            std::ssize(taught) < fewestTaughtInSearch ? 0 : std::min(std::ssize(taught), mostTaughtInSearch));
        const Rows people = joined(taught, rowsWhere(known, [&](int person) { return judged[person]; }));
        return {people, aspect.labels.classes.subset(people), _attacked.rowsOf(_attacked.scaled, people),
                std::ssize(taught)};
    }

    /// The columns are searched for on some people, and scored on the others.
    void addWorstColumns(std::vector<Finding>& blanks) const {
        const auto isEnough = [](const SearchSample& sample) {
            constexpr Index fewest = 20;
            return std::ssize(sample.people) - sample.taught >= fewest;
        };
        Finding blank{"inference", _secret.name, {}, Assumption::WorstColumns};
        const Index count = searchedCount(_attacked);
        const SearchSample sample = sampleOf(_secret.aspects[0], _attacked.people, _searched);
        if (featureNames(_study).size() < 2 || !isEnough(sample) || !_input.wants(blank))
            return;
        const WorstColumns worst = findWorstColumns(_study, sample, _progress);
        blank.knows.columns = worst.columns;
        if (const SearchSample others =
                sampleOf(_secret.aspects[0], _attacked.people,
                         marksOf(_attacked, std::ssize(_attacked.people) - count, count));
            !_input.screening && isEnough(others))
            blank.detail.curve = riskCurve(_study, others, worst.order, _progress);
        blanks.push_back(blank);

        const auto addSet = [&](const QStringList& columns) { addIfNew(blanks, {columns}); };
        const auto addSurest = [&](const WorstColumns& found, const Aspect& aspect) {
            const SearchSample among = sampleOf(
                aspect, _attacked.people,
                marksOf(_attacked, 0, std::min(mostSearchedForSurest, std::ssize(_attacked.people))));
            std::ranges::for_each(surestColumns(_study, among, found.tried, found.shortlist, _progress),
                                  addSet);
        };
        addSet(worst.wider);
        addSet(worst.underrated);
        addSurest(worst, _secret.aspects[0]);
        if (_study.task && !_input.recipient().getsTask)
            addSet(worst.columns + _study.taskNames());
        // A leak in one group can drown, or cancel, among everyone.
        for (const auto& [group, people] : _attacked.populations(_secret, _secret.aspects[0].labels.classes))
            if (const SearchSample own = group == Victims::Everyone
                                             ? SearchSample()
                                             : sampleOf(_secret.aspects[0], people, _searched);
                isEnough(own))
                addSet(columnsWorseThan(worst.columns, _study, own, _progress));
        // Other columns may help to tell who has a value at all.
        for (const Aspect& aspect : _secret.aspects) {
            if (!aspect.presence)
                continue;
            const WorstColumns telling =
                findWorstColumns(_study, sampleOf(aspect, _attacked.people, _searched), _progress);
            addSet(telling.columns);
            addSurest(telling, aspect);
        }
    }

    /// The columns that best read all the releases need not be those that best read the new one.
    void addWorstInAll(std::vector<Finding>& blanks) const {
        if (std::ranges::none_of(blanks, isSearched))
            return;
        SearchSample sample = sampleOf(_secret.aspects[0], _attacked.people, _searched);
        sample.release = sideBySide(
            {narrowed(robustlyScaled(takeRows(_input.earlier, sample.people)), widestRelease, _progress),
             sample.release});
        const WorstColumns worst = findWorstColumns(_study, sample, _progress);
        for (const QStringList& columns : {worst.columns, worst.wider, worst.underrated})
            addIfNew(blanks, {columns, false, true});
    }

    void addIfNew(std::vector<Finding>& blanks, const Knowledge& knows) const {
        const auto isTried = [&](const Finding& each) {
            return each.knows.earlier == knows.earlier &&
                   std::ranges::is_permutation(each.knows.columns, knows.columns);
        };
        if (!knows.columns.isEmpty() && std::ranges::none_of(blanks, isTried))
            blanks.push_back({"inference", _secret.name, knows, Assumption::WorstSet});
    }

    /// A drawn row adds only noise to its vector, so the same columns are the worst. Their search had more
    /// people.
    void addFoundColumns(std::vector<Finding>& blanks) const {
        for (const Finding& found : _input.plainFindings)
            if (found.threat == "inference" && found.target == _secret.name &&
                found.scope == Scope::Everyone && isSearched(found) && !found.knows.graph &&
                !found.knows.earlier)
                blanks.push_back({found.threat, found.target, found.knows, found.assumption});
    }

    const AttackedPeople& _attacked;
    const AuditInput& _input;
    const Study& _study;
    const Secret& _secret;
    const Progress& _progress;
    std::vector<bool> _searched;
};

} // namespace

std::vector<Finding> inferenceScenarios(const AttackedPeople& attacked, const Secret& secret,
                                        const Progress& progress) {
    return ScenarioList(attacked, secret, progress).run();
}

std::vector<Finding> suspectedScenarios(const AuditInput& input, const Secret& secret) {
    std::vector<Finding> blanks;
    for (const Finding& failed : input.failedBefore) {
        const Finding blank{"inference", secret.name, failed.knows, Assumption::WorstSet};
        if (failed.threat == blank.threat && failed.target == blank.target && isSearched(failed) &&
            (!blank.knows.earlier || input.earlier.size() > 0) && input.wants(blank) &&
            std::ranges::none_of(blanks, std::bind_front(isSameAttack, blank)))
            blanks.push_back(blank);
    }
    return blanks;
}

std::vector<bool> searchedPeople(const AttackedPeople& attacked) {
    return marksOf(attacked, 0,
                   attacked.input.scope() == Scope::SyntheticTable ? 0 : searchedCount(attacked));
}

bool isSameAttack(const Finding& a, const Finding& b) {
    return a.target == b.target && isSearched(a) == isSearched(b) && a.knows.graph == b.knows.graph &&
           a.knows.earlier == b.knows.earlier &&
           std::ranges::is_permutation(a.knows.columns, b.knows.columns);
}

bool isSearched(const Finding& finding) {
    return finding.assumption == Assumption::WorstColumns || finding.assumption == Assumption::WorstSet;
}

} // namespace gv
