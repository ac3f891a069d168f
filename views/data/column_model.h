#pragma once

#include "model/data/shape.h"
#include "model/load/data_request.h"
#include "model/study/study.h"
#include "views/table.h"

#include <QAbstractTableModel>

namespace gv {

/// One row per column of the dataset, with its role, kind and unknown values to edit.
class ColumnModel : public QAbstractTableModel {
    Q_OBJECT

public:
    enum Field {
        Name,
        Hide,
        Keep,
        Role,
        Kind,
        Unknown,
        AlsoUnknown,
        NotUnknown,
        Merged,
        Values,
        Bars,
        Follows,
        FieldCount
    };
    enum ColumnRole { Feature, Task, Sensitive, Ignored, FurtherTask, Needed };
    /// A cell with this role offers a list; its edit value is a place in the list.
    static constexpr int choicesRole = Qt::UserRole;
    /// The counts of a histogram, as a QList<int>.
    static constexpr int barsRole = Qt::UserRole + 1;

    using QAbstractTableModel::QAbstractTableModel;

    void showColumns(std::shared_ptr<const Dataset> dataset, const DataRequest& request);
    void showPlan(const StudyPlan& plan);
    void showShapes(std::vector<ColumnShape> shapes);
    void setRole(const Rows& columns, ColumnRole role);
    static QStringList choicesFor(int field);

    int rowCount(const QModelIndex& parent) const override;
    int columnCount(const QModelIndex& parent) const override;
    QVariant headerData(int section, Qt::Orientation orientation, int role) const override;
    Qt::ItemFlags flags(const QModelIndex& index) const override;
    QVariant data(const QModelIndex& index, int role) const override;
    bool setData(const QModelIndex& index, const QVariant& value, int role) override;

signals:
    void planEdited(const gv::StudyPlan& plan);
    void requestEdited(const gv::DataRequest& request);

private:
    static constexpr int encodedText = 5;

    ColumnRole roleOf(const Column& column) const;
    QVariant valueOf(const Column& column, int field) const;

    std::shared_ptr<const Dataset> _dataset;
    DataRequest _request;
    StudyPlan _plan;
    std::vector<ColumnShape> _shapes;
};

/// Edits a cell that has ColumnModel::choicesRole with a drop-down list, and draws one that has bars.
class ChoiceDelegate : public TintedSelection {
public:
    using TintedSelection::TintedSelection;

    void paint(QPainter* painter, const QStyleOptionViewItem& option,
               const QModelIndex& index) const override;
    QWidget* createEditor(QWidget* parent, const QStyleOptionViewItem& option,
                          const QModelIndex& index) const override;
    void setEditorData(QWidget* editor, const QModelIndex& index) const override;
    void setModelData(QWidget* editor, QAbstractItemModel* model, const QModelIndex& index) const override;
};

} // namespace gv
