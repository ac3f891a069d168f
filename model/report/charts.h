#pragma once

#include "model/data/labels.h"
#include "model/report/report_content.h"

#include <QImage>

// The pictures of reports, at twice their size in pixels. They need no widget, so any thread may draw them.
namespace gv {

struct IntervalRow {
    QString label;
    QString state;
    Estimate estimate;
    QColor colour;
    bool filled = true;
    double limit = notANumber;
};

/// A row for each, on an axis from `lowest` to 1. What chance alone reaches is shaded.
QImage intervalChart(const std::vector<IntervalRow>& rows, const QString& axis, double lowest,
                     double chance = notANumber);

struct ChartPoint {
    QPointF at;
    /// Half the length of its bars.
    QPointF error = {};
    bool filled = true;
    bool ringed = false;
};

struct Series {
    QString name;
    std::vector<ChartPoint> points;
};

struct SeriesAxes {
    QString x;
    QString y;
    /// If given, they name the places 0, 1, 2... and each series is joined by a line.
    QStringList steps = {};
    double xLimit = notANumber;
};

QImage seriesChart(const std::vector<Series>& all, const SeriesAxes& axes, QSize size);

/// A small pair of histograms for each.
QImage distributionChart(const std::vector<ColumnDistribution>& columns);

/// With `showsPoints` unset, it holds only the contours.
QImage projectionChart(const OutlinedPicture& outlined, const Labels& labels, const QString& caption,
                       bool showsPoints);

} // namespace gv
