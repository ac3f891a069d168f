#pragma once

#include "model/data/labels.h"
#include "views/plots/plot.h"

namespace gv {

/// A colour for each person, and what the colours mean.
struct Colouring {
    std::vector<int> shade;
    QList<QColor> shades;
    /// Rich text, with all of the user's words escaped.
    QString legend;
};

Colouring colourByClass(const Labels& labels);
Colouring colourByExposure(const std::vector<float>& exposure);

/// People as points. Drag to pan, scroll to zoom, and hover for an id.
class ProjectionPlot : public Plot {
    Q_OBJECT

public:
    explicit ProjectionPlot(const QString& name);

    void showPoints(std::shared_ptr<const Matrix> points, const QStringList& ids, Colouring colouring);
    /// Rings these people.
    void highlight(Rows rows);
    const Rows& highlighted() const;

private:
    void nameNearest(const QMouseEvent* event);

    class Cloud;
    Cloud* _cloud;
    QStringList _ids;
};

} // namespace gv
