#include "model/load/data_request.h"
#include "model/numeric/packing.h"
#include "model/project/stored_runs.h"
#include "model/run/auditing.h"
#include "model/study/example.h"
#include "tests/support/samples.h"

namespace gv::test {

class TransformsTest : public QObject {
    Q_OBJECT

private slots:
    void aStoredEncoderKeepsItsMeansAndLevels() {
        Dataset first{.ids = {"a", "b", "c", "d"},
                      .columns = {{.name = "x", .numbers = {1, 3, 1, 3}},
                                  categoryColumn("kind", {"u", "v", "v", "w"})}};
        const Network four(Graph(4, {}), 4);
        const auto encoder = unpacked<FeatureEncoder>(
            pack(fitFeatureEncoder({&first.columns[0], &first.columns[1]}, four, {}, {})));
        const Dataset later{
            .ids = {"e", "f"},
            .columns = {categoryColumn("kind", {"w", "new"}), {.name = "x", .numbers = {5, notANumber}}}};
        const Network two(Graph(2, {}), 2);
        // x has mean 2 and deviation 1; v, u and w have the shares 0.5, 0.25 and 0.25.
        const Matrix expected{{3, -0.5F, -0.25F, 0.75F}, {0, -0.5F, -0.25F, -0.25F}};
        GV_NEAR((encoder.encode(later, two, {}) - expected).norm(), 0, 1e-6);
        first.columns[0] = categoryColumn("x", {"p", "q", "p", "q"});
        GV_FAILS(encoder.encode(first, four, {}), "\"x\"", "another kind");
    }

    void theGraphMethodsMapsRepeatTheirReleases() {
        const auto study = exampleStudy(300);
        for (const char* method : {"gcn", "sgcn", "rgcn", "la-gcn", "phine"}) {
            QMap<QString, QString> settings{{"epochs", "12"}};
            if (method == QStringLiteral("phine"))
                settings["noise"] = "0";
            const Run run = trainRun(study, recipeOf(method, settings));
            const Matrix again =
                applyTransforms(run.recipe, run.release->transforms, study->view, allRows(300));
            GV_NEAR((again - run.release->vectors).norm() / run.release->vectors.norm(), 0, 1e-4);
        }
    }

    void aStoredMapGivesOtherRowsTheVectorsOfTheRelease() {
        const Scratch scratch;
        const StoredData data = loadWithChecksums({.example = true});
        const auto study = makeStudy(data.dataset, examplePlan());
        Recipe chained = recipeOf("dp-gcn", {{"noise", "0"}, {"epochs", "9"}});
        chained.steps.push_back(recipeOf("leace").steps[0]);
        const auto project = Project::create(scratch.path("maps.graphveil"));
        const Rows rows{7, 3, 500};
        const TrainingView few{.network = std::make_shared<Network>(Graph(3, {}), 3),
                               .features = takeRows(study->view.features, rows)};
        for (const Recipe& recipe : {recipeOf("raw"), recipeOf("leace"), chained}) {
            const Run run = audited(trainRun(study, recipe), AuditDepth::Quick);
            const StoredMaps maps =
                project->run(project->putRun({.data = project->addData(data)}, &run).number).maps;
            GV_NEAR((applyTransforms(recipe, maps.transforms, few, allRows(3)) -
                     takeRows(run.release->vectors, rows))
                        .norm(),
                    0, 1e-4);
        }
        GV_FAILS(applyTransforms(recipeOf("sanitize"), {}, few, rows), "sanitize fits no map");
    }
};

GV_SUITE(TransformsTest);

} // namespace gv::test

#include "transforms_test.moc"
