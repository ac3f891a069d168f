#include "model/records/records.h"
#include "tests/support/cells.h"
#include "tests/support/suite.h"

namespace gv::test {

class FhirTest : public QObject {
    Q_OBJECT

    /// The resources are written with single quotes, after the patients a and b.
    static Dataset read(const QStringList& resources, const QString& deletions = {},
                        const RecordOptions& options = {}) {
        const Scratch scratch;
        const QStringList patients{"{'resourceType':'Patient','id':'a','birthDate':'1980-03-10','identifier':"
                                   "[{'system':'urn:mrn','value':'77'}]}",
                                   "{'resourceType':'Patient','id':'b','birthDate':'1950'}"};
        scratch.write("all.ndjson", (patients + resources).join('\n').replace('\'', '"').toUtf8());
        scratch.write("deleted/d.ndjson", QString(deletions).replace('\'', '"').toUtf8());
        return readRecords(scratch.path(), {}, {options});
    }

    static QString event(const QString& type, const QString& patient, const QString& rest) {
        return fill(QStringLiteral("{'resourceType':'%1','subject':{'reference':'%2'},%3}"), type,
                    patient.size() == 1 ? "Patient/" + patient : patient, rest);
    }

    static QString stay(const QString& patient, const QString& start, const QString& end) {
        return event("Encounter", patient,
                     fill(QStringLiteral(
                              "'type':[{'text':'Stay'}],'class':[{'coding':[{'code':'W4'},{'code':'IMP'}]}],"
                              "'actualPeriod':{'start':'%1','end':'%2'}"),
                          start, end));
    }

private slots:
    void aNullFlavourNamesNothing() {
        const QString unknown = "'code':{'coding':[{'system':'http://terminology.hl7.org/CodeSystem/"
                                "%1','code':'%2','display':'Unknown'}]%3}";
        QCOMPARE(
            linksOf(read(
                {event("Condition", "a", fill(unknown, "v3-NullFlavor", "UNK", ",'text':'Gout'")),
                 event("Condition", "b", fill(unknown, "data-absent-reason", "masked", ",'text':'Cough'")),
                 event("Condition", "b", fill(unknown, "v3-NullFlavor", "NI", ",'text':'unknown'")),
                 event("Condition", "b", fill(unknown, "v3-NullFlavor", "NI", ""))})),
            "Cough > b; Gout > a");
    }

    void instantsDecideBetweenTimeZones() {
        const auto procedure = [](const char* name, const char* time) {
            return event("Procedure", "a",
                         fill(QStringLiteral("'code':{'text':'%1'},'performedDateTime':'%2'"), name, time));
        };
        QCOMPARE(linksOf(read({stay("a", "2020-03-01", "2020-03-06T02:00:00Z"),
                               procedure("Before", "2020-03-05T20:00:00-05:00"),
                               procedure("After", "2020-03-05T23:00:00-05:00"),
                               procedure("Same day", "2020-03-06T09:00:00Z")},
                              {}, {firstDischarge, 30})),
                 "Before > a; Same day > a; Stay > a");
    }

    void nothingIsKnownBeforeItIsRecorded() {
        const auto dated = [](const char* type, const char* patient, const char* rest) {
            return event(type, patient,
                         QStringLiteral("'code':{'text':'X'},'medicationCodeableConcept':{'text':'X'},") +
                             rest);
        };
        QCOMPARE(
            linksOf(read(
                {dated("Observation", "a",
                       "'effectiveDateTime':'2020-06-01','issued':'2020-06-02T10:00:00Z'"),
                 dated("Observation", "b",
                       "'effectiveDateTime':'2020-06-01','issued':'2020-07-02T10:00:00Z'"),
                 dated("Observation", "b", "'effectivePeriod':{'start':'2020-06-01','end':'2020-07-02'}"),
                 dated("Procedure", "b", "'occurrenceDateTime':'2020-06-01','recorded':'2020-07-02'"),
                 dated("MedicationStatement", "b",
                       "'effectiveDateTime':'2020-06-01','dateAsserted':'2020-07-02'")},
                {}, {"2020-06-30", 30})),
            "X > a");
    }

    void anUndatedDeathIsNeitherAnOutcomeNorItsAbsence() {
        QStringList resources{"{'resourceType':'Patient','id':'c','deceasedBoolean':true}",
                              "{'resourceType':'Patient','id':'d','deceasedBoolean':true}",
                              "{'resourceType':'Patient','id':'e','deceasedDateTime':'2020'}",
                              "{'resourceType':'Patient','id':'f','deceasedDateTime':'2020-07-09'}"};
        resources << stay("c", "2020-01-01", "2020-01-02") << stay("d", "2021-01-01", "2021-01-02");
        const Dataset dataset = read(resources, {}, {"2020-06-30", 30});
        QCOMPARE(dataset.ids, (QStringList{"a", "b", "d", "f"}));
        QCOMPARE(dataset.outcomes.back().diagnosed, Rows{3});
        GV_MENTIONS(dataset.warnings.join('\n'), "death with no date", "\"c\", \"e\"");
    }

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
