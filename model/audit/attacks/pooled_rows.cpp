#include "model/audit/attacks/pooled_rows.h"

#include "model/audit/attacks/evidence.h"
#include "model/audit/attacks/guessing.h"
#include "model/learn/equal_rows.h"
#include "model/learn/losses.h"
#include "model/numeric/linear.h"

namespace gv {
namespace {

constexpr int fewestPooled = 40;
constexpr Index widestPooled = 64;

/// The rows of those who have several.
struct RepeatedRows {
    explicit RepeatedRows(const std::vector<int>& groups) {
        const Classes everyone = numbered(groups);
        const Rows all = allRows(std::ssize(groups));
        const std::vector<int> sizes = everyone.sizes(all);
        places = rowsWhere(all, [&](int row) { return sizes[everyone.of[row]] > 1; });
        persons = numbered(take(groups, places));
        counts = Eigen::VectorXf::Zero(persons.count);
        for (const int person : persons.of)
            ++counts[person];
        singles = everyone.count - persons.count;
    }

    /// Each person's mean and deviation in each column.
    Matrix summaryOf(const Matrix& values, const Progress& progress) const {
        if (values.cols() == 0)
            return Matrix(persons.count, 0);
        const Matrix rows = narrowed(robustlyScaled(values), widestPooled, progress);
        const Matrix means = meansBy(persons, rows);
        const Matrix spreads = meansBy(persons, (rows - takeRows(means, persons.of)).cwiseAbs2()).cwiseSqrt();
        // Equal rows differ from their mean by rounding alone, which scaling must not blow up.
        return robustlyScaled(sideBySide({means, Matrix((spreads.array() < 1e-4F).select(0, spreads))}));
    }

    /// What an opinion of each row says of its person: on average, and as independent evidence.
    std::vector<Predictions> opinionsFrom(const Predictions& byRow) const {
        const Matrix mean = meansBy(persons, centred(logitsOf(takeRows(byRow.probabilities, places))));
        return {{"mean", softmax(mean)}, {"sum", softmax(counts.asDiagonal() * mean)}};
    }

    Rows places;
    /// Of each of those rows.
    Classes persons;
    Eigen::VectorXf counts;
    Index singles = 0;
};

} // namespace

std::optional<Guesses> pooledOverRows(const Guesses& byRow, const Classes& classes, const RowReader& reader,
                                      std::uint64_t seed, const Progress& progress) {
    if (classes.groups.empty() || byRow.attacks.empty())
        return std::nullopt;
    const RepeatedRows repeated(take(classes.groups, byRow.people));
    if (repeated.persons.count < fewestPooled)
        return std::nullopt;
    const Rows rows = take(byRow.people, repeated.places);
    Guesses pooled{.people = take(rows, firstMembers(repeated.persons)),
                   .group = byRow.group,
                   .pooling = repeated.singles > repeated.persons.count ? Pooling::OfFew : Pooling::OfMost};
    const Classes truth{take(classes.of, pooled.people), classes.count};
    const auto guessFrom = [&](const Matrix& evidence, const std::vector<Predictions>& ofRows) {
        std::vector<Predictions> opinions =
            guessOutOfFold(generalAttackers(evidence, truth.count), truth, seed, progress);
        if (!ofRows.empty())
            std::ranges::move(repeated.opinionsFrom(ofRows.back()), std::back_inserter(opinions));
        std::ranges::copy(pooled.controls, std::back_inserter(opinions));
        Predictions blend = blendOf(opinions, truth, progress);
        blend.attacker = "own-rows";
        return blend;
    };
    const auto knownFrom = [&](const Matrix& values) {
        const Matrix summary = repeated.summaryOf(values, progress);
        // Whoever has found a person's rows has also counted them, with no help from the release.
        const Eigen::VectorXf& counts = repeated.counts;
        return counts.minCoeff() < counts.maxCoeff()
                   ? sideBySide({summary, standardised(counts.array().log().matrix())})
                   : summary;
    };

    const Matrix values = reader.known(rows);
    if (byRow.plainControls) {
        pooled.plainControls.emplace();
        if (const Matrix plain = knownFrom(values.leftCols(reader.plainColumns)); plain.cols() > 0)
            pooled.plainControls->push_back(guessFrom(plain, *byRow.plainControls));
    }
    const Matrix known = knownFrom(values);
    if (known.cols() > 0)
        pooled.controls = {guessFrom(known, byRow.controls)};
    pooled.attacks = {
        guessFrom(sideBySide({known, repeated.summaryOf(reader.release(rows), progress)}), byRow.attacks)};
    return pooled;
}

} // namespace gv
