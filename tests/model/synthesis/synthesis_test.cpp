#include "model/synthesis/generator.h"
#include "model/synthesis/synthetic_table.h"
#include "tests/support/samples.h"

namespace gv::test {

class SynthesisTest : public QObject {
    Q_OBJECT

    static constexpr int people = 3000;
    Random _random{2, "table"};

    /// "echo" is "feature" with a correlation of 0.8, in tenths, with one wild value and some unknown. "site"
    /// has a level that three people hold.
    Dataset withStructure() {
        Dataset dataset = coinTossPeople(people);
        Column echo{"echo"};
        QStringList sites;
        for (const double feature : dataset.columns[2].numbers) {
            echo.numbers.push_back(_random.uniform() < 0.1
                                       ? notANumber
                                       : std::round(10 * (20 + 4 * feature + 3 * _random.normal())) / 10);
            sites << (sites.size() < 3 ? "island" : (feature > 0.5 ? "north" : "south"));
        }
        echo.numbers[5] = 900;
        dataset.columns.insert(dataset.columns.end(), {echo, categoryColumn("site", sites)});
        return dataset;
    }

    static double correlation(const std::vector<double>& a, const std::vector<double>& b) {
        const Rows rows =
            rowsWhere(allRows(people), [&](int row) { return std::abs(a[row] + b[row]) < 100; });
        Matrix both(rows.size(), 2);
        for (Index place = 0; place < both.rows(); ++place)
            both.row(place) << static_cast<float>(a[rows[place]]), static_cast<float>(b[rows[place]]);
        both = standardised(both);
        return both.col(0).dot(both.col(1)) / static_cast<double>(rows.size());
    }

private slots:
    void gradientsMatchFiniteDifferences() {
        const Dataset dataset = withStructure();
        const std::vector<CodedColumn> columns{
            {dataset.column("site"), 6}, {dataset.column("echo"), 6}, {dataset.column("feature"), 6}};
        const Matrix given = _random.normal(people, 3);
        const Rows rows = allRows(20);
        Generator generator(columns, given, rows, _random);
        for (Weights* weights : generator.weights())
            weights->value = _random.normal(weights->value.rows(), weights->value.cols(), 0.1F);
        generator.loss(rows, true);
        for (Weights* weights : generator.weights()) {
            const Matrix step = _random.normal(weights->value.rows(), weights->value.cols(), 0.002F);
            const double expected = weights->gradient.cwiseProduct(step).sum();
            weights->value += step;
            const double above = generator.loss(rows, false);
            weights->value -= 2 * step;
            GV_NEAR((above - generator.loss(rows, false)) / 2, expected, 2e-6 + 0.01 * std::abs(expected));
            weights->value += step;
        }
    }

    void aBlankVectorGivesTheRightTableOfNoOne() {
        const auto study = studyOf(
            withStructure(), {.task = "outcome", .sensitive = {"secret"}, .recipient = {.getsTask = true}});
        const SyntheticTable table = drawTable(*study, Matrix::Zero(people, 1), {});
        QCOMPARE(table.columns.size(), 3U);
        const Column& echo = table.columns[1];
        GV_NEAR(correlation(table.columns[0].numbers, echo.numbers), 0.8, 0.04);
        // Only the label ties a drawn row to its person. It explains 1/π of the feature's variance.
        GV_NEAR(correlation(table.columns[0].numbers, study->dataset->column("feature").numbers),
                1 / std::numbers::pi, 0.06);
        GV_NEAR(1.0 * echo.missing() / people, 0.1, 0.03);
        for (int row = 0; row < people; ++row)
            QVERIFY(table.columns[2].cell(row) != "island" && echo.cell(row).section('.', 1).size() <= 1 &&
                    !(echo.numbers[row] > 40));
        for (const TableUtility& model : measureTable(*study, table, {})) {
            GV_NEAR(model.rawAuc, 5.0 / 6, 0.05);
            GV_NEAR(model.auc, model.rawAuc, 0.025);
        }
    }

    void aRowFollowsItsVectorAndNotItsPerson() {
        Dataset dataset = withStructure();
        const auto study = studyOf(dataset);
        const Matrix vectors = study->view.features.leftCols(1);
        const SyntheticTable table = drawTable(*study, vectors, {});
        GV_BETWEEN(correlation(table.columns[0].numbers, dataset.column("feature").numbers), 0.95, 1);
        // What the vector does not hold of "echo" is drawn anew: 0.8² is all that the two share.
        GV_NEAR(correlation(table.columns[1].numbers, dataset.column("echo").numbers), 0.64, 0.05);
        QCOMPARE(drawTable(*study, vectors, {}).columns[2].codes, table.columns[2].codes);
    }
};

GV_SUITE(SynthesisTest);

} // namespace gv::test

#include "synthesis_test.moc"
