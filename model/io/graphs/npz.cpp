#include "model/io/graphs/formats.h"
#include "model/io/npy.h"
#include "model/io/zip_file.h"

namespace gv {
namespace {

/// NumPy's .npz, in the layouts of SciPy's sparse matrices, the GNN benchmarks (adj_*, attr_*), and plain
/// edge arrays. Every other array with one row per node gives columns.
class NpzReader {
public:
    NpzReader(GraphBuilder& graph, const Progress& progress)
        : _graph(graph), _progress(progress),
          _members(readZip(
              graph.path(), [](const QString& name) { return name.endsWith(".npy"); }, progress)) {}

    void read() {
        for (const QByteArray& bytes : std::as_const(_members))
            _evidence += bytes.size() / 8;
        readEdges();
        if (const QString prefix = sparsePrefix({"attr_", "attr_matrix."}); !prefix.isNull()) {
            const Index width = indexAt(take(prefix + "shape", false), 1, INT_MAX);
            requireTableSize(_graph.path(), _graph.nodeCount(), width);
            for (Index column = 0; column < width; ++column)
                _graph.setDefault("attr_" + asText(column), "0");
            readSparse(prefix, [&](Index row, Index column, double value) {
                _graph.set(static_cast<int>(row), "attr_" + asText(column), numberText(value));
            });
        }
        QStringList unused;
        for (const QString& member : _members.keys())
            if (!readColumns(member.chopped(4)))
                unused << member.chopped(4);
        if (!unused.isEmpty())
            _graph.warnings << fill(
                Text::tr(
                    "%1: these arrays were passed over, as they are no plain array with a row per node: %2."),
                _graph.path(), listSome(unused, 10));
    }

private:
    using Entry = std::function<void(Index row, Index column, double value)>;

    [[noreturn]] void fail(const QString& cause) const { throw InputError(_graph.path(), cause); }
    bool has(const QString& name) const { return _members.contains(name + ".npy"); }

    NpyArray take(const QString& name, bool remove = true) {
        if (!has(name))
            fail(fill(Text::tr("the array %1 is missing."), quoted(name)));
        return {remove ? _members.take(name + ".npy") : _members[name + ".npy"], _graph.path() + ", " + name};
    }

    /// The value at a flat place, which must be a whole number below `bound`.
    Index indexAt(const NpyArray& array, Index place, Index bound) const {
        const double value = place < array.rows() * array.columns()
                                 ? array.number(place / array.columns(), place % array.columns())
                                 : notANumber;
        if (!(value >= 0 && value < static_cast<double>(bound)) || std::floor(value) != value)
            fail(fill(Text::tr("%1 is not a whole number from %2 to %3."), value, 0, bound - 1));
        return static_cast<Index>(value);
    }

    QString sparsePrefix(const QStringList& prefixes) const {
        const auto found = std::find_if(prefixes.begin(), prefixes.end(),
                                        [&](const QString& prefix) { return has(prefix + "shape"); });
        return found == prefixes.end() ? QString() : *found;
    }

    void readSparse(const QString& prefix, const Entry& add) {
        const NpyArray shape = take(prefix + "shape");
        const NpyArray values = take(prefix + "data");
        const NpyArray format = has(prefix + "format") ? take(prefix + "format") : shape;
        const std::string layout =
            format.holdsText() && format.rows() * format.columns() > 0 ? format.text(0) : "csr";
        const Index rows = indexAt(shape, 0, INT_MAX);
        const Index columns = indexAt(shape, 1, INT_MAX);
        if (rows != _graph.nodeCount() || values.dimensions() != 1 ||
            (layout != "csr" && layout != "csc" && layout != "coo"))
            fail(fill(
                Text::tr("the sparse matrix %1 must have a row per node, in the CSR, CSC or COO layout."),
                quoted(prefix + "data")));
        const NpyArray outer = take(prefix + (layout == "coo" ? "row" : "indptr"));
        const NpyArray inner = take(prefix + (layout == "coo" ? "col" : "indices"));
        const bool byColumn = layout == "csc";
        for (Index entry = 0, line = 0; entry < values.rows(); ++entry) {
            _progress.throwIfStopped();
            if (layout == "coo")
                line = indexAt(outer, entry, rows);
            while (layout != "coo" && indexAt(outer, line + 1, values.rows() + 1) <= entry)
                ++line;
            const Index across = indexAt(inner, entry, byColumn ? rows : columns);
            if (line >= (byColumn ? columns : rows))
                fail(Text::tr("a sparse matrix has more rows than its shape says."));
            if (const double value = values.number(entry); value != 0)
                add(byColumn ? across : line, byColumn ? line : across, value);
        }
    }

    void addEdge(Index from, Index to, double weight) {
        _graph.addEdge(std::to_string(from), std::to_string(to), 0, weight);
    }

    void readEdges() {
        if (const QString prefix = sparsePrefix({"adj_", "adj_matrix.", ""}); !prefix.isNull()) {
            const NpyArray shape = take(prefix + "shape", false);
            if (indexAt(shape, 0, INT_MAX) != indexAt(shape, 1, INT_MAX))
                fail(Text::tr("the adjacency matrix is not square."));
            _graph.addNumberedNodes(indexAt(shape, 0, INT_MAX), 0, _evidence, 0);
            return readSparse(prefix,
                              [&](Index row, Index column, double value) { addEdge(row, column, value); });
        }
        for (const char* name : {"edge_index", "edges", "edge_list"})
            if (has(name))
                return readEdgeArray(take(name), QString(name) == "edge_index");
        for (const char* name : {"adj", "adjacency", "A"})
            if (has(name))
                return readDenseAdjacency(take(name));
        fail(fill(Text::tr("no graph was found among the arrays %1. Name one edge_index, edges or adj, or "
                           "save a SciPy sparse matrix."),
                  listSome(_members.keys(), 10)));
    }

    void readDenseAdjacency(const NpyArray& matrix) {
        if (matrix.dimensions() != 2 || matrix.rows() != matrix.columns())
            fail(Text::tr("the adjacency matrix is not square."));
        _graph.addNumberedNodes(matrix.rows(), 0, _evidence, 0);
        for (Index row = 0; row < matrix.rows(); ++row)
            for (Index column = 0; column < matrix.columns(); ++column)
                if (const double value = matrix.number(row, column); value != 0)
                    addEdge(row, column, value);
    }

    void readEdgeArray(const NpyArray& ends, bool usuallyTwoRows) {
        const bool twoRows = ends.rows() == 2 && (usuallyTwoRows || ends.columns() != 2);
        if (ends.dimensions() != 2 || (!twoRows && ends.columns() != 2))
            fail(Text::tr("the edge array must have two rows or two columns."));
        Index count = 0;
        const Index edges = twoRows ? ends.columns() : ends.rows();
        for (Index edge = 0; edge < edges; ++edge) {
            _progress.throwIfStopped();
            const Index from = indexAt(ends, twoRows ? edge : 2 * edge, INT_MAX);
            const Index to = indexAt(ends, twoRows ? edges + edge : 2 * edge + 1, INT_MAX);
            addEdge(from, to, 1);
            count = std::max({count, from + 1, to + 1});
        }
        // The last nodes may have no edge, so an array of features or labels knows better.
        for (const char* name : {"labels", "node_labels", "y", "target", "features", "node_features", "x"})
            if (has(name))
                count = take(name, false).rows();
        _graph.addNumberedNodes(count, 0, _evidence, 0);
    }

    bool readColumns(const QString& name) {
        std::optional<NpyArray> array;
        try {
            array = take(name);
        } catch (const InputError&) {
            return false;
        }
        if (array->dimensions() == 0 || array->rows() != _graph.nodeCount())
            return false;
        requireTableSize(_graph.path(), array->rows(), array->columns());
        for (Index column = 0; column < array->columns(); ++column) {
            _progress.throwIfStopped();
            const QString title = array->columns() == 1 ? name : name + '_' + asText(column);
            for (int node = 0; node < array->rows(); ++node)
                _graph.set(node, title, array->text(node, column));
        }
        return true;
    }

    GraphBuilder& _graph;
    const Progress& _progress;
    QMap<QString, QByteArray> _members;
    std::int64_t _evidence = 0;
};

} // namespace

void readNpz(GraphBuilder& graph, const Progress& progress) {
    NpzReader(graph, progress).read();
}

} // namespace gv
