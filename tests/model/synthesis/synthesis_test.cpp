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

    static std::vector<Column> cellsOf(const SyntheticTable& table) {
        std::vector<Column> columns;
        columns.reserve(table.columns.size());
        for (const DrawnColumn& column : table.columns)
            columns.push_back(column.cellsOf(allRows(people)));
        return columns;
    }

private slots:
    void theLongestColumnsAreDrawnWithinTheirCodes() {
        constexpr int count = 900'000;
        Column levels{.kind = ColumnKind::Category};
        // Common values between rare ones make the most ranges.
        Column numbers;
        for (int row = 0; row < count; ++row) {
            if (row % fewestHolders == 0)
                levels.levels << asText(row);
            levels.codes.push_back(row < count / 10 ? 0 : row / fewestHolders);
            numbers.numbers.push_back(row % 40'000 < 2000 ? row : row / 40'000 * 40'000 + 2000);
        }
        for (const Column& column : {levels, numbers}) {
            const CodedColumn coded(column, 24);
            const Rows rows = rowsWhere(allRows(count), [&](int row) { return coded.codes()[row] >= 0; });
            QVERIFY(std::ssize(rows) >= count / 10);
            const Column real = column.subset(rows);
            const Column drawn =
                coded.decoded(take(coded.codes(), rows), _random).cellsOf(allRows(std::ssize(rows)));
            QCOMPARE(drawn.codes, real.codes);
            for (std::size_t row = 0; row < real.numbers.size(); ++row)
                QVERIFY(std::abs(drawn.numbers[row] - real.numbers[row]) < count / 12.0);
        }
    }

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
        const std::vector<Column> drawn = cellsOf(table);
        QCOMPARE(drawn.size(), 3U);
        const Column& echo = drawn[1];
        GV_NEAR(correlation(drawn[0].numbers, echo.numbers), 0.8, 0.04);
        // Only the label ties a drawn row to its person. It explains 1/π of the feature's variance.
        GV_NEAR(correlation(drawn[0].numbers, study->dataset->column("feature").numbers),
                1 / std::numbers::pi, 0.06);
        GV_NEAR(1.0 * echo.missing() / people, 0.1, 0.03);
        for (int row = 0; row < people; ++row)
            QVERIFY(drawn[2].cell(row) != "island" && echo.cell(row).section('.', 1).size() <= 1 &&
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
        const std::vector<Column> drawn = cellsOf(drawTable(*study, vectors, {}));
        GV_BETWEEN(correlation(drawn[0].numbers, dataset.column("feature").numbers), 0.95, 1);
        // What the vector does not hold of "echo" is drawn anew: 0.8² is all that the two share.
        GV_NEAR(correlation(drawn[1].numbers, dataset.column("echo").numbers), 0.64, 0.05);
        QCOMPARE(cellsOf(drawTable(*study, vectors, {}))[2].codes, drawn[2].codes);
    }
};

GV_SUITE(SynthesisTest);

} // namespace gv::test

#include "synthesis_test.moc"
