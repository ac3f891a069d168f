#include "model/workflow/recognition.h"

#include "model/base/error.h"
#include "model/clearance/sendings.h"
#include "model/load/batch_data.h"
#include "model/load/row_matching.h"
#include "model/study/row_groups.h"

#include <QSet>

namespace gv {
namespace {

StoredData withWarnings(StoredData data, const QStringList& warnings) {
    if (warnings.isEmpty())
        return data;
    Dataset warned = *data.dataset;
    warned.warnings << warnings;
    data.dataset = std::make_shared<const Dataset>(std::move(warned));
    return data;
}

/// Real ids cannot be tied to the row numbers in a ledger, so the same people would pass for strangers.
void requireNoNumberedTwin(Project& project, const Dataset& dataset) {
    const auto before = project.data(project.dataTitles().firstKey()).dataset;
    if (idsCountRows(*before) && !matchByValues(*before, dataset, {}).earlier.empty())
        throw InputError(
            dataset.title,
            fill(Text::tr("the project knows these people from %1, which had no id column. To tie "
                          "them to what was sent or withdrawn, read this table with --id \"\" "
                          "--ignore %2."),
                 before->title, quoted(dataset.idColumn)));
}

/// Those whose ids have lost or gained zeros since the ledger entered them keep the ids that it has.
StoredData withRespeltIds(StoredData data, const Ledger& ledger) {
    const QStringList& ids = data.dataset->ids;
    const QSet<QString> entered = enteredIn(ledger);
    const QSet<QString> here(ids.begin(), ids.end());
    QHash<QString, QString> absent;
    for (const QString& id : entered - here)
        absent[asNumberIfWhole(id)] = id;
    for (const QString& id : ids)
        if (const QString number = asNumberIfWhole(id); absent.contains(number) && !entered.contains(id))
            data.knownAs[id] = absent.take(number);
    if (data.knownAs.isEmpty())
        return data;
    const QString example = std::ranges::min(data.knownAs.keys());
    return withWarnings(
        data,
        {fill(Text::tr("%1 ids are taken for earlier ones that differ only in zeros, such as %2 for %3."),
              data.knownAs.size(), quoted(example), quoted(data.knownAs[example]))});
}

class Recogniser {
public:
    Recogniser(Project& project, const Ledger& ledger, const StoredData& data)
        : _project(project), _dataset(*data.dataset), _isCount(idsCountRows(_dataset)), _ids(markedIds(data)),
          _withdrawn(ledger.withdrawn.begin(), ledger.withdrawn.end()) {
        // This very file may have been read before.
        QHash<QString, QString> known;
        for (const int number : project.dataTitles().keys()) {
            const QStringList marked = markedIds(project.data(number));
            const QStringList lasting = lastingIds(project.data(number));
            for (qsizetype row = 0; row < marked.size(); ++row)
                known[marked[row]] = lasting[row];
        }
        for (int row = 0; row < _ids.size(); ++row) {
            if (known.contains(_ids[row]))
                _ids[row] = *_taken.insert(known[_ids[row]]);
            else
                _open.push_back(row);
        }
    }

    StoredData appliedTo(StoredData data) {
        for (const int number : _project.dataTitles().keys())
            if (!_open.empty())
                compareWith(_project.data(number));
        const QStringList usual = lastingIds(data);
        // An index that is no plain count may hold real ids.
        for (const int row : _isCount ? Rows() : _open)
            if (!_taken.contains(usual[row]))
                _ids[row] = usual[row];
        for (int row = 0; row < usual.size(); ++row)
            if (_ids[row] != usual[row])
                data.knownAs[_dataset.ids[row]] = _ids[row];
        return withWarnings(std::move(data), _warnings);
    }

private:
    void compareWith(const StoredData& earlier) {
        const Dataset& before = *earlier.dataset;
        const QStringList ids = lastingIds(earlier);
        const Rows byNumber = _dataset.idColumn.isEmpty() ? Rows() : matchByNumbers(before, _dataset);
        // An index that has gaps, or another order, has stayed with its rows.
        if (!_isCount && !byNumber.empty()) {
            adopt(byNumber, ids);
            return;
        }
        const Rows erased =
            rowsWhere(allRows(ids.size()), [&](int row) { return _withdrawn.contains(ids[row]); });
        const RowMatch match = matchByValues(before, _dataset, erased);
        const Index found = adopt(match.earlier, ids);
        // These are left if their values were edited.
        adopt(byNumber, ids);
        if (found > 0)
            _warnings << fill(
                Text::tr("%1 rows have the values of people in %2, and are taken for those people."), found,
                before.title);
        const bool isUnsure = match.earlier.empty() ? byNumber.empty() : match.mayHoldErased;
        if (isUnsure && std::ranges::any_of(erased, [&](int row) { return !_taken.contains(ids[row]); }))
            _warnings << fill(Text::tr("With no ids, those who were withdrawn from %1 cannot be told from "
                                       "the new people here. Make sure that they are not among them."),
                              before.title);
    }

    /// Gives open rows the `ids` of their `earlier` ones, and counts them.
    Index adopt(const Rows& earlier, const QStringList& ids) {
        return static_cast<Index>(std::erase_if(_open, [&](int row) {
            if (earlier.empty() || earlier[row] == noRow || _taken.contains(ids[earlier[row]]))
                return false;
            _ids[row] = *_taken.insert(ids[earlier[row]]);
            return true;
        }));
    }

    Project& _project;
    const Dataset& _dataset;
    bool _isCount;
    /// The lasting ids, as far as they are known.
    QStringList _ids;
    QSet<QString> _withdrawn;
    QSet<QString> _taken;
    /// The rows that are of no known person so far.
    Rows _open;
    QStringList _warnings;
};

StoredData recognised(Workspace& workspace, const Ledger& ledger, StoredData data) {
    if (!workspace.isMade() || workspace.project().dataTitles().isEmpty() || !data.knownAs.isEmpty())
        return data;
    if (hasNoNamedId(*data.dataset))
        return Recogniser(workspace.project(), ledger, data).appliedTo(data);
    if (ledger.sendings.empty() && ledger.withdrawn.isEmpty())
        return data;
    requireNoNumberedTwin(workspace.project(), *data.dataset);
    return withRespeltIds(std::move(data), ledger);
}

} // namespace

StoredData recognisedForBatch(Workspace& workspace, const Ledger& ledger, const QStringList& earlier,
                              StoredData data) {
    data = recognised(workspace, ledger, std::move(data));
    if (data.knownAs.isEmpty())
        return data;
    const QSet<QString> kept = enteredIn(ledger) + QSet<QString>(earlier.begin(), earlier.end());
    const QStringList marked = markedIds(data);
    for (qsizetype row = 0; row < marked.size(); ++row)
        if (const auto known = data.knownAs.find(data.dataset->ids[row]);
            known != data.knownAs.end() && !kept.contains(*known))
            *known = marked[row];
    return data;
}

StoredData admitted(Workspace& workspace, StoredData data) {
    const Ledger ledger = workspace.ledger();
    data = recognised(workspace, ledger, std::move(data));
    const QStringList& withdrawn = ledger.withdrawn;
    const QStringList ids = lastingIds(data);
    const std::vector<bool> barred = rowsOfPersons(*data.dataset, withdrawn);
    const Rows kept = rowsWhere(allRows(ids.size()),
                                [&](int row) { return !barred[row] && !withdrawn.contains(ids[row]); });
    if (std::ssize(kept) == ids.size())
        return data;
    Dataset rest = subsetOf(*data.dataset, kept);
    rest.warnings << fill(Text::tr("%1 withdrawn people were left out."), ids.size() - std::ssize(kept));
    data.dataset = std::make_shared<const Dataset>(std::move(rest));
    return data;
}

} // namespace gv
