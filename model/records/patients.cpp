#include "model/records/patients.h"

#include <QDate>

namespace gv {
namespace {

double ageOn(double day, std::optional<double> born) {
    if (!born || !(day >= *born))
        return notANumber;
    const auto dateOf = [](double days) { return QDate(1970, 1, 1).addDays(static_cast<qint64>(days)); };
    const QDate birth = dateOf(*born);
    const QDate then = dateOf(day);
    return then.year() - birth.year() -
           (std::pair(then.month(), then.day()) < std::pair(birth.month(), birth.day()) ? 1 : 0);
}

QString ageCategory(double age) {
    if (std::isnan(age))
        return {};
    if (age < 40)
        return age < 18 ? "0-17" : "18-39";
    return age < 65 ? "40-64" : "65+";
}

} // namespace

std::vector<Column> patientColumns(const std::vector<Patient>& patients, const std::vector<double>& days,
                                   bool isCut) {
    const auto categories = [&](const char* name, const std::function<QString(const Patient&)>& value) {
        QStringList cells;
        for (const Patient& patient : patients)
            cells << value(patient);
        return categoryColumn(name, cells);
    };
    Column age{.name = "AGE", .startsIgnored = true};
    Column born{.name = "BIRTHDATE", .kind = ColumnKind::Date, .startsIgnored = true};
    Column died{.name = "DEATHDATE", .kind = ColumnKind::Date, .startsIgnored = true};
    QStringList ageCategories;
    for (std::size_t row = 0; row < patients.size(); ++row) {
        // To hide the very old, MIMIC-III makes them about 300.
        constexpr double oldest = 125;
        const double years = ageOn(days[row], patients[row].born);
        ageCategories << ageCategory(years);
        age.numbers.push_back(years > oldest ? notANumber : years);
        born.numbers.push_back(patients[row].born.value_or(notANumber));
        died.numbers.push_back(patients[row].died.value_or(notANumber));
    }
    // The paper's third class: records leave it blank for children and for some adults.
    Column marital = categories("MARITAL", [](const Patient& patient) {
        return patient.marital == "M" || patient.marital == "S" ? patient.marital : "other";
    });
    // It has no date, and may have changed since.
    marital.startsIgnored = isCut;
    Column city = categories("CITY", &Patient::city);
    city.startsIgnored = true;
    std::vector<Column> columns{
        categories("GENDER", &Patient::gender),
        marital,
        categories("RACE", &Patient::race),
        categories("ETHNICITY", &Patient::ethnicity),
        categoryColumn("AGE_CATEGORY", ageCategories),
        categories("DECEASED",
                   [](const Patient& patient) { return QString(patient.deceased ? "yes" : "no"); }),
        age,
        born,
        died,
        city};
    if (const Column insurance = categories("INSURANCE", &Patient::insurance); !insurance.levels.isEmpty())
        columns.push_back(insurance);
    std::erase_if(columns, [&](const Column& column) {
        return isCut && (column.name == "DECEASED" || column.name == "DEATHDATE");
    });
    return columns;
}

} // namespace gv
