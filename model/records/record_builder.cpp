#include "model/records/record_builder.h"

#include "model/base/error.h"
#include "model/io/tables/table_reader.h"

#include <QDate>
#include <QRegularExpression>

namespace gv {
namespace {

constexpr std::size_t mostAnswers = 40;

/// Surveys in health records ask for addresses and the like.
bool asksForIdentity(const QString& question) {
    static const QRegularExpression identity(
        R"(\b(address|surname|(tele)?phone(?! (encounter|call|consult))|e-?mail|ssn|social security|passport|postal code|zip code|identifier|)"
        R"((first|last|full|family|given|maiden|patient|contact) name|(record|licen[cs]e|account|policy) number)\b|^name$)",
        QRegularExpression::CaseInsensitiveOption);
    return identity.match(question).hasMatch();
}

} // namespace

double IndexDays::dayOf(const EventSource& source) const {
    const auto own = times.constFind(source.patient);
    if (!source.day || !source.time || own == times.constEnd() || own->zone == source.time->zone)
        return source.day.value_or(notANumber);
    constexpr double secondsPerDay = 86'400;
    const double day = std::floor(static_cast<double>(source.time->instant + own->zone) / secondsPerDay);
    return source.time->instant <= own->instant ? day : std::max(day, of(source.patient) + 1);
}

void RecordBuilder::addPatient(const Patient& patient, const QString& path, std::int64_t line) {
    if (patient.id.isEmpty())
        throw InputError(path, line, Text::tr("a patient has no id."));
    if (const int row = _patientRows.value(patient.id, -1); row >= 0) {
        if (_patients[row] != patient)
            throw InputError(
                path, line,
                fill(Text::tr("the patient %1 was already given, with other details."), quoted(patient.id)));
        return;
    }
    _patientRows[patient.id] = static_cast<int>(_patients.size());
    _patients.push_back(patient);
    _lastDay = std::fmax(_lastDay, patient.died.value_or(notANumber));
}

int RecordBuilder::subjectOf(const EventSource& source) {
    _lastDay = std::fmax(_lastDay, source.day.value_or(notANumber));
    int row = _subjectRows.value(source.patient, -1);
    if (row < 0) {
        row = _subjectRows[source.patient] = static_cast<int>(_subjects.size());
        _subjects.push_back({source});
    }
    ++_subjects[row].events;
    _subjects[row].lastDay = std::fmax(_subjects[row].lastDay, source.day.value_or(notANumber));
    return row;
}

std::optional<int> RecordBuilder::subjectIfEarlier(const EventSource& source) {
    const int subject = subjectOf(source);
    if (_index && !source.day)
        passOver(Text::tr("events with no date"));
    return !_index || _index->dayOf(source) + source.slack <= _index->of(source.patient)
               ? std::optional(subject)
               : std::nullopt;
}

void RecordBuilder::addText(const EventSource& source, const QString& text, bool isDiagnosis) {
    const QString tidy = text.simplified();
    if (tidy.isEmpty())
        return;
    if (const auto subject = subjectIfEarlier(source)) {
        Holders& holders = _texts[tidy];
        holders.all.insert(*subject);
        if (isDiagnosis)
            holders.diagnosed.insert(*subject);
    } else if (isDiagnosis && _index && _index->inWindow(source.patient, _index->dayOf(source))) {
        _outcomes[tidy].insert(_subjectRows[source.patient]);
    }
}

void RecordBuilder::addMeasurement(const EventSource& source, const QString& name, const QString& unit,
                                   double value) {
    if (asksForIdentity(name))
        return passOver(Text::tr("answers that identify someone"));
    if (name.isEmpty() || !std::isfinite(value))
        return passOver(Text::tr("events with no code or value"));
    if (const auto subject = subjectIfEarlier(source)) {
        const Unit& known = _units.try_emplace(unit, unit).first->second;
        Mean& mean = _measurements[name.simplified()][known.name][*subject];
        mean.sum += known.metric(value);
        ++mean.count;
    }
}

void RecordBuilder::addAnswer(const EventSource& source, const QString& question, const QString& answer) {
    if (asksForIdentity(question))
        return passOver(Text::tr("answers that identify someone"));
    if (question.isEmpty())
        return passOver(Text::tr("events with no code or value"));
    if (const auto subject = subjectIfEarlier(source)) {
        auto& answers = _answers[question.simplified()];
        // One more than the limit marks free text; the rest need not be kept.
        answers[answers.size() > mostAnswers ? answers.begin()->first : answer.simplified()].insert(*subject);
    }
}

void RecordBuilder::addStay(const EventSource& source, std::optional<double> end,
                            std::optional<ZonedTime> endTime) {
    if (!source.day)
        return;
    const int row = subjectOf(source);
    Subject& subject = _subjects[row];
    if (*source.day <= subject.firstAdmission) {
        subject.firstDischarge =
            std::fmax(end.value_or(notANumber),
                      *source.day == subject.firstAdmission ? subject.firstDischarge : notANumber);
        subject.dischargeTime = subject.firstDischarge == end ? endTime : subject.dischargeTime;
        subject.firstAdmission = *source.day;
    }
    if (_index && _index->inWindow(source.patient, _index->dayOf(source)))
        _outcomes[_index->admission].insert(row);
}

void RecordBuilder::giveFirstDischarges(IndexDays& index) const {
    for (const Subject& subject : _subjects) {
        if (std::isnan(subject.firstDischarge))
            continue;
        index.byPatient[subject.first.patient] = subject.firstDischarge;
        if (subject.dischargeTime)
            index.times[subject.first.patient] = *subject.dischargeTime;
    }
}

/// The same measure in two units would be cut into thirds twice.
RecordBuilder::MeansByUnit RecordBuilder::inCommonestUnits(const MeansByUnit& measure) {
    std::map<QString, std::pair<std::size_t, QString>> commonest;
    for (const auto& [unit, means] : measure)
        if (auto& best = commonest[Unit(unit).dimension]; means.size() > best.first)
            best = {means.size(), unit};
    MeansByUnit converted;
    for (const auto& [name, means] : measure) {
        const Unit unit(name);
        const QString& target = commonest[unit.dimension].second;
        const double factor = unit.size / Unit(target).size;
        for (const auto& [subject, mean] : means) {
            converted[target][subject].sum += factor * mean.sum;
            converted[target][subject].count += mean.count;
        }
    }
    return converted;
}

void RecordBuilder::addThirds(const QString& name, const QString& unit, const std::map<int, Mean>& means) {
    std::vector<double> sorted;
    sorted.reserve(means.size());
    for (const auto& [subject, mean] : means)
        sorted.push_back(mean.sum / mean.count);
    std::sort(sorted.begin(), sorted.end());
    const double low = sorted[(sorted.size() - 1) / 3];
    const double high = sorted[(sorted.size() - 1) * 2 / 3];
    const auto amount = [&](double value) {
        return QString(QString::number(value, 'g', 4) + ' ' + unit).trimmed();
    };
    // In English whatever the user's language: these go to the encoder beside the records' own words.
    const QStringList ranges{"low, up to " + amount(low), "middle, " + amount(low) + " to " + amount(high),
                             "high, above " + amount(high)};
    for (const auto& [subject, mean] : means) {
        const double value = mean.sum / mean.count;
        _texts[name + ": " + ranges[(value > low ? 1 : 0) + (value > high ? 1 : 0)]].all.insert(subject);
    }
}

void RecordBuilder::addRanges() {
    QStringList mixed;
    for (const auto& [name, measure] : _measurements) {
        const MeansByUnit converted = inCommonestUnits(measure);
        for (const auto& [unit, means] : converted)
            addThirds(name, unit, means);
        if (converted.size() > 1)
            mixed << name;
    }
    if (!mixed.isEmpty())
        warnings << fill(Text::tr("These measures come in units that do not convert into each other, so each "
                                  "unit has its own thirds: %1."),
                         listSome(mixed));
}

void RecordBuilder::addAnswers() {
    for (const auto& [question, answers] : _answers) {
        for (const auto& [answer, subjects] : answers) {
            // An answer that only one person gave could be anything, their name included.
            const bool shared = answers.size() <= mostAnswers && subjects.size() > 1 && !answer.isEmpty();
            _texts[shared ? question + ": " + answer : question].all.insert(subjects.begin(), subjects.end());
        }
    }
}

Rows RecordBuilder::patientsOfSubjects(Dataset& dataset) const {
    Rows rows;
    QStringList strangers;
    std::int64_t lost = 0;
    const EventSource* first = nullptr;
    for (const Subject& subject : _subjects) {
        const EventSource& source = subject.first;
        rows.push_back(_patientRows.value(source.patient, -1));
        if (rows.back() >= 0)
            continue;
        first = first != nullptr ? first : &source;
        strangers << source.patient;
        lost += subject.events;
        noteDropped(dataset.dropped,
                    atLine(source.path, source.line,
                           fill(Text::tr("events of the unknown patient %1."), quoted(source.patient))));
    }
    if (first == nullptr)
        return rows;
    const QString cause =
        fill(Text::tr("events of unknown patients were dropped (%1): %2."), lost, listSome(strangers));
    if (strangers.size() == std::ssize(_subjects))
        throw InputError(first->path, first->line, cause + ' ' + Text::tr("No event is left."));
    dataset.warnings << atLine(first->path, first->line, cause);
    return rows;
}

std::vector<double> RecordBuilder::daysOfAge() const {
    // Dates that lie in the future were shifted, each patient's by their own offset.
    const bool together =
        endTogether &&
        _lastDay <= static_cast<double>(QDate(1970, 1, 1).daysTo(QDate::currentDate().addYears(1)));
    std::vector<double> days;
    for (const Patient& patient : _patients)
        days.push_back(_index ? _index->of(patient.id)
                              : patient.died.value_or(together ? _lastDay : lastDayOf(patient)));
    return days;
}

double RecordBuilder::lastDayOf(const Patient& patient) const {
    const int subject = _subjectRows.value(patient.id, -1);
    return std::fmax(subject >= 0 ? _subjects[subject].lastDay : notANumber,
                     _aliveOn.value(patient.id, notANumber));
}

/// The earliest and the latest day on which the patient may have died. With no date, it was after their last
/// event.
std::pair<double, double> RecordBuilder::daysOfDeath(const Patient& patient, const IndexDays& index) const {
    if (!patient.died)
        return {patient.deceased ? std::fmax(-HUGE_VAL, lastDayOf(patient)) : HUGE_VAL, HUGE_VAL};
    const double day = index.dayOf({.patient = patient.id, .day = patient.died, .time = patient.diedTime});
    return {day - patient.diedSlack, day + patient.diedSlack};
}

Dataset RecordBuilder::cutAtIndex(Dataset dataset) const {
    const IndexDays index = _index.value_or(IndexDays());
    RecordText death{"Death", {}};
    Index unfinished = 0;
    Rows alive;
    QStringList unsure;
    for (int row = 0; row < dataset.people(); ++row) {
        const Patient& patient = _patients[row];
        const double start = index.of(patient.id);
        const double end = index.window ? start + *index.window : HUGE_VAL;
        const auto [earliest, latest] = daysOfDeath(patient, index);
        if (!(patient.born.value_or(-HUGE_VAL) <= start && start < latest))
            continue;
        if (earliest <= start || (earliest <= end && end < latest)) {
            unsure << patient.id;
            continue;
        }
        alive.push_back(row);
        if (patient.deceased && latest <= end)
            death.diagnosed.push_back(row);
        unfinished += start + index.window.value_or(1) > _lastDay ? 1 : 0;
    }
    const QString ofUnsure = fill(
        Text::tr("%1 patients have a death with no date, or too rough a one to tell if they lived through "
                 "the index date and the window. They were left out: %2."),
        unsure.size(), listSome(unsure));
    if (alive.empty())
        throw InputError(dataset.title,
                         unsure.isEmpty() ? Text::tr("no patient has an index date on which they were alive.")
                                          : ofUnsure);
    dataset.outcomes.push_back(death);
    if (!unsure.isEmpty())
        dataset.warnings << ofUnsure;
    if (const Index gone = dataset.people() - std::ssize(alive) - unsure.size(); gone > 0)
        dataset.warnings << fill(
            Text::tr("%1 patients have no index date, or were not alive on it, and were left out."), gone);
    if (unfinished > 0)
        dataset.warnings << fill(Text::tr("For %1 patients the records end before the window does, so some "
                                          "of their outcomes are not seen."),
                                 unfinished);
    return subsetOf(dataset, alive);
}

Dataset RecordBuilder::finish(const QString& title) {
    addRanges();
    addAnswers();
    Dataset dataset{.title = title,
                    .idColumn = "Id",
                    .columns = patientColumns(_patients, daysOfAge(), isCut()),
                    .warnings = warnings,
                    .dropped = dropped};
    dataset.warnings.removeDuplicates();
    for (const Patient& patient : _patients)
        dataset.ids << patient.id;
    QStringList counts;
    for (const auto& [what, count] : _passedOver)
        counts << fill(QStringLiteral("%1 (%2)"), what, count);
    if (!counts.isEmpty())
        dataset.warnings << fill(Text::tr("These were passed over: %1."), counts.join("; "));
    const Rows patientOf = patientsOfSubjects(dataset);
    const auto patientsAmong = [&](const std::set<int>& subjects) {
        std::set<int> people;
        for (const int subject : subjects)
            people.insert(patientOf[subject]);
        return Rows(people.upper_bound(-1), people.end());
    };
    std::vector<Edge> edges;
    int node = dataset.people();
    for (const auto& [text, holders] : _texts) {
        const Rows people = patientsAmong(holders.all);
        if (people.empty())
            continue;
        for (const int person : people)
            edges.emplace_back(person, node);
        dataset.texts.push_back({text, patientsAmong(holders.diagnosed)});
        ++node;
    }
    if (dataset.texts.empty())
        throw InputError(
            title,
            _index ? Text::tr("no event is dated on or before the index date.")
                   : Text::tr("the records hold patients but no conditions, medications or other events."));
    dataset.graph = Graph(node, edges);
    for (const auto& [text, subjects] : _outcomes)
        dataset.outcomes.push_back({text, patientsAmong(subjects)});
    return _index ? cutAtIndex(std::move(dataset)) : dataset;
}

} // namespace gv
