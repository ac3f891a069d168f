#pragma once

#include "model/base/progress.h"
#include "model/data/dataset.h"
#include "model/data/item_lists.h"
#include "model/learn/network.h"
#include "model/numeric/linear.h"

namespace gv {

/// Turns one column into centred numbers:
/// - a number, a date or a two-class category has variance 1, with unknown cells at the mean and marked;
/// - another category has an indicator for each level;
/// - an encoded text column has its vectors' main components;
/// - a list has its items, or their main components.
struct ColumnEncoder {
    enum class Coding { Number, TwoClasses, Indicators, TextVectors, Items };

    QString name;
    Coding coding = Coding::Number;
    /// The two classes, or the levels that have an indicator, among which an empty one stands for unknown.
    QStringList levels;
    /// A number becomes (x / largest − mean) / spread in double first: timestamps and the like do not survive
    /// in float. One that never varied has no spread, and is left out.
    double largest = 1;
    double mean = 0;
    double spread = 0;
    bool marksUnknown = false;
    PrincipalAxes axes;
    ItemEncoder items;
    Scaler scaler;

    Index width() const { return scaler.mean.size(); }
    /// The column may be another table's. Levels are matched by name, and a new one sets no indicator.
    Matrix encode(const Column& column) const;
};

ColumnEncoder fitColumnEncoder(const Column& column, const Progress& progress = {});

/// Turns columns into centred numbers, and the texts of the network after them: the commonest into an
/// indicator each, and the rest into their main components.
struct FeatureEncoder {
    std::vector<ColumnEncoder> columns;
    QStringList texts;
    Scaler textScaler;
    ItemEncoder rareTexts;
    Scaler rareScaler;

    /// `networkTexts` names the network's text nodes. Fails clearly if the dataset lacks a column.
    Matrix encode(const Dataset& dataset, const Network& network, const QStringList& networkTexts,
                  const Progress& progress = {}) const;
    /// Drops the names that only withdrawn people had, and rounds the means and spreads so far that no one's
    /// value can be worked out from them and the other people's. Features move by about 8 / people deviations
    /// at most.
    void forget(const QStringList& gone, const Dataset& rest);
};

void fields(Fields& f, FeatureEncoder& encoder);

/// Fails before allocating if a run on the features could not fit in memory.
FeatureEncoder fitFeatureEncoder(const std::vector<const Column*>& columns, const Network& network,
                                 const QStringList& networkTexts, const Progress& progress);

/// Features for a graph that has no columns: degree, and smoothed random vectors that place each node.
Matrix structuralFeatures(const Network& network);

} // namespace gv
