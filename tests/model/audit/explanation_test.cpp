#include "model/audit/explanation.h"

#include "model/audit/exposure.h"
#include "model/audit/subgroups.h"
#include "model/load/data_request.h"
#include "model/run/auditing.h"
#include "model/run/explaining.h"
#include "model/study/facets.h"
#include "model/study/known_columns.h"
#include "tests/support/samples.h"

namespace gv::test {

class ExplanationTest : public QObject {
    Q_OBJECT

    static constexpr int people = 1500;

    /// Coin-toss secrets, with three columns of noise and five communities.
    static Dataset plainPeople() {
        Dataset dataset = coinTossPeople(people);
        Random random(3, "plain");
        QStringList sites;
        QStringList plans;
        Column age{.name = "age"};
        std::vector<Edge> edges;
        for (int person = 0; person < people; ++person) {
            sites << QStringList{"north", "south", "east"}[random.below(3)];
            plans << QStringList{"basic", "full"}[random.below(2)];
            age.numbers.push_back(20 + random.below(60));
            for (int link = 0; link < 6; ++link)
                edges.emplace_back(person,
                                   link == 0 ? random.below(people) : person / 300 * 300 + random.below(300));
        }
        dataset.columns.insert(dataset.columns.end(),
                               {categoryColumn("site", sites), categoryColumn("plan", plans), age});
        dataset.graph = Graph(people, edges);
        return dataset;
    }

    static LeakExplanation explained(const std::shared_ptr<const Study>& study, const Matrix& vectors) {
        const Run run =
            audited({study, preflightOf(*study), {}, std::make_shared<const Release>(Release{vectors})},
                    AuditDepth::Full);
        return *explainedLeak(run);
    }

    /// The release is noise, but for these people.
    static LeakExplanation exposing(const std::shared_ptr<const Study>& study, const Rows& exposed) {
        Matrix vectors = Random(1, "release").normal(study->people(), 3);
        const Eigen::ArrayXf signs = secretSigns(*study);
        for (const int person : exposed)
            vectors(person, 0) += 5 * signs[person];
        return explained(study, vectors);
    }

private slots:
    void aLeakInOneConditionHeadsWho() {
        GV_NEEDS_SHARED("data/synthea");
        const auto dataset =
            loadDataset({.records = sharedPath("data/synthea"), .encoder = {builtInEncoder}});
        const auto study = makeStudy(dataset, {.task = "Prediabetes", .sensitive = {"GENDER"}});
        const auto text = std::ranges::find_if(
            dataset->texts, [](const RecordText& each) { return each.text.startsWith("Chronic sinusitis"); });
        const auto holders =
            dataset->graph.neighbours(dataset->people() + static_cast<int>(text - dataset->texts.begin()));
        const LeakExplanation leak = exposing(study, {holders.begin(), holders.end()});
        QCOMPARE(leak.who.at(0).name, text->text);
        QCOMPARE(leak.who[0].people, std::ssize(holders));
    }

    void aLeakInAPairOfColumnsHeadsWho() {
        const auto study = studyOf(plainPeople());
        const Rows planted = rowsWhere(allRows(people), [&](int person) {
            return study->dataset->column("site").cell(person) == "south" &&
                   study->dataset->column("plan").cell(person) == "full";
        });
        const LeakExplanation leak = exposing(study, planted);
        QCOMPARE(leak.who.size(), 1U);
        GV_MENTIONS(leak.who[0].name, "site = south", "plan = full");
        QCOMPARE(leak.who[0].people, std::ssize(planted));
        // No column carries it.
        QVERIFY(leak.why.at(0).kind == Carrier::Kind::Secret);
    }

    void aLeakInOneCommunityHeadsWho() {
        const LeakExplanation leak = exposing(studyOf(plainPeople()), allRows(300));
        GV_MENTIONS(leak.who.at(0).name, "community = ");
        GV_NEAR(leak.who[0].people, 300, 6);
        GV_NEAR(std::ssize(rowsWhere(leak.who[0].rows, [](int person) { return person < 300; })), 300, 6);
    }

    void whyNamesTheProxyThatIsKept() {
        Dataset dataset = plainPeople();
        Random random(2, "proxies");
        for (const char* name : {"left", "right"}) {
            Column proxy{.name = name};
            for (const double secret : dataset.columns[0].numbers)
                proxy.numbers.push_back(2 * secret + random.normal());
            dataset.columns.push_back(proxy);
        }
        const auto study = studyOf(dataset);
        for (const QString kept : {"left", "right"}) {
            const Matrix mixed = sideBySide({encodeKnown(*study, {kept, "age"}), random.normal(people, 1)}) *
                                 random.normal(3, 3);
            const LeakExplanation leak = explained(study, mixed);
            QCOMPARE(leak.why.at(0).name, kept);
            GV_BETWEEN(leak.why[0].part, 0.85, 1);

            // A person's reasons lead from that attacker's belief without the release to the one with it.
            const int person = mostExposedPeople(leak.exposure, 1).at(0);
            const std::vector<Carrier> reasons = leak.reasonsFor(person);
            QCOMPARE(reasons.at(0).name, kept);
            double odds = std::log(leak.control[person] / (1 - leak.control[person]));
            for (const Carrier& reason : reasons)
                odds += reason.part;
            GV_NEAR(1 / (1 + std::exp(-odds)), leak.belief[person], 1e-3);
        }
    }

    void whyNamesAPairThatTellsOnlyTogether() {
        Dataset dataset = plainPeople();
        Random random(6, "pair");
        Column score{.name = "score"};
        for (int person = 0; person < people; ++person)
            score.numbers.push_back((2 * dataset.columns[0].numbers[person] - 1) *
                                        (dataset.column("plan").cell(person) == "full" ? 1 : -1) +
                                    random.normal());
        dataset.columns.push_back(score);
        const auto study = studyOf(dataset);
        const Carrier first = explained(study, study->view.features).why.at(0);
        QCOMPARE(first.name, QStringLiteral("plan × score"));
        GV_BETWEEN(first.part, 0.8, 1);
    }

    void whyNamesTheLinks() {
        Dataset dataset = coinTossPeople(people);
        Random random(4, "links");
        std::vector<Edge> edges;
        for (int tries = 0; tries < 6 * people; ++tries)
            if (const Edge edge(random.below(people), random.below(people));
                dataset.columns[0].numbers[edge.first] == dataset.columns[0].numbers[edge.second] ||
                random.uniform() < 0.4)
                edges.push_back(edge);
        dataset.graph = Graph(people, edges);
        const auto study = studyOf(dataset);
        const Eigen::ArrayXf signs = secretSigns(*study);
        Matrix around = 0.05F * random.normal(people, 1);
        for (int person = 0; person < people; ++person)
            for (const int other : dataset.graph.neighbours(person))
                around(person, 0) += signs[other] / static_cast<float>(dataset.graph.degree(person));
        QVERIFY(explained(study, around).why.at(0).kind == Carrier::Kind::Links);
    }

    void noGroupStandsOutByChance() {
        const auto study = studyOf(plainPeople());
        Random random(5, "gains");
        int alarms = 0;
        for (int trial = 0; trial < 100; ++trial) {
            // Skewed, as with a rare secret.
            std::vector<float> gains(people);
            std::ranges::generate(gains,
                                  [&] { return random.uniform() < 0.03 ? 1.0F : 0.02F * random.normal(); });
            alarms += static_cast<int>(!exposedSubgroups(*study, gains).empty());
        }
        GV_BETWEEN(alarms, 0, 5);
    }
};

GV_SUITE(ExplanationTest);

} // namespace gv::test

#include "explanation_test.moc"
