#pragma once

#include "model/load/data_request.h"
#include "model/study/study.h"
#include "views/table.h"

#include <QComboBox>
#include <QLineEdit>
#include <QPushButton>
#include <QSpinBox>

namespace gv {

/// Chooses the task and the secret among the conditions of health records, and their index date.
class ConditionPicker : public QWidget {
    Q_OBJECT

public:
    ConditionPicker();
    void showConditions(const DataRequest& request, std::shared_ptr<const Dataset> dataset);
    void showPlan(const StudyPlan& plan);

signals:
    void planEdited(const gv::StudyPlan& plan);
    void requestEdited(const gv::DataRequest& request);

private:
    bool choosesSecret() const { return _purpose->currentIndex() == 1; }
    QStringList secretParts() const;
    void filter();
    void choose(const QStringList& names);
    void readDates();

    DataRequest _request;
    std::shared_ptr<const Dataset> _dataset;
    StudyPlan _plan;
    QStringList _listed;
    QStringList _related;
    QComboBox* _indexDate = new QComboBox;
    QSpinBox* _window = new QSpinBox;
    QComboBox* _purpose = new QComboBox;
    QLineEdit* _search = new QLineEdit;
    Table* _table = new Table("conditions", tr("Conditions"));
    QPushButton* _hideListed;
    QPushButton* _ignoreRelated;
};

} // namespace gv
