#pragma once

#include "model/sweep/presets.h"
#include "model/sweep/sweep_plan.h"
#include "views/style/layout.h"
#include "views/style/widgets.h"

#include <QCheckBox>
#include <QComboBox>
#include <QLineEdit>
#include <QListWidget>
#include <QSpinBox>

namespace gv {

/// Plans a sweep.
class SweepPanel : public QWidget {
    Q_OBJECT

public:
    SweepPanel();

    /// Its study is left for the caller to fill in.
    SweepPlan plan() const;
    /// The size and time of the plan, or what is wrong with it.
    void showEstimate(const QString& text, bool canStart);

signals:
    void planEdited();
    void startWanted();

private:
    struct AxisRow {
        QWidget* box;
        QCheckBox* varied;
        QLineEdit* values;
        QLabel* help;
        /// Names the methods that take it, above the first parameter of those.
        QLabel* heading;
    };

    QStringList chosenMethods() const;
    void addAxisRow(QBoxLayout& rows, const QString& key);
    void showChoices();
    void usePreset(const SweepPreset& preset);

    QComboBox* _presets = new QComboBox;
    QCheckBox* _asInPaper = new QCheckBox;
    QListWidget* _methods = new QListWidget;
    QBoxLayout* _axisRows = stackOf({});
    QMap<QString, AxisRow> _axes;
    QComboBox* _strategy = new QComboBox;
    QLabel* _strategyHelp = hintLabel();
    QSpinBox* _budget = new QSpinBox;
    QSpinBox* _seeds = new QSpinBox;
    QLabel* _estimate = plainLabel();
    QPushButton* _start;
};

} // namespace gv
