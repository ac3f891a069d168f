#include "model/data/features.h"

#include "model/data/memory_guard.h"
#include "model/numeric/packing.h"

#include <QSet>

namespace gv {
namespace {

using Coding = ColumnEncoder::Coding;

/// The rarer levels of a category, or the rarer texts, get no indicator of their own.
constexpr Index mostIndicators = 500;
constexpr Index textComponents = 16;
constexpr Index rareTextComponents = 64;

/// Named sets of rows: the levels of a category, or the people of each text.
struct RowGroups {
    QStringList names;
    std::vector<Rows> rows;
    Index people;

    /// The largest that tell anyone apart.
    QStringList commonest() const {
        Rows places = rowsWhere(allRows(names.size()), [&](int place) {
            return !rows[place].empty() && std::ssize(rows[place]) < people;
        });
        std::stable_sort(places.begin(), places.end(),
                         [&](int a, int b) { return rows[a].size() > rows[b].size(); });
        QStringList kept;
        for (Index i = 0; i < std::min(mostIndicators, std::ssize(places)); ++i)
            kept << names[places[i]];
        return kept;
    }

    Matrix indicators(const QStringList& wanted) const {
        Matrix marked = Matrix::Zero(people, wanted.size());
        for (Index column = 0; column < marked.cols(); ++column)
            if (const Index place = names.indexOf(wanted[column]); place >= 0)
                for (const int row : rows[place])
                    marked(row, column) = 1;
        return marked;
    }
};

RowGroups levelGroups(const Column& column) {
    RowGroups groups{QStringList{QString()} + column.levels, std::vector<Rows>(column.levels.size() + 1),
                     column.size()};
    for (int row = 0; row < column.size(); ++row)
        groups.rows[column.codes[row] + 1].push_back(row);
    return groups;
}

RowGroups textGroups(const Network& network, const QStringList& texts) {
    const Graph& graph = network.graph();
    RowGroups groups{texts, {}, network.people()};
    for (int node = network.people(); node < graph.nodeCount(); ++node)
        groups.rows.emplace_back(graph.neighbours(node).begin(), graph.neighbours(node).end());
    return groups;
}

/// The network's texts that are not among `common`.
ItemTable otherTexts(const Network& network, const QStringList& texts, const QStringList& common) {
    const QSet<QString> skipped(common.begin(), common.end());
    ItemTable table;
    Rows places;
    for (const QString& text : texts) {
        places.push_back(skipped.contains(text) ? -1 : static_cast<int>(table.names.size()));
        if (places.back() >= 0)
            table.names << text;
    }
    for (int person = 0; person < network.people(); ++person) {
        for (const int node : network.graph().neighbours(person))
            if (node >= network.people() && places[node - network.people()] >= 0)
                table.values.columns.push_back(places[node - network.people()]);
        table.values.offsets.push_back(std::ssize(table.values.columns));
    }
    table.values.values.assign(table.values.columns.size(), 1);
    return table;
}

Eigen::ArrayXd numbersIn(const ColumnEncoder& encoder, const Column& column) {
    if (encoder.coding == Coding::Number)
        return Eigen::Map<const Eigen::ArrayXd>(column.numbers.data(), column.size());
    Eigen::ArrayXd numbers(column.size());
    for (int row = 0; row < column.size(); ++row) {
        const Index place = encoder.levels.indexOf(column.cell(row));
        numbers[row] = place < 0 ? notANumber : static_cast<double>(place);
    }
    return numbers;
}

void fitNumbers(ColumnEncoder& encoder, const Eigen::ArrayXd& given) {
    const Eigen::ArrayXd known = given.isFinite().cast<double>();
    encoder.marksUnknown = known.any() && !known.all();
    const double first =
        *std::find_if(given.begin(), given.end() - 1, [](double x) { return std::isfinite(x); });
    if (!(given.isFinite() && given != first).any())
        return;
    Eigen::ArrayXd values = given.isFinite().select(given, 0);
    encoder.largest = values.abs().maxCoeff();
    values /= encoder.largest;
    encoder.mean = values.sum() / known.sum();
    encoder.spread = ((values - encoder.mean) * known).abs().maxCoeff();
}

Matrix beforeScaling(const ColumnEncoder& encoder, const Column& column) {
    if (encoder.coding == Coding::Indicators)
        return levelGroups(column).indicators(encoder.levels);
    if (encoder.coding == Coding::Items)
        return encoder.items(itemTableOf(column));
    if (encoder.coding == Coding::TextVectors) {
        const Matrix perLevel = encoder.axes.project(column.levelVectors);
        Matrix encoded = Matrix::Zero(column.size(), perLevel.cols());
        for (int row = 0; row < column.size(); ++row)
            if (column.isKnown(row) && perLevel.cols() > 0)
                encoded.row(row) =
                    perLevel.row(column.codes[row]) / static_cast<float>(encoder.axes.deviations[0]);
        return encoded;
    }
    const Eigen::ArrayXd given = numbersIn(encoder, column);
    Matrix encoded(given.size(), (encoder.spread > 0 ? 1 : 0) + (encoder.marksUnknown ? 1 : 0));
    if (encoder.spread > 0)
        encoded.col(0) = given.isFinite()
                             .select((given / encoder.largest - encoder.mean) / encoder.spread, 0)
                             .cast<float>();
    if (encoder.marksUnknown)
        encoded.rightCols(1) = 1 - given.isFinite().cast<float>();
    return encoded;
}

} // namespace

ColumnEncoder fitColumnEncoder(const Column& column, const Progress& progress) {
    ColumnEncoder encoder{column.name};
    if (column.isNumeric()) {
        fitNumbers(encoder, numbersIn(encoder, column));
    } else if (column.levelVectors.size() > 0) {
        encoder.coding = Coding::TextVectors;
        encoder.axes = principalAxes(column.levelVectors, textComponents, 1e-4, progress);
    } else if (column.kind == ColumnKind::List) {
        encoder.coding = Coding::Items;
        encoder.items = fitItemEncoder(itemTableOf(column), mostItemFeatures, progress);
    } else if (column.levels.size() <= 2) {
        encoder.coding = Coding::TwoClasses;
        encoder.levels = column.levels;
        fitNumbers(encoder, numbersIn(encoder, column));
    } else {
        encoder.coding = Coding::Indicators;
        encoder.levels = levelGroups(column).commonest();
    }
    const Matrix unscaled = beforeScaling(encoder, column);
    encoder.scaler = fitCentring(unscaled);
    if (encoder.spread > 0)
        encoder.scaler.scale[0] = fitScaler(unscaled).scale[0];
    // Items may be counts or amounts. The widest gets variance 1 at most.
    if (encoder.coding == Coding::Items && unscaled.cols() > 0)
        encoder.scaler.scale /= std::max(1.0F, centred(unscaled).colwise().norm().maxCoeff() /
                                                   std::sqrt(static_cast<float>(unscaled.rows())));
    return encoder;
}

Matrix ColumnEncoder::encode(const Column& column) const {
    if (column.isNumeric() != (coding == Coding::Number) ||
        (coding == Coding::TextVectors && column.levelVectors.cols() != axes.mean.size()))
        throw InputError(fill(Text::tr("The column %1 holds another kind of value than in the earlier data."),
                              quoted(name)));
    return scaler(beforeScaling(*this, column));
}

FeatureEncoder fitFeatureEncoder(const std::vector<const Column*>& columns, const Network& network,
                                 const QStringList& networkTexts, const Progress& progress) {
    const Graph& graph = network.graph();
    Index width = std::min<Index>(mostIndicators, graph.nodeCount() - network.people());
    for (const Column* column : columns)
        width +=
            column->levelVectors.size() > 0
                ? textComponents
                : std::clamp<Index>(column->levels.size(), 1,
                                    column->kind == ColumnKind::List ? mostItemFeatures : mostIndicators);
    requireMemory(network.people(), width, graph.edgeCount(), installedMemory());

    FeatureEncoder encoder;
    for (const Column* column : columns) {
        progress.throwIfStopped();
        encoder.columns.push_back(fitColumnEncoder(*column, progress));
    }
    const RowGroups groups = textGroups(network, networkTexts);
    encoder.texts = groups.commonest();
    encoder.textScaler = fitCentring(groups.indicators(encoder.texts));
    if (encoder.texts.size() == mostIndicators) {
        const ItemTable rare = otherTexts(network, networkTexts, encoder.texts);
        encoder.rareTexts = fitItemEncoder(rare, rareTextComponents, progress);
        encoder.rareScaler = fitCentring(encoder.rareTexts(rare));
    }
    return encoder;
}

Matrix FeatureEncoder::encode(const Dataset& dataset, const Network& network, const QStringList& networkTexts,
                              const Progress& progress) const {
    std::vector<Matrix> parts;
    for (const ColumnEncoder& column : columns) {
        progress.throwIfStopped();
        parts.push_back(column.encode(dataset.column(column.name)));
    }
    parts.push_back(textScaler(textGroups(network, networkTexts).indicators(texts)));
    if (rareTexts.axes.size() > 0)
        parts.push_back(rareScaler(rareTexts(otherTexts(network, networkTexts, texts))));
    return sideBySide({parts.begin(), parts.end()});
}

QStringList keysOf(Coding /*unused*/) {
    return {"number", "two_classes", "indicators", "text_vectors", "items"};
}

void FeatureEncoder::forget(const QStringList& gone, const Dataset& rest) {
    // Powers of two, so that rounding a second time changes nothing.
    const auto powerOfTwo = [](double least) { return std::exp2(std::ceil(std::log2(least))); };
    const auto rounded = [](double value, double step) { return std::round(value / step) * step; };
    const double grid = powerOfTwo(4.0 / static_cast<double>(std::max(16, rest.people())));
    const auto coarsen = [&](QStringList& names, const QStringList& still, Scaler& scaler) {
        for (QString& name : names)
            name = gone.contains(name) && !still.contains(name) ? QStringLiteral("#") : name;
        for (double& mean : scaler.mean)
            mean = rounded(mean, grid);
    };
    for (ColumnEncoder& column : columns) {
        if (column.spread > 0) {
            const double centre = (column.mean + column.spread * column.scaler.mean[0]) * column.largest;
            const double deviation = column.spread * column.largest / column.scaler.scale[0];
            column.spread = rounded(deviation, grid * powerOfTwo(deviation));
            column.mean = rounded(centre, grid * powerOfTwo(column.spread));
            column.largest = column.scaler.scale[0] = 1;
            column.scaler.mean[0] = 0;
        }
        // A word that is gone from one column may be a common level of another.
        coarsen(column.levels, rest.column(column.name).levels, column.scaler);
    }
    coarsen(texts, {}, textScaler);
}

void fields(Fields& f, ColumnEncoder& encoder) {
    f("name", encoder.name)("coding", encoder.coding)("levels", encoder.levels)("items", encoder.items);
    f("largest", encoder.largest)("mean", encoder.mean)("spread", encoder.spread);
    f("marks_unknown", encoder.marksUnknown)("axes", encoder.axes)("scaler", encoder.scaler);
}

void fields(Fields& f, FeatureEncoder& encoder) {
    f("columns", encoder.columns)("texts", encoder.texts)("text_scaler", encoder.textScaler);
    f("rare_texts", encoder.rareTexts)("rare_scaler", encoder.rareScaler);
}

Matrix structuralFeatures(const Network& network) {
    Matrix places = Random(0, "structure").normal(network.people(), 16);
    for (int step = 0; step < 4; ++step)
        places = network.spread(places);
    return standardised(sideBySide({network.logDegrees(), places}));
}

} // namespace gv
