#include "model/data/conditions.h"
#include "model/load/data_request.h"
#include "model/records/records.h"
#include "model/run/auditing.h"
#include "tests/support/samples.h"

namespace gv::test {

class RecordsTest : public QObject {
    Q_OBJECT

    /// Each text with its patients.
    static QStringList networkOf(const Dataset& dataset) {
        QStringList lines;
        for (int text = 0; text < std::ssize(dataset.texts); ++text) {
            lines << dataset.texts[text].text + " >";
            for (const int person : dataset.graph.neighbours(dataset.people() + text))
                lines.last() += ' ' + dataset.ids[person];
        }
        return lines;
    }

    const QStringList _expected{"Asthma > a", "Inhaler > a", "Weight: high, above 70 kg > c",
                                "Weight: low, up to 55 kg > a", "Weight: middle, 55 kg to 70 kg > b"};

    static QByteArrayList fhirResources() {
        return contentOf(fixture("three_patients.ndjson")).trimmed().split('\n');
    }

    void requireThreePatients(const Dataset& dataset) const {
        QCOMPARE(networkOf(dataset), _expected);
        QCOMPARE(conditionColumn(dataset, "asthma").codes, (std::vector{1, 0, 0}));
        QCOMPARE(dataset.column("GENDER").codes, (std::vector{0, 1, -1}));
        QCOMPARE(dataset.column("MARITAL").cell(0) + dataset.column("MARITAL").cell(1), "otherM");
        QCOMPARE(dataset.column("AGE_CATEGORY").levels, (QStringList{"0-17", "18-39", "65+"}));
    }

private slots:
    void readsOldAndCurrentSyntheaLayouts() {
        for (const bool current : {false, true}) {
            const Scratch scratch;
            scratch.write("csv/patients.csv",
                          QByteArray(current ? "Id" : "patient") +
                              ",BIRTHDATE,DEATHDATE,FIRST,marital,gender\na,2010-07-01,,Ann,,F\nb,1950-01-01,"
                              ",Bo,M,M\nc,1950-01-01,1980-02-01,Cy,,\n");
            scratch.write("csv/conditions.csv",
                          current ? "START,PATIENT,SYSTEM,CODE,DESCRIPTION\n2020-06-01,a,sct,1,Asthma\n"
                                  : "START,PATIENT,CODE,DESCRIPTION\n2020-06-01,a,1,Asthma\n");
            scratch.write(
                "csv/medications.csv.gz",
                gzipped(
                    "START,PATIENT,DESCRIPTION,REASONDESCRIPTION\n2020-01-01T09:00:00Z,a,Inhaler,Asthma\n"));
            const QByteArray rows = "a,Weight,50,kg,numeric\na,Weight,60,kg,numeric\nb,Weight,70,kg,"
                                    "numeric\nc,Weight,90,kg,numeric\na,Address,1 Road,,text\n";
            scratch.write("csv/observations.csv",
                          current ? "PATIENT,DESCRIPTION,VALUE,UNITS,TYPE\n" + rows
                                  : "PATIENT,DESCRIPTION,VALUE,UNITS\n" +
                                        QByteArray(rows).replace(",numeric", "").replace(",text", ""));
            requireThreePatients(readRecords(scratch.path(), {}));
        }
    }

    void readsFhirBundlesAndNdjson() {
        const Scratch scratch;
        const QByteArray bundle = R"({"resourceType":"Bundle","entry":[{"resource":)" +
                                  fhirResources().join("},\n{\"resource\":") + "}]}";
        scratch.write("bundles/all.json", bundle);
        requireThreePatients(readRecords(scratch.path("bundles"), {}));
        scratch.write("bulk/all.ndjson", fhirResources().join('\n'));
        requireThreePatients(readRecords(scratch.path("bulk"), {}));
        scratch.write("bundles/cut.json", bundle.chopped(30));
        GV_FAILS(readRecords(scratch.path("bundles"), {}), "cut.json, line 11", "cut short");
        scratch.write("bulk/more.ndjson", "\n{\"resourceType\":");
        GV_FAILS(readRecords(scratch.path("bulk"), {}), "more.ndjson, line 2");
    }

    void readsSplitTablesAndDatedFolders() {
        const Scratch scratch;
        scratch.write("csv/2024_01_01/patients.csv", "Id,BIRTHDATE\na,2000-01-01\n");
        scratch.write("csv/2024_01_01/conditions.csv", "START,PATIENT,DESCRIPTION\n2020-01-01,a,Gout\n");
        scratch.write("csv/2024_01_01/conditions-2.csv", "2020-01-01,a,Flu\n");
        scratch.write("csv/2024_02_01/patients.csv", "Id,BIRTHDATE\nb,2000-01-01\n");
        scratch.write("csv/2024_02_01/conditions.csv", "START,PATIENT,DESCRIPTION\n2020-01-01,b,Gout\n");
        QCOMPARE(networkOf(readRecords(scratch.path(), {})), (QStringList{"Flu > a", "Gout > a b"}));
    }

    void readsOmop() {
        const Scratch scratch;
        scratch.write("CONCEPT.csv",
                      "concept_id\tconcept_name\n1\t\"Tennis\" elbow\n2\tSmoker\n3\tYes\n4\tUnused\n");
        scratch.write("person.csv", "person_id,gender_concept_id,year_of_birth\n1,8532,1950\n2,0,1990\n");
        scratch.write("death.csv", "person_id,death_date\n1,20200801\n");
        scratch.write("condition_occurrence/part-0.csv",
                      "person_id,condition_concept_id,condition_start_date,condition_source_value\n1,1.0,"
                      "2019-01-01,\n2,0,2019-01-01,J45\n");
        scratch.write("observation.csv",
                      "person_id,observation_concept_id,value_as_concept_id\n1,2,3\n2,2,3\n2,99,\n");
        const Dataset dataset = readRecords(scratch.path(), {});
        QCOMPARE(networkOf(dataset),
                 (QStringList{"\"Tennis\" elbow > 1", "J45 > 2", "Smoker: Yes > 1 2", "concept 99 > 2"}));
        QCOMPARE(dataset.column("AGE").numbers, (std::vector{70.0, 28.0}));
        QCOMPARE(dataset.column("GENDER").codes, (std::vector{0, -1}));
        GV_MENTIONS(dataset.warnings.join(' '), "1 concepts are not in the concept table");
    }

    void removesTextsThatGiveTheTaskAway() {
        const Scratch scratch;
        const auto dataset = loadDataset({.records = writeRecords(scratch)});
        StudyPlan plan{.task = "asthma", .sensitive = {"GENDER"}};
        const auto study = makeStudy(dataset, plan);
        QCOMPARE(study->removedTexts,
                 (QStringList{"Acute asthma attack", "Asthma (disorder)", "Inhaler training"}));
        QCOMPARE(study->view.textVectors.rows(), 4);
        QCOMPARE(preflightOf(*study)->columns[0].proxies[0].name, "Normal pregnancy");
        GV_MENTIONS(study->warnings.join('\n'), "n-gram encoder", "were removed");
        QCOMPARE(makeStudy(dataset, recipeOf("phine", {{"preset", "paper"}}).adjusted(plan))->texts.size(),
                 7);
        plan.ignoredTexts << "Normal pregnancy";
        QCOMPARE(makeStudy(dataset, plan)->texts.size(), 3);
        plan.task = "Sprain";
        GV_FAILS(makeStudy(dataset, plan), "no column or condition", "Sprain of ankle");
    }

    void neverKeepsWhatIdentifies() {
        const Scratch scratch;
        const QString folder = writeRecords(scratch);
        scratch.write(
            "records/observations.csv",
            "PATIENT,DESCRIPTION,VALUE\np1,Carer,Ann Smith\np1,Smoker,no\np2,Smoker,no\np3,Phone,5551234\n");
        const Dataset dataset = readRecords(folder, {});
        QString everything = networkOf(dataset).join('\n');
        for (const Column& column : dataset.columns)
            everything += column.levels.join('\n');
        GV_MENTIONS(everything, "Smoker: no > p1 p2", "Carer > p1");
        for (const char* secret : {"Ann", "Name", "999", "Road", "Phone"})
            QVERIFY2(!everything.contains(secret), secret);
    }

    void explainsMissingPatients() {
        const Scratch scratch;
        const QString folder = writeRecords(scratch);
        scratch.write("records/allergies.csv", "PATIENT,DESCRIPTION\np1,Latex\nghost,Latex\nghost,Mould\n");
        GV_MENTIONS(readRecords(folder, {}).warnings.join('\n'), "allergies.csv, line 3", "unknown patients",
                    "(2)", "\"ghost\"");
        QFile::remove(folder + "/patients.csv");
        GV_FAILS(readRecords(folder, {}), "patients.csv", "no such file");
        GV_FAILS(readRecords(scratch.path(), {}), "no patients");
    }

    void encodesATextColumnOfATable() {
        const Scratch scratch;
        QByteArray table = "id,note,secret\n";
        for (int row = 0; row < 60; ++row)
            table += fill(QStringLiteral("%1,%2 on visit %1,%3\n"), row,
                          QString(row % 2 == 0 ? "chronic cough" : "broken wrist"), row % 2)
                         .toUtf8();
        const auto study =
            makeStudy(loadDataset({.nodes = scratch.write("t.csv", table), .encoded = {"note"}}),
                      {.sensitive = {"secret"}});
        QCOMPARE(study->view.features.cols(), 16);
        GV_BETWEEN(audited(trainRun(study, recipeOf("raw")), AuditDepth::Quick).audit.leakage(), 0.99, 1);
    }
};

GV_SUITE(RecordsTest);

} // namespace gv::test

#include "records_test.moc"
