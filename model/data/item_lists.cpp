#include "model/data/item_lists.h"

#include "model/numeric/linear.h"
#include "model/numeric/packing.h"

#include <QHash>
#include <QRegularExpression>

namespace gv {
namespace {

SparseMatrix transposed(const SparseMatrix& matrix, Index width) {
    SparseMatrix turned{std::vector<std::int64_t>(width + 1), matrix.columns, matrix.values};
    for (const int column : matrix.columns)
        ++turned.offsets[column + 1];
    std::partial_sum(turned.offsets.begin(), turned.offsets.end(), turned.offsets.begin());
    std::vector<std::int64_t> next = turned.offsets;
    for (int row = 0; row + 1 < std::ssize(matrix.offsets); ++row) {
        for (std::int64_t entry = matrix.offsets[row]; entry < matrix.offsets[row + 1]; ++entry) {
            const std::int64_t place = next[matrix.columns[entry]]++;
            turned.columns[place] = row;
            turned.values[place] = matrix.values[entry];
        }
    }
    return turned;
}

} // namespace

std::vector<std::pair<QString, float>> itemsIn(const QString& cell) {
    static const QRegularExpression item(R"([^;|,\[\]{}"'\s](?:[^;|,\[\]{}"]*[^;|,\[\]{}"'\s])?)");
    constexpr float largest = 1e12F;
    std::vector<std::pair<QString, float>> items;
    for (const QRegularExpressionMatch& match : item.globalMatch(cell)) {
        const QString text = match.captured();
        const qsizetype equals = text.lastIndexOf('=');
        bool hasValue = false;
        const float value = equals > 0 ? text.mid(equals + 1).toFloat(&hasValue) : 1;
        if (hasValue && std::isfinite(value))
            items.emplace_back(text.left(equals), std::clamp(value, -largest, largest));
        else
            items.emplace_back(text, 1);
    }
    return items;
}

ItemTable itemTableOf(const Column& column) {
    ItemTable table;
    QHash<QString, int> places;
    for (int row = 0; row < column.size(); ++row) {
        for (const auto& [name, value] : itemsIn(column.cell(row))) {
            if (!places.contains(name)) {
                places[name] = static_cast<int>(table.names.size());
                table.names << name;
            }
            table.values.columns.push_back(places[name]);
            table.values.values.push_back(value);
        }
        table.values.offsets.push_back(std::ssize(table.values.columns));
    }
    return table;
}

Matrix ItemEncoder::operator()(const ItemTable& table) const {
    if (axes.size() == 0 || table.names.isEmpty())
        return Matrix::Zero(table.people(), axes.cols());
    QHash<QString, Index> places;
    for (Index place = 0; place < items.size(); ++place)
        places[items[place]] = place;
    Matrix own = Matrix::Zero(table.names.size(), axes.cols());
    for (Index place = 0; place < own.rows(); ++place)
        if (const Index fitted = places.value(table.names[place], -1); fitted >= 0)
            own.row(place) = axes.row(fitted);
    return product(table.values, own);
}

ItemEncoder fitItemEncoder(const ItemTable& table, Index width, const Progress& progress) {
    const Index count = table.names.size();
    if (count <= width)
        return {table.names, Matrix::Identity(count, count)};
    // Subspace iteration (Halko, Martinsson and Tropp 2011). Whitening the scores centres the items too.
    constexpr int passes = 4;
    constexpr Index spare = 16;
    const SparseMatrix turned = transposed(table.values, count);
    Matrix loadings = Random(0, "items").normal(count, width + spare);
    for (int pass = 0; pass < passes; ++pass) {
        const Matrix scores = product(table.values, loadings);
        const PrincipalAxes basis = principalAxes(scores, scores.cols(), 1e-5, progress);
        if (basis.deviations.size() == 0)
            return {table.names, Matrix(count, 0)};
        loadings = product(turned, basis.whiten(scores));
        loadings /= loadings.cwiseAbs().maxCoeff();
    }
    // With their mirror image the loadings have no mean, so their principal axes are their singular vectors.
    Matrix mirrored(2 * count, loadings.cols());
    mirrored << loadings, -loadings;
    return {table.names, principalAxes(mirrored, width, 1e-4, progress).whiten(loadings) /
                             std::sqrt(static_cast<float>(count))};
}

void fields(Fields& f, ItemEncoder& encoder) {
    f("items", encoder.items)("axes", encoder.axes);
    expectPacked(encoder.axes.rows() == encoder.items.size());
}

} // namespace gv
