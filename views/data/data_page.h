#pragma once

#include "views/data/column_list.h"
#include "views/data/condition_picker.h"
#include "views/data/recipient_form.h"
#include "views/data/shape_label.h"
#include "views/data/source_form.h"
#include "views/data/study_form.h"
#include "views/people/filter_panel.h"
#include "views/people/network_view.h"
#include "views/people/people_table.h"
#include "views/style/widgets.h"

#include <QCheckBox>
#include <QPlainTextEdit>
#include <QSpinBox>
#include <QTabWidget>

namespace gv {

/// Shows what was read, and takes the roles and the corrections.
class DataPage : public QWidget {
    Q_OBJECT

public:
    explicit DataPage(PeopleSelection& selection);

    /// `dataset` is null while the files are being read, or if they could not be.
    void showData(const DataRequest& request, const std::shared_ptr<const Dataset>& dataset);
    void showOutline(const SourceOutline& outline) { _source->showOutline(outline); }
    void showPlan(const StudyPlan& plan);
    /// `study` is null while the plan is incomplete or being checked.
    void showStudy(const std::shared_ptr<const Study>& study, const QStringList& warnings);

signals:
    void requestEdited(const gv::DataRequest& request);
    void planEdited(const gv::StudyPlan& plan);
    void finished();

private:
    QLayout* makeHead();
    void connectForms();
    void showSummary(const Graph& graph);

    NetworkView* _network;
    ShapeLabel* _shape = new ShapeLabel;
    PeopleTable* _preview;
    FilterPanel* _filter;
    std::shared_ptr<const Dataset> _dataset;
    StudyPlan _plan;
    bool _hasRecords = false;
    LineLabel* _title = new LineLabel;
    LineLabel* _summary = new LineLabel("dataSummary");
    QLabel* _next = hintLabel();
    SourceForm* _source = new SourceForm;
    RecipientForm* _recipient = new RecipientForm;
    ColumnList* _columnList = new ColumnList;
    ColumnModel* _columns = _columnList->model();
    ConditionPicker* _conditions = new ConditionPicker;
    QTabWidget* _details = new QTabWidget;

    Table* _dropped = new Table("dropped", tr("What was left out, and why"));
    QPlainTextEdit* _warnings = new QPlainTextEdit;
    StudyForm* _options = new StudyForm;
    QPushButton* _continue;
};

} // namespace gv
