#include "model/study/example.h"

#include <map>

namespace gv {
namespace {

constexpr int wardCount = 8;

Graph contactGraph(const std::vector<int>& wards, const std::vector<bool>& lowIncome, Random& random) {
    const auto people = static_cast<int>(wards.size());
    std::vector<Edge> edges;
    for (int person = 0; person < people; ++person) {
        for (int contacts = 0; contacts < 4;) {
            const int other = random.below(people);
            const double chance = (wards[person] == wards[other] ? 1 : 0.04) *
                                  (lowIncome[person] == lowIncome[other] ? 1 : 0.72);
            if (random.uniform() < chance) {
                edges.emplace_back(person, other);
                ++contacts;
            }
        }
    }
    return {people, edges};
}

} // namespace

Dataset exampleDataset(int people) {
    Random random(0, "example");
    Dataset dataset{.title = Text::tr("Clinic network (synthetic)"), .idColumn = "patient"};
    std::map<QString, std::vector<double>> numbers;
    std::map<QString, QStringList> categories;
    std::vector<int> wards;
    std::vector<bool> lowIncome;
    for (int person = 0; person < people; ++person) {
        const bool poor = random.uniform() < 0.4;
        const int ward = random.below(wardCount);
        const double frailty = random.normal() + 0.25 * (ward - 3.5);
        const double hardship = (poor ? 1 : -1) + 0.5 * random.normal();
        const auto measure = [&](const char* name, double centre, double noise) {
            numbers[name].push_back(std::max(0.0, std::round(centre + noise * random.normal())));
        };
        measure("age", 62 + 8 * frailty, 8);
        measure("systolic_pressure", 132 + 7 * frailty, 12);
        measure("medications", 6 + 2 * frailty, 1.5);
        measure("days_in_hospital", 8 + 2 * frailty, 2);
        measure("body_mass_index", 27 + frailty, 4);
        measure("missed_visits", 4 + 1.4 * hardship, 1.3);
        measure("travel_minutes", 38 + 9 * hardship, 10);
        measure("dental_visits", 4 - hardship, 1.4);
        const double cover = hardship + random.normal();
        categories["insurance"] << (cover > 0.7 ? "public" : (cover > -0.9 ? "employer" : "private"));
        categories["ward"] << QString(QChar('A' + ward));
        categories["low_income"] << (poor ? "yes" : "no");
        categories["readmitted"] << (frailty + 0.6 * random.normal() > 0.4 ? "yes" : "no");
        dataset.ids << QStringLiteral("P%1").arg(person + 1, 4, 10, QChar('0'));
        wards.push_back(ward);
        lowIncome.push_back(poor);
    }
    for (auto& [name, values] : numbers)
        dataset.columns.push_back({.name = name, .numbers = std::move(values)});
    for (const auto& [name, cells] : categories)
        dataset.columns.push_back(categoryColumn(name, cells));
    dataset.graph = contactGraph(wards, lowIncome, random);
    dataset.warnings << Text::tr("This example is synthetic: no row is a real person.");
    return dataset;
}

StudyPlan examplePlan() {
    return {.task = "readmitted", .sensitive = {"low_income"}};
}

} // namespace gv
