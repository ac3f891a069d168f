#include "model/io/bytes/byte_source.h"
#include "model/io/bytes/npy.h"
#include "model/io/graphs/formats.h"
#include "model/io/graphs/mat_check.h"

#include <QFileInfo>

#include <matio.h>

namespace gv {
namespace {

using MatVariable = std::unique_ptr<matvar_t, void (*)(matvar_t*)>;

/// matio tells of damage only through its log, and may return half-read data all the same.
thread_local QString matioComplaint;

void keepComplaint(int level, char* message) { // NOLINT(readability-non-const-parameter): matio's signature
    if ((level & (MATIO_LOG_LEVEL_ERROR | MATIO_LOG_LEVEL_CRITICAL | MATIO_LOG_LEVEL_WARNING)) != 0)
        matioComplaint = QString::fromUtf8(message).trimmed();
}

/// NaN if the values are not of a number type.
double numberAt(const void* values, matio_types type, std::size_t place) {
    const auto read = [&]<typename T>(T) {
        return static_cast<double>(static_cast<const T*>(values)[place]);
    };
    switch (type) {
    case MAT_T_DOUBLE:
        return read(double{});
    case MAT_T_SINGLE:
        return read(float{});
    case MAT_T_INT8:
        return read(std::int8_t{});
    case MAT_T_UINT8:
        return read(std::uint8_t{});
    case MAT_T_INT16:
        return read(std::int16_t{});
    case MAT_T_UINT16:
        return read(std::uint16_t{});
    case MAT_T_INT32:
        return read(std::int32_t{});
    case MAT_T_UINT32:
        return read(std::uint32_t{});
    case MAT_T_INT64:
        return read(std::int64_t{});
    case MAT_T_UINT64:
        return read(std::uint64_t{});
    default:
        return notANumber;
    }
}

/// MATLAB files as Facebook100 has them: an adjacency matrix, and matrices with a row per node.
class MatReader {
public:
    MatReader(GraphBuilder& graph, const Progress& progress)
        : _graph(graph), _progress(progress), _bytes(QFileInfo(graph.path()).size()) {
        requireSoundMatFile(graph.path(), progress);
        Mat_LogInitFunc("graphveil", keepComplaint);
        matioComplaint.clear();
        _file.reset(Mat_Open(QFile::encodeName(graph.path()).constData(), MAT_ACC_RDONLY));
        requireIntact(_file != nullptr);
    }

    void read() {
        std::vector<MatVariable> matrices;
        QStringList unused;
        while (MatVariable info{Mat_VarReadNextInfo(_file.get()), Mat_VarFree}) {
            if (info->name == nullptr || info->name[0] == 0)
                continue;
            if (info->rank == 2 && info->isComplex == 0 && info->class_type >= MAT_C_SPARSE &&
                info->class_type <= MAT_C_UINT64)
                matrices.push_back(std::move(info));
            else
                unused << info->name;
        }
        requireIntact(true);
        const auto adjacency = std::find_if(matrices.begin(), matrices.end(), [](const MatVariable& info) {
            return info->dims[0] == info->dims[1] &&
                   QStringList{"a", "adj", "adjacency", "network", "w"}.contains(info->name,
                                                                                 Qt::CaseInsensitive);
        });
        if (adjacency == matrices.end())
            throw InputError(_graph.path(),
                             Text::tr("there is no square adjacency matrix named A, adj or network."));
        _graph.addNumberedNodes(static_cast<std::int64_t>((*adjacency)->dims[0]), 0, _bytes, 0);
        forEachEntry(**adjacency, [&](std::size_t row, std::size_t column, double value) {
            _graph.addMatrixEntry(static_cast<std::int64_t>(row), static_cast<std::int64_t>(column), value,
                                  0);
        });
        const std::size_t nodes = (*adjacency)->dims[0];
        for (const MatVariable& info : matrices) {
            if (info == *adjacency)
                continue;
            // SciPy saves a plain list as one row.
            if (info->dims[0] == nodes || (info->dims[0] == 1 && info->dims[1] == nodes))
                readColumns(*info, info->dims[0] != nodes);
            else
                unused << info->name;
        }
        if (!unused.isEmpty())
            _graph.warnings << fill(
                Text::tr(
                    "%1: these arrays were passed over, as they are no plain array with a row per node: %2."),
                _graph.path(), listSome(unused, 10));
    }

private:
    void requireIntact(bool fine) const {
        if (!fine || !matioComplaint.isEmpty())
            throw InputError(_graph.path(),
                             QString(Text::tr("this is not a MATLAB file, or it is damaged or cut short.") +
                                     ' ' + matioComplaint)
                                 .trimmed());
    }

    /// Visits the entries that are not 0.
    void forEachEntry(const matvar_t& info,
                      const std::function<void(std::size_t, std::size_t, double)>& visit) const {
        const std::size_t rows = info.dims[0];
        const bool isSparse = info.class_type == MAT_C_SPARSE;
        if (!isSparse)
            requireSaneUnpacking(_graph.path(), _bytes, static_cast<std::int64_t>(rows * info.dims[1]));
        const MatVariable matrix(Mat_VarRead(_file.get(), info.name), Mat_VarFree);
        requireIntact(matrix && matrix->data != nullptr && matrix->class_type == info.class_type &&
                      matrix->isComplex == 0 && matrix->rank == 2 && matrix->dims[0] == rows &&
                      matrix->dims[1] == info.dims[1]);
        const auto* sparse = static_cast<const mat_sparse_t*>(matrix->data);
        requireIntact(isSparse ? sparse->njc == info.dims[1] + 1 && sparse->jc != nullptr
                               : matrix->nbytes >= rows * info.dims[1] * Mat_SizeOf(matrix->data_type));
        for (std::size_t column = 0; column < info.dims[1]; ++column) {
            _progress.throwIfStopped();
            const std::size_t begin = isSparse ? sparse->jc[column] : column * rows;
            const std::size_t end = isSparse ? sparse->jc[column + 1] : begin + rows;
            requireIntact(!isSparse ||
                          (begin <= end && end <= std::min(sparse->nir, sparse->ndata) &&
                           (begin == end || (sparse->ir != nullptr && sparse->data != nullptr))));
            for (std::size_t entry = begin; entry < end; ++entry) {
                const std::size_t row = isSparse ? sparse->ir[entry] : entry - begin;
                requireIntact(row < rows);
                if (const double value =
                        numberAt(isSparse ? sparse->data : matrix->data, matrix->data_type, entry);
                    value != 0)
                    visit(row, column, value);
            }
        }
    }

    void readColumns(const matvar_t& info, bool isRow) {
        const QString name = info.name;
        const std::int64_t width = isRow ? 1 : static_cast<std::int64_t>(info.dims[1]);
        requireTableSize(_graph.path(), _graph.nodeCount(), width);
        // Traud, Mucha and Porter's coding: every value is a category, and 0 is unknown.
        const bool isFacebook = name == "local_info" && width == 7;
        QStringList titles{"status", "gender", "major", "minor", "dorm", "year", "high_school"};
        titles.resize(width);
        for (std::int64_t column = 0; column < width; ++column) {
            if (isFacebook)
                _graph.kinds[titles[column]] = ColumnKind::Category;
            else
                titles[column] = width == 1 ? name : name + '_' + asText(column);
            _graph.setDefault(titles[column], isFacebook ? "" : "0");
        }
        forEachEntry(info, [&](std::size_t row, std::size_t column, double value) {
            if (isRow)
                std::swap(row, column);
            _graph.set(static_cast<int>(row), titles[static_cast<qsizetype>(column)], numberText(value));
        });
    }

    GraphBuilder& _graph;
    const Progress& _progress;
    std::int64_t _bytes;
    std::unique_ptr<mat_t, int (*)(mat_t*)> _file{nullptr, Mat_Close};
};

} // namespace

void readMat(GraphBuilder& graph, const Progress& progress) {
    MatReader(graph, progress).read();
}

} // namespace gv
