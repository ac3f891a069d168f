#pragma once

#include "model/run/run_record.h"
#include "views/explore/people_view.h"
#include "views/explore/run_table.h"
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
    RunViews();

    RunTable* table() const { return _table; }
    PeopleView* people() const { return _people; }

    void showRecords(const RunRecords& records, const QMap<int, QString>& dataTitles);
    /// One of the records, a live preview, or nothing.
    void showCurrent(const std::optional<RunRecord>& current);

signals:
    void runChosen(int number);

private:
    QWidget* makeTradeoff();
    void select(const QSet<int>& numbers);
    void offerParameters(const QStringList& keys);
    void refresh();
    void compare();

    RunRecords _records;
    std::optional<RunRecord> _current;
    QSet<int> _selected;
    RunTable* _table = new RunTable;
    PeopleView* _people = new PeopleView;
    QTabWidget* _lower = new QTabWidget;
    TradeoffPlot* _tradeoff;
    ParallelPlot* _parallel;
    SensitivityPlot* _sensitivity;
    HeatMap* _heat;
    Table* _comparison = new Table("comparison");
    QLabel* _comparisonHint = hintLabel();
    QComboBox* _xMetric;
    QComboBox* _yMetric;
    QComboBox* _heatMetric;
    /// Of the sensitivity plot, then the heat map's two.
    std::array<QComboBox*, 3> _parameters{new QComboBox, new QComboBox, new QComboBox};
};

} // namespace gv
