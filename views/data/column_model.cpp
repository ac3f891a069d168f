#include "views/data/column_model.h"

#include "model/report/colours.h"

#include <QComboBox>
#include <QGuiApplication>
#include <QPainter>
#include <QTimer>

namespace gv {
namespace {

using NamedValues = QMap<QString, QStringList> ImportOptions::*;

/// The option that a field edits, if it is a list of the column's values.
NamedValues valuesNamedBy(int field) {
    switch (field) {
    case ColumnModel::AlsoUnknown:
        return &ImportOptions::unknown;
    case ColumnModel::NotUnknown:
        return &ImportOptions::notUnknown;
    case ColumnModel::Merged:
        return &ImportOptions::merged;
    default:
        return nullptr;
    }
}

} // namespace

void ColumnModel::showColumns(std::shared_ptr<const Dataset> dataset, const DataRequest& request) {
    beginResetModel();
    _dataset = std::move(dataset);
    _request = request;
    _shapes.clear();
    endResetModel();
}

void ColumnModel::showPlan(const StudyPlan& plan) {
    _plan = plan;
    if (rowCount({}) > 0)
        emit dataChanged(index(0, 0), index(rowCount({}) - 1, FieldCount - 1));
}

void ColumnModel::showShapes(std::vector<ColumnShape> shapes) {
    _shapes = std::move(shapes);
    showPlan(_plan);
}

int ColumnModel::rowCount(const QModelIndex& parent) const {
    return _dataset && !parent.isValid() ? static_cast<int>(_dataset->columns.size()) : 0;
}

int ColumnModel::columnCount(const QModelIndex& parent) const {
    return parent.isValid() ? 0 : FieldCount;
}

QVariant ColumnModel::headerData(int section, Qt::Orientation orientation, int role) const {
    if (orientation != Qt::Horizontal || role != Qt::DisplayRole)
        return {};
    return QStringList{tr("Column"),
                       tr("Hide"),
                       tr("Keep"),
                       tr("Role"),
                       tr("Kind"),
                       tr("Missing"),
                       tr("Values that mean unknown"),
                       tr("Values to keep as real"),
                       tr("Values to merge"),
                       tr("Values"),
                       tr("Histogram"),
                       tr("Alike across links")}
        .value(section);
}

Qt::ItemFlags ColumnModel::flags(const QModelIndex& index) const {
    const bool fromTable = !_request.example && (_request.records.isEmpty() || !_request.joined.isEmpty());
    const bool editable = index.column() == Role ||
                          (fromTable && (index.column() == Kind || valuesNamedBy(index.column()) != nullptr));
    return QAbstractTableModel::flags(index)
        .setFlag(Qt::ItemIsEditable, editable)
        .setFlag(Qt::ItemIsUserCheckable, index.column() == Hide || index.column() == Keep);
}

QStringList ColumnModel::choicesFor(int field) {
    if (field == Role)
        return {tr("Feature"), tr("Task"),         tr("Sensitive"),
                tr("Ignored"), tr("Further task"), tr("Must be kept")};
    if (field == Kind)
        return {tr("Number"), tr("Category"), tr("Text"), tr("Date"), tr("List"), tr("Encoded text")};
    return {};
}

ColumnModel::ColumnRole ColumnModel::roleOf(const Column& column) const {
    if (_plan.task == column.name)
        return Task;
    if (_plan.sensitive.contains(column.name))
        return Sensitive;
    if (_plan.furtherTasks.contains(column.name))
        return FurtherTask;
    if (_plan.needed.contains(column.name))
        return Needed;
    return _plan.ignored.contains(column.name) || _plan.group == column.name ||
                   (column.startsIgnored && !_plan.included.contains(column.name))
               ? Ignored
               : Feature;
}

QVariant ColumnModel::valueOf(const Column& column, int field) const {
    switch (field) {
    case Role:
        return static_cast<int>(roleOf(column));
    case Kind:
        return _request.encoded.contains(column.name) ? encodedText : static_cast<int>(column.kind);
    case Unknown:
        return column.missing();
    case AlsoUnknown:
    case NotUnknown:
    case Merged:
        return (_request.options.*valuesNamedBy(field)).value(column.name).join("; ");
    case Values:
        return column.summary();
    default:
        return column.name;
    }
}

QVariant ColumnModel::data(const QModelIndex& index, int role) const {
    const Column& column = _dataset->columns[index.row()];
    const QStringList choices = choicesFor(index.column());
    if (role == choicesRole)
        return choices;
    if (index.column() == Hide || index.column() == Keep) {
        const bool ticked = index.column() == Hide ? roleOf(column) == Sensitive
                                                   : roleOf(column) == Task || roleOf(column) == FurtherTask;
        if (role == Qt::CheckStateRole)
            return ticked ? Qt::Checked : Qt::Unchecked;
        if (role != Qt::BackgroundRole)
            return {};
    }
    const ColumnShape shape = _shapes.empty() ? ColumnShape() : _shapes[index.row()];
    if (role == barsRole && index.column() == Bars)
        return QVariant::fromValue(QList<int>(shape.counts.begin(), shape.counts.end()));
    if (role == Qt::DisplayRole && index.column() >= Bars)
        return index.column() == Follows ? decimals(shape.assortativity) : QString();
    if (role == Qt::DisplayRole && !choices.isEmpty())
        return QString(choices[valueOf(column, index.column()).toInt()] +
                       (flags(index).testFlag(Qt::ItemIsEditable) ? "  ▾" : ""));
    if (role == Qt::DisplayRole || role == Qt::EditRole)
        return valueOf(column, index.column());
    if (role == Qt::ForegroundRole && roleOf(column) == Ignored)
        return QGuiApplication::palette().placeholderText();
    if (role == Qt::BackgroundRole && (roleOf(column) == Task || roleOf(column) == Sensitive)) {
        QColor tint = classColour(roleOf(column) == Task ? 0 : 1);
        tint.setAlpha(55);
        return tint;
    }
    return {};
}

void ColumnModel::setRole(const Rows& columns, ColumnRole role) {
    StudyPlan plan = _plan;
    for (const int place : columns) {
        const Column& column = _dataset->columns[place];
        for (QStringList* names :
             {&plan.sensitive, &plan.ignored, &plan.included, &plan.furtherTasks, &plan.needed})
            names->removeAll(column.name);
        if (role == Task || plan.task == column.name)
            plan.task = role == Task ? column.name : QString();
        if (role == Sensitive)
            plan.sensitive << column.name;
        if (role == FurtherTask || role == Needed)
            (role == Needed ? plan.needed : plan.furtherTasks) << column.name;
        if (role == (column.startsIgnored ? Feature : Ignored))
            (column.startsIgnored ? plan.included : plan.ignored) << column.name;
    }
    if (plan.task.isEmpty() && !plan.furtherTasks.isEmpty())
        plan.task = plan.furtherTasks.takeFirst();
    emit planEdited(plan);
}

bool ColumnModel::setData(const QModelIndex& index, const QVariant& value, int role) {
    const Column& column = _dataset->columns[index.row()];
    if (role == Qt::CheckStateRole) {
        const ColumnRole ticked =
            index.column() == Hide ? Sensitive : (_plan.task.isEmpty() ? Task : FurtherTask);
        setRole({index.row()},
                value.toInt() == Qt::Checked ? ticked : (column.startsIgnored ? Ignored : Feature));
        return true;
    }
    if (role != Qt::EditRole || value == valueOf(column, index.column()))
        return false;
    if (index.column() == Role) {
        setRole({index.row()}, static_cast<ColumnRole>(value.toInt()));
        return true;
    }
    DataRequest request = _request;
    if (index.column() == Kind) {
        const bool encode = value.toInt() == encodedText;
        request.options.kinds[column.name] =
            encode ? ColumnKind::Text : static_cast<ColumnKind>(value.toInt());
        request.encoded.removeAll(column.name);
        if (encode)
            request.encoded << column.name;
    } else {
        (request.options.*valuesNamedBy(index.column()))[column.name] =
            value.toString().split(';', Qt::SkipEmptyParts);
    }
    emit requestEdited(request);
    return true;
}

void ChoiceDelegate::paint(QPainter* painter, const QStyleOptionViewItem& option,
                           const QModelIndex& index) const {
    QStyledItemDelegate::paint(painter, option, index);
    const auto counts = index.data(ColumnModel::barsRole).value<QList<int>>();
    const QRectF area = option.rect.adjusted(3, 4, -12, -4);
    for (int bar = 0; bar < counts.size(); ++bar) {
        const double width = area.width() / static_cast<double>(counts.size());
        const double height =
            counts[bar] > 0 ? std::max(1.0, area.height() * counts[bar] / std::ranges::max(counts)) : 0;
        painter->fillRect(QRectF(area.left() + bar * width, area.bottom() - height, width - 1, height),
                          classColour(4));
    }
}

QWidget* ChoiceDelegate::createEditor(QWidget* parent, const QStyleOptionViewItem& option,
                                      const QModelIndex& index) const {
    const QStringList choices = index.data(ColumnModel::choicesRole).toStringList();
    if (choices.isEmpty())
        return QStyledItemDelegate::createEditor(parent, option, index);
    auto* box = new QComboBox(parent);
    box->addItems(choices);
    // Qt declares this function const, though its editors must make the delegate emit.
    auto* self = const_cast<ChoiceDelegate*>(this);
    connect(box, &QComboBox::activated, self, [self, box] {
        emit self->commitData(box);
        emit self->closeEditor(box);
    });
    QTimer::singleShot(0, box, &QComboBox::showPopup);
    return box;
}

void ChoiceDelegate::setEditorData(QWidget* editor, const QModelIndex& index) const {
    if (auto* box = qobject_cast<QComboBox*>(editor))
        box->setCurrentIndex(index.data(Qt::EditRole).toInt());
    else
        QStyledItemDelegate::setEditorData(editor, index);
}

void ChoiceDelegate::setModelData(QWidget* editor, QAbstractItemModel* model,
                                  const QModelIndex& index) const {
    if (const auto* box = qobject_cast<QComboBox*>(editor))
        model->setData(index, box->currentIndex());
    else
        QStyledItemDelegate::setModelData(editor, model, index);
}

} // namespace gv
