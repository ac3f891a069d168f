#include "model/io/vectors/array_files.h"

#include "model/io/bytes/byte_source.h"
#include "model/io/bytes/json_file.h"
#include "model/io/bytes/zip_file.h"
#include "model/io/vectors/torch_file.h"

#include <QtEndian>

namespace gv {
namespace {

FileArrays readNpzArrays(const QString& path, const Progress& progress) {
    FileArrays file;
    const auto members = readZip(
        path, [](const QString& name) { return name.endsWith(".npy"); }, progress);
    if (members.contains("format.npy") && members.contains("shape.npy"))
        throw InputError(path, Text::tr("this is a sparse matrix. Save its .toarray() as .npy."));
    for (auto member = members.begin(); member != members.end(); ++member)
        file.add(member.key().chopped(4),
                 [&] { return NpyArray(*member, path + ", " + member.key().chopped(4)); });
    return file;
}

NpyArray safetensorIn(const QByteArray& bytes, Index dataStart, const QJsonValue& entry,
                      const QString& source) {
    static const QHash<QString, ArrayLayout> types{
        {"F64", {'f', 8}}, {"F32", {'f', 4}}, {"F16", {'f', 2}}, {"BF16", {'B', 2}}, {"I64", {'i', 8}},
        {"I32", {'i', 4}}, {"I16", {'i', 2}}, {"I8", {'i', 1}},  {"U64", {'u', 8}},  {"U32", {'u', 4}},
        {"U16", {'u', 2}}, {"U8", {'u', 1}},  {"BOOL", {'b', 1}}};
    ArrayLayout layout = types.value(entry["dtype"].toString());
    if (layout.itemSize == 0)
        throw InputError(source,
                         fill(Text::tr("values of the type %1 cannot be read. Save them as 32-bit floats."),
                              quoted(entry["dtype"].toString())));
    for (const QJsonValue size : entry["shape"].toArray())
        layout.shape.push_back(size.toInteger(-1));
    const Index begin = entry["data_offsets"][0].toInteger(-1);
    const Index end = entry["data_offsets"][1].toInteger(-1);
    layout.start = begin >= 0 && begin <= end && begin <= bytes.size() ? dataStart + begin : -1;
    NpyArray array(bytes, layout, source);
    if (array.rows() * array.columns() * layout.itemSize != end - begin)
        throw InputError(source, Text::tr("the array's header is damaged."));
    return array;
}

/// The length of a JSON header, the header, and then the tensors' bytes.
FileArrays readSafetensors(const QString& path, const Progress& progress) {
    const QByteArray bytes = readWholeFile(path, progress);
    const Index length = bytes.size() > 8 ? qFromLittleEndian<qint64>(bytes.constData()) : 0;
    const QJsonObject header = length > 0 && length <= bytes.size() - 8
                                   ? QJsonDocument::fromJson(bytes.mid(8, length)).object()
                                   : QJsonObject();
    if (header.isEmpty())
        throw InputError(
            path, Text::tr("this is not a whole safetensors file: its header is damaged or cut short."));
    FileArrays file;
    for (auto entry = header.begin(); entry != header.end(); ++entry)
        if (entry.key() != "__metadata__")
            file.add(entry.key(),
                     [&] { return safetensorIn(bytes, 8 + length, *entry, path + ", " + entry.key()); });
    // The format has no strings, so ids are kept in its metadata, as a JSON list.
    const QJsonObject notes = header["__metadata__"].toObject();
    for (auto note = notes.begin(); note != notes.end(); ++note) {
        std::vector<std::string> items;
        for (const QJsonValue item : QJsonDocument::fromJson(note->toString().toUtf8()).array())
            items.push_back(jsonCell(item));
        if (!items.empty())
            file.lists.emplace_back(note.key(), std::move(items));
    }
    return file;
}

} // namespace

void FileArrays::add(const QString& name, const std::function<NpyArray()>& read) {
    try {
        arrays.emplace_back(name, read());
    } catch (const InputError& fault) {
        faults << describe(fault);
    }
}

bool isArrayFile(const QString& path) {
    return QStringList{"npy", "npz", "safetensors", "pt", "pth"}.contains(formatSuffix(path));
}

FileArrays readArrayFile(const QString& path, const Progress& progress) {
    const QString suffix = formatSuffix(path);
    if (suffix == "npy")
        return {{{QString(), NpyArray(readWholeFile(path, progress), path)}}};
    if (suffix == "npz")
        return readNpzArrays(path, progress);
    return suffix == "safetensors" ? readSafetensors(path, progress) : readTorchFile(path, progress);
}

} // namespace gv
