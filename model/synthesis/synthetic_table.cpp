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

std::vector<double> sharesOf(const Codes& codes, int count) {
    std::vector<double> shares(count, 0);
    for (const std::int16_t code : codes)
        if (code >= 0)
            shares[code] += 1 / static_cast<double>(codes.size());
    return shares;
}

Matrix encodedBy(const Study& study, const std::function<Column(const QString&)>& columnNamed) {
    std::vector<Matrix> parts(study.encoder.columns.size());
    parallelFor(std::ssize(parts), [&](Index place) {
        const ColumnEncoder& encoder = study.encoder.columns[place];
        parts[place] = encoder.encode(columnNamed(encoder.name));
    });
    return sideBySide({parts.begin(), parts.end()});
}

} // namespace

Matrix SyntheticTable::encoded(const Study& study, const Rows& rows) const {
    return encodedBy(study, [&](const QString& name) {
        return std::ranges::find(columns, name, &DrawnColumn::name)->cellsOf(rows);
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

    std::vector codes(coded.size(), Codes(study.people()));
    const auto stream = [&] { return Random({random.next(), random.next(), random.next(), random.next()}); };
    std::array streams{stream(), stream()};
    parallelFor(2, [&](Index half) {
        const Rows& others = table.halves[1 - half];
        const auto [held, learnt] = parted(others, units, std::min(mostHeld, std::ssize(others) / 8));
        Generator generator(coded, given, others, streams[half]);
        generator.fit(learnt.empty() ? held : learnt, held, streams[half], progress);
        generator.draw(codes, table.halves[half], streams[half]);
    });
    given = Matrix();
    for (std::size_t column = 0; column < coded.size(); ++column) {
        // Taken out, so that the table grows into the memory that they leave.
        const CodedColumn own = std::move(coded[column]);
        const Codes drawn = std::move(codes[column]);
        table.columns.push_back(own.decoded(drawn, random));
        table.distributions.push_back({table.columns.back().name(), own.names(),
                                       sharesOf(own.codes(), own.count()), sharesOf(drawn, own.count())});
    }
    return table;
}

std::vector<TableUtility> measureTable(const Study& study, const SyntheticTable& table,
                                       const Progress& progress) {
    constexpr Index mostLearnt = 15'000;
    constexpr Index mostScored = 20'000;
    constexpr TreeOptions trees{.rounds = 60, .depth = 4, .rate = 0.15F};
    if (table.columns.empty() || !study.task)
        return {};
    std::vector<TableUtility> all;
    for (const Labels* task : study.tasks()) {
        // Those who are learnt from and those who are scored, for each half in turn.
        Rows people;
        std::array<Rows, 4> places;
        for (std::size_t part = 0; part < places.size(); ++part) {
            const Rows own = rowsWhere(task->classes.knownAmong(table.halves[part / 2]), [&](int row) {
                return (study.split[row] == Part::Test) == (part % 2 == 1);
            });
            for (const int row : Random(0, "table").sample(own, part % 2 == 0 ? mostLearnt : mostScored)) {
                places[part].push_back(static_cast<int>(people.size()));
                people.push_back(row);
            }
        }
        const Matrix drawn = table.encoded(study, people);
        if (drawn.size() == 0)
            continue;
        // The drawn rows, and below them the real ones, on which both models are scored.
        Matrix both(2 * drawn.rows(), drawn.cols());
        both << drawn,
            encodedBy(study, [&](const QString& name) { return study.dataset->column(name).subset(people); });
        const auto real = [&](Rows rows) {
            for (int& row : rows)
                row += static_cast<int>(people.size());
            return rows;
        };
        Classes twice{take(task->classes.of, people), task->classes.count};
        std::ranges::copy(take(task->classes.of, people), std::back_inserter(twice.of));
        // By model, source and half.
        std::array<double, 8> aucs{};
        parallelFor(std::ssize(aucs), [&](Index fit) {
            const Rows& train = places[2 * (fit % 2)];
            const Rows test = real(places[2 * (fit % 2) + 1]);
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
