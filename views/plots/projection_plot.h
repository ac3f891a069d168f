#pragma once

#include "model/audit/common_traits.h"
#include "model/run/shown_run.h"
#include "views/plots/colouring.h"

namespace gv {

struct ProjectionScene {
    SharedPicture picture;
    Colouring colouring;
    std::vector<Contour> contours;
    /// Such as "After: cohorts, leakage 0.52". A picture alone can mislead, so it always carries the
    /// figure.
    QString caption;

    /// A line about a person, for hovering.
    std::function<QString(int row)> describe;
    std::vector<ClusterLabel> labels = {};
    /// One for each point. With them, the coordinates can be saved.
    QStringList ids = {};
    /// Why there is no picture, if that is not for want of a run.
    QString waiting = {};
    /// Across and upward. A network has no axes.
    std::array<QString, 2> axes = {};
    /// The points whose ids are written beside them, in this order for as long as there is room.
    Rows labelled = {};
};

std::array<QString, 2> axisTitles(ProjectionKind kind);

/// People as points. Drag to pan, scroll to zoom, double-click to see all, click to select one, and drag with
/// Shift for a lasso. The arrow keys, +, − and Home move the view too.
class ProjectionPlot : public Plot {
    Q_OBJECT

public:
    explicit ProjectionPlot(const QString& name);

    void showScene(ProjectionScene scene);
    /// Rings these people, and draws lines from the first to `neighbours`.
    void highlight(Rows rows, Rows neighbours = {});
    /// Fades everyone else.
    void showOnly(std::optional<Rows> rows);
    const ProjectionScene& scene() const { return _scene; }
    const Rows& highlighted() const { return _ringed; }
    /// Makes a plain drag a lasso.
    void setLasso(bool always) { _alwaysLasso = always; }
    QPointF pixelOf(int row) const;

signals:
    void peopleChosen(const gv::Rows& rows);

protected:
    void sketch(QCPPainter& painter) override;
    void mousePressEvent(QMouseEvent* event) override;
    void mouseMoveEvent(QMouseEvent* event) override;
    void mouseReleaseEvent(QMouseEvent* event) override;
    void showAll() override;

private:
    QTransform toPixels() const;
    std::vector<bool> litPoints() const;
    int dotSize() const;
    void saveCoordinates();
    void drawLinks(QCPPainter& painter) const;
    void drawLabels(QCPPainter& painter) const;
    void drawSelection(QCPPainter& painter) const;
    void drawPoints(QCPPainter& painter) const;
    void drawContours(QCPPainter& painter) const;
    Rows nearestTo(QPointF pixel) const;
    Rows insideLasso() const;

    ProjectionScene _scene;
    Rows _ringed;
    Rows _neighbours;
    std::optional<Rows> _filtered;
    QAction* _saving;
    QPolygonF _lasso;
    QPointF _pressedAt;
    bool _alwaysLasso = false;
};

} // namespace gv
