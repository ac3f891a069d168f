#include "views/report/reproduction_report.h"

#include "views/plots/plot.h"
#include "views/report/run_report.h"
#include "views/style/colours.h"

namespace gv {
namespace {

using Cells = std::vector<ReproducedCell>;

Cells cellsIn(Cells cells, const QString& table, const QString& metric) {
    std::erase_if(cells,
                  [&](const ReproducedCell& cell) { return cell.table != table || cell.metric != metric; });
    return cells;
}

/// One metric against a parameter's values, with a line for each data set.
class CurvePlot : public Plot {
public:
    CurvePlot(const Cells& cells, const QString& xLabel, const QString& yLabel) : Plot({}, xLabel, yLabel) {
        QStringList settings;
        QList<KeyEntry> key;
        for (const ReproducedCell& cell : cells) {
            if (!settings.contains(cell.method))
                settings << cell.method;
            if (key.isEmpty() || key.last().name != cell.data) {
                key << KeyEntry{classColour(graphCount()), cell.data};
                addGraph()->setPen(QPen(key.last().colour, 2));
            }
            graph()->addData(static_cast<double>(settings.indexOf(cell.method)), cell.measured.mean);
            auto* bar = new QCPItemLine(this);
            bar->setPen(key.last().colour);
            for (const auto& [end, sign] : {std::pair{bar->start, -1}, {bar->end, 1}})
                end->setCoords(static_cast<double>(settings.indexOf(cell.method)),
                               cell.measured.mean + sign * std::fmax(0.0, cell.measured.deviation));
        }
        const auto ticker = QSharedPointer<QCPAxisTickerText>::create();
        for (int place = 0; place < settings.size(); ++place)
            ticker->addTick(place, settings[place].section('=', 1));
        xAxis->setTicker(ticker);
        rescaleAxes();
        xAxis->scaleRange(1.12);
        yAxis->setRange(yAxis->range().lower - 4, yAxis->range().upper + 4);
        setKey(key);
    }
};

void addCellTable(Document& document, const ReproducedTable& table, const Cells& all) {
    QStringList headers{Text::tr("Data"), Text::tr("Method")};
    QList<QStringList> rows;
    for (const ReproducedCell& cell : cellsIn(all, table.key, table.metrics.first().first))
        rows << QStringList{cell.data, cell.method};
    for (const auto& [metric, heading] : table.metrics) {
        const Cells cells = cellsIn(all, table.key, metric);
        const bool published = std::any_of(cells.begin(), cells.end(), [](const ReproducedCell& cell) {
            return !std::isnan(cell.published);
        });
        headers += published ? QStringList{heading, Text::tr("Published")} : QStringList{heading};
        for (QStringList& row : rows) {
            const auto found = std::find_if(cells.begin(), cells.end(), [&](const ReproducedCell& cell) {
                return cell.data == row[0] && cell.method == row[1];
            });
            const ReproducedCell cell = found != cells.end() ? *found : ReproducedCell();
            const int places = heading.contains('%') ? 1 : 2;
            row << decimals(cell.measured.mean, places) +
                       (published && cell.measured.count > 1
                            ? " ± " + decimals(cell.measured.deviation, places)
                            : QString()) +
                       (std::abs(cell.measured.mean - cell.published) > table.tolerance ? " *" : "");
            if (published)
                row << decimals(cell.published, places);
        }
    }
    document.table(headers, rows);
    if (!std::isnan(table.tolerance))
        document.paragraph(
            fill(Text::tr("A star marks a cell that is over %1 points from the published value."),
                 table.tolerance));
}

} // namespace

Document reproductionReport(const Reproduction& reproduction) {
    Document document(reproduction.title);
    document.list(reproduction.notes);
    for (const ReproducedTable& table : reproduction.tables) {
        if (!table.title.isEmpty())
            document.heading(table.title);
        if (table.axis.isEmpty()) {
            addCellTable(document, table, reproduction.cells);
            continue;
        }
        QList<Document::Painter> painters;
        for (const auto& metric : table.metrics)
            painters << [cells = cellsIn(reproduction.cells, table.key, metric.first), axis = table.axis,
                         heading = metric.second] {
                return CurvePlot(cells, axis, heading).printed({Document::pageWidth / 2, 220});
            };
        document.pictures(painters, Text::tr("Means, with bars of one standard deviation."));
    }
    for (const ReproducedPictures& figure : reproduction.pictures) {
        document.heading(figure.title);
        document.pictures(projectionPainters(figure.pictures, figure.labels, figure.captions, true),
                          Text::tr("A mixed picture can still leak."));
    }
    return document;
}

} // namespace gv
