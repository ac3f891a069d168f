#include "views/data/known_columns_list.h"

namespace gv {

KnownColumnsList::KnownColumnsList(const QString& name) {
    setObjectName(name);
    setAccessibleName(tr("What the recipient knows"));
    // Queued, as the answer fills this list again.
    connect(
        this, &QListWidget::itemChanged, this,
        [this] {
            QStringList known;
            for (int row = 0; row < count(); ++row)
                if (item(row)->checkState() == Qt::Checked)
                    known << item(row)->text();
            emit knownEdited(known);
        },
        Qt::QueuedConnection);
}

void KnownColumnsList::showColumns(const QStringList& names, const Recipient& recipient) {
    const QSignalBlocker quiet(this);
    const QStringList known = recipient.known.value_or(QStringList());
    QStringList listed = names + known;
    listed.removeDuplicates();
    while (count() > listed.size())
        delete takeItem(count() - 1);
    for (int row = 0; row < listed.size(); ++row) {
        QListWidgetItem* entry = row < count() ? item(row) : new QListWidgetItem(this);
        entry->setText(listed[row]);
        entry->setCheckState(known.contains(listed[row]) ? Qt::Checked : Qt::Unchecked);
    }
}

} // namespace gv
