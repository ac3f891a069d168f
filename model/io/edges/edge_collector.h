#pragma once

#include "model/base/error.h"
#include "model/io/import_options.h"
#include "model/io/nodes/id_index.h"

#include <QHash>

namespace gv {

/// The id column was a guess, and the edges name people by this one.
class EdgesNameAnotherColumn : public InputError {
public:
    EdgesNameAnotherColumn(const QString& message, QString name)
        : InputError(message), column(std::move(name)) {}
    QString column;
};

/// Gathers a file's edges into a dataset, and accounts for those that it drops.
class EdgeCollector {
public:
    EdgeCollector(Dataset& dataset, QString path, const ImportOptions& options)
        : _dataset(dataset), _path(std::move(path)), _options(options.edges), _idIsGuess(!options.id),
          _index(dataset.ids) {}

    std::optional<int> find(std::string_view id) const { return _index.find(id); }
    bool knows(std::string_view id) const { return find(id).has_value(); }
    /// In a two-mode graph `to` names a thing.
    void add(std::string_view from, std::string_view to, std::int64_t line, double weight = 1);
    /// Sets the graph. Fails if the edges plainly name other nodes than the table does.
    void finish();

private:
    struct Dropped {
        std::int64_t count = 0;
        std::int64_t firstLine = 0;
        QStringList names;

        void add(const QString& name, std::int64_t line);
    };

    void resolveWaiting();
    void resolve(std::string_view from, std::string_view to, std::int64_t line, float weight);
    int nodeOfThing(std::string_view name);
    void addUpRepeats();
    void checkIdColumn();
    void checkRowNumbers();
    void warnOfDropped();

    Dataset& _dataset;
    QString _path;
    EdgeOptions _options;
    bool _idIsGuess;
    IdIndex _index;
    /// Edges are looked up in batches: two ends for each line.
    std::vector<std::string> _waitingEnds;
    std::vector<std::pair<std::int64_t, float>> _waitingLines;
    std::vector<Edge> _edges;
    /// Empty unless they are used.
    std::vector<float> _weights;
    QHash<QString, int> _things;
    /// The first names of people, to tell which column they come from.
    QStringList _sample;
    Dropped _loops;
    Dropped _strangers;
    std::int64_t _strangersFirst = 0;
    bool _hasWeights = false;
};

} // namespace gv
