#include "model/io/vectors/torch_file.h"

#include "model/io/bytes/byte_source.h"
#include "model/io/bytes/pickle.h"
#include "model/io/bytes/zip_file.h"
#include "model/io/limits.h"

namespace gv {
namespace {

/// A zip archive with a pickle, NAME/data.pkl, whose tensors point to their bytes in NAME/data/KEY.
class TorchReader {
public:
    TorchReader(const QString& path, const Progress& progress) : _path(path) {
        if (openBytes(path, progress)->read().startsWith('\x80'))
            throw InputError(path, Text::tr("this is a bare pickle, as PyTorch wrote before version 1.6. "
                                            "Load it and save it again, or save it as .npy."));
        _members = readZip(
            path, [](const QString&) { return true; }, progress);
        const QStringList names = _members.keys();
        const auto pickle = std::find_if(names.begin(), names.end(), [](const QString& name) {
            return name.section('/', 1) == "data.pkl";
        });
        if (pickle == names.end())
            throw InputError(path, Text::tr("this is not a file of torch.save(): it lacks data.pkl."));
        _folder = pickle->section('/', 0, 0);
        _values = parsePickle(_members[*pickle], path, progress);
    }

    FileArrays read() {
        collect(_values.back(), {}, 0);
        return std::move(_file);
    }

private:
    const PickledValue& item(const PickledValue& value, std::size_t place) const {
        if (place >= value.items.size())
            throw InputError(_path, Text::tr("the array's header is damaged."));
        return _values[value.items[place]];
    }

    static std::string keyText(const PickledValue& value) {
        return value.kind == PickledValue::Whole ? std::to_string(value.number) : value.text;
    }

    std::vector<Index> numbersIn(const PickledValue& tuple) const {
        std::vector<Index> numbers;
        for (std::size_t place = 0; place < std::min<std::size_t>(3, tuple.items.size()); ++place)
            numbers.push_back(item(tuple, place).number);
        return numbers;
    }

    /// The arguments are the storage, the offset, the sizes and the strides. A storage is ("storage", type,
    /// key, ...).
    NpyArray tensorOf(const PickledValue& call, const QString& source) const {
        static const QHash<QString, ArrayLayout> types{
            {"Double", {'f', 8}}, {"Float", {'f', 4}}, {"Half", {'f', 2}},  {"BFloat16", {'B', 2}},
            {"Long", {'i', 8}},   {"Int", {'i', 4}},   {"Short", {'i', 2}}, {"Char", {'i', 1}},
            {"Byte", {'u', 1}},   {"Bool", {'b', 1}}};
        const PickledValue& storage = item(call, 0);
        const QString type = asText(item(storage, 1).text).section('.', -1).remove("Storage");
        ArrayLayout layout = types.value(type);
        if (layout.itemSize == 0)
            throw InputError(
                source, fill(Text::tr("values of the type %1 cannot be read. Save them as 32-bit floats."),
                             quoted(type)));
        layout.start = std::clamp<Index>(item(call, 1).number, -1, INT_MAX) * layout.itemSize;
        layout.shape = numbersIn(item(call, 2));
        layout.strides = numbersIn(item(call, 3));
        layout.bigEndian = _members.value(_folder + "/byteorder") == "big";
        return {_members.value(_folder + "/data/" + asText(item(storage, 2).text)), layout, source};
    }

    void collectCall(const PickledValue& call, const QString& name, int depth) {
        if (call.text.starts_with("torch._utils._rebuild_parameter"))
            return collect(item(call, 0), name, depth + 1);
        if (!call.text.starts_with("torch._utils._rebuild_tensor"))
            throw InputError(
                _path,
                fill(Text::tr(
                         "it holds the Python object %1, and nothing in such a file is ever run. Save only "
                         "tensors, lists and dictionaries."),
                     quoted(asText(call.text))));
        _file.add(name, [&] { return tensorOf(call, name.isEmpty() ? _path : _path + ", " + name); });
    }

    void collect(const PickledValue& value, const QString& name, int depth) {
        // A pickle can hold one list many times over, or within itself.
        _spent += 1 + std::ssize(value.items) + name.size() / 16;
        if (depth > limits::nesting || _spent > 4 * limits::pickledValues)
            throw InputError(_path,
                             fill(Text::tr("the file describes more than the limit of %1 Python values."),
                                  limits::pickledValues));
        if (value.kind == PickledValue::Call)
            return collectCall(value, name, depth);
        const auto isKey = [&](int place) {
            return _values[place].kind == PickledValue::Whole || _values[place].kind == PickledValue::String;
        };
        if (value.kind == PickledValue::Sequence &&
            std::all_of(value.items.begin(), value.items.end(), isKey)) {
            std::vector<std::string>& list = _file.lists.emplace_back(name, 0).second;
            for (const int place : value.items)
                requireWholeFileSize(_path,
                                     _textBytes += std::ssize(list.emplace_back(keyText(_values[place]))));
        } else if (value.kind == PickledValue::Sequence) {
            for (std::size_t place = 0; place < value.items.size(); ++place)
                collect(item(value, place), name + '[' + asText(place) + ']', depth + 1);
        } else if (value.kind == PickledValue::Dictionary) {
            for (std::size_t place = 0; place + 1 < value.items.size(); place += 2)
                collect(item(value, place + 1),
                        name + (name.isEmpty() ? "" : ".") + asText(keyText(item(value, place))), depth + 1);
            collectRowNumbers(value, name);
        }
    }

    /// A dictionary from each id to its row, such as node_to_index.
    void collectRowNumbers(const PickledValue& dictionary, const QString& name) {
        std::vector<std::string> ids(dictionary.items.size() / 2);
        for (std::size_t place = 0; place < ids.size(); ++place) {
            const PickledValue& row = item(dictionary, 2 * place + 1);
            if (row.kind != PickledValue::Whole || row.number < 0 || row.number >= std::ssize(ids))
                return;
            ids[row.number] = keyText(item(dictionary, 2 * place));
            requireWholeFileSize(_path, _textBytes += std::ssize(ids[row.number]));
        }
        _file.lists.emplace_back(name, std::move(ids));
    }

    QString _path;
    QMap<QString, QByteArray> _members;
    QString _folder;
    std::vector<PickledValue> _values;
    FileArrays _file;
    std::int64_t _spent = 0;
    std::int64_t _textBytes = 0;
};

} // namespace

FileArrays readTorchFile(const QString& path, const Progress& progress) {
    return TorchReader(path, progress).read();
}

} // namespace gv
