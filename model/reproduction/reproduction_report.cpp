#include "model/reproduction/reproduction_report.h"

#include "model/report/charts.h"

namespace gv {
namespace {

using ReproducedCells = std::vector<ReproducedCell>;

ReproducedCells cellsIn(ReproducedCells cells, const QString& table, const QString& metric) {
    std::erase_if(cells,
                  [&](const ReproducedCell& cell) { return cell.table != table || cell.metric != metric; });
    return cells;
}

/// One metric against a parameter's values, with a line for each data set.
QImage curveChart(const ReproducedCells& cells, const QString& xLabel, const QString& yLabel) {
    QStringList settings;
    std::vector<Series> lines;
    for (const ReproducedCell& cell : cells) {
        const QString setting = cell.method.section('=', 1);
        if (!settings.contains(setting))
            settings << setting;
        if (lines.empty() || lines.back().name != cell.data)
            lines.push_back({cell.data, {}});
        lines.back().points.push_back({{static_cast<double>(settings.indexOf(setting)), cell.measured.mean},
                                       {0, std::fmax(0.0, cell.measured.deviation)}});
    }
    return seriesChart(lines, {xLabel, yLabel, settings}, {Document::pageWidth / 2, 220});
}

void addCellTable(Document& document, const ReproducedTable& table, const ReproducedCells& all) {
    QStringList headers{Text::tr("Data"), Text::tr("Method")};
    QList<QStringList> rows;
    for (const ReproducedCell& cell : cellsIn(all, table.key, table.metrics.first().first))
        rows << QStringList{cell.data, cell.method};
    for (const auto& [metric, heading] : table.metrics) {
        const ReproducedCells cells = cellsIn(all, table.key, metric);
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
        QList<QImage> charts;
        for (const auto& [metric, heading] : table.metrics)
            charts << curveChart(cellsIn(reproduction.cells, table.key, metric), table.axis, heading);
        document.pictures(charts, Text::tr("Means, with bars of one standard deviation."));
    }
    for (const ReproducedPictures& figure : reproduction.pictures) {
        document.heading(figure.title);
        document.pictures({projectionChart(figure.pictures.before, figure.labels, figure.captions[0], true),
                           projectionChart(figure.pictures.after, figure.labels, figure.captions[1], true)},
                          Text::tr("A mixed picture can still leak."));
    }
    return document;
}

} // namespace gv
