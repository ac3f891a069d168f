#include "tests/support/samples.h"

#include "model/methods/registry.h"
#include "model/study/example.h"

namespace gv::test {

Dataset coinTossPeople(int people, std::uint64_t seed, int secretClasses) {
    Random random(seed, "people");
    Dataset dataset{.title = "people",
                    .columns = {{.name = "secret"}, {.name = "outcome"}, {.name = "feature"}},
                    .graph = Graph(people, {})};
    for (int person = 0; person < people; ++person) {
        dataset.ids << QString::number(person);
        const double feature = random.normal();
        dataset.columns[0].numbers.push_back(random.below(secretClasses));
        dataset.columns[1].numbers.push_back(feature + random.normal() > 0 ? 1 : 0);
        dataset.columns[2].numbers.push_back(feature);
    }
    return dataset;
}

void addNumbers(Dataset& dataset, const QString& name, const Eigen::VectorXf& values) {
    dataset.columns.push_back({.name = name, .numbers = {values.begin(), values.end()}});
}

std::shared_ptr<const Study> studyOf(Dataset dataset, const StudyPlan& plan) {
    return makeStudy(std::make_shared<const Dataset>(std::move(dataset)), plan);
}

std::shared_ptr<const Study> exampleStudy(int people, std::optional<double> disclose) {
    StudyPlan plan = examplePlan();
    plan.disclose = disclose;
    return studyOf(exampleDataset(people), plan);
}

QString writeRecords(const Scratch& scratch, int patients) {
    Random random(0, "records");
    QByteArray people = "Id,BIRTHDATE,DEATHDATE,SSN,FIRST,MARITAL,GENDER,ADDRESS\n";
    QByteArray conditions = "START,STOP,PATIENT,CODE,DESCRIPTION\n";
    QByteArray plans = "START,PATIENT,DESCRIPTION,REASONDESCRIPTION\n";
    for (int patient = 0; patient < patients; ++patient) {
        const QByteArray id = 'p' + QByteArray::number(patient);
        const bool woman = random.uniform() < 0.5;
        people += id + ',' + QByteArray::number(1940 + random.below(70)) + "-05-01,,999-00-0000,Name," +
                  QByteArrayList{"M", "S", ""}[random.below(3)] + (woman ? ",F" : ",M") + ",1 Road\n";
        const auto sometimes = [&](double chance, const char* condition) {
            const bool has = random.uniform() < chance;
            if (has)
                conditions += "2020-01-01,," + id + ",1," + condition + '\n';
            return has;
        };
        const bool asthma = sometimes(0.4, "Asthma (disorder)");
        sometimes(woman ? 0.7 : 0, "Normal pregnancy");
        sometimes(asthma ? 0.6 : 0.15, "Wheezing");
        sometimes(asthma ? 0.2 : 0, "Acute asthma attack");
        sometimes(0.3, "Sprain of ankle");
        sometimes(0.5, "Viral sinusitis");
        if (asthma)
            plans += "2020-01-01," + id + ",Inhaler training,Asthma (disorder)\n";
    }
    scratch.write("records/patients.csv", people);
    scratch.write("records/conditions.csv", conditions);
    scratch.write("records/careplans.csv", plans);
    return scratch.path("records");
}

Recipe recipeOf(const QString& method, const QMap<QString, QString>& settings) {
    return {{}, {{&methodNamed(method), resolveSettings(methodNamed(method), settings)}}};
}

double leakageBy(const GroupAudit& group, const QString& attacker) {
    const auto found = std::find_if(group.attacks.begin(), group.attacks.end(),
                                    [&](const Attack& attack) { return attack.attacker == attacker; });
    return found == group.attacks.end() ? notANumber : found->leakage();
}

const Finding& findingOf(const Assessment& assessment, const QString& threat, Assumption assumption) {
    for (const Finding& finding : assessment.findings)
        if (finding.threat == threat && finding.assumption == assumption && !finding.knows.graph &&
            !finding.knows.earlier)
            return finding;
    qFatal("no such finding of %s", qPrintable(threat));
}

Eigen::ArrayXf secretSigns(const Study& study) {
    return 2 * study.sensitive[0].classes.oneHot().col(1).array() - 1;
}

} // namespace gv::test
