#pragma once

#include "model/study/study.h"
#include "views/style/widgets.h"

#include <QCheckBox>
#include <QDoubleSpinBox>
#include <QFormLayout>

namespace gv {

/// What few studies need to change: the secrets that a method is shown, the links, the seed and what one
/// person is.
class StudyForm : public QWidget {
    Q_OBJECT

public:
    StudyForm();

    void showData(const Dataset* dataset, bool hasRecords);
    void showPlan(const StudyPlan& plan);

signals:
    void planEdited(const gv::StudyPlan& plan);

private:
    /// A number that can be left out.
    struct Optional {
        QCheckBox* box = new QCheckBox;
        QDoubleSpinBox* spin = new QDoubleSpinBox;

        std::optional<double> value() const {
            return box->isChecked() ? std::optional(spin->value()) : std::nullopt;
        }
        void show(std::optional<double> value) const;
    };

    void addOptional(const Optional& field, const char* name, const QString& label, const QString& help,
                     double value, double highest);
    void addTexts();
    void read();

    StudyPlan _plan;
    QFormLayout* _form = new QFormLayout(this);
    Optional _disclose;
    Optional _similarity;
    Optional _linkEpsilon;
    Optional _linkTotal;
    QCheckBox* _liftsTotal = new QCheckBox(tr("Set no total for the links"));
    QSpinBox* _seed = new QSpinBox;
    QComboBox* _group = new QComboBox;
    QCheckBox* _keepTaskTexts = new QCheckBox(tr("Keep texts that give the task away"));
    QPushButton* _restoreTexts = makeButton({}, "restoreTexts");
};

} // namespace gv
