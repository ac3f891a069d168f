#include "views/people/filter_panel.h"

#include "model/base/text.h"

namespace gv {

FilterPanel::FilterPanel(const QString& name, PeopleSelection& selection)
    : _selection(selection), _adder(makeChooser(name + "Add", tr("Add a column or condition"), 8)),
      _state(new LineLabel(name + "State")), _clear(makeButton(tr("Show all"), name + "Clear")) {
    setObjectName(name);
    _adder->setEditable(true);
    _adder->setInsertPolicy(QComboBox::NoInsert);
    _adder->lineEdit()->setPlaceholderText(_adder->accessibleName());
    _adder->completer()->setCompletionMode(QCompleter::PopupCompletion);
    _adder->completer()->setFilterMode(Qt::MatchContains);
    setLayout(stackOf({_adder, {scrolling(_stack), 1}, rowOf({{_state, 1}, _clear})}));
    layout()->setContentsMargins(0, 6, 0, 0);

    connect(
        _adder, &QComboBox::textActivated, this,
        [this](const QString& facet) {
            add(facet);
            _adder->setCurrentIndex(-1);
        },
        Qt::QueuedConnection);
    connect(_clear, &QPushButton::clicked, &selection, &PeopleSelection::clear);
    connect(&selection, &PeopleSelection::changed, this, &FilterPanel::count);
}

void FilterPanel::showPeople(const PeopleSource& source) {
    const PeopleSource earlier = std::exchange(_source, source);
    if (source.dataset == earlier.dataset &&
        (!source.dataset || source.graph()->edgeCount() == earlier.graph()->edgeCount()))
        return;
    _counting.cancel();
    for (const QString& name : _shown.keys())
        remove(name);
    _facets = source.facets();
    _adder->clear();
    for (const Facet& facet : _facets)
        _adder->addItem(facet.name);
    _adder->setCurrentIndex(-1);
    if (!_facets.empty())
        add(_facets[0].name);
    if (source.study)
        add(source.study->sensitive[0].name);
    count();
}

void FilterPanel::showFacet(const QString& name) {
    for (const QString& other : _shown.keys())
        if (other != name && !_selection.filtersIn(_source.dataset).contains(other))
            remove(other);
    add(name);
}

void FilterPanel::showEvent(QShowEvent* event) {
    QWidget::showEvent(event);
    count();
}

void FilterPanel::add(const QString& name) {
    const auto facet = std::ranges::find(_facets, name, &Facet::name);
    if (facet == _facets.end() || _shown.contains(name))
        return;
    _shown[name] = {};
    _counting.submit(
        [this, source = _source, facet = *facet](const Progress&, const JobLane::Deliver& deliver) {
            deliver([this, name = facet.name,
                     histogram = histogramOf(valuesOf(facet, *source.dataset, *source.graph()))] {
                place(name, histogram);
            });
        });
}

void FilterPanel::place(const QString& name, const Histogram& histogram) {
    if (!_shown.contains(name) || _shown[name].box != nullptr)
        return;
    auto* plot = new HistogramPlot(histogram);
    auto* title = new LineLabel;
    title->say(name);
    QToolButton* close = symbolButton(Symbol::Close, fill(tr("Remove %1"), name), {});
    _shown[name] = {boxOf(stackOf({rowOf({{emboldened(title), 1}, close}), plot})), plot,
                    histogram.bars.classes};
    _shown[name].box->layout()->setSpacing(0);
    _stack->insertWidget(0, _shown[name].box);
    connect(plot, &HistogramPlot::barsChosen, this, [this, name](BarRange range) {
        const Classes& bars = _shown[name].bars;
        _selection.filter(_source.dataset, name, {range, rowsWhere(bars.known(), [&](int person) {
                                                      return range.holds(bars.of[person]);
                                                  })});
    });
    connect(close, &QToolButton::clicked, this, [this, name] {
        _selection.filter(_source.dataset, name, {});
        remove(name);
    });
    count();
}

void FilterPanel::remove(const QString& name) {
    if (QWidget* box = _shown.take(name).box) {
        box->hide();
        box->deleteLater();
    }
}

void FilterPanel::count() {
    if (!isVisible() || !_source.dataset)
        return;
    const QMap<QString, PeopleSelection::Filter> filters = _selection.filtersIn(_source.dataset);
    for (const QString& name : filters.keys())
        add(name);
    const Rows chosen = _selection.chosenIn(_source.dataset);
    const int people = _source.dataset->people();
    for (const auto& [name, shown] : _shown.asKeyValueRange())
        if (shown.plot != nullptr)
            shown.plot->showCounts(
                shown.bars.sizes(shown.bars.knownAmong(
                    chosen.empty() ? _selection.filteredIn(_source.dataset, name).value_or(allRows(people))
                                   : chosen)),
                filters.value(name).bars);
    const std::optional<Rows> focus = _selection.focusIn(_source.dataset);
    _clear->setVisible(focus.has_value());
    _state->say(focus ? fill(tr("%1 of %2 people"), focus->size(), people)
                      : tr("Choose bars to filter all views."));
}

} // namespace gv
