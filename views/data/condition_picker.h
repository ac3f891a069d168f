#pragma once

#include "model/data/dataset.h"
#include "views/table.h"

#include <QLineEdit>

namespace gv {

/// A searchable list of the conditions in health records, with their prevalence.
class ConditionPicker : public QWidget {
    Q_OBJECT

public:
    ConditionPicker();
    void showConditions(std::shared_ptr<const Dataset> dataset);
    void showTask(const QString& task);

signals:
    void conditionChosen(const QString& name);

private:
    void filter();

    std::shared_ptr<const Dataset> _dataset;
    QString _task;
    QStringList _listed;
    QLineEdit* _search = new QLineEdit;
    Table* _table = new Table("conditions");
};

} // namespace gv
