#include "model/audit/attacks/attacked_people.h"

#include "model/audit/attacks/evidence.h"
#include "model/audit/id_order.h"

namespace gv {
namespace {

/// A method may treat the people whose values it saw differently, so a group of this size is also attacked
/// alone.
constexpr std::size_t smallestGroup = 200;
/// Known columns are read in turns of about so many values, as the mates may be all of a large study.
constexpr Index valuesAtOnce = 8'000'000;

/// The rows of at most so many people. Each keeps all of theirs, or an attacker could pool too few.
Rows sampleOfPersons(const Rows& rows, const std::vector<int>& groups, Index most, Random& random) {
    if (groups.empty())
        return random.sample(rows, most);
    Rows sample;
    for (Index persons = 0; const int row : gatheredByGroup(random.shuffled(rows), groups)) {
        persons += sample.empty() || groups[row] != groups[sample.back()] ? 1 : 0;
        if (persons > most || std::ssize(sample) == mostAttacked)
            break;
        sample.push_back(row);
    }
    return sample;
}

} // namespace

AttackedPeople::AttackedPeople(const AuditInput& assessed, const Progress& progress)
    : input(assessed), groups(input.crowds(allRows(input.study.people()), false)),
      released(input.released()) {
    Random random = input.random("attacked");
    const Rows everyone = rowsWhere(allRows(input.study.people()), [&](int row) {
        return !input.screening || input.study.split[row] != Part::Test;
    });
    // The people of a batch come first, so that a sample of many earlier ones cannot crowd them out.
    for (const bool isSent : {true, false})
        for (const int person : sampleOfPersons(
                 rowsWhere(everyone, [&](int row) { return released[row] == isSent; }),
                 input.study.view.groups,
                 input.scope() == Scope::SyntheticTable ? mostCheckedWithTable
                                                        : (input.screening ? mostScreened : mostAttacked),
                 random))
            people.push_back(person);
    people = gatheredByGroup(random.shuffled(people), input.study.view.groups);
    const Matrix sent = input.sent(people);
    scaled = robustlyScaled(sent);
    lengths = lengthRanks(sent, progress);
    hasWildValues = gv::hasWildValues(sent);
    if (input.recipient().getsIds)
        lengths = sideBySide({lengths, standardised(takeRows(idRanks(*input.study.dataset), people))});
}

KnownRows AttackedPeople::knownTo(const Knowledge& knows, const Progress& progress) const {
    // A cohort's mean is of all its members, whether they are attacked or not.
    std::vector<bool> isAttacked(groups.count, false);
    for (const int person : people)
        isAttacked[groups.of[person]] = true;
    const Rows mates =
        rowsWhere(allRows(input.study.people()), [&](int person) { return isAttacked[groups.of[person]]; });
    const Rows places = placesIn(mates, people);
    Matrix own(std::ssize(people), 0);
    Matrix means = own;
    const auto add = [&](const Matrix& values) {
        if (values.cols() == 0)
            return;
        own = sideBySide({own, takeRows(values, places)});
        if (hasCohorts())
            means =
                sideBySide({means, takeRows(meansBy(groups.subset(mates), values), take(groups.of, people))});
    };
    if (knows.graph)
        add(knownEvidence(input.study, knows, mates, progress));
    else
        for (Index first = 0, count = 1 + valuesAtOnce / (1 + std::ssize(mates));
             first < knows.columns.size(); first += count)
            add(knownEvidence(input.study, {knows.columns.mid(first, count)}, mates, progress));
    const Index plainColumns = own.cols();
    if (knows.earlier)
        add(narrowed(robustlyScaled(takeRows(input.earlier, mates)), widestRelease, progress));
    if (means.cols() > 0)
        means = cohortEvidence(own, means, progress);
    return {std::move(own), std::move(means), plainColumns};
}

std::vector<std::pair<Victims, Rows>> AttackedPeople::populations(const Secret& secret,
                                                                  const Classes& classes) const {
    Rows known = classes.knownAmong(people);
    // Who has a value at all differs from batch to batch, and the recipient knows each person's batch
    // anyway. So that is asked of the first people, and of a batch by itself.
    if (input.fittedPeople > 0 && known.size() > secret.aspects[0].labels.classes.knownAmong(people).size())
        std::erase_if(known, [&](int row) { return row >= input.fittedPeople; });
    std::vector<std::pair<Victims, Rows>> all{{Victims::Everyone, known}};
    for (const Victims group : {Victims::Disclosed, Victims::Undisclosed}) {
        const Rows part = rowsWhere(
            known, [&](int row) { return input.study.disclosed[row] == (group == Victims::Disclosed); });
        if (part.size() >= smallestGroup && 4 * part.size() < 3 * known.size())
            all.emplace_back(group, part);
    }
    return all;
}

Matrix AttackedPeople::rowsOf(const Matrix& values, const Rows& some) const {
    return takeRows(values, placesIn(people, some));
}

} // namespace gv
