#pragma once

#include "views/jobs.h"
#include "views/people/colour_chooser.h"
#include "views/people/people_selection.h"
#include "views/style/layout.h"
#include "views/style/widgets.h"

namespace gv {

/// Histograms of any facets. Each filters every view, and counts those whom the others leave.
class FilterPanel : public QWidget {
    Q_OBJECT

public:
    FilterPanel(const QString& name, PeopleSelection& selection);

    void showPeople(const PeopleSource& source);
    /// Puts this facet in the place of those that filter nothing.
    void showFacet(const QString& name);
    bool busy() const { return _counting.busy(); }

protected:
    void showEvent(QShowEvent* event) override;

private:
    struct Shown {
        QWidget* box = nullptr;
        HistogramPlot* plot = nullptr;
        Classes bars;
    };

    void add(const QString& name);
    void place(const QString& name, const Histogram& histogram);
    void remove(const QString& name);
    void count();

    PeopleSelection& _selection;
    PeopleSource _source;
    std::vector<Facet> _facets;
    /// One that is still being counted has no box.
    QMap<QString, Shown> _shown;
    QComboBox* _adder;
    QBoxLayout* _stack = stackOf({{}});
    LineLabel* _state;
    QPushButton* _clear;
    JobLane _counting;
};

} // namespace gv
