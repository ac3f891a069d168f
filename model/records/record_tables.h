#pragma once

#include "model/records/named_table.h"
#include "model/records/record_builder.h"

namespace gv {

/// The files in a folder that hold the tables of one layout, such as OMOP's. A table is a file of its name,
/// files that add a number or a generated id to it, or a folder of its name with any parts and partition
/// folders in it.
///
/// Of several exports in the folder, such as csv and parquet, it takes the one that lies highest, and then
/// the first.
class RecordTables {
public:
    /// The first of the `names` is the table of patients.
    RecordTables(QString folder, const QStringList& files, const QStringList& names, TableStyle style,
                 Progress progress);

    const QString& folder() const { return _folder; }
    const TableStyle& style() const { return _style; }
    const Progress& progress() const { return _progress; }
    QStringList partsOf(const QString& name) const { return _parts.value(name); }
    bool hasPatients() const { return _hasPatients; }
    qsizetype tableCount() const { return _parts.size(); }
    /// The export lies in the folder itself, and not in one below it.
    bool isAtTop() const { return _home.isEmpty(); }

    /// Opens each part in turn. The builder gets its warnings, and learns that it was read.
    void forEachPart(const QString& name, RecordBuilder& records,
                     const std::function<void(NamedTable&)>& visit) const;

private:
    QString _folder;
    TableStyle _style;
    Progress _progress;
    QString _home;
    QMap<QString, QStringList> _parts;
    bool _hasPatients = false;
};

} // namespace gv
