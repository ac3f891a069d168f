#pragma once

#include "views/plots/histogram_plot.h"

#include <QObject>

namespace gv {

/// The selected people and the filters, which all views share. Both belong to one dataset, and are empty for
/// any other.
class PeopleSelection : public QObject {
    Q_OBJECT

public:
    using SharedDataset = std::shared_ptr<const Dataset>;

    struct Filter {
        BarRange bars;
        /// In rising order.
        Rows people;
    };

    void choose(const SharedDataset& dataset, Rows people);
    /// With no bars it takes that facet's filter away. It lets go of the selected people.
    void filter(const SharedDataset& dataset, const QString& facet, Filter filter);
    void clear();

    Rows chosenIn(const SharedDataset& dataset) const { return isOf(dataset) ? _chosen : Rows(); }
    /// Those who pass every filter but that of `except`, in rising order. Unset if there is no such filter.
    std::optional<Rows> filteredIn(const SharedDataset& dataset, const QString& except = {}) const;
    /// The selected people, or else the filtered ones.
    std::optional<Rows> focusIn(const SharedDataset& dataset) const;
    QMap<QString, Filter> filtersIn(const SharedDataset& dataset) const {
        return isOf(dataset) ? _filters : QMap<QString, Filter>();
    }
    bool hasChosen() const { return !_chosen.empty(); }

signals:
    void changed();
    void filterChanged();

private:
    bool isOf(const SharedDataset& dataset) const { return dataset && dataset == _dataset.lock(); }

    std::weak_ptr<const Dataset> _dataset;
    Rows _chosen;
    QMap<QString, Filter> _filters;
};

} // namespace gv
