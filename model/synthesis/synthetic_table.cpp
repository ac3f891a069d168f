#include "model/synthesis/synthetic_table.h"

#include "model/audit/attacks/evidence.h"
#include "model/data/release.h"
#include "model/learn/equal_rows.h"
#include "model/learn/logistic.h"
#include "model/learn/trees.h"
#include "model/numeric/threads.h"
#include "model/synthesis/generator.h"

namespace gv {
namespace {

constexpr Index widestGiven = 96;

/// A number for each row, which rows share that must stay together: those of one person or, as a model would
/// learn a cohort's rows by its vector, those of one cohort.
std::vector<int> unitsOf(const Study& study, const Matrix& vectors) {
    constexpr int fewestCohorts = 40;
    if (!study.view.groups.empty())
        return study.view.groups;
    const Classes cohorts = equalRows(vectors);
    return cohorts.count >= fewestCohorts ? cohorts.of : allRows(study.people());
}

/// About the first `count` of the order and the rest, with no unit parted.
std::array<Rows, 2> parted(const Rows& order, const std::vector<int>& units, Index count) {
    auto cut = order.begin() + std::max<Index>(1, count);
    const auto whole =
        std::find_if(cut, order.end(), [&](int row) { return units[row] != units[*(cut - 1)]; });
    cut = whole == order.end() ? cut : whole;
    return {Rows(order.begin(), cut), Rows(cut, order.end())};
}

std::vector<double> sharesOf(const std::vector<int>& codes, int count) {
    std::vector<double> shares(count, 0);
    for (const int code : codes)
        if (code >= 0)
            shares[code] += 1 / static_cast<double>(codes.size());
    return shares;
}

Matrix encodedBy(const Study& study, const std::function<const Column&(const QString&)>& columnNamed) {
    std::vector<Matrix> parts;
    for (const ColumnEncoder& encoder : study.encoder.columns)
        parts.push_back(encoder.encode(columnNamed(encoder.name)));
    return sideBySide({parts.begin(), parts.end()});
}

} // namespace

Matrix SyntheticTable::encoded(const Study& study) const {
    return encodedBy(study, [&](const QString& name) -> const Column& {
        return *std::ranges::find(columns, name, &Column::name);
    });
}

SyntheticTable drawTable(const Study& study, const Matrix& vectors, const Progress& progress) {
    constexpr int rangesInAll = 2400;
    constexpr Index mostHeld = 1500;
    SyntheticTable table;
    const auto width = static_cast<int>(study.encoder.columns.size());
    if (width == 0 || study.people() < 2 * fewestHolders)
        return table;
    progress.report(Text::tr("Drawing the synthetic table"), 0);
    std::vector<CodedColumn> coded(width);
    parallelFor(width, [&](Index place) {
        progress.throwIfStopped();
        coded[place] = {study.dataset->column(study.encoder.columns[place].name),
                        std::clamp(rangesInAll / width, 8, 24)};
    });
    Matrix given = standardised(narrowed(robustlyScaled(vectors), widestGiven, progress.silent()));
    if (study.plan.recipient.getsTask)
        given = sideBySide({given, Matrix(2 * centred(study.taskIndicators()))});
    Random random = study.view.secretNoise("synthetic table " + digestOf(given).toHex());
    const std::vector<int> units = unitsOf(study, vectors);
    table.halves =
        parted(gatheredByGroup(random.shuffled(allRows(study.people())), units), units, study.people() / 2);

    std::vector<std::vector<int>> codes(coded.size(), std::vector<int>(study.people()));
    const auto stream = [&] { return Random({random.next(), random.next(), random.next(), random.next()}); };
    std::array streams{stream(), stream()};
    parallelFor(2, [&](Index half) {
        const Rows& others = table.halves[1 - half];
        const auto [held, learnt] = parted(others, units, std::min(mostHeld, std::ssize(others) / 8));
        Generator generator(coded, given, others, streams[half]);
        generator.fit(learnt.empty() ? held : learnt, held, streams[half], progress);
        const std::vector<std::vector<int>> drawn = generator.draw(table.halves[half], streams[half]);
        for (std::size_t column = 0; column < coded.size(); ++column)
            for (std::size_t place = 0; place < drawn[column].size(); ++place)
                codes[column][table.halves[half][place]] = drawn[column][place];
    });
    for (std::size_t column = 0; column < coded.size(); ++column) {
        const CodedColumn& own = coded[column];
        table.columns.push_back(own.decoded(codes[column], random));
        table.distributions.push_back({table.columns.back().name, own.names(),
                                       sharesOf(own.codes(), own.count()),
                                       sharesOf(codes[column], own.count())});
    }
    return table;
}

std::vector<TableUtility> measureTable(const Study& study, const SyntheticTable& table,
                                       const Progress& progress) {
    constexpr Index mostLearnt = 15'000;
    constexpr TreeOptions trees{.rounds = 60, .depth = 4, .rate = 0.15F};
    if (table.columns.empty() || !study.task)
        return {};
    const std::array sources{
        table.encoded(study),
        encodedBy(study, [&](const QString& name) -> const Column& { return study.dataset->column(name); })};
    // The drawn rows, and below them the real ones, on which both models are scored.
    Matrix both(2 * sources[0].rows(), sources[0].cols());
    both << sources[0], sources[1];
    const auto real = [&](Rows rows) {
        for (int& row : rows)
            row += study.people();
        return rows;
    };
    std::vector<TableUtility> all;
    for (const Labels* task : both.cols() > 0 ? study.tasks() : std::vector<const Labels*>()) {
        Classes twice{task->classes.of, task->classes.count};
        twice.of.insert(twice.of.end(), task->classes.of.begin(), task->classes.of.end());
        // By model, source and half.
        std::array<double, 8> aucs{};
        parallelFor(std::ssize(aucs), [&](Index fit) {
            const Rows people = task->classes.knownAmong(table.halves[fit % 2]);
            const Rows train =
                Random(0, "table")
                    .sample(rowsWhere(people, [&](int row) { return study.split[row] != Part::Test; }),
                            mostLearnt);
            const Rows test =
                real(rowsWhere(people, [&](int row) { return study.split[row] == Part::Test; }));
            const Rows learnt = fit / 2 % 2 == 0 ? train : real(train);
            const FitRequest request{twice, learnt, test, 0, progress.silent()};
            aucs[fit] = train.empty() || test.empty()
                            ? notANumber
                            : estimateAuc(fit < 4 ? fitPredictLogistic(both, request)
                                                  : fitPredictTrees(both, request, trees),
                                          twice.subset(test))
                                  .mean;
        });
        all.push_back({task->name, "logistic", (aucs[0] + aucs[1]) / 2, (aucs[2] + aucs[3]) / 2});
        all.push_back({task->name, "trees", (aucs[4] + aucs[5]) / 2, (aucs[6] + aucs[7]) / 2});
    }
    return all;
}

} // namespace gv
