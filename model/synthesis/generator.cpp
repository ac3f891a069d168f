#include "model/synthesis/generator.h"

#include "model/learn/losses.h"
#include "model/numeric/dense.h"
#include "model/numeric/simd.h"

namespace gv {
namespace {

/// A number's own weights for each range count this much beside those of its traits.
constexpr float ownShare = 0.3F;
constexpr float topRate = 0.01F;
constexpr float generatorDecay = 0.1F;
constexpr double mostEpochs = 60;
constexpr double mostRowsSeen = 320'000;
/// Rows seen, times weights. It bounds the time on wide tables.
constexpr double mostWork = 2.5e10;

/// Hard swish (Howard et al. 2019): smooth enough to learn densities with, and with no exponential. Each row
/// of `active` ends with a 1.
GV_VECTORISED void swish(float* __restrict active, const float* __restrict state, Index rows, Index width) {
    for (Index row = 0; row < rows; ++row, state += width, active += width + 1) {
#pragma omp simd
        for (Index unit = 0; unit < width; ++unit) {
            const float gate = state[unit] * (1.0F / 6) + 0.5F;
            active[unit] = state[unit] * (gate < 0 ? 0 : (gate > 1 ? 1 : gate));
        }
        active[width] = 1;
    }
}

GV_VECTORISED void backSwish(float* __restrict slope, const float* __restrict state, Index size) {
#pragma omp simd
    for (Index place = 0; place < size; ++place)
        slope[place] *= state[place] < -3 ? 0 : (state[place] > 3 ? 1 : state[place] * (1.0F / 3) + 0.5F);
}

Matrix activeOf(const Matrix& state) {
    Matrix active(state.rows(), state.cols() + 1);
    swish(active.data(), state.data(), state.rows(), state.cols());
    return active;
}

void addReads(Matrix& state, const Matrix& reads, const Codes& codes) {
    for (Index row = 0; row < state.rows(); ++row)
        if (codes[row] >= 0)
            state.row(row) += reads.row(codes[row]);
}

} // namespace

Generator::Generator(const std::vector<CodedColumn>& columns, const Matrix& given, const Rows& rows,
                     Random& random)
    : _columns(columns), _given(given), _hidden(columns.size() > 60 ? 64 : 112),
      _start(Weights::forLayer(given.cols() + 1, _hidden, random)) {
    for (const CodedColumn& column : columns) {
        const Index traits = column.traits().cols();
        RowVector counts = RowVector::Constant(column.count(), 0.5F);
        for (const std::int16_t code : take(column.codes(), rows))
            if (code >= 0)
                ++counts[code];
        _heads.push_back({Weights(random.normal(traits > 0 ? traits : column.count(), _hidden, 0.2F)),
                          Weights::zeros(_hidden + 1, column.count()),
                          traits > 0 ? Weights::zeros(_hidden + 1, traits) : Weights(),
                          counts.array().log()});
    }
}

std::vector<Weights*> Generator::weights() {
    std::vector<Weights*> all{&_start};
    for (Head& head : _heads)
        for (Weights* each : {&head.read, &head.byCode, &head.byTrait})
            if (each->value.size() > 0)
                all.push_back(each);
    return all;
}

Matrix Generator::startOf(const Rows& rows) const {
    return product(withOnes(takeRows(_given, rows)), _start.value);
}

Matrix Generator::readOf(std::size_t column) const {
    const Matrix& traits = _columns[column].traits();
    return traits.size() > 0 ? product(traits, _heads[column].read.value) : _heads[column].read.value;
}

Matrix Generator::writeOf(std::size_t column) const {
    const Matrix& traits = _columns[column].traits();
    const Head& head = _heads[column];
    return traits.size() > 0
               ? Matrix(ownShare * head.byCode.value + productWithTransposed(head.byTrait.value, traits))
               : Matrix(ownShare * head.byCode.value);
}

Matrix Generator::chancesOf(std::size_t column, const Matrix& active, const Matrix& write) const {
    return softmax(product(active, write).rowwise() + _heads[column].prior);
}

double Generator::loss(const Rows& rows, bool learning) {
    const float share = 1 / static_cast<float>(rows.size());
    Matrix state = startOf(rows);
    std::vector<Matrix> slopes;
    // Read once, as on a wide table each code is a miss in the cache.
    std::vector<Codes> allCodes;
    allCodes.reserve(_columns.size());
    for (const CodedColumn& column : _columns)
        allCodes.push_back(take(column.codes(), rows));
    double sum = 0;
    for (std::size_t column = 0; column < _columns.size(); ++column) {
        const Codes& codes = allCodes[column];
        const Matrix active = activeOf(state);
        const Matrix write = writeOf(column);
        Matrix errors = chancesOf(column, active, write);
        for (Index row = 0; row < errors.rows(); ++row) {
            if (codes[row] < 0) {
                errors.row(row).setZero();
            } else {
                sum -= std::log(errors(row, codes[row]) + 1e-12F);
                --errors(row, codes[row]);
            }
        }
        if (learning) {
            Head& head = _heads[column];
            const Matrix gradient = share * transposedProduct(active, errors);
            head.byCode.gradient = ownShare * gradient;
            if (head.byTrait.value.size() > 0)
                head.byTrait.gradient = product(gradient, _columns[column].traits());
            slopes.push_back(productWithTransposed(errors, share * write.topRows(_hidden)));
            backSwish(slopes.back().data(), state.data(), state.size());
        }
        addReads(state, readOf(column), codes);
    }
    // What a column reads reaches every later one.
    Matrix later = Matrix::Zero(state.rows(), _hidden);
    for (std::size_t column = slopes.size(); column-- > 0;) {
        const CodedColumn& coded = _columns[column];
        Matrix byCode = Matrix::Zero(coded.count(), _hidden);
        for (Index row = 0; row < later.rows(); ++row)
            if (const std::int16_t code = allCodes[column][row]; code >= 0)
                byCode.row(code) += later.row(row);
        _heads[column].read.gradient =
            coded.traits().size() > 0 ? transposedProduct(coded.traits(), byCode) : byCode;
        later += slopes[column];
    }
    if (learning)
        _start.gradient = transposedProduct(withOnes(takeRows(_given, rows)), later);
    return sum * share;
}

void Generator::fit(const Rows& rows, const Rows& held, Random& random, const Progress& progress) {
    constexpr int looks = 12;
    constexpr int patience = 3;
    constexpr Index batchSize = 128;
    double size = 0;
    for (const CodedColumn& column : _columns)
        size += static_cast<double>(_hidden) * (column.count() + 6);
    const double seen =
        std::min({mostEpochs * static_cast<double>(rows.size()), mostRowsSeen, mostWork / size});
    const int stepsPerLook = static_cast<int>(std::ceil(seen / batchSize / looks));
    const std::vector<Weights*> all = weights();
    std::vector<Matrix> best;
    double least = HUGE_VAL;
    Rows batch(batchSize);
    for (int look = 0, sinceBest = 0; look <= looks && sinceBest <= patience; ++look, ++sinceBest) {
        for (int step = (look - 1) * stepsPerLook; look > 0 && step < look * stepsPerLook; ++step) {
            progress.throwIfStopped();
            std::ranges::generate(batch, [&] { return rows[random.below(std::ssize(rows))]; });
            loss(batch, true);
            const float rate =
                topRate * (1 - static_cast<float>(step) / static_cast<float>(looks * stepsPerLook));
            for (Weights* each : all) {
                each->value *= 1 - rate * generatorDecay;
                each->step(rate);
            }
        }
        if (const double found = loss(held, false); found < least || best.empty()) {
            least = found;
            sinceBest = 0;
            best.clear();
            for (const Weights* each : all)
                best.push_back(each->value);
        }
    }
    for (std::size_t place = 0; place < all.size(); ++place)
        all[place]->value = best[place];
}

void Generator::draw(std::vector<Codes>& drawn, const Rows& rows, Random& random) const {
    constexpr Index block = 2048;
    for (Index begin = 0; begin < std::ssize(rows); begin += block) {
        Matrix state =
            startOf({rows.begin() + begin, rows.begin() + std::min(begin + block, std::ssize(rows))});
        for (std::size_t column = 0; column < _columns.size(); ++column) {
            const Matrix chances = chancesOf(column, activeOf(state), writeOf(column));
            Codes codes(state.rows(), 0);
            for (Index row = 0; row < state.rows(); ++row)
                for (double left = random.uniform() - chances(row, 0);
                     left > 0 && codes[row] + 1 < chances.cols();)
                    left -= chances(row, ++codes[row]);
            addReads(state, readOf(column), codes);
            for (Index row = 0; row < state.rows(); ++row)
                drawn[column][rows[begin + row]] = codes[row];
        }
    }
}

} // namespace gv
