#include "model/records/records.h"
#include "model/records/units.h"
#include "tests/support/cells.h"
#include "tests/support/suite.h"

namespace gv::test {

class RecordTablesTest : public QObject {
    Q_OBJECT

    using Files = QMap<QString, QByteArray>;

    static Dataset read(const Files& files, const RecordRequest& request = {}) {
        const Scratch scratch;
        for (const QString& name : files.keys())
            scratch.write(name, files[name]);
        return readRecords(scratch.path(), {}, request);
    }

    static Dataset readOmop(Files files, const RecordRequest& request = {}) {
        files.insert("person.csv",
                     files.value("person.csv", "person_id,year_of_birth\n1,1950\n2,1960\n3,1970\n"));
        files.insert("concept.csv", "concept_id,concept_name\n11,Asthma\n12,Weight\n13,Ward\n14,Culture\n");
        return read(files, request);
    }

    static QByteArray asthma(const QByteArray& person, const QByteArray& date = "2020-01-01") {
        return "person_id,condition_concept_id,condition_start_date\n" + person + ",11," + date + '\n';
    }

private slots:
    void everyPartIsReadOrNamed() {
        const Dataset dataset =
            readOmop({{"condition_occurrence/year=2020/month=1/abcdef.csv", asthma("1")},
                      {"condition_occurrence/person_id=2/x.csv",
                       "condition_concept_id,condition_start_date\n11,2020-01-01\n"},
                      {"condition_occurrence/part-00002.csv", ""},
                      {"CONDITION_OCCURRENCE_part-1-c41f7a2e-abcd-4e08.c000.csv", asthma("3")},
                      {"condition_occurrence_rejected.csv", asthma("4")},
                      {"old/condition_occurrence.csv", asthma("4")},
                      {"observation_period.csv", "person_id\n1\n"}});
        QCOMPARE(linksOf(dataset), "Asthma > 1 2 3");
        GV_MENTIONS(dataset.warnings.join('\n'), "not read (4)", "_rejected.csv",
                    "old/condition_occurrence.csv", "observation_period.csv");
    }

    void unitsConvert_data() {
        QTest::addColumn<QString>("from");
        QTest::addColumn<QString>("to");
        QTest::addColumn<double>("value");
        for (const auto& [from, to, value] : {std::tuple{"pound (US)", "kilogram", 45.359237},
                                              {"[lb_av]", "g", 45359.237},
                                              {"Lbs", "KG", 45.359237},
                                              {"inch (US)", "meter", 2.54},
                                              {"[in_i]", "centimeter", 254},
                                              {"degree Fahrenheit", "Cel", 340.0 / 9},
                                              {"[degF]", "°C", 340.0 / 9},
                                              {"milligram per deciliter", "g/L", 1},
                                              {"µmol/L", "mmol/L", 0.1},
                                              {"millimeter mercury column", "mm[Hg]", 100}})
            QTest::newRow(from) << from << to << value;
    }

    void unitsConvert() {
        QFETCH(const QString, from);
        QFETCH(const QString, to);
        QCOMPARE(Unit(from).dimension, Unit(to).dimension);
        QTEST(Unit(from).metric(100) * Unit(from).size / Unit(to).size, "value");
        QVERIFY(Unit("mg/dL").dimension != Unit("mmol/L").dimension);
    }

    void omopMeaningsInSourceValues() {
        const Dataset dataset = readOmop(
            {{"person.csv", "person_id,year_of_birth,gender_concept_id,gender_source_value,race_concept_id,"
                            "race_source_value\n"
                            "1,1950,8532,2,8516,black\n2,1960,0,2,0,Black\n3,1970,0,male,0,unknown\n"},
             {"measurement.csv", "person_id,measurement_concept_id,value_as_number,unit_concept_id,unit_"
                                 "source_value,value_source_value\n"
                                 "1,12,50,9529,,\n2,12,60,0,kg,\n3,12,,0,g,70000\n1,14,,,,positive\n2,14,,,,"
                                 "positive\n1,12,50,0,kg,\n"}});
        QCOMPARE(typedCells(dataset, "GENDER"), "category F|F|M");
        QCOMPARE(typedCells(dataset, "RACE"),
                 "category black or african american|black or african american|");
        QCOMPARE(linksOf(dataset), "Culture: positive > 1 2; Weight: high, above 60 kg > 3; Weight: low, up "
                                   "to 50 kg > 1; Weight: middle, 50 kg to 60 kg > 2");
    }

    void inpatientKinds() {
        const Dataset dataset =
            readOmop({{"concept_ancestor.csv", "ancestor_concept_id,descendant_concept_id\n9201,13\n"},
                      {"visit_occurrence.csv",
                       "person_id,visit_concept_id,visit_source_value,visit_start_date,visit_end_date\n"
                       "1,13,,2020-01-01,2020-01-05\n2,0,Inpatient,2020-01-01,2020-01-05\n3,9202,,2020-01-01,"
                       "2020-01-05\n"}},
                     {{firstDischarge, 30}});
        QCOMPARE(dataset.ids, (QStringList{"1", "2"}));
    }

    void datesAsSpreadsheetsLeaveThem() {
        const auto before = [](const QByteArray& dates, std::optional<DateOrder> order = {}) {
            return readOmop({{"condition_occurrence.csv", asthma("1", dates)}},
                            {{"2020-06-30", 30}, {{}, order}});
        };
        // 44012 is 30 June 2020.
        QCOMPARE(linksOf(before("44012\n2,11,44013")), "Asthma > 1");
        QCOMPARE(linksOf(before("01/12/2020\n2,11,13/01/2020")), "Asthma > 2");
        GV_MENTIONS(before("01/12/2020").warnings.join('\n'), "month first", "--dates");
        QCOMPARE(linksOf(before("01/12/2020\n2,11,12/01/2020", DateOrder::DayFirst)), "Asthma > 2");
        GV_FAILS(before("01/12/2020" + QByteArray("\n1,11,01/12/2020").repeated(300) + "\n2,11,13/01/2020"),
                 "line 303", "--dates");
    }

    void mimicCodesAreKnownFromTheDischarge() {
        const Files files{
            {"hosp/patients.csv.gz",
             gzipped("subject_id,gender,anchor_age,anchor_year,dod\n1,F,39,2140,\n2,M,70,2150,2150-05-20\n")},
            {"hosp/admissions.csv", "subject_id,hadm_id,admittime,dischtime,insurance,marital_status,race\n"
                                    "1,11,2141-01-20 08:00:00,2141-03-01 08:00:00,Medicaid,SINGLE,WHITE\n"
                                    "1,10,2141-01-01 08:00:00,2141-01-10 08:00:00,Other,MARRIED,UNKNOWN\n"
                                    "2,20,2150-05-01 08:00:00,2150-05-06 08:00:00,Medicare,,ASIAN\n"},
            {"hosp/diagnoses_icd.csv",
             "subject_id,hadm_id,icd_code,icd_version\n1,10,E030,9\n1,11,0389,9\n2,20,E030,10\n"},
            {"hosp/d_icd_diagnoses.csv", "icd_code,icd_version,long_title\nE030,9,Activity\nE030,10,"
                                         "Hypothyroidism\n0389,9,Sepsis\n389,9,Deafness\n"},
            {"hosp/labevents.csv", "subject_id,itemid,charttime,storetime,value,valuenum\n2,5,2150-05-05 "
                                   "08:00:00,2150-05-08 08:00:00,POS,\n"},
            {"hosp/d_labitems.csv", "itemid,label,fluid\n5,Culture,Blood\n"}};
        const Dataset all = read(files);
        QCOMPARE(linksOf(all), "Activity > 1; Culture in blood > 2; Hypothyroidism > 2; Sepsis > 1");
        QCOMPARE(typedCells(all, "AGE"), "number 40|70");
        QCOMPARE(typedCells(all, "INSURANCE") + typedCells(all, "RACE"),
                 "category other|medicarecategory |asian");
        const Dataset cut = read(files, {{firstDischarge, 30}});
        QCOMPARE(linksOf(cut), "Activity > 1; Hypothyroidism > 2");
        QCOMPARE(cut.outcomes.size(), 2U);
        QCOMPARE(cut.outcomes[0].text, "Readmission");
        QCOMPARE(cut.outcomes[0].diagnosed, Rows{0});
        QCOMPARE(cut.outcomes[1].diagnosed, Rows{1});
    }
};

GV_SUITE(RecordTablesTest);

} // namespace gv::test

#include "record_tables_test.moc"
