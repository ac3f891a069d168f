#pragma once

#include <qcustomplot.h>

namespace gv {

/// What a colour stands for.
struct KeyEntry {
    QColor colour;
    QString name;
    QCPScatterStyle::ScatterShape shape = QCPScatterStyle::ssDisc;
    bool hollow = false;
};

/// A caption and a key in a band of their own, so that they cover no data. It has no height while empty.
class Strip : public QCPLayoutElement {
public:
    using QCPLayoutElement::QCPLayoutElement;

    QSize minimumOuterSizeHint() const override { return {0, arranged(nullptr)}; }
    QSize maximumOuterSizeHint() const override { return {QWIDGETSIZE_MAX, arranged(nullptr)}; }

    QString caption;
    QList<KeyEntry> key;
    /// Follows the key.
    QString note;

protected:
    void draw(QCPPainter* painter) override { arranged(painter); }

private:
    /// Returns the height, and draws if there is a painter.
    int arranged(QCPPainter* painter) const;
};

} // namespace gv
