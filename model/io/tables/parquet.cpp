#include "model/io/tables/parquet.h"

#include "model/base/error.h"
#include "model/io/bytes/byte_source.h"
#include "model/io/bytes/npy.h"
#include "model/io/tables/cell_values.h"
#include "model/io/tables/raw_table.h"

#include <QFile>
#include <QFileInfo>

#ifdef GRAPHVEIL_PARQUET
// Arrow has a parameter of this name, which Qt defines as a keyword.
#undef signals
#include <arrow/array.h>
#include <arrow/array/builder_binary.h>
#include <arrow/array/builder_primitive.h>
#include <arrow/io/file.h>
#include <arrow/io/memory.h>
#include <arrow/record_batch.h>
#include <arrow/scalar.h>
#include <arrow/table.h>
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
    default:
        return std::string(trimmed(valueOf(array.GetScalar(row), path)->ToString()));
    }
}

class ParquetSource : public RowSource {
public:
    ParquetSource(const QString& path, Progress progress) : _path(path), _progress(std::move(progress)) {
        constexpr std::int64_t batchRows = 4096;
        requireReadableFile(path);
        _file =
            valueOf(parquet::arrow::OpenFile(
                        valueOf(arrow::io::ReadableFile::Open(QFile::encodeName(path).toStdString()), path),
                        arrow::default_memory_pool()),
                    path);
        _file->set_batch_size(batchRows);
        _rows = _file->parquet_reader()->metadata()->num_rows();
        _batches = valueOf(_file->GetRecordBatchReader(), path);
        requireTableSize(path, 1, _batches->schema()->num_fields());
    }

    bool next(Row& row) override {
        row = {.line = _line};
        if (_line++ == 0) {
            // pandas stores an index that has no name under this one.
            for (const std::string& name : _batches->schema()->field_names())
                row.cells.push_back(name == "__index_level_0__" ? "" : name);
            return !row.cells.empty();
        }
        while (_place == _batchRows) {
            _progress.report(fill(Text::tr("Reading %1"), QFileInfo(_path).fileName()),
                             static_cast<double>(_line) / (static_cast<double>(_rows) + 2));
            const auto batch = valueOf(_batches->Next(), _path);
            if (!batch)
                return false;
            requireOk(batch->ValidateFull(), _path);
            _columns = batch->columns();
            _batchRows = batch->num_rows();
            _place = 0;
        }
        for (const auto& column : _columns)
            _textBytes += 1 + std::ssize(row.cells.emplace_back(cellText(*column, _place, _path)));
        ++_place;
        // Columns of few values pack far tighter than text does, so only the whole size is bounded.
        requireSaneUnpacking(_path, _textBytes, _textBytes);
        return true;
    }

    QStringList warnings() const override { return {}; }
    bool hasSchema() const override { return true; }

private:
    QString _path;
    Progress _progress;
    std::unique_ptr<parquet::arrow::FileReader> _file;
    std::unique_ptr<arrow::RecordBatchReader> _batches;
    arrow::ArrayVector _columns;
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

std::unique_ptr<RowSource> openParquet(const QString& path, const Progress& progress) {
    return std::make_unique<ParquetSource>(path, progress);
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

std::unique_ptr<RowSource> openParquet(const QString& path, const Progress& /*progress*/) {
    throw InputError(path, withoutArrow());
}

void writeParquetEmbedding(QIODevice& /*file*/, const Matrix& /*vectors*/, const QStringList& /*ids*/,
                           const Rows& /*order*/) {
    throw InputError(withoutArrow());
}

#endif

} // namespace gv
