#include "model/io/bytes/npy.h"
#include "model/io/bytes/zip_file.h"
#include "model/io/graphs/formats.h"
#include "model/io/limits.h"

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
        if (const QString prefix = sparsePrefix({"attr_", "attr_matrix."}); !prefix.isNull())
            readAttributes(prefix);
        // SciPy's note of which of its classes was saved.
        _members.remove("_is_array.npy");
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
        if (place >= array.rows() * array.columns())
            fail(Text::tr("the arrays of a sparse matrix do not fit each other."));
        return _graph.wholeNumber(array.number(place / array.columns(), place % array.columns()), 0,
                                  bound - 1, 0);
    }

    QString sparsePrefix(const QStringList& prefixes) const {
        const auto found = std::find_if(prefixes.begin(), prefixes.end(),
                                        [&](const QString& prefix) { return has(prefix + "shape"); });
        return found == prefixes.end() ? QString() : *found;
    }

    void requireRisingStarts(const NpyArray& starts, Index lines, Index entries) const {
        bool fits = starts.rows() * starts.columns() == lines + 1 && indexAt(starts, 0, entries + 1) == 0 &&
                    indexAt(starts, lines, entries + 1) == entries;
        for (Index line = 0; fits && line < lines; ++line)
            fits = indexAt(starts, line, entries + 1) <= indexAt(starts, line + 1, entries + 1);
        if (!fits)
            fail(Text::tr("the arrays of a sparse matrix do not fit each other."));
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
        // A COO matrix has its rows and columns in two arrays, or in the two rows of one.
        const bool joined = layout == "coo" && has(prefix + "coords");
        const NpyArray outer = take(prefix + (joined ? "coords" : (layout == "coo" ? "row" : "indptr")));
        const NpyArray inner = joined ? outer : take(prefix + (layout == "coo" ? "col" : "indices"));
        const bool byColumn = layout == "csc";
        if (layout != "coo")
            requireRisingStarts(outer, byColumn ? columns : rows, values.rows());
        for (Index entry = 0, line = 0; entry < values.rows(); ++entry) {
            _progress.throwIfStopped();
            if (layout == "coo")
                line = indexAt(outer, entry, rows);
            while (layout != "coo" && indexAt(outer, line + 1, values.rows() + 1) <= entry)
                ++line;
            const Index across =
                indexAt(inner, entry + (joined ? values.rows() : 0), byColumn ? rows : columns);
            if (const double value = values.number(entry); value != 0)
                add(byColumn ? across : line, byColumn ? line : across, value);
        }
    }

    /// They become a column each or, if those would be nearly empty, one list.
    void readAttributes(const QString& prefix) {
        const Index width = indexAt(take(prefix + "shape", false), 1, INT_MAX);
        // SciPy adds up entries that share a place.
        std::map<std::pair<Index, Index>, double> sums;
        readSparse(prefix, [&](Index row, Index column, double value) { sums[{row, column}] += value; });
        const bool asList =
            width > limits::columns ||
            GraphBuilder::isTooSparse(_graph.nodeCount() * width, _graph.nodeCount() + std::ssize(sums));
        for (Index column = 0; column < width && !asList; ++column)
            _graph.setDefault("attr_" + asText(column), "0");
        for (const auto& [place, sum] : sums) {
            if (asList)
                _graph.addItem(static_cast<int>(place.first), "attr", place.second, sum);
            else
                _graph.set(static_cast<int>(place.first), "attr_" + asText(place.second), numberText(sum));
        }
    }

    void addEdge(Index from, Index to, double weight) { _graph.addMatrixEntry(from, to, weight, 0); }

    void readEdges() {
        if (const QString prefix = sparsePrefix({"adj_", "adj_matrix.", ""}); !prefix.isNull()) {
            const NpyArray shape = take(prefix + "shape", false);
            if (_graph.listName.isEmpty() && indexAt(shape, 0, INT_MAX) != indexAt(shape, 1, INT_MAX))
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
                addEdge(row, column, matrix.number(row, column));
    }

    void readEdgeArray(const NpyArray& ends, bool usuallyTwoRows) {
        const bool twoRows = ends.rows() == 2 && (usuallyTwoRows || ends.columns() != 2);
        if (ends.dimensions() != 2 || (!twoRows && ends.columns() != 2))
            fail(Text::tr("the edge array must have two rows or two columns."));
        Index count = 0;
        Index lowest = INT_MAX;
        const Index edges = twoRows ? ends.columns() : ends.rows();
        const auto weights = has("edge_weight") && rowsOf("edge_weight") == edges &&
                                     take("edge_weight", false).columns() == 1 &&
                                     !take("edge_weight", false).holdsText()
                                 ? std::optional(take("edge_weight"))
                                 : std::nullopt;
        for (Index edge = 0; edge < edges; ++edge) {
            _progress.throwIfStopped();
            const Index from = indexAt(ends, twoRows ? edge : 2 * edge, INT_MAX);
            const Index to = indexAt(ends, twoRows ? edges + edge : 2 * edge + 1, INT_MAX);
            addEdge(from, to, weights ? weights->number(edge) : 1);
            count = std::max({count, from + 1, to + 1});
            lowest = std::min({lowest, from, to});
        }
        // The last nodes may have no edge, so an array of features or labels knows better.
        for (const char* name : {"x", "node_features", "features", "target", "y", "node_labels", "labels"}) {
            const Index rows = has(name) ? rowsOf(name) : -1;
            if (rows > 1 && rows == count - 1 && lowest > 0)
                fail(fill(
                    Text::tr("the edges seem to count nodes from 1, as %1 has %2 rows. Count them from 0."),
                    quoted(name), rows));
            if (rows >= count) {
                count = rows;
                break;
            }
        }
        _graph.addNumberedNodes(count, 0, _evidence, 0);
    }

    /// Negative for what is no plain array, such as pickled labels.
    Index rowsOf(const QString& name) {
        try {
            const NpyArray array = take(name, false);
            return array.dimensions() == 0 ? -1 : array.rows();
        } catch (const InputError&) {
            return -1;
        }
    }

    bool readColumns(const QString& name) {
        // There may happen to be as many edges as nodes.
        if (name.startsWith("edge_") || rowsOf(name) != _graph.nodeCount())
            return false;
        const NpyArray array = take(name);
        requireTableSize(_graph.path(), array.rows(), array.columns());
        for (Index column = 0; column < array.columns(); ++column) {
            _progress.throwIfStopped();
            const QString title = array.columns() == 1 ? name : name + '_' + asText(column);
            for (int node = 0; node < array.rows(); ++node)
                _graph.set(node, title, array.text(node, column));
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
