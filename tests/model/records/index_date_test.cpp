#include "model/data/conditions.h"
#include "model/load/data_request.h"
#include "model/study/study.h"
#include "tests/support/suite.h"

namespace gv::test {

class IndexDateTest : public QObject {
    Q_OBJECT

    static constexpr int patients = 90;

    /// The events up to 2015 are always the same. The later ones, and the deaths, follow from `future`.
    static DataRequest writeHistory(const Scratch& scratch, int future) {
        Random past(0, "past");
        Random later(future, "future");
        const QStringList conditions{"Gout",   "Major depression", "Depression follow-up",
                                     "Asthma", "Anxiety",          "Diabetes"};
        QString people = "Id,BIRTHDATE,DEATHDATE,GENDER\n";
        QString diagnoses = "START,PATIENT,DESCRIPTION\n";
        QString values = "DATE,PATIENT,DESCRIPTION,VALUE\n";
        QString dates = "patient_id,seen,label\n";
        for (int row = 0; row < patients; ++row) {
            people +=
                fill(QStringLiteral("p%1,%2-01-01,%3,%4\n"), row, 1940 + past.below(60),
                     QString(later.below(5) == 0 ? "2016-05-01" : ""), QString(row % 2 == 0 ? "F" : "M"));
            dates += fill(QStringLiteral("p%1,2015-12-%2,%3\n"), row, 13 + past.below(15), row % 3);
            for (const auto& [random, year] : {std::pair{&past, 2014}, {&later, 2016}}) {
                const int pick = random->below(year > 2015 ? 7 : 6);
                diagnoses += fill(QStringLiteral("%1-03-01,p%2,%3\n"), year, row,
                                  conditions.value(pick, "New " + asText(future)));
                values += fill(QStringLiteral("%1-03-01,p%2,Weight,%3\n"), year, row, 50 + random->below(50));
            }
        }
        scratch.write("r/patients.csv", people.toUtf8());
        scratch.write("r/conditions.csv", diagnoses.toUtf8());
        scratch.write("r/observations.csv", values.toUtf8());
        return {.records = scratch.path("r"),
                .encoder = {builtInEncoder},
                .joined = {scratch.write("dates.csv", dates.toUtf8())}};
    }

private slots:
    void laterEventsLeaveTheFeaturesUnchanged() {
        for (const char* index : {"2015-12-31", "seen"}) {
            std::vector<std::shared_ptr<const Study>> studies;
            for (const int future : {1, 2}) {
                const Scratch scratch;
                DataRequest request = writeHistory(scratch, future);
                request.recordOptions = {index, 365, {"Asthma"}};
                studies.push_back(
                    makeStudy(loadDataset(request), {.task = "Diabetes", .sensitive = {"Asthma"}}));
            }
            const TrainingView& first = studies[0]->view;
            const TrainingView& second = studies[1]->view;
            QCOMPARE(studies[0]->texts, studies[1]->texts);
            QVERIFY(first.features == second.features && first.textVectors == second.textVectors);
            QCOMPARE(first.network->graph().edges(), second.network->graph().edges());
            QCOMPARE(first.sensitive[0].of, second.sensitive[0].of);
            QVERIFY(first.task.of != second.task.of);
        }
    }

    void theTaskIsWhatFollowsWithinTheWindow() {
        const Scratch scratch;
        scratch.write(
            "patients.csv",
            "Id,BIRTHDATE,DEATHDATE\na,1950-01-01,\nb,1950-01-01,\nc,1950-01-01,2020-02-01\nd,1950-01-01,\n");
        scratch.write("encounters.csv",
                      "START,STOP,PATIENT,ENCOUNTERCLASS,DESCRIPTION\n2020-02-09,2020-02-12,a,inpatient,"
                      "Stay\n2020-01-01,2020-01-10,a,inpatient,Stay\n"
                      "2020-01-01,2020-01-10,b,inpatient,Stay\n2020-02-10,2020-02-12,b,inpatient,Stay\n2020-"
                      "01-01,2020-01-10,c,inpatient,Stay\n2020-01-20,2020-01-20,c,wellness,Check\n"
                      "2020-01-01,2020-01-01,d,wellness,Check\n");
        scratch.write("conditions.csv",
                      "START,PATIENT,DESCRIPTION\n2020-01-10,a,Gout\n2020-01-15,a,Gout\n2020-01-11,b,Gout\n");
        const auto dataset = loadDataset({.records = scratch.path(), .recordOptions = {firstDischarge, 30}});
        QCOMPARE(dataset->ids, (QStringList{"a", "b", "c"}));
        QCOMPARE(conditionColumn(*dataset, "readmission").codes, (std::vector{1, 0, 0}));
        QCOMPARE(conditionColumn(*dataset, "Gout").codes, (std::vector{-1, 1, 0}));
        QCOMPARE(conditionColumn(*dataset, "Death").codes, (std::vector{0, 0, 1}));
        GV_FAILS(loadDataset({.records = scratch.path(), .recordOptions = {"01/02/2020"}}),
                 "day first or month first");
        GV_FAILS(loadDataset({.records = scratch.path(), .recordOptions = {"soon"}}), "\"soon\"",
                 "joined column");
    }

    void aSetOfConditionsCanBeTheSecret() {
        const Scratch scratch;
        DataRequest request = writeHistory(scratch, 1);
        request.recordOptions.secrets = QStringList{"mind=major dep*|Anxiety"};
        const auto dataset = loadDataset(request);
        const auto study = makeStudy(dataset, {.task = "label", .sensitive = {"mind"}});
        for (int row = 0; row < patients; ++row)
            QCOMPARE(dataset->column("mind").codes[row],
                     conditionColumn(*dataset, "Anxiety").codes[row] |
                         conditionColumn(*dataset, "Major depression").codes[row]);
        QVERIFY(!study->texts.contains("Anxiety") && !study->texts.contains("Major depression") &&
                study->texts.contains("Gout"));
        GV_MENTIONS(study->warnings.join('\n'),
                    "seem related to the secret, and were kept: \"Depression follow-up\"");
        GV_FAILS(makeStudy(dataset, {.sensitive = {"Scurvy"}}), "no one has such a condition");
    }
};

GV_SUITE(IndexDateTest);

} // namespace gv::test

#include "index_date_test.moc"
