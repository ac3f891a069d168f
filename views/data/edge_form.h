#pragma once

#include "model/io/import_options.h"

#include <QCheckBox>
#include <QComboBox>
#include <QFormLayout>

namespace gv {

/// Corrects how the edges are read.
class EdgeForm : public QWidget {
    Q_OBJECT

public:
    EdgeForm();
    /// `firstRow` is empty unless the edges are in a table.
    void showEdges(const EdgeOptions& options, const QStringList& firstRow);

signals:
    void edited(const gv::EdgeOptions& options);

private:
    void readControls();

    QFormLayout* _form = new QFormLayout(this);
    QComboBox* _shape = new QComboBox;
    QComboBox* _from = new QComboBox;
    QComboBox* _to = new QComboBox;
    QComboBox* _weight = new QComboBox;
    QCheckBox* _weighted = new QCheckBox;
    QCheckBox* _things = new QCheckBox;
};

} // namespace gv
