#pragma once

#include "model/sweep/presets.h"
#include "model/sweep/sweep_plan.h"
#include "views/style/layout.h"
#include "views/style/widgets.h"

#include <QCheckBox>
#include <QComboBox>
#include <QDialog>
#include <QLineEdit>
#include <QListWidget>
#include <QSpinBox>

namespace gv {

/// Plans a sweep.
class SweepDialog : public QDialog {
    Q_OBJECT

public:
    explicit SweepDialog(QWidget* parent);

    /// Takes its methods, its axes and what it holds fixed.
    void showPlan(const SweepPlan& plan);

    /// Its study and its embedding are left for the caller to fill in.
    SweepPlan plan() const;
    /// The size and time of the plan, or what is wrong with it.
    void showEstimate(const QString& text, bool canStart);

signals:
    void planEdited();

private:
    struct AxisRow {
        QWidget* box;
        QCheckBox* varied;
        QLineEdit* values;

        /// Names the methods that take it, above the first parameter of those.
        QLabel* heading;
    };

    QStringList chosenMethods() const;
    void addAxisRow(QBoxLayout& rows, const QString& key);
    void showChoices();

    /// They hold for as long as the methods stay.
    QMap<QString, QString> _fixed;

    QComboBox* _presets = new QComboBox;
    QCheckBox* _asInPaper = new QCheckBox;
    QListWidget* _methods = new QListWidget;
    QBoxLayout* _axisRows = stackOf({});
    QMap<QString, AxisRow> _axes;
    QComboBox* _strategy = new QComboBox;

    QSpinBox* _budget = new QSpinBox;
    QSpinBox* _seeds = new QSpinBox;
    QLabel* _estimate = plainLabel();
    QPushButton* _start;
};

} // namespace gv
