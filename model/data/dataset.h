#pragma once

#include "model/base/text.h"
#include "model/numeric/graph.h"
#include "model/numeric/matrix.h"

#include <QMap>
#include <optional>

namespace gv {

/// A list holds any number of items, such as "Comedy; Drama" or "17=0.5; 930=2".
enum class ColumnKind { Number, Category, Text, Date, List };

/// The kind's name in files and on the command line.
QString kindKey(ColumnKind kind);

struct Column {
    QString name;
    ColumnKind kind = ColumnKind::Number;
    /// Numbers, and dates as days since 1970. NaN is unknown.
    std::vector<double> numbers;
    /// Categories, texts and lists, as places in `levels`. -1 is unknown.
    std::vector<int> codes;
    QStringList levels;
    /// One vector per level, once a text column has been encoded.
    Matrix levelVectors;
    /// It could identify people, so it is no feature unless the user asks.
    bool startsIgnored = false;
    /// Where several spellings were read as one value, as 250.1 and 250.10 are, each person's place in
    /// `spellings`, or -1. It may be shorter than the column, and is empty if nothing was merged.
    std::vector<int> spelt = {};
    QStringList spellings = {};
    /// The file that it came from, if only the order of that file's rows says whose values they are.
    QString joinedByRow = {};

    bool isNumeric() const { return kind == ColumnKind::Number || kind == ColumnKind::Date; }
    int size() const { return static_cast<int>(isNumeric() ? numbers.size() : codes.size()); }
    bool isKnown(int row) const { return isNumeric() ? !std::isnan(numbers[row]) : codes[row] >= 0; }
    int missing() const;
    QString format(double number) const;
    /// Empty if unknown.
    QString cell(int row) const;
    /// The values of these rows, without their spellings.
    Column subset(const Rows& rows) const;
    /// The range or the first few levels; nothing of a column that could identify people.
    QString summary() const;
    /// The person's place in `spellings`, or -1.
    int spellingOf(int row) const;
    /// Adds the spellings of these rows of `later`, which are about to follow this column's own rows.
    void appendSpellings(const Column& later, const Rows& rows);
    /// Leaves no trace of how this person's cell was written.
    void eraseSpelling(int row);
};

/// A category column whose levels are the distinct non-empty cells, in sorted order.
Column categoryColumn(const QString& name, const QStringList& cells);

/// A clinical text, such as a diagnosis or a drug, or another thing that people are linked to. It is a node
/// of the graph, after the people.
struct RecordText {
    QString text;
    /// The people who have it as a diagnosis, and not merely as the reason for something else.
    Rows diagnosed;
};

/// People, their columns and their graph. Shared as const once loaded.
struct Dataset {
    QString title;
    QStringList ids;
    /// Empty if the ids are row numbers.
    QString idColumn;
    std::vector<Column> columns;
    Graph graph;
    std::vector<RecordText> texts;
    Matrix textVectors;
    /// The encoder behind `textVectors` and any `levelVectors`.
    QString encoder;
    QStringList warnings;
    /// One line for each row or edge that was left out.
    QStringList dropped;
    /// For a column, the words such as "NA" that were read as unknown.
    QMap<QString, QStringList> unknownWords;
    /// Records that were cut at an index date have here what followed it, with who had it within the window.
    /// No method sees these.
    std::vector<RecordText> outcomes;
    /// The columns that say who has a condition, or any of a set.
    QStringList conditionColumns;

    int people() const { return static_cast<int>(ids.size()); }
    /// Matches exactly if it can, and otherwise without regard to case or padding.
    const Column* findColumn(const QString& name) const;
    /// Fails with the list of columns if there is none of this name.
    const Column& column(const QString& name) const;
    Column& editColumn(const QString& name) { return columns[&column(name) - columns.data()]; }
};

/// Whether there is no id column, or it has the name under which a program saves its index.
bool hasNoNamedId(const Dataset& dataset);
/// Whether the ids only count the rows: there is no id column, or it is an index that a program saved.
bool idsCountRows(const Dataset& dataset);

/// Whether a column of this name would say who each row is about, as patient_id does.
bool namesPersons(const QString& name);

/// These people alone, in this order, with the links among them.
Dataset subsetOf(const Dataset& dataset, const Rows& people);

/// The place of `name` in `names`, matched as Dataset::findColumn() does.
std::optional<int> findName(const QStringList& names, const QString& name);
[[noreturn]] void throwUnknownColumn(const QString& title, const QString& name, const QStringList& names);

} // namespace gv
