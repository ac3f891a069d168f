#include "model/records/records.h"
#include "tests/support/suite.h"

namespace gv::test {

class FhirTest : public QObject {
    Q_OBJECT

    /// The resources are written with single quotes, after the patients a and b.
    static Dataset read(const QStringList& resources, const QString& deletions = {}) {
        const Scratch scratch;
        const QStringList patients{"{'resourceType':'Patient','id':'a','birthDate':'1980-03-10','identifier':"
                                   "[{'system':'urn:mrn','value':'77'}]}",
                                   "{'resourceType':'Patient','id':'b','birthDate':'1950'}"};
        scratch.write("all.ndjson", (patients + resources).join('\n').replace('\'', '"').toUtf8());
        scratch.write("deleted/d.ndjson", QString(deletions).replace('\'', '"').toUtf8());
        return readRecords(scratch.path(), {});
    }

    static QString event(const QString& type, const QString& patient, const QString& rest) {
        return fill(QStringLiteral("{'resourceType':'%1','subject':{'reference':'%2'},%3}"), type,
                    patient.size() == 1 ? "Patient/" + patient : patient, rest);
    }

    static QString linksOf(const Dataset& dataset) {
        QStringList lines;
        for (int text = 0; text < std::ssize(dataset.texts); ++text) {
            lines << dataset.texts[text].text + " >";
            for (const int person : dataset.graph.neighbours(dataset.people() + text))
                lines.last() += ' ' + dataset.ids[person];
        }
        return lines.join("; ");
    }

private slots:
    void aStandardCodeHasOneName() {
        const QString coded = "'code':{'coding':[{'system':'urn:local','code':'9','display':'%1'},{'system':'"
                              "http://snomed.info/sct','code':'1','display':'%1'}]}";
        QCOMPARE(linksOf(read({event("Condition", "a", fill(coded, "Asthma")),
                               event("Condition", "a", fill(coded, "Asthma")),
                               event("Condition", "b", fill(coded, "Asma"))})),
                 "Asthma > a b");
        const QString bare = "'code':{'coding':[{'system':'%1','code':'250'}]}";
        QCOMPARE(linksOf(read(
                     {event("Condition", "a", fill(bare, "x")), event("Condition", "b", fill(bare, "y"))})),
                 "250 (x) > a; 250 (y) > b");
    }

    void followsConditionalAndAbsoluteReferences() {
        const QString cough = "'code':{'text':'Cough'}";
        QCOMPARE(linksOf(read({event("Condition", "Patient?identifier=urn:mrn%7C77", cough)})), "Cough > a");
        QCOMPARE(linksOf(read({event("Condition", "https://own.example/fhir/Patient/b/_history/2", cough)})),
                 "Cough > b");
        const Dataset lost = read({event("Condition", "a", cough),
                                   event("Condition", "Patient?identifier=urn:mrn|5551234", cough)});
        GV_MENTIONS(lost.warnings.join(' '), "unknown patients");
        QVERIFY(!lost.warnings.join(' ').contains("5551234"));
    }

    void honoursDeletionsAndCorrections() {
        const Dataset dataset =
            read({event("Condition", "a", "'id':'1','code':{'text':'Gout'}"),
                  event("Condition", "b", "'code':{'text':'Flu'}"),
                  event("Procedure", "a", "'id':'2','code':{'text':'Biopsy'}"),
                  event("Procedure", "a", "'id':'2','status':'entered-in-error'"),
                  event("Condition", "a", "'code':{'text':'Cough'}"), event("Claim", "a", "'id':'3'")},
                 "{'resourceType':'Bundle','entry':[{'request':{'method':'DELETE','url':'Condition/"
                 "1'}},{'request':{'method':'DELETE','url':'Patient/b'}}]}");
        QCOMPARE(dataset.ids, QStringList{"a"});
        QCOMPARE(linksOf(dataset), "Cough > a");
        GV_MENTIONS(dataset.warnings.join(' '), "Claim (1)", "deleted Condition (2)", "deleted patients (1)",
                    "deleted Procedure (1)");
    }

    void bringsUnitsAndValuesTogether() {
        const QString weight = "'code':{'text':'Weight'},%1";
        QCOMPARE(
            linksOf(read(
                {event("Observation", "a",
                       fill(weight, "'valueQuantity':{'value':110.23,'unit':'pounds','code':'[lb_av]'}")),
                 event("Observation", "b",
                       fill(weight, "'valueRange':{'low':{'value':80,'code':'kg'},'high':{'value':90}}")),
                 event("Observation", "a",
                       "'code':{'text':'Height'},'dataAbsentReason':{'text':'refused'}")})),
            "Weight: high, above 50 kg > b; Weight: low, up to 50 kg > a");
    }

    void takesAgeAtThePatientsOwnLastEvent() {
        for (const char* when : {"'onsetDateTime':'2020-03-10'", "'onsetPeriod':{'end':'2021-03-09'}",
                                 "'onsetAge':{'value':40,'code':'a'}", "'recordedDate':'2020-08'"}) {
            const Dataset dataset = read({event("Condition", "a", QString(when) + ",'code':{'text':'Gout'}"),
                                          event("Condition", "b", "'code':{'text':'Gout'}")});
            QCOMPARE(dataset.column("AGE").cell(0) + '|' + dataset.column("AGE_CATEGORY").cell(1), "40|");
        }
    }

    void readsAndNamesAnOlderVersion() {
        const Dataset dataset =
            read({"{'resourceType':'MedicationOrder','patient':{'reference':'Patient/"
                  "a'},'medicationCodeableConcept':{'text':'Aspirin'}}",
                  event("Condition", "b", "'verificationStatus':'refuted','code':{'text':'Gout'}"),
                  event("Immunization", "b", "'notGiven':true,'vaccineCode':{'text':'MMR'}")});
        QCOMPARE(linksOf(dataset), "Aspirin > a");
        GV_MENTIONS(dataset.warnings.join(' '), "DSTU2");
    }
};

GV_SUITE(FhirTest);

} // namespace gv::test

#include "fhir_test.moc"
