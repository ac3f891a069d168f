#pragma once

#include "views/plots/tradeoff_plot.h"
#include "views/style/widgets.h"
#include "views/workspace/run_table.h"

#include <QCheckBox>
#include <QLineEdit>

namespace gv {

/// The trade-off plot and the table of runs, which share their filters and one selection. While a slider is
/// held, the plot shows its previews alone, as quick attackers cannot be set beside the full ones.
class RunsView : public QWidget {
    Q_OBJECT

public:
    /// `maps` stands beside the plot.
    explicit RunsView(QWidget* maps);

    RunTable* table() const { return _table; }
    void showRecords(const RunRecords& records, const QMap<int, QString>& dataTitles);
    /// One of the records, a live preview, or nothing.
    void showCurrent(const std::optional<RunRecord>& current);
    void select(const QSet<int>& numbers);

signals:
    void runChosen(int number);
    /// The assessed runs that the filters leave, for other plots of them.
    void viewChanged(const gv::RunView& view, const gv::Metric& x, const gv::Metric& y);

private:
    void filter();
    void offerColours(const RunRecords& runs);
    void refresh();

    RunRecords _records;
    QMap<int, QString> _titles;
    std::optional<RunRecord> _current;
    /// Numbered from −1 down, but for the latest.
    RunRecords _previews;
    QSet<int> _selected;

    RunTable* _table = new RunTable;
    TradeoffPlot* _tradeoff = new TradeoffPlot;
    QComboBox* _xMetric;
    QComboBox* _yMetric;
    QComboBox* _colourBy;
    QLineEdit* _query = new QLineEdit;
    QComboBox* _decisions;
    QCheckBox* _groupsSeeds = new QCheckBox(tr("Group seeds"));
    LineLabel* _count = new LineLabel("runCount");
};

/// Its data is the metric's key.
QComboBox* metricChooser(const char* name, const QString& title, const QString& key);
const Metric& chosenMetric(const QComboBox* box);

} // namespace gv
