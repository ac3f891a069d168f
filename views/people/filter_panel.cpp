#include "views/people/filter_panel.h"

#include "views/plots/histogram_plot.h"
#include "views/style/layout.h"

#include <QScopedValueRollback>

namespace gv {

FilterPanel::FilterPanel(const QString& name, PeopleSelection& selection)
    : _selection(selection), _plot(new HistogramPlot(name)),
      _clear(makeButton(tr("Show all"), name + "Clear")) {
    _column->setObjectName(name + "Column");
    _column->setSizeAdjustPolicy(QComboBox::AdjustToMinimumContentsLengthWithIcon);
    _state->setObjectName(name + "State");
    _state->setWordWrap(false);
    _state->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Preferred);
    setLayout(stackOf({rowOf({{named(_column, tr("Column to filter by")), 1}, _clear}), {_plot, 1}, _state}));
    layout()->setContentsMargins(0, 4, 0, 0);
    connect(_column, &QComboBox::activated, this, &FilterPanel::showColumn);
    connect(_clear, &QPushButton::clicked, this, [this] { _selection.filter(_dataset, {}, {}); });
    connect(_plot, &HistogramPlot::peopleChosen, this,
            [this](const Rows& people, const QString& description) {
                const QScopedValueRollback own(_isFiltering, true);
                _selection.filter(_dataset, people, description);
            });
    connect(&selection, &PeopleSelection::filterChanged, this, &FilterPanel::showFilter);
    showFilter();
}

void FilterPanel::showDataset(const std::shared_ptr<const Dataset>& dataset) {
    if (std::exchange(_dataset, dataset) == dataset)
        return;
    _column->clear();
    for (std::size_t place = 0; dataset && place < dataset->columns.size(); ++place)
        _column->addItem(dataset->columns[place].name);
    showColumn(0);
    showFilter();
}

void FilterPanel::showColumn(int column) {
    _counting.cancel();
    _plot->showHistogram({});
    if (column < 0 || column >= _column->count())
        return;
    _column->setCurrentIndex(column);
    _counting.submit([this, dataset = _dataset, column](const Progress&, const JobLane::Deliver& deliver) {
        deliver(
            [this, histogram = histogramOf(dataset->columns[column])] { _plot->showHistogram(histogram); });
    });
}

void FilterPanel::showFilter() {
    const Rows people = _selection.filteredIn(_dataset);
    if (!_isFiltering)
        _plot->clearChoice();
    _clear->setEnabled(!people.empty());
    _state->setText(people.empty() ? tr("Choose bars to filter all views.")
                                   : fill(tr("%1 people with %2"), people.size(), _selection.filterText()));
}

} // namespace gv
