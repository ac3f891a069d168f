#pragma once

#include "model/run/run_record.h"
#include "views/explore/run_table.h"
#include "views/people/chosen_panel.h"
#include "views/people/filter_panel.h"
#include "views/people/network_view.h"
#include "views/people/people_view.h"
#include "views/style/widgets.h"

#include <QSplitter>
#include <QTabWidget>

namespace gv {

class HeatMap;
class ParallelPlot;
class SensitivityPlot;
class TradeoffPlot;

/// The table of runs and every plot of them, which share one selection.
class RunViews : public QSplitter {
    Q_OBJECT

public:
    explicit RunViews(PeopleSelection& selection);

    RunTable* table() const { return _table; }
    PeopleView* people() const { return _people; }

    void showRecords(const RunRecords& records, const QMap<int, QString>& dataTitles);
    /// One of the records, a live preview, or nothing.
    void showCurrent(const std::optional<RunRecord>& current);
    void showPeople(const SharedRun& shown);

signals:
    void runChosen(int number);

private:
    QWidget* makeTradeoff();
    void select(const QSet<int>& numbers);
    void offerParameters(const QStringList& keys);
    void refresh();
    void compare();
    void showImportance(const RunRecords& runs);

    RunRecords _records;
    std::optional<RunRecord> _current;
    QSet<int> _selected;
    RunTable* _table = new RunTable;
    PeopleView* _people;
    NetworkView* _network;
    ChosenPanel* _chosen;
    FilterPanel* _filter;
    QTabWidget* _inspector = new QTabWidget;
    Table* _importance = new Table("importance", tr("What matters"));
    QTabWidget* _lower = new QTabWidget;
    TradeoffPlot* _tradeoff;
    ParallelPlot* _parallel;
    SensitivityPlot* _sensitivity;
    HeatMap* _heat;
    Table* _comparison = new Table("comparison", tr("Compare"));
    QLabel* _comparisonHint = hintLabel();
    QComboBox* _xMetric;
    QComboBox* _yMetric;
    QComboBox* _heatMetric;
    /// Of the sensitivity plot, then the heat map's two.
    std::array<QComboBox*, 3> _parameters{new QComboBox, new QComboBox, new QComboBox};
};

} // namespace gv
