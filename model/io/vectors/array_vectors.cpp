#include "model/io/vectors/array_vectors.h"

#include "model/io/tables/raw_table.h"

#include <QRegularExpression>

namespace gv {
namespace {

using NamedArray = std::pair<QString, NpyArray>;

void addArrayRow(FileVectors& vectors, const NpyArray& array, Index row, const QString& path) {
    for (Index column = 0; column < array.columns(); ++column)
        if (!std::isfinite(vectors.values.emplace_back(array.number(row, column))))
            throw InputError(
                path,
                fill(Text::tr("the value in row %1, column %2 (from 0) is NaN or infinite."), row, column));
}

/// A dictionary from each id to its vector, or a list of vectors.
std::optional<FileVectors> vectorOfEach(const FileArrays& file, const QString& path, const PeopleKeys& keys) {
    const NpyArray& first = file.arrays[0].second;
    const Index width = first.rows() * first.columns();
    IdSample names{path, {"id"}};
    for (const auto& [name, array] : file.arrays) {
        if (!array.holdsFloats() || array.rows() * array.columns() != width ||
            std::min(array.rows(), array.columns()) != 1)
            return std::nullopt;
        names.rows.push_back({{name.toStdString()}, std::ssize(names.rows) + 1});
    }
    if (file.arrays.size() < 3 || !file.lists.empty() || !file.faults.isEmpty())
        return std::nullopt;
    // The arrays may all be views of the same bytes.
    requireTableSize(path, std::ssize(file.arrays), width);
    FileVectors vectors{.width = width};
    for (const auto& [name, array] : file.arrays)
        for (Index row = 0; row < array.rows(); ++row)
            addArrayRow(vectors, array, row, path + ", " + name);
    if (!file.arrays[0].first.endsWith("[0]"))
        vectors.takeIds(names, IdColumns::of(names, keys));
    return vectors;
}

/// Only one of several can be audited, so there must be no doubt which.
const NamedArray& mainArray(const FileArrays& file, const QString& path, Index people) {
    std::vector<const NamedArray*> found;
    for (const NamedArray& each : file.arrays)
        found.push_back(&each);
    const auto prefer = [&](const auto& test) {
        if (std::any_of(found.begin(), found.end(), [&](const NamedArray* each) { return test(*each); }))
            std::erase_if(found, [&](const NamedArray* each) { return !test(*each); });
    };
    prefer([](const NamedArray& each) { return !each.second.holdsText() && each.second.dimensions() > 0; });
    prefer([](const NamedArray& each) { return each.second.columns() > 1; });
    prefer([&](const NamedArray& each) { return each.second.rows() == people; });
    prefer([](const NamedArray& each) {
        return each.second.columns() > 1 || !namesAnId(each.first.toStdString());
    });
    prefer([](const NamedArray& each) { return each.second.columns() > 1 || each.second.holdsFloats(); });
    // The embedding may be the very array that could not be read.
    if (!file.faults.isEmpty() && found[0]->second.columns() == 1)
        throw InputError(file.faults[0]);
    if (found.size() == 1)
        return *found[0];
    QStringList names;
    for (const NamedArray* each : found)
        names << each->first;
    throw InputError(
        path,
        fill(Text::tr("any of the arrays %1 could be the embedding. Save the one that will be sent, with "
                      "its ids, in a file of its own."),
             listSome(names)));
}

/// The other arrays and the lists that have an item for each vector, as the columns of a table.
IdSample columnsBeside(const FileArrays& file, const NamedArray& main, const QString& path) {
    IdSample sample{path, {}, std::vector<Row>(main.second.rows())};
    const auto add = [&](const QString& name, const auto& cell) {
        requireTableSize(path, std::ssize(sample.rows), std::ssize(sample.names) + 1);
        sample.names.push_back(name.toStdString());
        for (Index row = 0; row < std::ssize(sample.rows); ++row) {
            sample.rows[row].cells.push_back(cell(row));
            sample.rows[row].line = row + 1;
        }
    };
    for (const NamedArray& each : file.arrays)
        if (&each != &main && each.second.columns() == 1 && each.second.rows() == main.second.rows())
            add(each.first, [&](Index row) { return each.second.text(row); });
    for (const auto& list : file.lists)
        if (std::ssize(list.second) == main.second.rows())
            add(list.first, [&](Index row) { return list.second[row]; });
    return sample;
}

} // namespace

FileVectors vectorsAmong(const FileArrays& file, const QString& path, const PeopleKeys& keys) {
    if (file.arrays.empty())
        throw InputError(file.faults.value(0, atLine(path, 0, Text::tr("the file holds no vectors."))));
    if (std::optional<FileVectors> vectors = vectorOfEach(file, path, keys))
        return std::move(*vectors);
    const NamedArray& main = mainArray(file, path, keys[0].ids.size());
    FileVectors vectors{.width = main.second.columns()};
    if (vectors.width == 0)
        return vectors;
    for (Index row = 0; row < main.second.rows(); ++row)
        addArrayRow(vectors, main.second, row, path);
    QStringList others;
    for (const NamedArray& each : file.arrays)
        if (&each != &main)
            others << each.first;
    for (const auto& list : file.lists)
        others << list.first;
    if (others.isEmpty() && file.faults.isEmpty())
        return vectors;

    const IdSample sample = columnsBeside(file, main, path);
    // An array called "label" holds classes, but one called "ids" is meant as such even if it names no one.
    static const QRegularExpression idName("(^|_)ids?$", QRegularExpression::CaseInsensitiveOption);
    const QStringList meantAsIds = others.filter(idName);
    const IdColumns ids = IdColumns::of(sample, keys);
    if (ids.namesPeople() || (ids.found() && !meantAsIds.isEmpty()))
        vectors.takeIds(sample, ids);
    else if (!file.faults.isEmpty())
        throw InputError(file.faults[0] + ' ' +
                         Text::tr("If these are the ids, save them as plain strings: ids.astype(str)."));
    else if (!meantAsIds.isEmpty())
        throw InputError(path, fill(Text::tr("%1 must have one id for each of the %2 vectors."),
                                    quoted(meantAsIds[0]), vectors.rows()));
    for (int place = 0; place < std::ssize(sample.names) && !vectors.ids.empty(); ++place)
        if (ids.holds(place))
            others.removeOne(asText(sample.names[place]));
    vectors.notes = file.faults;
    if (!others.isEmpty())
        vectors.notes << fill(Text::tr("%1: only %2 was audited. Do not send the file with %3 in it."), path,
                              quoted(main.first), listSome(others, 10));
    return vectors;
}

} // namespace gv
