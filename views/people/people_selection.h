#pragma once

#include "model/data/dataset.h"

#include <QObject>

namespace gv {

/// The selected people and the filter, which all views share. Both belong to one dataset, and are empty for
/// any other.
class PeopleSelection : public QObject {
    Q_OBJECT

public:
    using SharedDataset = std::shared_ptr<const Dataset>;

    void choose(const SharedDataset& dataset, Rows people);
    /// With no people, everyone is shown again. It lets go of the selected people.
    void filter(const SharedDataset& dataset, Rows people, const QString& description);

    Rows chosenIn(const SharedDataset& dataset) const { return isOf(dataset) ? _chosen : Rows(); }
    /// In rising order.
    Rows filteredIn(const SharedDataset& dataset) const { return isOf(dataset) ? _filtered : Rows(); }
    bool hasChosen() const { return !_chosen.empty(); }
    const QString& filterText() const { return _filterText; }

signals:
    void changed();
    void filterChanged();

private:
    bool isOf(const SharedDataset& dataset) const { return dataset && dataset == _dataset.lock(); }

    std::weak_ptr<const Dataset> _dataset;
    Rows _chosen;
    Rows _filtered;
    QString _filterText;
};

} // namespace gv
