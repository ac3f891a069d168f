#pragma once

#include "model/study/recipient.h"

#include <QListWidget>

namespace gv {

/// Ticks what the recipient knows of each person.
class KnownColumnsList : public QListWidget {
    Q_OBJECT

public:
    explicit KnownColumnsList(const QString& name);

    void showColumns(const QStringList& names, const Recipient& recipient);

signals:
    void knownEdited(const QStringList& known);
};

} // namespace gv
