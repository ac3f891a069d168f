#pragma once

#include "model/load/data_request.h"
#include "model/study/study.h"

#include <QAbstractTableModel>
#include <QStyledItemDelegate>

namespace gv {

/// One row per column of the dataset, with its role, kind and unknown values to edit.
class ColumnModel : public QAbstractTableModel {
    Q_OBJECT

public:
    enum Field { Name, Role, Kind, Unknown, AlsoUnknown, NotUnknown, Values, FieldCount };
    /// A cell with this role offers a list; its edit value is a place in the list.
    static constexpr int choicesRole = Qt::UserRole;

    using QAbstractTableModel::QAbstractTableModel;

    void showColumns(std::shared_ptr<const Dataset> dataset, const DataRequest& request);
    void showPlan(const StudyPlan& plan);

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
    enum ColumnRole { Feature, Task, Sensitive, Ignored };
    static constexpr int encodedText = 5;

    static QStringList choicesFor(int field);
    ColumnRole roleOf(const Column& column) const;
    QVariant valueOf(const Column& column, int field) const;
    void setRole(const Column& column, ColumnRole role);

    std::shared_ptr<const Dataset> _dataset;
    DataRequest _request;
    StudyPlan _plan;
};

/// Edits a cell that has ColumnModel::choicesRole with a drop-down list.
class ChoiceDelegate : public QStyledItemDelegate {
public:
    using QStyledItemDelegate::QStyledItemDelegate;

    QWidget* createEditor(QWidget* parent, const QStyleOptionViewItem& option,
                          const QModelIndex& index) const override;
    void setEditorData(QWidget* editor, const QModelIndex& index) const override;
    void setModelData(QWidget* editor, QAbstractItemModel* model, const QModelIndex& index) const override;
};

} // namespace gv
