#include "model/io/tables/parquet.h"

#include "model/base/error.h"
#include "model/io/bytes/byte_source.h"
#include "model/io/bytes/npy.h"
#include "model/io/tables/cell_values.h"
#include "model/io/tables/raw_table.h"
#include "model/io/tables/table_parts.h"

#include <QDateTime>
#include <QFile>
#include <QFileInfo>
#include <QJsonArray>
#include <QJsonDocument>
#include <QJsonObject>
#include <QTimeZone>
#include <QUuid>
#include <map>
#include <set>

#ifdef GRAPHVEIL_PARQUET
// Arrow has a parameter of this name, which Qt defines as a keyword.
#undef signals
#include <arrow/array.h>
#include <arrow/array/builder_binary.h>
#include <arrow/array/builder_primitive.h>
#include <arrow/extension_type.h>
#include <arrow/io/file.h>
#include <arrow/io/memory.h>
#include <arrow/record_batch.h>
#include <arrow/scalar.h>
#include <arrow/table.h>
#include <arrow/util/key_value_metadata.h>
#include <parquet/arrow/reader.h>
#include <parquet/arrow/writer.h>
#include <parquet/file_reader.h>
#endif

namespace gv {

bool isParquetFile(const QString& path) {
    return QStringList{"parquet", "parq", "pq"}.contains(formatSuffix(path));
}

#ifdef GRAPHVEIL_PARQUET

namespace {

void requireOk(const arrow::Status& status, const QString& path) {
    if (!status.ok())
        throw InputError(path, fill(Text::tr("this is not sound Parquet: %1"), asText(status.message())));
}

template <typename T>
T valueOf(arrow::Result<T> result, const QString& path) {
    requireOk(result.status(), path);
    return result.MoveValueUnsafe();
}

std::string cellText(const arrow::Array& array, std::int64_t row, const QString& path);

template <typename Lists>
std::string listText(const arrow::Array& array, std::int64_t row, const QString& path) {
    const auto items = static_cast<const Lists&>(array).value_slice(row);
    std::string text = "[";
    for (std::int64_t item = 0; item < items->length(); ++item)
        text += (item > 0 ? ", " : "") + (items->IsNull(item) ? "NaN" : cellText(*items, item, path));
    return text + ']';
}

/// Without the zeros that pad it to its scale, so that 1001.0000000000 is the id 1001.
template <typename Scalar>
std::string decimalText(const arrow::Scalar& scalar) {
    std::string digits = static_cast<const Scalar&>(scalar).value.ToIntegerString();
    const int scale = static_cast<const arrow::DecimalType&>(*scalar.type).scale();
    if (scale <= 0 || scale > 76)
        return scalar.ToString();
    const std::size_t sign = digits[0] == '-' ? 1 : 0;
    digits.insert(sign, std::max<Index>(0, scale + 1 - static_cast<Index>(digits.size() - sign)), '0');
    digits.insert(digits.size() - scale, ".");
    digits.erase(digits.find_last_not_of('0') + 1);
    return digits.ends_with('.') ? digits.substr(0, digits.size() - 1) : digits;
}

/// Sixteen bytes that are no text are a UUID, which many writers leave unmarked.
std::string bytesText(std::string_view bytes, bool isUuid) {
    const bool isText =
        QByteArrayView(bytes).isValidUtf8() &&
        std::none_of(bytes.begin(), bytes.end(), [](char byte) { return byte >= 0 && byte < '\t'; });
    if (bytes.size() == 16 && (isUuid || !isText))
        return QUuid::fromRfc4122(bytes).toByteArray(QUuid::WithoutBraces).toStdString();
    return isText ? std::string(trimmed(bytes)) : QByteArrayView(bytes).toByteArray().toHex().toStdString();
}

/// In the column's own time zone, as the day may differ from UTC's.
std::string timestampText(const arrow::TimestampArray& times, std::int64_t row) {
    const auto& type = static_cast<const arrow::TimestampType&>(*times.type());
    const std::array<double, 4> unitsPerSecond{1, 1e3, 1e6, 1e9};
    const double seconds = std::floor(static_cast<double>(times.Value(row)) / unitsPerSecond.at(type.unit()));
    const QByteArray name = QByteArray::fromStdString(type.timezone());
    const QTimeZone zone =
        name.isEmpty() ? QTimeZone()
                       : QTimeZone(name[0] == '+' || name[0] == '-' ? QByteArray("UTC" + name) : name);
    const QDateTime time =
        QDateTime::fromSecsSinceEpoch(static_cast<qint64>(std::clamp(seconds, -1e12, 1e12)), Qt::UTC);
    return (zone.isValid() ? time.toTimeZone(zone) : time)
        .toString(Qt::ISODate)
        .left(19)
        .replace('T', ' ')
        .toStdString();
}

/// The common types skip Arrow's general formatting, which allocates for each cell.
std::string cellText(const arrow::Array& array, std::int64_t row, const QString& path) {
    if (array.IsNull(row))
        return {};
    switch (array.type_id()) {
    case arrow::Type::STRING:
        return std::string(trimmed(static_cast<const arrow::StringArray&>(array).GetView(row)));
    case arrow::Type::INT64:
        return std::to_string(static_cast<const arrow::Int64Array&>(array).Value(row));
    case arrow::Type::INT32:
        return std::to_string(static_cast<const arrow::Int32Array&>(array).Value(row));
    case arrow::Type::DOUBLE:
        return numberText(static_cast<const arrow::DoubleArray&>(array).Value(row));
    case arrow::Type::DICTIONARY: {
        const auto& coded = static_cast<const arrow::DictionaryArray&>(array);
        return cellText(*coded.dictionary(), coded.GetValueIndex(row), path);
    }
    case arrow::Type::LIST:
        return listText<arrow::ListArray>(array, row, path);
    case arrow::Type::LARGE_LIST:
        return listText<arrow::LargeListArray>(array, row, path);
    case arrow::Type::FIXED_SIZE_LIST:
        return listText<arrow::FixedSizeListArray>(array, row, path);
    case arrow::Type::DECIMAL32:
        return decimalText<arrow::Decimal32Scalar>(*valueOf(array.GetScalar(row), path));
    case arrow::Type::DECIMAL64:
        return decimalText<arrow::Decimal64Scalar>(*valueOf(array.GetScalar(row), path));
    case arrow::Type::DECIMAL128:
        return decimalText<arrow::Decimal128Scalar>(*valueOf(array.GetScalar(row), path));
    case arrow::Type::DECIMAL256:
        return decimalText<arrow::Decimal256Scalar>(*valueOf(array.GetScalar(row), path));
    case arrow::Type::TIMESTAMP:
        return timestampText(static_cast<const arrow::TimestampArray&>(array), row);
    case arrow::Type::BINARY:
        return bytesText(static_cast<const arrow::BinaryArray&>(array).GetView(row), false);
    case arrow::Type::FIXED_SIZE_BINARY:
        return bytesText(static_cast<const arrow::FixedSizeBinaryArray&>(array).GetView(row), false);
    case arrow::Type::EXTENSION: {
        const auto& extended = static_cast<const arrow::ExtensionArray&>(array);
        if (extended.extension_type()->extension_name() != "arrow.uuid")
            return cellText(*extended.storage(), row, path);
        return bytesText(static_cast<const arrow::FixedSizeBinaryArray&>(*extended.storage()).GetView(row),
                         true);
    }
    default:
        return std::string(trimmed(valueOf(array.GetScalar(row), path)->ToString()));
    }
}

ColumnType::Cells cellsOfType(const arrow::DataType& type) {
    if (type.id() == arrow::Type::DICTIONARY)
        return cellsOfType(*static_cast<const arrow::DictionaryType&>(type).value_type()) ==
                       ColumnType::Strings
                   ? ColumnType::Levels
                   : ColumnType::Untyped;
    if (arrow::is_numeric(type.id()) || arrow::is_decimal(type.id()))
        return ColumnType::Numbers;
    return arrow::is_base_binary_like(type.id()) || arrow::is_binary_view_like(type.id())
               ? ColumnType::Strings
               : ColumnType::Untyped;
}

/// One file, whose pages are checked against their checksums if it has any.
struct ParquetPart {
    explicit ParquetPart(const QString& path) {
        constexpr std::int64_t batchRows = 4096;
        requireReadableFile(path);
        parquet::ReaderProperties reading;
        reading.set_page_checksum_verification(true);
        parquet::ArrowReaderProperties converting;
        converting.set_batch_size(batchRows);
        converting.set_arrow_extensions_enabled(true);
        parquet::arrow::FileReaderBuilder builder;
        requireOk(builder.OpenFile(QFile::encodeName(path).toStdString(), false, reading), path);
        file = valueOf(builder.properties(converting)->Build(), path);
        requireOk(file->GetSchema(&schema), path);
        const auto metadata = file->parquet_reader()->metadata();
        rows = metadata->num_rows();
        if (const auto& notes = metadata->key_value_metadata(); notes && notes->Contains("pandas"))
            indexes = QJsonDocument::fromJson(
                          QByteArray::fromStdString(valueOf(notes->Get("pandas"), path)))["index_columns"]
                          .toArray();
    }

    /// The start and the step of a RangeIndex, which pandas keeps only in the metadata. A later tool may have
    /// cut the rows and left that as it was.
    std::optional<std::pair<std::int64_t, std::int64_t>> range() const {
        const QJsonValue index = indexes.at(0);
        const double start = index["start"].toDouble();
        const double stop = index["stop"].toDouble();
        const double step = index["step"].toDouble();
        if (index["kind"] != "range" || std::abs(step) < 1 ||
            std::max({std::abs(start), std::abs(stop), std::abs(step)}) > 4e18 ||
            std::ceil(static_cast<double>(index["stop"].toInteger() - index["start"].toInteger()) / step) !=
                static_cast<double>(rows))
            return std::nullopt;
        return std::pair(index["start"].toInteger(), index["step"].toInteger());
    }

    std::unique_ptr<parquet::arrow::FileReader> file;
    std::shared_ptr<arrow::Schema> schema;
    std::int64_t rows = 0;
    /// The names of the index's columns, or a description of its range.
    QJsonArray indexes;
};

class ParquetSource : public RowSource {
public:
    ParquetSource(const QString& path, bool indexFirst, Progress progress)
        : _path(path), _progress(std::move(progress)) {
        findParts();
        std::set<std::pair<std::int64_t, std::int64_t>> ranges;
        QJsonArray indexes;
        for (const QString& partPath : std::as_const(_paths)) {
            _progress.throwIfStopped();
            const ParquetPart part(partPath);
            _rows += std::clamp<std::int64_t>(part.rows, 0, INT_MAX);
            indexes = part.indexes;
            if (const auto range = part.range())
                ranges.insert(*range);
            addColumns(part, partPath);
        }
        if (!indexFirst)
            return;
        const QString rangeName = indexes.at(0)["name"].toString();
        // Parts that each count their own rows share one range.
        _hasRange = std::ssize(ranges) == _paths.size() &&
                    (!rangeName.isEmpty() || ranges.size() > 1 ||
                     *ranges.begin() != std::pair<std::int64_t, std::int64_t>(0, 1));
        if (_hasRange && !_places.contains({rangeName.toStdString(), 0})) {
            _fields.insert(_fields.begin(), {rangeName.toStdString(), 0, {ColumnType::Numbers, true}});
        } else {
            _hasRange = false;
            for (Field& field : _fields)
                field.type.isIndex = indexes.contains(asText(field.name));
            std::stable_partition(_fields.begin(), _fields.end(),
                                  [](const Field& field) { return field.type.isIndex; });
        }
    }

    bool next(Row& row) override {
        row = {.line = _line};
        if (_line++ == 0) {
            // pandas stores an index that has no name under this one.
            for (const Field& field : _fields)
                row.cells.push_back(field.name == "__index_level_0__" ? "" : field.name);
            return !row.cells.empty();
        }
        while (_place == _batchRows)
            if (!nextBatch())
                return false;
        for (std::size_t field = 0; field < _fields.size(); ++field)
            _textBytes += 1 + std::ssize(row.cells.emplace_back(
                                  _columns[field] ? cellText(*_columns[field], _place, _paths[_opened - 1])
                                                  : _constants[field]));
        if (_hasRange)
            row.cells[0] = std::to_string(std::exchange(_range.first, _range.first + _range.second));
        ++_place;
        // Columns of few values pack far tighter than text does, so only the whole size is bounded.
        requireSaneUnpacking(_path, _textBytes, _textBytes);
        return true;
    }

    QStringList warnings() const override { return _warnings; }
    bool hasSchema() const override { return true; }
    ColumnType typeOf(std::size_t column) const override { return _fields.at(column).type; }

private:
    struct Field {
        std::string name;
        /// How many earlier columns of a part have the same name.
        int repeat = 0;
        ColumnType type = {};
    };

    void findParts() {
        if (!QFileInfo(_path).isDir()) {
            _paths = {_path};
            return;
        }
        const QStringList files = filesBelow(_path);
        refuseVersionedTable(_path, files);
        QStringList others;
        for (const QString& file : files) {
            // Hive and Athena give their parts no ending.
            QFile content(file);
            if (!isWritersNote(_path, file))
                (isParquetFile(file) || (content.open(QIODevice::ReadOnly) && content.read(4) == "PAR1")
                     ? _paths
                     : others)
                    << file;
        }
        if (_paths.isEmpty())
            throw InputError(
                _path, Text::tr("this is a folder with no Parquet files in it, but a table is needed."));
        if (!others.isEmpty())
            _warnings << unreadFilesWarning(_path, others);
    }

    /// A column that only some parts have is unknown in the rest, as after a change of schema.
    void addColumns(const ParquetPart& part, const QString& partPath) {
        const std::size_t before = _fields.size();
        std::size_t shared = 0;
        std::map<std::string, int> repeats;
        const auto add = [&](const std::string& name, ColumnType::Cells cells) {
            const int repeat = repeats[name]++;
            const auto [place, isNew] = _places.try_emplace({name, repeat}, _fields.size());
            if (isNew)
                _fields.push_back({name, repeat, {cells}});
            else if (_fields[place->second].type.cells == ColumnType::Untyped)
                _fields[place->second].type.cells = cells;
            shared += isNew ? 0 : 1;
            requireTableSize(_path, 1, std::ssize(_fields));
        };
        for (const auto& field : part.schema->fields())
            add(field->name(), cellsOfType(*field->type()));
        for (const auto& [name, value] : partitionsIn(partPath))
            if (!repeats.contains(name))
                add(name, ColumnType::Untyped);
        if (before == 0 || shared == _fields.size())
            return;
        if (shared < std::min(before, repeats.size()))
            throw InputError(
                partPath, fill(Text::tr("its columns are not those of %1, so the folder is not one table."),
                               _paths[0]));
        if (!std::exchange(_uneven, true))
            _warnings << fill(
                Text::tr("%1: its columns are not those of %2. Where a part lacks one, it is unknown."),
                partPath, _paths[0]);
    }

    std::vector<std::pair<std::string, std::string>> partitionsIn(const QString& partPath) const {
        return partPath == _path ? std::vector<std::pair<std::string, std::string>>()
                                 : partitionsOf(_path, partPath);
    }

    void openNextPart() {
        const QString& path = _paths[_opened++];
        _batches.reset();
        _part.emplace(path);
        _batches = valueOf(_part->file->GetRecordBatchReader(), path);
        _range = _part->range().value_or(_range);
        _constants.assign(_fields.size(), {});
        for (const auto& [name, value] : partitionsIn(path))
            for (std::size_t field = 0; field < _fields.size(); ++field)
                if (_fields[field].name == name)
                    _constants[field] = value;
    }

    bool nextBatch() {
        _progress.report(fill(Text::tr("Reading %1"), QFileInfo(_path).fileName()),
                         static_cast<double>(_line) / (static_cast<double>(_rows) + 2));
        std::shared_ptr<arrow::RecordBatch> batch;
        while (!_batches || !(batch = valueOf(_batches->Next(), _paths[_opened - 1]))) {
            if (_opened == _paths.size())
                return false;
            openNextPart();
        }
        requireOk(batch->ValidateFull(), _paths[_opened - 1]);
        _columns.clear();
        for (const Field& field : _fields) {
            const std::vector<int> places = batch->schema()->GetAllFieldIndices(field.name);
            _columns.push_back(field.repeat < std::ssize(places) ? batch->column(places[field.repeat])
                                                                 : nullptr);
        }
        _batchRows = batch->num_rows();
        _place = 0;
        return true;
    }

    QString _path;
    Progress _progress;
    QStringList _paths;
    QStringList _warnings;
    std::vector<Field> _fields;
    /// The fields' first places, by name and repeat.
    std::map<std::pair<std::string, int>, std::size_t> _places;
    bool _uneven = false;
    bool _hasRange = false;

    qsizetype _opened = 0;
    std::optional<ParquetPart> _part;
    std::unique_ptr<arrow::RecordBatchReader> _batches;
    /// For each field, the batch's column or else the value that its whole part has.
    arrow::ArrayVector _columns;
    std::vector<std::string> _constants;
    /// The next value of the range, and its step.
    std::pair<std::int64_t, std::int64_t> _range;
    std::int64_t _rows = 0;
    std::int64_t _batchRows = 0;
    std::int64_t _place = 0;
    std::int64_t _line = 0;
    std::int64_t _textBytes = 0;
};

} // namespace

bool canUseParquet() {
    return true;
}

std::unique_ptr<RowSource> openParquet(const QString& path, const TableOptions& options,
                                       const Progress& progress) {
    return std::make_unique<ParquetSource>(path, !options.isId, progress);
}

void writeParquetEmbedding(QIODevice& file, const Matrix& vectors, const QStringList& ids,
                           const Rows& order) {
    const QString name = QStringLiteral("Parquet");
    arrow::StringBuilder names;
    for (const int row : order)
        requireOk(names.Append(ids[row].toStdString()), name);
    arrow::FieldVector schema{arrow::field("id", arrow::utf8(), false)};
    arrow::ArrayVector columns{valueOf(names.Finish(), name)};
    for (Index column = 0; column < vectors.cols(); ++column) {
        arrow::FloatBuilder values;
        requireOk(values.AppendValues(take(columnOf(vectors, column), order)), name);
        schema.push_back(arrow::field('z' + std::to_string(column), arrow::float32(), false));
        columns.push_back(valueOf(values.Finish(), name));
    }
    const auto stream = valueOf(arrow::io::BufferOutputStream::Create(), name);
    requireOk(parquet::arrow::WriteTable(*arrow::Table::Make(arrow::schema(schema), columns),
                                         arrow::default_memory_pool(), stream),
              name);
    const auto bytes = valueOf(stream->Finish(), name);
    file.write(bytes->data_as<char>(), bytes->size());
}

#else

namespace {

QString withoutArrow() {
    return Text::tr("This build of Graphveil has no Apache Arrow, which Parquet needs. Run "
                    "scripts/install-arrow and build again, or use CSV.");
}

} // namespace

bool canUseParquet() {
    return false;
}

std::unique_ptr<RowSource> openParquet(const QString& path, const TableOptions& /*options*/,
                                       const Progress& /*progress*/) {
    throw InputError(path, withoutArrow());
}

void writeParquetEmbedding(QIODevice& /*file*/, const Matrix& /*vectors*/, const QStringList& /*ids*/,
                           const Rows& /*order*/) {
    throw InputError(withoutArrow());
}

#endif

} // namespace gv
