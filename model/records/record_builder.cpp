#include "model/records/record_builder.h"

#include "model/base/error.h"
#include "model/io/table_reader.h"

#include <QRegularExpression>

namespace gv {
namespace {

constexpr std::size_t mostAnswers = 40;

/// Surveys in health records ask for addresses and the like.
bool asksForIdentity(const QString& question) {
    static const QRegularExpression identity(
        R"(\b(address|surname|phone|telephone|e-?mail|ssn|social security|passport|postal code|zip code|identifier|)"
        R"((first|last|full|family|given|maiden|patient|contact) name|(record|licen[cs]e|account|policy) number)\b|^name$)",
        QRegularExpression::CaseInsensitiveOption);
    return identity.match(question).hasMatch();
}

QString ageCategory(double age) {
    if (std::isnan(age))
        return {};
    if (age < 40)
        return age < 18 ? "0-17" : "18-39";
    return age < 65 ? "40-64" : "65+";
}

} // namespace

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
    _lastDay = std::fmax(_lastDay, patient.died.value_or(patient.born.value_or(notANumber)));
}

int RecordBuilder::subjectOf(const EventSource& source) {
    _lastDay = std::fmax(_lastDay, source.day.value_or(notANumber));
    int row = _subjectRows.value(source.patient, -1);
    if (row < 0) {
        row = _subjectRows[source.patient] = static_cast<int>(_subjects.size());
        _subjects.push_back({source});
    }
    ++_subjects[row].events;
    return row;
}

void RecordBuilder::addText(const EventSource& source, const QString& text, bool isDiagnosis) {
    const QString tidy = text.simplified();
    if (tidy.isEmpty())
        return;
    const int subject = subjectOf(source);
    Holders& holders = _texts[tidy];
    holders.all.insert(subject);
    if (isDiagnosis)
        holders.diagnosed.insert(subject);
}

void RecordBuilder::addMeasurement(const EventSource& source, const QString& name, const QString& unit,
                                   double value) {
    if (name.isEmpty() || !std::isfinite(value) || asksForIdentity(name))
        return;
    Mean& mean = _measurements[{name.simplified(), unit}][subjectOf(source)];
    mean.sum += value;
    ++mean.count;
}

void RecordBuilder::addAnswer(const EventSource& source, const QString& question, const QString& answer) {
    if (question.isEmpty() || asksForIdentity(question))
        return;
    const int subject = subjectOf(source);
    auto& answers = _answers[question.simplified()];
    // One more than the limit marks free text; the rest need not be kept.
    answers[answers.size() > mostAnswers ? answers.begin()->first : answer.simplified()].insert(subject);
}

void RecordBuilder::addRanges() {
    for (const auto& [measure, means] : _measurements) {
        std::vector<double> sorted;
        for (const auto& [subject, mean] : means)
            sorted.push_back(mean.sum / mean.count);
        std::sort(sorted.begin(), sorted.end());
        const double low = sorted[(sorted.size() - 1) / 3];
        const double high = sorted[(sorted.size() - 1) * 2 / 3];
        const auto amount = [&unit = measure.second](double value) {
            return QString(QString::number(value, 'g', 4) + ' ' + unit).trimmed();
        };
        // In English whatever the user's language: these go to the encoder beside the records' own words.
        const QStringList ranges{"low, up to " + amount(low),
                                 "middle, " + amount(low) + " to " + amount(high),
                                 "high, above " + amount(high)};
        for (const auto& [subject, mean] : means) {
            const double value = mean.sum / mean.count;
            _texts[measure.first + ": " + ranges[(value > low ? 1 : 0) + (value > high ? 1 : 0)]].all.insert(
                subject);
        }
    }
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
        rows.push_back(_patientRows.value(_aliases.value(source.patient, source.patient), -1));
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

std::vector<Column> RecordBuilder::patientColumns() const {
    const auto categories = [&](const char* name, const std::function<QString(const Patient&)>& value) {
        QStringList cells;
        for (const Patient& patient : _patients)
            cells << value(patient);
        return categoryColumn(name, cells);
    };
    const auto ageOf = [&](const Patient& patient) {
        return std::floor((patient.died.value_or(_lastDay) - patient.born.value_or(notANumber)) / 365.25);
    };
    std::vector<Column> columns{
        categories("GENDER", &Patient::gender),
        // The paper's third class: records leave it blank for children and for some adults.
        categories("MARITAL",
                   [](const Patient& patient) {
                       return patient.marital == "M" || patient.marital == "S" ? patient.marital : "other";
                   }),
        categories("RACE", &Patient::race),
        categories("ETHNICITY", &Patient::ethnicity),
        categories("AGE_CATEGORY", [&](const Patient& patient) { return ageCategory(ageOf(patient)); }),
        categories("DECEASED",
                   [](const Patient& patient) { return QString(patient.deceased ? "yes" : "no"); }),
    };
    Column city = categories("CITY", &Patient::city);
    city.startsIgnored = true;
    Column age{.name = "AGE", .startsIgnored = true};
    Column born{.name = "BIRTHDATE", .kind = ColumnKind::Date, .startsIgnored = true};
    Column died{.name = "DEATHDATE", .kind = ColumnKind::Date, .startsIgnored = true};
    for (const Patient& patient : _patients) {
        age.numbers.push_back(ageOf(patient));
        born.numbers.push_back(patient.born.value_or(notANumber));
        died.numbers.push_back(patient.died.value_or(notANumber));
    }
    columns.insert(columns.end(), {age, born, died, city});
    return columns;
}

Dataset RecordBuilder::finish(const QString& title) {
    addRanges();
    addAnswers();
    Dataset dataset{.title = title, .idColumn = "Id", .columns = patientColumns(), .warnings = warnings};
    for (const Patient& patient : _patients)
        dataset.ids << patient.id;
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
            title, Text::tr("the records hold patients but no conditions, medications or other events."));
    dataset.graph = Graph(node, edges);
    return dataset;
}

} // namespace gv
